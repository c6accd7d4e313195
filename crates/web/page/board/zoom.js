// Makes a large grid readable on a phone. The board zooms inside its frame, so that the keys stay in reach,
// and the marks of the chosen cell are shown again beside it.

/** @import { Board } from "./board.js" */
import { fill, icon, set, svg } from "../ui/dom.js";
import { say } from "../ui/words.js";
import { glyph } from "./symbols.js";

/** How many cells fill the frame after the zoom key, and at the end of a pinch. */
const CELLS_ACROSS = { key: 6, fewest: 4 };

export class Zoom {
  #scale = 1;
  /** What the board showed at the last update. */
  #last = { side: 0, cursor: 0, isAnnotated: false };

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.frame = board.element;
    fill(set(board.zoomKey, { click: () => this.#toggle() }), icon("zoom"));
    this.#followPinches();
  }

  get isIn() {
    return this.#scale > 1;
  }

  update() {
    const { layout, cursor, isAnnotated, selection, contents, closeup, zoomKey } = this.board;
    // A step may be drawn anywhere on the board.
    if (layout.side !== this.#last.side || (isAnnotated && !this.#last.isAnnotated)) this.#resize(1);
    if (cursor !== this.#last.cursor) this.#reveal(1);
    this.#last = { side: layout.side, cursor, isAnnotated };
    this.frame.classList.toggle("zoomable", layout.isLarge);
    set(zoomKey, { "aria-label": say("zoom-key") });
    const { digit, centre = [], corner = [] } = contents[cursor];
    const isShown = layout.isLarge && selection.size === 1 && !digit && !isAnnotated;
    const marks = [
      ...centre.map((mark) => enlarged(mark, "")),
      ...corner.map((mark) => enlarged(mark, "corner")),
    ];
    fill(closeup, ...(isShown ? marks : []));
  }

  #toggle() {
    this.#resize(this.isIn ? 1 : this.board.layout.side / CELLS_ACROSS.key);
    this.#reveal(0);
  }

  /** @param {number} scale */
  #resize(scale) {
    this.#scale = Math.max(1, Math.min(scale, this.board.layout.side / CELLS_ACROSS.fewest));
    this.frame.style.setProperty("--zoom", String(this.#scale));
    this.frame.classList.toggle("zoomed", this.isIn);
    set(this.board.zoomKey, { "aria-pressed": String(this.isIn) });
  }

  /**
   * Brings the cursor into view. Unlike `scrollIntoView`, it leaves the page where it is.
   * @param {number} leeway How far from the middle the cell may stay. At 1 it touches the frame.
   */
  #reveal(leeway) {
    if (!this.isIn) return;
    const cell = this.board.cells[this.board.cursor].getBoundingClientRect();
    const frame = this.frame.getBoundingClientRect();
    const room = (frame.width - cell.width) / 2;
    const excess = (/** @type {number} */ offset) =>
      Math.sign(offset) * Math.max(0, Math.abs(offset) - room * leeway);
    this.frame.scrollBy(excess(cell.x - frame.x - room), excess(cell.y - frame.y - room));
  }

  /** Two fingers keep the spot between them in place. One finger scrolls the frame, which the browser does. */
  #followPinches() {
    /** @type {{x: number, y: number, scalePerPixel: number} | undefined} The spot is on the board at scale 1. */
    let held;
    const follow = (/** @type {TouchEvent} */ event) => {
      if (event.touches.length !== 2 || !this.board.layout.isLarge) return void (held = undefined);
      if (event.cancelable) event.preventDefault();
      const { x, y, spread } = gripOf(event.touches, this.frame);
      if (!held || event.type === "touchstart") {
        const { scrollLeft, scrollTop } = this.frame;
        const scale = this.#scale;
        held = { x: (x + scrollLeft) / scale, y: (y + scrollTop) / scale, scalePerPixel: scale / spread };
      }
      this.#resize(held.scalePerPixel * spread);
      this.frame.scrollTo(held.x * this.#scale - x, held.y * this.#scale - y);
    };
    this.frame.addEventListener("touchstart", follow, { passive: false });
    this.frame.addEventListener("touchmove", follow, { passive: false });
  }
}

/**
 * The spot between two fingers, from the frame's corner, and how far apart they are.
 * @param {TouchList} touches
 * @param {Element} frame
 */
function gripOf([one, other], frame) {
  const { x, y } = frame.getBoundingClientRect();
  return {
    x: (one.clientX + other.clientX) / 2 - x,
    y: (one.clientY + other.clientY) / 2 - y,
    spread: Math.max(1, Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY)),
  };
}

/**
 * @param {number} mark
 * @param {string} kind
 */
function enlarged(mark, kind) {
  return svg(
    "svg",
    { class: `face ${kind}`, viewBox: "-50 -50 100 100" },
    glyph(mark, { x: 0, y: 0, size: 76 }, ""),
  );
}
