// The board in words, for a screen reader.

/** @import { CellContent } from "../engine/protocol.js" */
/** @import { Layout } from "./layout.js" */
import { say } from "../ui/words.js";
import { nameOf } from "./symbols.js";

/** @param {CellContent} content */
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
 * @param {Layout} layout
 * @param {number} cell
 * @param {CellContent} content
 */
export function describeCell(layout, cell, content) {
  const { row, column } = layout.locate(cell);
  return `${say("cell-place", { row: row + 1, column: column + 1 })}: ${describeContent(content)}`;
}

/**
 * @param {Layout} layout
 * @param {CellContent[]} contents
 * @param {number} cell
 * @param {"row" | "column" | "box"} kind
 */
export function describeUnit(layout, contents, cell, kind) {
  const { number, cells } = layout.unitOf(cell, kind);
  const inside = cells.map((each) => contents[each]);
  const names = inside.map(({ digit }) => (digit ? nameOf(digit) : say("cell-empty")));
  return `${say(`unit-${kind}`, { number })}: ${names.join(", ")}`;
}
