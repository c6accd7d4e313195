// The board in words, for a screen reader.

/** @import { Content } from "../engine/protocol.js" */
/** @import { Shape } from "./shape.js" */
import { say } from "../ui/words.js";
import { nameOf } from "./symbols.js";

/** @param {Content} content */
function describeContent({ digit, given, corner, centre, colour, conflict, wrong }) {
  const list = (/** @type {number[]} */ digits) => ({ digits: digits.map(nameOf).join(" ") });
  const digitText = (/** @type {number} */ value) =>
    given ? say("cell-clue", { digit: nameOf(value) }) : nameOf(value);
  const facts = [
    digit ? digitText(digit) : say("cell-empty"),
    conflict && say("cell-conflict"),
    wrong && say("cell-wrong"),
    centre?.length && say("cell-centre", list(centre)),
    corner?.length && say("cell-corner", list(corner)),
    colour && say("paint", { colour }),
  ];
  return facts.filter(Boolean).join(", ");
}

/**
 * @param {Shape} shape
 * @param {number} cell
 * @param {Content} content
 */
export function describeCell(shape, cell, content) {
  const { row, column } = shape.unitsOf(cell);
  return `${say("cell-place", { row: row + 1, column: column + 1 })}: ${describeContent(content)}`;
}

/**
 * @param {Shape} shape
 * @param {Content[]} contents
 * @param {number} cell
 * @param {"row" | "column" | "box"} kind
 */
export function describeUnit(shape, contents, cell, kind) {
  const number = shape.unitsOf(cell)[kind];
  const inside = contents.filter((_, other) => shape.unitsOf(other)[kind] === number);
  const names = inside.map(({ digit }) => (digit ? nameOf(digit) : say("cell-empty")));
  return `${say(`unit-${kind}`, { number: number + 1 })}: ${names.join(", ")}`;
}

/** @param {string} text A hint, whose short names such as r1c2 are spelled out, and only once. */
export function spoken(text) {
  const shortName = /\b[rf](\d+)c(\d+)\b(?: \(\p{L}+ \1, \p{L}+ \2\))?/gu;
  return text.replace(shortName, (_, row, column) => say("cell-place", { row, column }));
}
