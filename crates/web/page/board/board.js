// A board on the page: its picture, an ARIA grid over it, and the selection.

/** @import { BoardGeometry, CellContent } from "../engine/protocol.js" */
/** @import { VariantBoard } from "../variant/index.js" */
/** @import { Zoom } from "./zoom.js" */
import { settings } from "../store/settings.js";
import { fill, html, range, set } from "../ui/dom.js";
import { load, parts } from "../ui/lazy.js";
import { announce, report } from "../ui/notices.js";
import { language } from "../ui/words.js";
import { Picture } from "./picture.js";
import { Layout } from "./layout.js";
import { describeCell, describeUnit } from "./speech.js";
import { style, suitSymbols } from "./symbols.js";
import { letterOf } from "./typing.js";

const DOUBLE_TAP_MS = 350;

/** The share of a cell, along each edge, that a drag ignores, so that it can go diagonally. */
const DRAG_MARGIN = 0.15;

/** @type {Record<string, [rows: number, columns: number]>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @type {Record<string, "row" | "column" | "box">} */
const READING_KEYS = { r: "row", c: "column", b: "box" };

/** @type {BoardGeometry} What a board has until it is first shown. */
const NO_BOARD = { box: [0, 0], side: 0, units: [], borders: [] };

export class Board {
  layout = new Layout(NO_BOARD);
  picture = new Picture(this.layout);
  grid = html("div", { role: "grid" });
  element = html("div", { class: "board" });
  /** @type {Zoom | undefined} It loads with the first large grid, and fills the next two elements. */
  zoom;
  zoomKey = html("button", { class: "key zoom-key" });
  closeup = html("div", { class: "closeup", "aria-hidden": "true" });
  /** @type {VariantBoard | undefined} What it adds for a variant's rules. */
  variant;
  /** @type {CellContent[]} */
  contents = [];
  /** @type {HTMLElement[]} */
  cells = [];
  /** @type {Set<number>} */
  selection = new Set();
  cursor = 0;
  /** A digit to pick out in place of the one under the cursor. */
  held = 0;
  /** While a step is drawn, the selection highlights no other cell. */
  isAnnotated = false;
  /** @type {(cell: number, isSecond: boolean) => void} */
  onTap = () => {};
  onSelect = () => {};
  #isEditable;
  #lastTap = { cell: -1, at: 0 };
  /** @type {string[]} */
  #described = [];

  constructor({ isEditable = true } = {}) {
    this.#isEditable = isEditable;
    set(this.grid, isEditable ? { "aria-multiselectable": "true" } : { "aria-readonly": "true" });
    this.grid.addEventListener("keydown", (event) => this.navigate(event));
    this.grid.addEventListener("focusin", ({ target }) => {
      const cell = this.cells.findIndex((each) => each === target);
      if (cell >= 0 && !this.selection.has(cell)) this.select(cell);
    });
    // A screen reader clicks without a pointer.
    this.grid.addEventListener("click", (event) => event.detail === 0 && this.onTap(this.cursor, false));
    if (isEditable) this.#followPointer();
  }

  /**
   * @param {BoardGeometry} geometry
   * @param {CellContent[]} contents
   */
  show(geometry, contents) {
    if (!isSame(geometry, this.layout.geometry)) this.#build(new Layout(geometry));
    this.contents = contents;
    this.paint();
    contents.forEach((content, cell) => {
      const facts = JSON.stringify([content, language, style]);
      if (facts === this.#described[cell]) return;
      this.#described[cell] = facts;
      set(this.cells[cell], { "aria-label": this.describe(cell), "aria-readonly": content.given && "true" });
    });
  }

  /** @param {Layout} layout */
  #build(layout) {
    this.layout = layout;
    this.picture = new Picture(layout);
    const { variant } = layout.geometry;
    this.variant = variant ? new parts.variant.VariantBoard(this, variant) : undefined;
    this.cells = layout.cells.map(() => html("div", { role: "gridcell" }));
    this.#described = [];
    this.selection.clear();
    this.cursor = 0;
    const rows = range(layout.side).map((row) =>
      this.cells.slice(row * layout.side, (row + 1) * layout.side),
    );
    fill(this.grid, ...rows.map((cells) => html("div", { role: "row" }, ...cells)));
    fill(this.element, this.picture.element, this.grid);
    if (layout.isLarge && this.#isEditable)
      load("zoom").then(({ Zoom }) => (this.zoom ??= new Zoom(this)).update(), report);
  }

  paint() {
    suitSymbols(this.variant?.rules.is_numeric);
    this.variant?.update();
    const highlights = settings.highlight && !this.isAnnotated;
    const isSingle = this.selection.size === 1;
    const underCursor = isSingle && this.contents[this.cursor].digit;
    const digit = (highlights && (this.held || underCursor)) || 0;
    const peers = highlights && isSingle ? this.layout.peersOf(this.cursor) : new Set();
    this.contents.forEach((content, cell) => {
      const isSelected = this.selection.has(cell);
      const reasons = { selected: isSelected, same: digit && content.digit === digit, peer: peers.has(cell) };
      const highlight = Object.entries(reasons).find(([, applies]) => applies)?.[0];
      this.picture.draw(cell, content, highlight, digit);
      set(this.cells[cell], { "aria-selected": String(isSelected), tabindex: cell === this.cursor ? 0 : -1 });
    });
    this.zoom?.update();
  }

  /** @param {number} cell */
  describe(cell) {
    const own = describeCell(this.layout, cell, this.contents[cell]);
    return [own, ...(this.variant?.speech.describe(cell) ?? [])].join("; ");
  }

  /** @param {number} cell */
  select(cell, { adds = false } = {}) {
    if (!adds) this.selection.clear();
    this.selection.add(cell);
    this.cursor = cell;
    this.paint();
    this.onSelect();
  }

  focus() {
    this.cells[this.cursor]?.focus({ preventScroll: true });
  }

  /**
   * Moves the cursor or reads a unit, and says whether the key was one of those.
   * @param {KeyboardEvent} event
   */
  navigate(event, key = event.key) {
    if (event.defaultPrevented) return false;
    const reading = event.altKey && this.#read(letterOf(event));
    const target = event.altKey || event.metaKey ? undefined : this.#targetOf(key, event.ctrlKey);
    if (reading) announce(reading);
    else if (target === undefined) return false;
    else {
      this.select(target, { adds: event.shiftKey });
      this.focus();
    }
    event.preventDefault();
    return true;
  }

  /** @param {string} letter Gives what it reads out with Alt, if anything. */
  #read(letter) {
    const { layout, contents, cursor } = this;
    const unit = READING_KEYS[letter];
    return (
      this.variant?.speech.read(letter, cursor, contents) ??
      (unit && describeUnit(layout, contents, cursor, unit))
    );
  }

