// The line under a variant's board: the sets of digits that can still fill the chosen cage, and a way to the rules.

/** @import { CageCombinations, GameView } from "../engine/protocol.js" */
import { html } from "../ui/dom.js";
import { say } from "../ui/words.js";

/**
 * @param {GameView} view
 * @param {Set<number>} selection
 * @param {string} usual What to say if no cage is chosen.
 * @param {() => void} showRules
 */
export function tipOf(view, selection, usual, showRules) {
  const lists = combinationsOf(view, selection);
  const offer = (/** @type {string} */ id) =>
    !view.can_undo && html("button", { class: "link", click: showRules }, say(id));
  return lists.length > 0
    ? [...lists, offer("rules-title")]
    : [html("p", {}, usual), offer("variant-rules-offer")];
}

/**
 * A list for each cage that holds all the selected cells.
 * @param {GameView} view
 * @param {Set<number>} selection
 */
function combinationsOf({ cages = [], cells: contents }, selection) {
  const listOf = (/** @type {CageCombinations} */ { cells, sum, sets }) => {
    const placed = cells.map((cell) => contents[cell].digit);
    const digitOf = (/** @type {number} */ digit) =>
      html(placed.includes(digit) ? "b" : "span", {}, `${digit} `);
    const title = say("cage-sum", { sum, count: cells.length });
    return html(
      "div",
      { class: "combinations" },
      html("strong", {}, `${title} `),
      sets?.length
        ? html("ul", {}, ...sets.map((set) => html("li", {}, ...set.map(digitOf))))
        : say(sets ? "cage-impossible" : "cage-many"),
    );
  };
  const isChosen = (/** @type {CageCombinations} */ { cells }) =>
    selection.size > 0 && [...selection].every((cell) => cells.includes(cell));
  return cages.filter(isChosen).map(listOf);
}
