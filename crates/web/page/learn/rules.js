/** @import { CellContent } from "../engine/protocol.js" */
/** @import { Visit } from "../ui/router.js" */
import { Layout } from "../board/layout.js";
import { Picture } from "../board/picture.js";
import { style, suitSymbols } from "../board/symbols.js";
import { keys } from "../dialogs/keys.js";
import { ask } from "../engine/ask.js";
import { fill, html, svg } from "../ui/dom.js";
import { rules, say } from "../ui/words.js";
import { banner } from "./banner.js";
import { courseLinks } from "./course.js";
import { figure } from "./figure.js";

const SAMPLE = [4, 9, 2, 3, 5, 7, 8, 1, 6];
const MIDDLE_CELL = 40;
/** Row 4, column 7, which the text names. */
const NAMED_CELL = 33;
const HOW = ["enter", "marks", "hints", "saving"];

/** @param {Visit} visit */
export async function rulesPage({ signal }) {
  const { geometry, view } = await ask("welcome", { seed: 0 }, signal);
  const layout = new Layout(geometry);
  // The last board may have been a killer's, which is always in numbers.
  suitSymbols();
  const [goal, row, column, box, givens] = rules(geometry.box, style);
  /** @type {(id: string, picture: Picture) => HTMLElement} */
  const term = (id, picture) => figure(picture, html("h2", {}, say(`rules-${id}`)), say(`rules-${id}-text`));
  const how = (/** @type {string} */ id) =>
    html("div", {}, html("h3", {}, say(`how-${id}`)), html("p", {}, say(`how-${id}-text`)));
  return html(
    "article",
    {},
    html("h1", {}, say("rules-title")),
    html("p", { class: "lead" }, `${goal} ${givens}`),
    html(
      "div",
      { class: "figures" },
      figure(oneUnit(layout, "row"), row),
      figure(oneUnit(layout, "column"), column),
      figure(oneUnit(layout, "box"), box),
    ),
    html(
      "div",
      { class: "figures" },
      term("clues", clues(layout, view.cells)),
      term("places", oneCell(layout)),
      term("boxes", boxNumbers(layout)),
    ),
    html("h2", {}, say("how-title")),
    html("div", { class: "topics" }, ...HOW.map(how)),
    banner("learn", say("nav-learn"), say("rules-next")),
    ...courseLinks(),
    html("h2", {}, say("keys-title")),
    ...keys(),
  );
}

/**
 * A board on which only the middle unit of one kind is filled.
 * @param {Layout} layout
 * @param {"row" | "column" | "box"} kind
 */
function oneUnit(layout, kind) {
  const picture = new Picture(layout);
  const inside = layout.unitOf(MIDDLE_CELL, kind).cells;
  inside.forEach((cell, place) => picture.draw(cell, { digit: SAMPLE[place], given: true }, "same"));
  return picture;
}

/**
 * @param {Layout} layout
 * @param {CellContent[]} contents
 */
function clues(layout, contents) {
  const picture = new Picture(layout);
  contents.forEach((content, cell) => picture.draw(cell, content));
  return picture;
}

/** @param {Layout} layout The row and column of one cell, each numbered from its start. */
function oneCell(layout) {
  const picture = new Picture(layout);
  for (const kind of ["row", "column"]) {
    layout.unitOf(NAMED_CELL, kind).cells.forEach((cell, index) => {
      picture.draw(cell, {}, cell === NAMED_CELL ? "selected" : "peer");
      if (cell < NAMED_CELL) picture.over.append(numeral(index + 1, layout.centreOf(cell)));
    });
  }
  const { x, y } = layout.centreOf(NAMED_CELL);
  picture.over.append(svg("circle", { class: "chosen-mark", cx: x, cy: y, r: 28 }));
  return picture;
}

/** @param {Layout} layout */
function boxNumbers(layout) {
  const picture = new Picture(layout);
  const boxes = layout.geometry.units.filter(({ kind }) => kind === "box");
  const middles = boxes.map(({ cells }) => layout.centreOf(cells[Math.floor(cells.length / 2)]));
  fill(picture.over, ...middles.map((middle, index) => numeral(index + 1, { ...middle, size: 170 })));
  return picture;
}

/**
 * A number that stays one whatever the symbols are.
 * @param {number} number
 * @param {{x: number, y: number, size: number}} place
 */
function numeral(number, { x, y, size }) {
  return svg("text", { class: "mark", x, y, dy: "0.36em", "font-size": size }, String(number));
}
