// What the engine found in a grid, in words and on the board.

/** @import { CellContent, OpenedGrid } from "../engine/protocol.js" */
import { Layout } from "../board/layout.js";
import { nameOf } from "../board/symbols.js";
import { language, say } from "../ui/words.js";

const MOST_NAMED = 6;

/** @param {number[]} givens */
export function contentsOf(givens) {
  return givens.map((digit) => /** @type {CellContent} */ ({ digit, given: digit > 0 }));
}

/** @param {OpenedGrid} opened */
export function verdictOf(opened) {
  const contents = contentsOf(opened.givens);
  const layout = new Layout(opened.geometry);
  const placeOf = (/** @type {number} */ cell) => {
    const { row, column } = layout.locate(cell);
    return say("enter-place", { row: row + 1, column: column + 1 });
  };
  /** @param {number[]} cells */
  const flag = (cells) => cells.forEach((cell) => (contents[cell].conflict = true));

  if (opened.verdict === "unique") {
    const clues = opened.givens.filter(Boolean).length;
    return { contents, text: say("enter-unique", { clues, level: say(`level-${opened.game.level}`) }) };
  }
  if (opened.verdict === "clash") {
    flag(opened.cells);
    const [first, second] = opened.cells.map(placeOf);
    return {
      contents,
      text: say("enter-clash", { digit: nameOf(opened.givens[opened.cells[0]]), first, second }),
    };
  }
  if (opened.verdict === "none") {
    const { suspects } = opened;
    flag(suspects);
    const places = new Intl.ListFormat(language, { type: "disjunction" }).format(suspects.map(placeOf));
    return {
      contents,
      text: say("enter-none", { count: suspects.length > MOST_NAMED ? "many" : suspects.length, places }),
    };
  }
  const [one, other] = opened.solutions;
  const differing = layout.cells.filter((cell) => one[cell] !== other[cell]);
  for (const cell of differing) contents[cell] = { centre: [one[cell], other[cell]], colour: 1 };
  const [first, second] = [one, other].map((solution) => nameOf(solution[differing[0]]));
  return {
    contents,
    text: say("enter-several", { count: differing.length, place: placeOf(differing[0]), first, second }),
  };
}
