// The editor's board and its keys: typing clues, taking them back, and undo.

/** @import { BoardGeometry, BoxSize, CellContent } from "../engine/protocol.js" */
/** @import { EnteredGrid } from "./draft.js" */
import { Board } from "../board/board.js";
import { Keypad } from "../board/keypad.js";
import { Typing, isElsewhere, letterOf } from "../board/typing.js";
import { ask } from "../engine/ask.js";
import { button } from "../ui/controls.js";
import { html, set } from "../ui/dom.js";
import { say } from "../ui/words.js";
import { Draft, blankGrid, requestFor } from "./draft.js";

/** @typedef {{geometry: BoardGeometry, contents: CellContent[]}} GridView */

/** @param {number} digit */
function given(digit) {
  return digit ? { digit, given: true } : {};
}

export class Entry {
  draft = new Draft();
  board = new Board();
  keypad = new Keypad((digit) => (digit ? this.type(digit) : this.backspace()), this.board);
  undoButton = button(say("tool-undo"), () => this.undo(), { symbol: "undo" });
  redoButton = button(say("tool-redo"), () => this.redo(), { symbol: "redo" });
  keys = html(
    "div",
    { class: "editor-keys" },
    this.keypad.element,
    html(
      "div",
      { class: "editor-tools" },
      button(say("enter-blank"), () => this.type(0)),
      this.undoButton,
      this.redoButton,
    ),
  );
  /** @type {WeakMap<EnteredGrid, GridView>} */
  #views = new WeakMap();
  /** @type {number[]} The cells typed in one go, and last where that left the cursor. */
  #run = [];
  #isStale = false;

