// The clues being entered, which survive a reload.

/** @import { Box } from "../engine/protocol.js" */
import { read, write } from "../store/storage.js";
import { range } from "../ui/dom.js";

/**
 * @typedef {object} Draft
 * @property {Box} box
 * @property {number[]} clues With 0 for a blank.
 * @property {string} [link] As it was read, with any progress or pencil-mark clues, until a cell is changed.
 */

/** @param {Box} box */
export function blankDraft(box) {
  return { box, clues: range((box[0] * box[1]) ** 2).map(() => 0) };
}

/** @returns {Draft} */
export function readDraft() {
  const isSound = (/** @type {Draft} */ { box: [height, width], clues }) =>
    [height, width].every((side) => Number.isInteger(side) && side > 1) &&
    clues.length === (height * width) ** 2 &&
    clues.every((digit) => digit >= 0 && digit <= height * width);
  return read("draft", isSound) ?? blankDraft([3, 3]);
}

/** @param {Draft} draft */
export function writeDraft(draft) {
  write("draft", draft);
}

/** @param {Draft} draft */
export function linkOf({ box, clues, link }) {
  const cells = clues.map((digit) => (digit ? digit.toString(36).toUpperCase() : "."));
  return link ?? `p=${cells.join("")}&box=${box.join("x")}`;
}
