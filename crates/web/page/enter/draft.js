// The grid being entered, with its history. Each tab keeps its own, and a tab that has none shows the last
// one that any tab changed.

/** @import { BoxSize } from "../engine/protocol.js" */
import { read, write } from "../store/storage.js";
import { range } from "../ui/dom.js";

const MAX_SIDE = 25;
const MAX_UNDO = 100;
const TAB_KEY = "ninefold.draft";

/**
 * @typedef {object} EnteredGrid
 * @property {BoxSize} box
 * @property {number[]} clues The givens, with 0 for a blank.
 * @property {string} [link] What it was read from, which may have pencil marks and progress too.
 * @property {boolean} [hasRules] Whether the link has a variant's rules, without which the clues mean nothing.
 * @property {number[]} [edited] The cells that were typed in since it was read.
 */

/** @typedef {EnteredGrid & {past?: EnteredGrid[], future?: EnteredGrid[]}} StoredDraft */

/** @param {BoxSize} size A jigsaw whose side is prime has no classic grid, and gives way to a 9x9. */
export function blankGrid(size) {
  /** @type {BoxSize} */
  const box = size.includes(1) ? [3, 3] : size;
  return { box, clues: range((box[0] * box[1]) ** 2).map(() => 0) };
}

/** @param {EnteredGrid} grid As the engine takes it. */
export function requestFor({ box, clues, link, edited }) {
  return { box, givens: clues, link, edited };
}

/** @param {EnteredGrid} grid */
function isGrid({ box: [height, width], clues, hasRules }) {
  return (
    [height, width].every((side) => Number.isInteger(side) && side > (hasRules ? 0 : 1)) &&
    height * width <= MAX_SIDE &&
    clues.length === (height * width) ** 2 &&
    clues.every((digit) => Number.isInteger(digit) && digit >= 0 && digit <= height * width)
  );
}

/** @param {StoredDraft} draft */
function isDraft(draft) {
  return [draft, ...(draft.past ?? []), ...(draft.future ?? [])].every(isGrid);
}

/** @returns {StoredDraft | undefined} */
function tabDraft() {
  try {
    const draft = JSON.parse(sessionStorage.getItem(TAB_KEY) ?? "");
    return isDraft(draft) ? draft : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {EnteredGrid[]} grids
 * @param {BoxSize} box
 */
function lastOfSize(grids, box) {
  return grids.findLast((grid) => String(grid.box) === String(box));
}

export class Draft {
  /** Whether this tab has a grid of its own, or else follows the other tabs. */
  isOwn;

  constructor() {
    const own = tabDraft();
    /** @type {StoredDraft} */
    const stored = own ?? read("draft", isDraft) ?? blankGrid([3, 3]);
    const { box, clues, link, hasRules, edited, past = [], future = [] } = stored;
    /** @type {EnteredGrid} */
    this.grid = { box, clues, link, hasRules, edited };
    this.past = past;
    this.future = future;
    this.isOwn = Boolean(own);
  }

  /** @param {EnteredGrid} grid It is stored only if it is then changed, so it takes no draft's place. */
  preview(grid) {
    const past = [...this.past, this.grid];
    const isKept = (/** @type {EnteredGrid} */ old, /** @type {number} */ index) =>
      index >= past.length - MAX_UNDO || old === lastOfSize(past, old.box);
    [this.past, this.grid, this.future, this.isOwn] = [past.filter(isKept), grid, [], true];
  }

  /** @param {EnteredGrid} grid */
  change(grid) {
    this.preview(grid);
    this.#store();
  }

  /** @param {EnteredGrid} grid It makes no step of its own to undo. */
  replace(grid) {
    this.grid = grid;
    this.#store();
  }

  /** @param {BoxSize} box What was last entered at that size comes back. */
  resize(box) {
    this.change(lastOfSize(this.past, box) ?? blankGrid(box));
  }

  undo() {
    this.#move(this.past, this.future);
  }

  redo() {
    this.#move(this.future, this.past);
  }

  /**
   * @param {EnteredGrid[]} from
   * @param {EnteredGrid[]} to
   */
  #move(from, to) {
    const grid = from.pop();
    if (!grid) return;
    to.push(this.grid);
    this.replace(grid);
  }

  #store() {
    const stored = { ...this.grid, past: this.past, future: this.future };
    this.isOwn = true;
    write("draft", stored);
    try {
      // If the new value does not fit, the old one must not stay.
      sessionStorage.removeItem(TAB_KEY);
      sessionStorage.setItem(TAB_KEY, JSON.stringify(stored));
    } catch {
      // A reload then shows the last draft of any tab.
    }
  }
}
