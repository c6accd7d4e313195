// Draws the game, and says what each change did.

/** @import { GameView } from "../engine/protocol.js" */
/** @import { StoredGame } from "../store/games.js" */
/** @import { Change } from "./queue.js" */
import { Keypad } from "../board/keypad.js";
import { style } from "../board/symbols.js";
import { isPlayers } from "../store/games.js";
import { dayOf } from "../store/results.js";
import { settings } from "../store/settings.js";
import { all, byId, fill, html, set } from "../ui/dom.js";
import { parts } from "../ui/lazy.js";
import { announce } from "../ui/notices.js";
import { clockText, language, rules, say, variantTitle } from "../ui/words.js";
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
  board.onSelect = () => session.view?.cages && !session.view.solved && commands.showTip();
  playState.render = render;
  session.onChange = onChange;
  const clicks = {
    undo: commands.undo,
    redo: commands.redo,
    fill: () => session.act({ type: "fill" }),
    hint: commands.hint,
    pause: commands.togglePause,
    resume: commands.togglePause,
    dismiss: () => playState.hint?.close(),
  };
  for (const [id, click] of Object.entries(clicks)) set(byId(id), { click });
  for (const mode of MODES) set(all(`[data-mode=${mode}]`)[0], { click: () => commands.setMode(mode) });
  listenToKeys();
  setInterval(tick, 250);
  document.addEventListener("visibilitychange", tick);
  new MutationObserver(tick).observe(document.body, {
    subtree: true,
    attributeFilter: ["open", "data-view"],
  });
}

/** Tells the clock whether the board is in sight, and draws it. */
function tick() {
  session.setInSight(!document.hidden && !byId("play").hidden && !document.querySelector("dialog[open]"));
  renderClock();
}

/** @param {Change} change */
function onChange({ before, actions, refused, isWon }) {
  const { game, view } = session;
  if (!game || !view) return;
  const isAnother = game.id !== shownGame;
  const hasMoved = isAnother || before?.share.with_progress !== view.share.with_progress;
  shownGame = game.id;
  const wasOffline = !byId("offline").hidden;
  if (hasMoved || view.paused || session.isOffline) playState.hint?.close();
  if (hasMoved) playState.undoneGame = undefined;
  if (isAnother) playState.held = undefined;
  render();
  const firstEmpty = view.cells.findIndex(({ digit }) => !digit);
  if (isAnother) board.select(Math.max(0, firstEmpty));
  if (isAnother || view.paused !== before?.paused || wasOffline !== session.isOffline) takeFocus();

  if (isWon) commands.openDialog("solved");

  const last = actions.findLast(isPlayers);
  const type = last?.type ?? "";
  if (!type && !hasMoved) return;
  const isOnClues = last && "cells" in last && last.cells.every((cell) => view.cells[cell].given);
  if (refused === "too-long") showNews("told-too-long");
  else if (view.solved) commands.offerNewGame(view);
  else if (view.paused && !hasMoved) return;
  else if (WHOLE_BOARD.includes(type))
    showNews(`told-${type.replace("_", "-")}`, { changed: hasMoved ? "yes" : "no" });
  else if (isOnClues && !hasMoved && !playState.hint) return showNews("told-clue");
  else if (hasMoved && view.empty === 0) showNews("told-full");
  else if (type !== "deduce" && hasMoved) commands.showTip();
  if (WRITING.includes(type) && view.empty > 0 && !refused) announce(board.describe(board.cursor));
}

export function takeFocus() {
  if (document.querySelector("dialog[open]")) return;
  if (session.isOffline) byId("offline").focus();
  else if (session.view?.paused) byId("resume").focus();
  else board.focus();
}

/** @param {GameView} view With a hint's candidates in place of the player's marks. */
function contentsOf({ cells }) {
  const candidates = playState.hint?.candidates;
  return candidates
    ? cells.map((content, cell) => ({ ...content, corner: [], centre: candidates[cell] }))
    : cells;
}

/** @param {StoredGame} game Its variants and size, unless it is a daily puzzle or practice. */
export function kindOf({ kind, summary, variants }) {
  return `${variants ? `${variantTitle(variants)} ` : ""}${say("play-kind", { kind, side: summary.size })}`;
}

/** @param {string | number} when A day as YYYY-MM-DD, or a moment. */
export function shortDate(when) {
  const date = new Date(typeof when === "string" ? `${when}T12:00` : when);
  return date.toLocaleDateString(language, { day: "numeric", month: "short" });
}

function render() {
  const { game, view, geometry } = session;
  if (!game || !view || !geometry) return;
  const { side, variant } = geometry;
  if (!settings.digitFirst) playState.held = undefined;
  board.held = playState.mode === "colour" ? 0 : (playState.held ?? 0);
  board.show(geometry, contentsOf(view));
  set(board.grid, { "aria-label": say("board-title", { side }), "aria-describedby": "board-help" });
  const held = settings.digitFirst ? (playState.held ?? -1) : undefined;
  keypad.show(side, { mode: playState.mode, remaining: view.remaining, held });

  byId("level").textContent = say(`level-${game.level}`);
  byId("kind").textContent = game.date && game.date !== dayOf() ? shortDate(game.date) : kindOf(game);
  byId("hint-name").textContent = say(playState.hint?.next ?? "tool-hint");
  byId("pause-name").textContent = say(view.paused ? "play-resume" : "play-pause");
  set(all("#pause use")[0], { href: `icons.svg#${view.paused ? "play" : "pause"}` });
  for (const button of all("[data-mode]"))
    set(button, { "aria-pressed": String(button.dataset.mode === playState.mode) });
  const canUndo = view.can_undo || Boolean(commands.replacedGame());
  const available = {
    undo: canUndo,
    redo: view.can_redo || Boolean(playState.undoneGame),
    fill: !view.solved,
    hint: !view.solved,
    pause: !view.solved && !session.isOffline,
  };
  for (const [id, is] of Object.entries(available)) set(byId(id), { "aria-disabled": !is && "true" });

  byId("play").classList.toggle("solved", view.solved);
  const isCovered = view.paused || session.isOffline;
  board.element.hidden = isCovered;
  byId("cover").hidden = !view.paused || session.isOffline;
  byId("offline").hidden = !session.isOffline;
  for (const part of all("#play > :is(.tools, .keys, .message)")) part.inert = isCovered;
  if (view.paused) {
    const sentences = variant ? parts.variant.coverOf(variant, side) : rules(geometry.box, style);
    fill(byId("cover-rules"), ...sentences.map((rule) => html("li", {}, rule)));
  }
  renderClock();
}

function renderClock() {
  const text = settings.clock ? clockText(session.elapsed) : "";
  if (byId("clock").textContent !== text) byId("clock").textContent = text;
}
