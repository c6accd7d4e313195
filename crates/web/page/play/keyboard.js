import { Typing, isElsewhere, lettersAreDigits } from "../board/typing.js";
import { byId } from "../ui/dom.js";
import { hint, nextMode, openDialog, setMode, togglePause, undo, write } from "./commands.js";
import { session } from "./session.js";
import { playState } from "./state.js";

/** @typedef {Record<string, (() => unknown) | undefined>} Shortcuts */

const redo = () => session.act({ type: "redo" });

/** @type {Record<string, string | undefined>} */
const WASD = { KeyW: "ArrowUp", KeyA: "ArrowLeft", KeyS: "ArrowDown", KeyD: "ArrowRight" };

/** @type {Shortcuts} The mode keys go by their place, and the others by their letter. */
const LETTERS = {
  KeyZ: () => setMode("digit"),
  KeyX: () => setMode("corner"),
  KeyC: () => setMode("centre"),
  KeyV: () => setMode("colour"),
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
const WITH_ALT = { KeyP: togglePause, KeyH: hint };

const typing = new Typing(write);

/** @param {KeyboardEvent} event */
function shortcutOf({ key, code, ctrlKey, metaKey, altKey, shiftKey, target }) {
  const letter = key.toLowerCase();
  if (altKey) return ctrlKey ? undefined : WITH_ALT[code];
  if (ctrlKey || metaKey) {
    /** @type {Shortcuts} */
    const withControl = { z: shiftKey ? redo : undo, y: redo, p: () => (location.hash = "print") };
    return withControl[letter];
  }
  const isOnControl = target instanceof Element && target.matches("button, a");
  const byLetter = lettersAreDigits(playState.board.layout.side)
    ? undefined
    : (LETTERS[code] ?? LETTERS[letter]);
  return ALWAYS[key] ?? byLetter ?? (isOnControl ? undefined : ON_BOARD[key]);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { board } = playState;
  if (byId("play").hidden || !session.view || isElsewhere(event)) return;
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