  /**
   * @param {object} listeners
   * @param {() => void} listeners.onChange Of the player's own changes, not of `show`.
   * @param {() => void} listeners.onDraw
   * @param {(error: unknown) => void} listeners.onFailure The draft could not be drawn.
   * @param {AbortSignal} signal
   */
  constructor(listeners, signal) {
    this.listeners = listeners;
    const typing = new Typing((digit) => this.type(digit), signal);
    addEventListener("keydown", (event) => isElsewhere(event) || this.#onKey(event, typing), {
      signal,
      capture: true,
    });
    addEventListener("storage", ({ key }) => key === "ninefold.draft" && this.#followOtherTab(), { signal });
    set(this.board.element, { pointerdown: () => (this.#run = []) });
  }

  /** Draws the draft. The engine is asked only for a grid that has not been shown yet. */
  async draw() {
    const { grid } = this.draft;
    if (!this.#views.has(grid)) this.#views.set(grid, await this.#viewOf(grid));
    const view = this.#views.get(grid);
    if (!view || grid !== this.draft.grid) return;
    const { board } = this;
    const { side } = view.geometry;
    board.show(view.geometry, view.contents);
    if (board.selection.size === 0) board.select(0);
    set(board.grid, { "aria-label": say("board-title", { side }) });
    this.keypad.show(side);
    this.setStale(false);
    this.listeners.onDraw();
  }

  /** @param {EnteredGrid} grid */
  async #viewOf(grid) {
    if (grid.hasRules) return ask("draft", requestFor(grid));
    // The clues can still be shown if the link cannot.
    const read = grid.link && (await ask("draft", requestFor(grid)).catch(() => undefined));
    if (read) return read;
    const { geometry } = this.board.layout;
    const isSameSize = !geometry.variant && String(geometry.box) === String(grid.box);
    return {
      geometry: isSameSize ? geometry : await ask("geometry", { box: grid.box }),
      contents: grid.clues.map(given),
    };
  }

  /**
   * @param {EnteredGrid} grid
   * @param {GridView} view
   * @param {"preview" | "change" | "replace"} how
   */
  show(grid, view, how) {
    this.#views.set(grid, view);
    this.#run = [];
    this.draft[how](grid);
    return this.draw();
  }

  /** @param {boolean} isStale Whether the board is not the puzzle that was last given to the editor. */
  setStale(isStale) {
    this.#isStale = isStale;
    this.board.element.classList.toggle("stale", isStale);
    set(this.undoButton, { "aria-disabled": !isStale && this.draft.past.length === 0 && "true" });
    set(this.redoButton, { "aria-disabled": this.draft.future.length === 0 && "true" });
  }

  /** Draws the draft again, as what the player now means. */
  refresh() {
    this.listeners.onChange();
    return this.draw().catch((error) => {
      this.setStale(true);
      this.listeners.onFailure(error);
    });
  }

  #followOtherTab() {
    if (this.draft.isOwn || this.#isStale) return;
    this.draft = new Draft();
    void this.refresh();
  }

  clear() {
    this.#run = [];
    this.draft.change(blankGrid(this.draft.grid.box));
    void this.refresh().then(() => this.#select(0));
  }

  /** @param {BoxSize} box */
  resize(box) {
    this.#run = [];
    this.draft.resize(box);
    void this.refresh();
  }

  /** After a paste that failed, it only brings the board back. */
  undo() {
    return this.#isStale ? this.refresh() : this.#travel(() => this.draft.undo());
  }

  redo() {
    return this.#travel(() => this.draft.redo());
  }

  /** @param {() => void} move The cursor goes to the first clue that it changes. */
  async #travel(move) {
    const before = this.draft.grid.clues;
    this.#run = [];
    move();
    await this.refresh();
    const cell = this.draft.grid.clues.findIndex((digit, index) => digit !== before[index]);
    if (cell >= 0 && cell < this.board.cells.length) this.#select(cell);
  }

  /** @param {number} digit The cursor then moves on, so that a puzzle can be typed in one go. */
  type(digit) {
    const { cursor, cells } = this.board;
    const run = this.#run.at(-1) === cursor ? this.#run : [cursor];
    this.#put(digit);
    this.#select(Math.min(cursor + 1, cells.length - 1));
    this.#run = [...run, this.board.cursor];
  }

  /** Takes back what was just typed or, if the player has since chosen a cell, empties that one. */
  backspace() {
    const run = this.#run.at(-1) === this.board.cursor ? this.#run.slice(0, -1) : [];
    if (run.length > 0) this.#select(run[run.length - 1]);
    this.#put(0);
    this.#run = run;
  }

  /** @param {number} digit For the selected cells. */
  #put(digit) {
    const { grid } = this.draft;
    const { selection } = this.board;
    const view = this.#views.get(grid);
    if (!view) return void this.refresh();
    const contents = view.contents.map((old, cell) => (selection.has(cell) ? given(digit) : old));
    if (JSON.stringify(contents) !== JSON.stringify(view.contents)) {
      const clues = grid.clues.map((old, cell) => (selection.has(cell) ? digit : old));
      const edited = grid.link ? [...new Set([...(grid.edited ?? []), ...selection])] : undefined;
      this.draft.change({ ...grid, clues, edited });
      this.#views.set(this.draft.grid, { geometry: view.geometry, contents });
    }
    void this.refresh();
  }

  /** @param {number} cell */
  #select(cell) {
    const hasFocus = this.board.grid.contains(document.activeElement);
    this.board.select(cell);
    if (hasFocus) this.board.focus();
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Typing} typing
   */
  #onKey(event, typing) {
    const isControl = event.ctrlKey || event.metaKey;
    if (isControl) typing.finish();
    else if (typing.read(event, this.board.layout.side)) return;
    const blank = () => this.type(0);
    const redo = () => this.redo();
    /** @type {Record<string, (() => unknown) | false | undefined>} */
    const commands = isControl
      ? { z: event.shiftKey ? redo : () => this.undo(), y: redo, p: () => (location.hash = "print") }
      : {
          ".": blank,
          " ": this.board.grid.contains(document.activeElement) && blank,
          Delete: () => this.#put(0),
          Backspace: () => this.backspace(),
        };
    const command = commands[isControl ? letterOf(event) : event.key];
    if (event.key.startsWith("Arrow")) this.#run = [];
    if (!command) return;
    event.preventDefault();
    command();
  }
}
