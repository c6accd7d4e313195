// The page for printing: the present puzzle, a sheet of several, or a class pack.

/** @import { SizeLevels } from "../engine/protocol.js" */
/** @import { PrintOrder } from "./sheets.js" */
import { listSizes } from "../play/begin.js";
import { Progress, button, choice, field, menu, sizeName, toggle } from "../ui/controls.js";
import { fill, html, set } from "../ui/dom.js";
import { say } from "../ui/words.js";
import { NameCheck } from "./names.js";
import { made, makePages } from "./sheets.js";

const PAPERS = ["A4", "Letter", "A5", "Legal"];
const LETTER_REGIONS = /-(BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE)$/;
const MOST_PUZZLES = 60;
const MOST_PUPILS = 100;

/** @type {PrintOrder} It lasts from one visit of this page to the next. */
const order = {
  what: "current",
  size: 9,
  level: 2,
  count: 4,
  names: "",
  columns: null,
  pupils: 20,
  paper: LETTER_REGIONS.test(navigator.language) ? "Letter" : "A4",
  perPage: 0,
  title: "",
  answers: true,
  largePrint: false,
  candidates: false,
  qr: false,
};

class Form {
  preview = html("div", { class: "sheets" });
  puzzles = html("div", { class: "panel" });
  nameCheck = new NameCheck((columns) => this.change({ columns }));
  /** Settles when the preview shows the latest order, or cannot. */
  updating = Promise.resolve();

  /**
   * @param {SizeLevels[]} sizes
   * @param {AbortSignal} signal
   */
  constructor(sizes, signal) {
    this.sizes = sizes;
    this.progress = new Progress(signal);
  }

  /** @param {Partial<PrintOrder>} changes */
  change(changes) {
    Object.assign(order, changes);
    this.updating = this.progress.run("paper-making", async (signal) => {
      this.preview.classList.add("stale");
      if (order.what === "class") await this.nameCheck.update(order, signal);
      const onProgress = (/** @type {number} */ done) =>
        this.progress.show(say("paper-made", { done, count: order.count }), "busy");
      const pages = await makePages(order, onProgress, signal);
      fill(this.preview, ...pages).classList.remove("stale");
      this.progress.show(say("paper-ready", { count: pages.length }));
    });
  }

  async print() {
    await this.updating;
    if (!this.preview.classList.contains("stale")) window.print();
  }

  /**
   * @param {"count" | "pupils"} key
   * @param {number} max
   */
  number(key, max) {
    const input = html("input", { type: "number", min: 1, max, value: order[key] });
    const change = () => {
      input.valueAsNumber = Math.max(1, Math.min(Math.round(input.valueAsNumber) || 1, max));
      this.change({ [key]: input.valueAsNumber });
    };
    return field(say(`paper-${key}`), set(input, { change }));
  }

  /**
   * @param {"names" | "title"} key
   * @param {HTMLInputElement | HTMLTextAreaElement} input
   */
  text(key, input) {
    input.value = order[key];
    return field(say(`paper-${key}`), set(input, { input: () => this.change({ [key]: input.value }) }));
  }

  levelMenu() {
    const levels = this.sizes.find(({ size }) => size === order.size)?.levels ?? [1];
    order.level = Math.min(order.level, Math.max(...levels));
    return menu(
      say("level"),
      levels.map((level) => [level, say(`level-${level}`)]),
      order.level,
      (level) => this.change({ level: Number(level) }),
    );
  }

  /** @param {string} what */
  choose(what) {
    let levels = this.levelMenu();
    const resize = (/** @type {string} */ size) => {
      order.size = Number(size);
      levels.replaceWith((levels = this.levelMenu()));
      this.change({});
    };
    const sizeMenu = menu(
      say("size"),
      this.sizes.map(({ size }) => [size, sizeName(size)]),
      order.size,
      resize,
    );
    const redo = () => {
      made.clear();
      this.change({});
    };
    const others = button(say("paper-others"), redo);
    fill(
      this.puzzles,
      what !== "current" &&
        html("div", { class: "fields" }, sizeMenu, levels, this.number("count", MOST_PUZZLES), others),
      what === "class" && html("p", { class: "note" }, say("paper-class-note")),
      what === "class" && this.text("names", html("textarea", { rows: 4, spellcheck: "false" })),
      what === "class" && this.nameCheck.element,
      what === "class" && this.number("pupils", MOST_PUPILS),
      what !== "class" && toggle(say("paper-answers"), order.answers, (answers) => this.change({ answers })),
    );
    this.change({ what });
  }

  layout() {
    /** @type {[number, string][]} */
    const counts = [0, 1, 2, 4, 6].map((count) => [count, count ? String(count) : say("settings-auto")]);
    return [
      toggle(say("paper-large"), order.largePrint, (largePrint) => this.change({ largePrint })),
      toggle(say("paper-candidates"), order.candidates, (candidates) => this.change({ candidates })),
      toggle(say("paper-qr"), order.qr, (qr) => this.change({ qr })),
      html(
        "div",
        { class: "fields" },
        menu(
          say("paper-paper"),
          PAPERS.map((paper) => [paper, paper]),
          order.paper,
          (paper) => this.change({ paper }),
        ),
        menu(say("paper-per-page"), counts, order.perPage, (count) =>
          this.change({ perPage: Number(count) }),
        ),
      ),
      this.text("title", html("input", { type: "text", maxlength: 80 })),
    ];
  }
}

/** @param {{signal: AbortSignal}} visit */
export async function page({ signal }) {
  const form = new Form(await listSizes(), signal);
  form.choose(order.what);
  /** @type {[string, string][]} */
  const kinds = ["current", "sheet", "class"].map((what) => [what, say(`paper-${what}`)]);
  return html(
    "article",
    { class: "printing" },
    html("h1", {}, say("nav-print")),
    html(
      "div",
      { class: "panel" },
      choice(say("paper-what"), kinds, order.what, (what) => form.choose(what)),
      form.puzzles,
      ...form.layout(),
      button(say("nav-print"), () => form.print(), { kind: "primary", symbol: "print" }),
      form.progress.element,
    ),
    form.preview,
  );
}