  /**
   * @param {string} key
   * @param {boolean} isWholeBoard
   */
  #targetOf(key, isWholeBoard) {
    const { side } = this.layout;
    const { row, column } = this.layout.locate(this.cursor);
    if (key === "Home") return isWholeBoard ? 0 : row * side;
    if (key === "End") return (isWholeBoard ? side : row + 1) * side - 1;
    if (!(key in STEPS)) return undefined;
    const [down, right] = STEPS[key];
    return ((row + down + side) % side) * side + ((column + right + side) % side);
  }

  #followPointer() {
    this.grid.addEventListener("pointerdown", (event) => {
      const cell = this.#cellAt(event);
      if (cell < 0 || event.button !== 0 || !event.isPrimary) return;
      event.preventDefault();
      this.#follow(cell, event);
    });
  }

  /**
   * Follows a press until it ends. A finger chooses nothing at first, since it may begin a pinch or a pan.
   * @param {number} cell
   * @param {PointerEvent} start
   */
  #follow(cell, start) {
    const adds = start.ctrlKey || start.metaKey || start.shiftKey;
    const isMouse = start.pointerType === "mouse";
    const press = new AbortController();
    const options = { capture: true, signal: press.signal };
    let isDrag = false;
    if (isMouse) this.#choose(cell, adds);
    const onMove = (/** @type {PointerEvent} */ event) => {
      const reached = isMouse || !this.zoom?.isIn ? this.#cellAt(event, DRAG_MARGIN) : -1;
      if (reached < 0 || reached === (isDrag ? this.cursor : cell)) return;
      if (!isDrag && !isMouse) this.#choose(cell, adds);
      isDrag = true;
      this.select(reached, { adds: true });
      this.focus();
    };
    const onLift = (/** @type {PointerEvent} */ { timeStamp }) => {
      if (isDrag) return;
      if (!isMouse) this.#choose(cell, adds);
      const isSecond = cell === this.#lastTap.cell && start.timeStamp - this.#lastTap.at < DOUBLE_TAP_MS;
      this.#lastTap = { cell, at: timeStamp };
      if (!adds) this.onTap(cell, isSecond);
    };
    addEventListener("pointermove", onMove, options);
    addEventListener("pointerup", onLift, options);
    for (const end of ["pointerup", "pointercancel", "pointerdown"])
      addEventListener(end, () => press.abort(), options);
  }

  /**
   * @param {number} cell
   * @param {boolean} adds A cell that is selected then leaves the selection.
   */
  #choose(cell, adds) {
    if (adds && this.selection.size > 1 && this.selection.delete(cell)) {
      this.select(this.selection.has(this.cursor) ? this.cursor : [...this.selection][0], { adds });
    } else this.select(cell, { adds });
    this.focus();
  }

  /**
   * @param {PointerEvent} event
   * @param {number} margin The edge of a cell that does not count.
   */
  #cellAt({ clientX, clientY }, margin = 0) {
    const { side } = this.layout;
    const { left, top, width, height } = this.grid.getBoundingClientRect();
    const [x, y] = [((clientX - left) / width) * side, ((clientY - top) / height) * side];
    const isInside = [x, y].every((at) => at >= 0 && at < side && Math.abs((at % 1) - 0.5) <= 0.5 - margin);
    return isInside ? Math.floor(y) * side + Math.floor(x) : -1;
  }
}

/**
 * @param {BoardGeometry} one
 * @param {BoardGeometry} other
 */
function isSame(one, other) {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}
