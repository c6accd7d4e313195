/** @import { BoardGeometry } from "../engine/protocol.js" */
import { Layout } from "../board/layout.js";
import { Picture } from "../board/picture.js";
import { keys } from "../dialogs/keys.js";
import { html, icon } from "../ui/dom.js";
import { rules, say } from "../ui/words.js";

const SAMPLE = [4, 9, 2, 3, 5, 7, 8, 1, 6];
const MIDDLE_CELL = 40;
const HOW = ["enter", "marks", "hints", "saving"];

/** @param {BoardGeometry} geometry Of the classic board. */
export function rulesPage(geometry) {
  const layout = new Layout(geometry);
  const [goal, row, column, box, givens] = rules(geometry.box);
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
      figure(layout, "row", row),
      figure(layout, "column", column),
      figure(layout, "box", box),
    ),
    html(
      "a",
      { class: "banner", href: "#learn" },
      html("strong", {}, say("nav-learn")),
      html("span", {}, say("rules-next")),
      icon("next"),
    ),
    html("h2", {}, say("how-title")),
    html("div", { class: "topics" }, ...HOW.map(how)),
    html("h2", {}, say("keys-title")),
    ...keys(),
  );
}

/**
 * A board on which only the middle unit of one kind is filled.
 * @param {Layout} layout
 * @param {"row" | "column" | "box"} kind
 * @param {string} rule
 */
function figure(layout, kind, rule) {
  const picture = new Picture(layout);
  const inside = layout.unitOf(MIDDLE_CELL, kind).cells;
  inside.forEach((cell, place) => picture.draw(cell, { digit: SAMPLE[place], given: true }, "same"));
  return html("figure", {}, html("div", { class: "board" }, picture.element), html("figcaption", {}, rule));
}
