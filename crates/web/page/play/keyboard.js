import { Typing, isElsewhere, letterOf, lettersAreDigits } from "../board/typing.js";
import { byId } from "../ui/dom.js";
import { hint, nextMode, openDialog, redo, setMode, togglePause, undo, write } from "./commands.js";
import { session } from "./session.js";
import { playState } from "./state.js";

/** @typedef {Record<string, (() => unknown) | undefined>} Shortcuts */

/** @type {Record<string, string | undefined>} */
const WASD = { KeyW: "ArrowUp", KeyA: "ArrowLeft", KeyS: "ArrowDown", KeyD: "ArrowRight" };

/** @type {Record<string, string>} The mode keys also work by their place, so that they stay side by side. */
const MODE_PLACES = { KeyZ: "z", KeyX: "x", KeyC: "c", KeyV: "v" };

/** @type {Shortcuts} */
const LETTERS = {
  z: () => setMode("digit"),
  x: () => setMode("corner"),
  c: () => setMode("centre"),
  v: () => setMode("colour"),
  n: () => setMode(playState.mode === "centre" ? "digit" : "centre"),
  f: () => session.act({ type: "fill" }),
  u: undo,
  h: hint,
  p: togglePause,
};

/** @type {Shortcuts} These work even where letters are digits. */
const ALWAYS = {
  Backspace: () => write(0),
  Delete: () => write(0),
  "?": hint,
  Pause: togglePause,
  F1: () => openDialog("keys"),
  Escape: () => (playState.hint ? playState.hint.close() : playState.board.select(playState.board.cursor)),
};

/** @type {Shortcuts} A button needs these two for itself. */
const ON_BOARD = {
  " ": nextMode,
  Enter: () => session.act({ type: "enter_last", cell: playState.board.cursor }),
};

/** @type {Shortcuts} */
const WITH_ALT = { p: togglePause, h: hint };

const typing = new Typing(write);

/** @param {KeyboardEvent} event */
function shortcutOf(event) {
  const { key, code, ctrlKey, metaKey, altKey, shiftKey, target } = event;
  const letter = letterOf(event);
  if (altKey) return ctrlKey ? undefined : WITH_ALT[letter];
  if (ctrlKey || metaKey) {
    /** @type {Shortcuts} */
    const withControl = { z: shiftKey ? redo : undo, y: redo, p: () => (location.hash = "print") };
    return withControl[letter];
  }
  // A Russian keyboard's own question mark is Shift+7, which writes a corner mark.
  if (shiftKey && code === "Slash" && !letter) return hint;
  const isOnControl = target instanceof Element && target.matches("button, a");
  const byLetter = lettersAreDigits(playState.board.layout.side)
    ? undefined
    : (LETTERS[letter] ?? LETTERS[MODE_PLACES[code]]);
  return ALWAYS[key] ?? byLetter ?? (isOnControl ? undefined : ON_BOARD[key]);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { board } = playState;
  if (byId("play").hidden || !session.view || session.isOffline || isElsewhere(event)) return;
  const shortcut = shortcutOf(event);
  if (session.view.paused && shortcut !== togglePause) return;
  if (typing.read(event, board.layout.side)) return;
  const isPlain = !event.ctrlKey && !lettersAreDigits(board.layout.side);
  // The arrows scroll a long hint while it has the focus.
  const canMove = event.target !== byId("message-text");
  if (canMove && board.navigate(event, (isPlain && WASD[event.code]) || event.key)) return;
  if (!shortcut) return;
  event.preventDefault();
  shortcut();
}

export function listenToKeys() {
  // Before the board's own listener, so that a half-typed number goes in before the cursor moves.
  addEventListener("keydown", onKey, true);
}
