// What the engine found in a grid, in words and on the board.

/** @import { CellContent, OpenedGrid } from "../engine/protocol.js" */
import { Layout } from "../board/layout.js";
import { nameOf } from "../board/symbols.js";
import { language, say, variantTitle } from "../ui/words.js";

/** @param {OpenedGrid} opened */
export function verdictOf(opened) {
  const contents = structuredClone(opened.contents);
  const cut = opened.lost_progress ? [say("enter-cut")] : [];
  const needsVerdict = !opened.lost_progress || opened.verdict !== "unique";
  return { contents, text: [...cut, ...(needsVerdict ? describe(opened, contents) : [])].join(" ") };
}

/**
 * @param {OpenedGrid} opened
 * @param {CellContent[]} contents The cells that the sentences speak of are marked in it.
 */
function describe(opened, contents) {
  const layout = new Layout(opened.geometry);
  const placeOf = (/** @type {number} */ cell) => {
    const { row, column } = layout.locate(cell);
    return say("enter-place", { row: row + 1, column: column + 1 });
  };
  /** @param {number[]} cells */
  const underline = (cells) => cells.forEach((cell) => (contents[cell].conflict = true));

  const { variant } = opened.geometry;
  if (opened.verdict === "unique") {
    const level = say(`level-${opened.game.level}`);
    if (variant) return [say("enter-unique-variant", { variant: variantTitle(variant.names), level })];
    return [say("enter-unique", { clues: opened.givens.filter(Boolean).length, level })];
  }
  if (opened.verdict === "breach") {
    underline(opened.cells);
    const values = { variant: variantTitle([opened.variant]), place: placeOf(opened.first ?? 0) };
    return [say(opened.cells.length > 0 ? "enter-breach" : "enter-impossible-rule", values)];
  }
  if (opened.verdict === "clash") {
    underline(opened.cells);
    const [first, second] = opened.cells.map(placeOf);
    return [say("enter-clash", { digit: nameOf(opened.givens[opened.cells[0]]), first, second })];
  }
  const { cells: suspects, missing, is_complete } = opened.suspects;
  if (typeof missing === "number") {
    contents[missing].colour = 1;
    return [say("enter-several"), say("enter-missing", { place: placeOf(missing) })];
  }
  if (suspects.length > 0) {
    underline(suspects);
    const places = new Intl.ListFormat(language).format(suspects.map(placeOf));
    const verdict = opened.verdict === "none" ? say("enter-none", { cause: "typo" }) : say("enter-several");
    return [verdict, say("enter-suspects", { count: suspects.length, places })];
  }
  if (opened.verdict === "none" && variant) return [say("enter-none-variant")];
  if (opened.verdict === "none") return [say("enter-none", { cause: is_complete ? "typos" : "unknown" })];
  const [one, other] = opened.solutions;
  const differing = layout.cells.filter((cell) => one[cell] !== other[cell]);
  for (const cell of differing) {
    const { centre = [one[cell], other[cell]] } = contents[cell];
    contents[cell] = { centre, colour: 1 };
  }
  const [first, second] = [one, other].map((solution) => nameOf(solution[differing[0]]));
  return [
    say("enter-several"),
    say("enter-differing", { count: differing.length, place: placeOf(differing[0]), first, second }),
  ];
}
