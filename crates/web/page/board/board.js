// A board on the page: its picture, an ARIA grid over it, and the selection.

/** @import { Box, Content } from "../engine/protocol.js" */
import { settings } from "../store/settings.js";
import { fill, html, range, set } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { language } from "../ui/words.js";
import { Picture } from "./picture.js";
import { Shape } from "./shape.js";
import { describeCell, describeUnit } from "./speech.js";
import { style } from "./symbols.js";

const DOUBLE_TAP_MS = 350;

/** @type {Record<string, [rows: number, columns: number]>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @type {Record<string, "row" | "column" | "box">} */
const READING_KEYS = { KeyR: "row", KeyC: "column", KeyB: "box" };

export class Board {
  shape = new Shape([2, 2]);
  picture = new Picture(this.shape);
  grid = html("div", { role: "grid" });
  element = html("div", { class: "board" });
  /** @type {Content[]} */
  contents = [];
  /** @type {HTMLElement[]} */
  cells = [];
  /** @type {Set<number>} */
  selection = new Set();
  cursor = 0;
  /** A digit to pick out in place of the one under the cursor. */
  held = 0;
  /** While a step is drawn, the selection lights no other cell. */
  isAnnotated = false;
  /** @type {(cell: number, isSecond: boolean) => void} */
  onTap = () => {};
  #lastTap = { cell: -1, at: 0 };
  #isDragging = false;
  /** @type {string[]} */
  #described = [];

  constructor({ isEditable = true } = {}) {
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
   * @param {Box} box
   * @param {Content[]} contents
   */
  show(box, contents) {
    if (!this.cells.length || String(box) !== String(this.shape.box)) this.#build(new Shape(box));
    this.contents = contents;
    contents.forEach((content, cell) => {
      const facts = JSON.stringify([content, language, style]);
      if (facts === this.#described[cell]) return;
      this.#described[cell] = facts;
      set(this.cells[cell], { "aria-label": this.describe(cell), "aria-readonly": content.given && "true" });
    });
    this.paint();
  }

  /** @param {Shape} shape */
  #build(shape) {
    this.shape = shape;
    this.picture = new Picture(shape);
    this.cells = shape.cells.map(() => html("div", { role: "gridcell" }));
    this.#described = [];
    this.selection.clear();
    this.cursor = 0;
    const rows = range(shape.side).map((row) => this.cells.slice(row * shape.side, (row + 1) * shape.side));
    fill(this.grid, ...rows.map((cells) => html("div", { role: "row" }, ...cells)));
    fill(this.element, this.picture.element, this.grid);
  }

  paint() {
    const isLit = settings.highlight && !this.isAnnotated;
    const isSingle = this.selection.size === 1;
    const digit = (isLit && (this.held || (isSingle && this.contents[this.cursor].digit))) || 0;
    const here = this.shape.unitsOf(this.cursor);
    this.contents.forEach((content, cell) => {
      const { row, column, box } = this.shape.unitsOf(cell);
      const isSelected = this.selection.has(cell);
      const isPeer = isLit && isSingle && (row === here.row || column === here.column || box === here.box);
      const lights = { selected: isSelected, same: digit && content.digit === digit, peer: isPeer };
      this.picture.draw(cell, content, Object.entries(lights).find(([, isOn]) => isOn)?.[0], digit);
      set(this.cells[cell], { "aria-selected": String(isSelected), tabindex: cell === this.cursor ? 0 : -1 });
    });
  }

  /** @param {number} cell */
  describe(cell) {
    return describeCell(this.shape, cell, this.contents[cell]);
  }

  /** @param {number} cell */
  select(cell, { adds = false } = {}) {
    if (!adds) this.selection.clear();
    this.selection.add(cell);
    this.cursor = cell;
    this.paint();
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
    const unit = event.altKey && READING_KEYS[event.code];
    const target = event.altKey || event.metaKey ? undefined : this.#targetOf(key, event.ctrlKey);
    if (unit) announce(describeUnit(this.shape, this.contents, this.cursor, unit));
    else if (target === undefined) return false;
    else {
      this.select(target, { adds: event.shiftKey });
      this.focus();
    }
    event.preventDefault();
    return true;
  }

  /**
   * @param {string} key
   * @param {boolean} isFar
   */
  #targetOf(key, isFar) {
    const { side } = this.shape;
    const { row, column } = this.shape.unitsOf(this.cursor);
    if (key === "Home") return isFar ? 0 : row * side;
    if (key === "End") return (isFar ? side : row + 1) * side - 1;
    if (!(key in STEPS)) return undefined;
    const [down, right] = STEPS[key];
    return ((row + down + side) % side) * side + ((column + right + side) % side);
  }

  #followPointer() {
    this.grid.addEventListener("pointerdown", (event) => {
      const cell = this.#cellAt(event);
      if (cell < 0 || event.button !== 0 || !event.isPrimary) return;
      event.preventDefault();
      this.grid.setPointerCapture(event.pointerId);
      this.#press(cell, event);
    });
    this.grid.addEventListener("pointermove", (event) => {
      const cell = this.#isDragging && event.isPrimary ? this.#cellAt(event, 0.15) : -1;
      if (cell < 0 || this.selection.has(cell)) return;
      this.select(cell, { adds: true });
      this.focus();
    });
    this.grid.addEventListener("lostpointercapture", () => (this.#isDragging = false));
  }

  /**
   * @param {number} cell
   * @param {PointerEvent} event
   */
  #press(cell, { ctrlKey, metaKey, shiftKey, timeStamp }) {
    const adds = ctrlKey || metaKey || shiftKey;
    if (adds && this.selection.size > 1 && this.selection.delete(cell)) {
      this.select(this.selection.has(this.cursor) ? this.cursor : [...this.selection][0], { adds });
    } else {
      this.#isDragging = true;
      this.select(cell, { adds });
    }
    this.focus();
    const isSecond = cell === this.#lastTap.cell && timeStamp - this.#lastTap.at < DOUBLE_TAP_MS;
    this.#lastTap = { cell, at: timeStamp };
    if (!adds) this.onTap(cell, isSecond);
  }

  /**
   * @param {PointerEvent} event
   * @param {number} margin The edge of a cell that does not count, so that a drag can go diagonally.
   */
  #cellAt({ clientX, clientY }, margin = 0) {
    const { side } = this.shape;
    const { left, top, width, height } = this.grid.getBoundingClientRect();
    const [x, y] = [((clientX - left) / width) * side, ((clientY - top) / height) * side];
    const isInside = [x, y].every((at) => at >= 0 && at < side && Math.abs((at % 1) - 0.5) <= 0.5 - margin);
    return isInside ? Math.floor(y) * side + Math.floor(x) : -1;
  }
}
