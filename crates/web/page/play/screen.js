// Draws the game, and says what each change did.

/** @import { GameView } from "../engine/protocol.js" */
/** @import { ShownCell } from "../board/picture.js" */
/** @import { Change } from "./session.js" */
import { Keypad } from "../board/keypad.js";
import { style } from "../board/symbols.js";
import { settings } from "../store/settings.js";
import { all, byId, fill, html, set } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { clockText, rules, say } from "../ui/words.js";
import * as commands from "./commands.js";
import { listenToKeys } from "./keyboard.js";
import { session } from "./session.js";
import { MODES, playState, showNews } from "./state.js";

/** Actions on the whole board, whose outcome is told in words. */
const WHOLE_BOARD = ["undo", "redo", "fill", "clear_marks", "restart", "rewind"];
const WRITING = ["enter", "enter_last", "corner", "centre", "colour", "erase"];

const { board } = playState;
const keypad = new Keypad(commands.pressKey, board);
let shownGame = "";

export function setUpPlay() {
  byId("stage").prepend(board.element);
  byId("play").append(board.closeup, keypad.element);
  board.onTap = commands.tapCell;
  playState.render = render;
  session.onChange = onChange;
  const clicks = {
    undo: commands.undo,
    redo: () => session.act({ type: "redo" }),
    fill: () => session.act({ type: "fill" }),
    hint: commands.hint,
    pause: commands.togglePause,
    resume: commands.togglePause,
    dismiss: () => playState.hint?.close(),
  };
  for (const [id, click] of Object.entries(clicks)) set(byId(id), { click });
  for (const mode of MODES) set(all(`[data-mode=${mode}]`)[0], { click: () => commands.setMode(mode) });
  listenToKeys();
  setInterval(renderClock, 250);
}

/** @param {Change} change */
function onChange({ before, actions, refused, isWon }) {
  const { game, view } = session;
  if (!game || !view) return;
  const isAnother = game.id !== shownGame;
  const hasMoved = isAnother || before?.share.with_progress !== view.share.with_progress;
  shownGame = game.id;
  if (hasMoved || view.paused) playState.hint?.close();
  if (isAnother) playState.held = undefined;
  render();
  const firstEmpty = view.cells.findIndex(({ digit }) => !digit);
  if (isAnother) board.select(Math.max(0, firstEmpty));
  if (isAnother || view.paused !== before?.paused) takeFocus();

  if (isWon) commands.openDialog("solved");

  const type = actions.at(-1)?.type ?? "";
  if (refused === "too-long") showNews("told-too-long");
  else if (view.solved) showNews("told-solved", { time: clockText(view.elapsed_ms) });
  else if (view.paused) return;
  else if (WHOLE_BOARD.includes(type))
    showNews(`told-${type.replace("_", "-")}`, { changed: hasMoved ? "yes" : "no" });
  else if (hasMoved && view.empty === 0) showNews("told-full");
  else if (type !== "deduce" && hasMoved) commands.showTip();
  if (WRITING.includes(type) && view.empty > 0 && !refused) announce(board.describe(board.cursor));
}

export function takeFocus() {
  if (document.querySelector("dialog[open]")) return;
  if (session.view?.paused) byId("resume").focus();
  else board.focus();
}

/** @param {GameView} view With a hint's candidates, and with the entries that wait for the connection. */
function contentsOf(view) {
  const candidates = playState.hint?.candidates;
  /** @type {ShownCell[]} */
  const contents = view.cells.map((content, cell) =>
    candidates ? { ...content, corner: [], centre: candidates[cell] } : content,
  );
  for (const { action } of (session.isOffline && session.game?.pending) || []) {
    if (action.type !== "enter") continue;
    for (const cell of action.cells)
      if (!contents[cell].given) contents[cell] = { digit: action.digit, waiting: true };
  }
  return contents;
}

function render() {
  const { game, view, geometry } = session;
  if (!game || !view || !geometry) return;
  const { side } = geometry;
  if (!settings.digitFirst) playState.held = undefined;
  board.held = playState.mode === "colour" ? 0 : (playState.held ?? 0);
  board.show(geometry, contentsOf(view));
  set(board.grid, { "aria-label": say("board-title", { side }), "aria-describedby": "board-help" });
  const held = settings.digitFirst ? (playState.held ?? -1) : undefined;
  keypad.show(side, { mode: playState.mode, remaining: view.remaining, held });

  byId("level").textContent = say(`level-${game.level}`);
  byId("kind").textContent = say("play-kind", { kind: game.kind, side });
  byId("hint-name").textContent = say(playState.hint?.next ?? "tool-hint");
  byId("pause-name").textContent = say(view.paused ? "play-resume" : "play-pause");
  set(all("#pause use")[0], { href: `icons.svg#${view.paused ? "play" : "pause"}` });
  for (const button of all("[data-mode]"))
    set(button, { "aria-pressed": String(button.dataset.mode === playState.mode) });
  const canUndo = view.can_undo || Boolean(commands.replacedGame());
  const available = {
    undo: canUndo,
    redo: view.can_redo,
    fill: !view.solved,
    hint: !view.solved,
    pause: !view.solved,
  };
  for (const [id, is] of Object.entries(available)) set(byId(id), { "aria-disabled": !is && "true" });

  byId("play").classList.toggle("solved", view.solved);
  board.element.hidden = view.paused;
  byId("cover").hidden = !view.paused;
  for (const part of all("#play > :is(.tools, .keys, .message)")) part.inert = view.paused;
  if (view.paused)
    fill(byId("cover-rules"), ...rules(geometry.box, style).map((rule) => html("li", {}, rule)));
  renderClock();
}

function renderClock() {
  const text = settings.clock ? clockText(session.elapsed) : "";
  if (byId("clock").textContent !== text) byId("clock").textContent = text;
}
