// What the play screen holds besides the game: the board, the mode of entry, and the message under the board.

/** @import { StoredGame } from "../store/games.js" */
/** @import { Child } from "../ui/dom.js" */
import { Board } from "../board/board.js";
import { byId, fill } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { say } from "../ui/words.js";

export const MODES = /** @type {const} */ (["digit", "corner", "centre", "colour"]);

export const playState = {
  board: new Board(),
  /** @type {(typeof MODES)[number]} */
  mode: "digit",
  /** @type {number | undefined} In digit-first entry, the key that a tap on a cell applies. */
  held: undefined,
  /** @type {{candidates: number[][] | null, next: string, close: () => void} | undefined} */
  hint: undefined,
  /** @type {StoredGame | undefined} The new game that was just undone, which redo brings back. */
  undoneGame: undefined,
  /** Draws all of it again. */
  render: () => {},
};

/**
 * @param {"tip" | "news" | "hint"} tone
 * @param {Child[]} content
 */
export function showMessage(tone, ...content) {
  byId("message").dataset.tone = tone;
  byId("dismiss").hidden = tone !== "hint";
  fill(byId("message-text"), ...content).scrollTop = 0;
}

/**
 * Says something on the screen and aloud.
 * @param {string} id
 * @param {Record<string, string | number>} [values]
 * @param {Child} [control] What the player can do about it.
 */
export function showNews(id, values, control) {
  playState.hint?.close();
  showMessage("news", say(id, values), control && " ", control);
  announce(say(id, values));
}
