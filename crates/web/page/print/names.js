// The class list: the names that were found in it, and the choice of its columns.

/** @import { FoundNames, ListColumn } from "../engine/protocol.js" */
/** @import { PrintOrder } from "./order.js" */
import { ask } from "../engine/ask.js";
import { toggle } from "../ui/controls.js";
import { fill, html } from "../ui/dom.js";
import { say } from "../ui/words.js";

/** Of the rows that were left out, so many are shown. */
const MOST_LEFT_OUT = 5;

/** @param {ListColumn[]} columns Two lists with the same result are the same table. */
function tableOf(columns) {
  return JSON.stringify(columns.map(({ index, heading }) => [index, heading]));
}

export class NameCheck {
  #columns = html("div", { class: "name-columns" });
  #names = html("div", { class: "found-names" });
  element = html("div", { class: "panel", hidden: true }, this.#columns, this.#names);
  /** @type {number[]} */
  #used = [];
  /** What the switches show. They are kept while it holds, so that they keep the focus. */
  #shown = "";

  /** @param {(columns: PrintOrder["columns"]) => unknown} onChoice */
  constructor(onChoice) {
    this.onChoice = onChoice;
  }

  /**
   * Shows what the order's list holds. It drops a choice of columns that was made for another table.
   * @param {PrintOrder} order
   * @param {AbortSignal} signal
   */
  async update(order, signal) {
    const { names, columns: choice } = order;
    if (!names.trim()) {
      order.columns = null;
      this.element.hidden = true;
      return;
    }
    let found = await ask("names", { names, columns: choice?.used }, signal);
    if (choice && choice.table !== tableOf(found.columns)) {
      order.columns = null;
      found = await ask("names", { names }, signal);
    }
    this.#showColumns(found);
    this.#showNames(found);
    this.element.hidden = false;
  }

  /** @param {FoundNames} found */
  #showColumns({ columns, used }) {
    const shown = JSON.stringify([columns, used]);
    if (shown === this.#shown) return;
    [this.#shown, this.#used] = [shown, used];
    const columnSwitch = (/** @type {ListColumn} */ { index, letter, heading, example }) =>
      toggle(heading || say("paper-column", { letter, example }), used.includes(index), (isOn) => {
        this.#used = isOn ? [...this.#used, index] : this.#used.filter((other) => other !== index);
        this.#shown = JSON.stringify([columns, this.#used]);
        this.onChoice({ table: tableOf(columns), used: this.#used });
      });
    const hasChoice = columns.length > 1 || columns.length > used.length;
    fill(
      this.#columns,
      hasChoice &&
        html(
          "fieldset",
          {},
          html("legend", {}, say("paper-columns")),
          ...columns.map(columnSwitch),
          html("p", { class: "note" }, say("paper-columns-note")),
        ),
    );
  }

  /** @param {FoundNames} found */
  #showNames({ pupils: { names, left_out } }) {
    const heading = say("paper-found", { count: names.length });
    const more = left_out.length - MOST_LEFT_OUT;
    const notes = left_out
      .slice(0, MOST_LEFT_OUT)
      .map(({ line, text }) => say(text ? "paper-left-out" : "paper-left-out-address", { line, text }));
    if (more > 0) notes.push(say("paper-left-out-more", { count: more }));
    fill(
      this.#names,
      html("strong", {}, heading),
      names.length > 0 && html("ul", { "aria-label": heading }, ...names.map((name) => html("li", {}, name))),
      ...notes.map((note) => html("p", { class: "note" }, note)),
    );
  }
}
