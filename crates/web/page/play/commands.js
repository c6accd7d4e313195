// What the player can ask for, whether by key, button or menu.

/** @import { GameView } from "../engine/protocol.js" */
/** @import { StoredGame } from "../store/games.js" */
import { PAINTS } from "../board/keypad.js";
import { hasWaitingMoves, listGames, readGame } from "../store/games.js";
import { settings } from "../store/settings.js";
import { html } from "../ui/dom.js";
import { load, parts } from "../ui/lazy.js";
import { announce, report } from "../ui/notices.js";
import { clockText, say } from "../ui/words.js";
import { session } from "./session.js";
import { MODES, playState, showMessage, showNews } from "./state.js";

/** @param {number} digit Or 0, which erases. */
export function write(digit, mode = playState.mode) {
  const cells = [...playState.board.selection];
  if (digit === 0) session.act({ type: "erase", cells });
  else if (mode !== "colour") session.act({ type: mode === "digit" ? "enter" : mode, cells, digit });
  else if (digit <= PAINTS) session.act({ type: "colour", cells, colour: digit });
}

/** @param {number} digit A key on the screen. */
export function pressKey(digit) {
  if (!settings.digitFirst) return write(digit);
  playState.held = playState.held === digit ? undefined : digit;
  playState.render();
}

/**
 * @param {number} cell
 * @param {boolean} isSecond
 */
export function tapCell(cell, isSecond) {
  const { held, mode, board } = playState;
  if (held !== undefined) write(mode === "digit" && board.contents[cell].digit === held ? 0 : held);
  else if (isSecond) session.act({ type: "enter_last", cell });
}

/** @param {(typeof MODES)[number]} mode */
export function setMode(mode) {
  playState.mode = mode;
  announce(say(`tool-${mode}`));
  showTip();
  playState.render();
}

export function nextMode() {
  setMode(MODES[(MODES.indexOf(playState.mode) + 1) % MODES.length]);
}

export function showTip() {
  const { hint, mode, board } = playState;
  if (hint) return;
  if (session.view?.solved) return offerNewGame(session.view);
  const tip = say(settings.digitFirst && mode === "digit" ? "tip-digit-first" : `tip-${mode}`);
  if (board.variant && session.view)
    showMessage("tip", ...parts.variant.tipOf(session.view, board.selection, tip, togglePause));
  else
    showMessage("tip", tip, isNewcomer() && html("p", {}, html("a", { href: "#rules" }, say("rules-offer"))));
}

/** Whether the player has yet to make a move in any game. */
function isNewcomer() {
  return session.view?.can_undo === false && listGames().every(({ summary }) => !summary.begun);
}

/** The game that undoing a new game brings back, as long as the new one is untouched. */
export function replacedGame() {
  const { game } = session;
  return game && !game.summary.begun && !hasWaitingMoves(game) ? readGame(game.previous) : undefined;
}

export function undo() {
  const [undone, replaced] = [session.game, replacedGame()];
  if (!undone || !replaced) return session.act({ type: "undo" });
  session.resume(replaced).then(() => {
    playState.undoneGame = undone;
    offerGame("told-game-back", undone);
    playState.render();
  }, report);
}

export function redo() {
  if (playState.undoneGame) session.resume(playState.undoneGame).catch(report);
  else session.act({ type: "redo" });
}

/**
 * Says that a game was put away, with a button that returns to it.
 * @param {string} id
 * @param {StoredGame} game
 */
export function offerGame(id, game) {
  const click = () => session.resume(game).catch(report);
  showNews(id, {}, html("button", { class: "link", click }, say("told-go-back")));
}

/** @param {GameView} view Of a solved game. On a phone, nothing else on its screen is called New game. */
export function offerNewGame({ elapsed_ms: elapsed }) {
  const click = () => openDialog("chooser");
  showNews(
    "told-solved",
    { time: clockText(elapsed) },
    html("button", { class: "link", click }, say("nav-new")),
  );
}

export function togglePause() {
  session.act({ type: session.view?.paused ? "resume" : "pause" });
}

export function hint() {
  load("hints").then((hints) => hints.advance(), report);
}

/** @param {string} name */
export function openDialog(name) {
  load("dialogs")
    .then((dialogs) => dialogs.open(name))
    .catch(report);
}
