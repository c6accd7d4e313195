// The givens being entered, which survive a reload.

/** @import { BoxSize } from "../engine/protocol.js" */
import { read, write } from "../store/storage.js";
import { range } from "../ui/dom.js";

const MAX_SIDE = 25;

/**
 * @typedef {object} Draft
 * @property {BoxSize} box
 * @property {number[]} clues The givens, with 0 for a blank.
 * @property {string} [link] As it was read, with any progress or pencil-mark clues, until a cell is changed.
 */

/** @param {BoxSize} box */
export function blankDraft(box) {
  return { box, clues: range((box[0] * box[1]) ** 2).map(() => 0) };
}

/** @returns {Draft} */
export function readDraft() {
  const isValid = (/** @type {Draft} */ { box: [height, width], clues }) =>
    [height, width].every((side) => Number.isInteger(side) && side > 1) &&
    height * width <= MAX_SIDE &&
    clues.length === (height * width) ** 2 &&
    clues.every((digit) => digit >= 0 && digit <= height * width);
  return read("draft", isValid) ?? blankDraft([3, 3]);
}

/** @param {Draft} draft */
export function writeDraft(draft) {
  write("draft", draft);
}
