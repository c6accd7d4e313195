// The page for printing: the present puzzle, a sheet of several, or a class pack.

/** @import { SizeLevels } from "../engine/protocol.js" */
/** @import { PrintOrder } from "./order.js" */
import { linkToPrint, offerPuzzle } from "../enter/on-screen.js";
import { listSizes } from "../play/begin.js";
import { Progress, button, choice, field, menu, sizeName, toggle } from "../ui/controls.js";
import { fill, html, set } from "../ui/dom.js";
import { nearestSize, sizesOf, variantMenu } from "../ui/offers.js";
import { say } from "../ui/words.js";
import { NameCheck } from "./names.js";
import { KINDS, MOST, readOrder, writeOrder, writePuzzles } from "./order.js";
import { currentPuzzle, dropPaperSize, makePages, newPuzzles } from "./sheets.js";

const PAPERS = ["A4", "Letter", "A5", "Legal"];

class Form {
  order = readOrder();
  preview = html("div", { class: "sheets" });
  puzzles = html("div", { class: "panel" });
  /** @type {HTMLElement[]} Of sizes and of levels. */
  menus = [];
  nameCheck = new NameCheck((columns) => this.change({ columns }));
  /** Settles when the preview shows the latest order, or cannot. */
  updating = Promise.resolve();

  /**
   * @param {SizeLevels[]} sizes
   * @param {string} link The puzzle that the address names, if any.
   * @param {AbortSignal} signal
   */
  constructor(sizes, link, signal) {
    this.link = link;
    this.sizes = sizes;
    this.progress = new Progress(signal);
  }

  /** @param {Partial<PrintOrder>} changes */
  change(changes) {
    const order = Object.assign(this.order, changes);
    writeOrder(order);
    this.updating = this.progress.run("paper-making", async (signal) => {
      this.preview.classList.add("stale");
      if (order.what === "class") await this.nameCheck.update(order, signal);
      const onProgress = (/** @type {number} */ done) =>
        this.progress.show(say("paper-made", { done, count: order.count }), "busy");
      const puzzles = await (order.what === "current"
        ? currentPuzzle(this.link, signal)
        : newPuzzles(order, onProgress, signal));
      const pages = await makePages(order, puzzles, signal);
      fill(this.preview, ...pages).classList.remove("stale");
      this.progress.show(say("paper-ready", { count: pages.length }));
    });
  }

  async print() {
    await this.updating;
    if (!this.preview.classList.contains("stale")) window.print();
  }

  /** @param {"count" | "pupils"} key */
  number(key) {
    const max = MOST[key];
    const input = html("input", { type: "number", min: 1, max, value: this.order[key] });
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
    input.value = this.order[key];
    return field(say(`paper-${key}`), set(input, { input: () => this.change({ [key]: input.value }) }));
  }

  /** The menus of sizes and levels, which have only those that the chosen variants and size have. */
  sizeMenus() {
    const { order } = this;
    const sizes = sizesOf(this.sizes, order.variants);
    const offer = nearestSize(sizes, order.size);
    const level = offer.levels.findLast((each) => each <= order.level) ?? offer.levels[0];
    Object.assign(order, { variants: String(offer.variants), size: offer.size, level });
    return [
      menu(
        say("size"),
        sizes.map(({ size }) => [size, sizeName(size)]),
        order.size,
        (size) => this.narrow({ size: Number(size) }, 1),
      ),
      menu(
        say("level"),
        offer.levels.map((each) => [each, say(`level-${each}`)]),
        level,
        (each) => this.change({ level: Number(each) }),
      ),
    ];
  }

  /**
   * @param {Partial<PrintOrder>} changes
   * @param {number} first The first of the menus that depend on them.
   */
  narrow(changes, first) {
    Object.assign(this.order, changes);
    for (const [index, fresh] of this.sizeMenus().entries())
      if (index >= first) this.menus[index].replaceWith((this.menus[index] = fresh));
    this.change({});
  }

  /** @param {string} what */
  choose(what) {
    const { order } = this;
    this.menus = this.sizeMenus();
    const redo = () => {
      writePuzzles(order, []);
      this.change({});
    };
    const others = button(say("paper-others"), redo);
    fill(
      this.puzzles,
      what !== "current" &&
        variantMenu(this.sizes, order.variants, (variants) => this.narrow({ variants }, 0)),
      what !== "current" && html("div", { class: "fields" }, ...this.menus, this.number("count"), others),
      what !== "current" && html("p", { class: "note" }, say("paper-kept")),
      what === "class" && html("p", { class: "note" }, say("paper-class-note")),
      what === "class" && this.text("names", html("textarea", { rows: 4, spellcheck: "false" })),
      what === "class" && this.nameCheck.element,
      what === "class" && this.number("pupils"),
      what !== "class" && toggle(say("paper-answers"), order.answers, (answers) => this.change({ answers })),
    );
    this.change({ what });
  }

  layout() {
    const { order } = this;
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

/** @param {{rest: string, signal: AbortSignal}} visit */
export async function page({ rest, signal }) {
  const link = rest || (await linkToPrint());
  if (link) offerPuzzle(link, signal);
  const form = new Form(await listSizes(), link, signal);
  signal.addEventListener("abort", dropPaperSize);
  const comesFromPuzzle = document.querySelector("#play:not([hidden]), #page .board");
  form.choose(comesFromPuzzle ? "current" : form.order.what);
  /** @type {[string, string][]} */
  const kinds = KINDS.map((what) => [what, say(`paper-${what}`)]);
  return html(
    "article",
    { class: "printing" },
    html("h1", {}, say("nav-print")),
    html(
      "div",
      { class: "panel" },
      choice(say("paper-what"), kinds, form.order.what, (what) => form.choose(what)),
      form.puzzles,
      ...form.layout(),
      button(say("nav-print"), () => form.print(), { kind: "primary", symbol: "print" }),
      form.progress.element,
    ),
    form.preview,
  );
}
