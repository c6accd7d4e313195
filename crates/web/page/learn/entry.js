// The board and the keys of an exercise, which take one cell and one digit.

/** @import { BoardGeometry, CellContent } from "../engine/protocol.js" */
/** @import { Move } from "./practice.js" */
import { Board } from "../board/board.js";
import { Keypad } from "../board/keypad.js";
import { Typing, isElsewhere } from "../board/typing.js";
import { settings } from "../store/settings.js";
import { set } from "../ui/dom.js";
import { say } from "../ui/words.js";

class OneCellBoard extends Board {
  /** @param {number} cell */
  select(cell) {
    super.select(cell);
  }
}

export class MoveEntry {
  board = new OneCellBoard();
  keypad = new Keypad((digit) => (settings.digitFirst ? this.#hold(digit) : this.#enter(digit)));
  #listening = new AbortController();

  /**
   * @param {string} goal
   * @param {(move: Move | undefined) => unknown} onMove Gets none for a digit without a cell.
   * @param {AbortSignal} lifetime
   */
  constructor(goal, onMove, lifetime) {
    this.goal = goal;
    this.onMove = onMove;
    const signal = AbortSignal.any([lifetime, this.#listening.signal]);
    const { board } = this;
    const typing = new Typing((digit) => this.#enter(digit), signal);
    const onKey = (/** @type {KeyboardEvent} */ event) =>
      isElsewhere(event) || typing.read(event, board.layout.side) || board.navigate(event);
    addEventListener("keydown", onKey, { signal });
    board.onTap = () => {
      if (board.held) return this.#enter(board.held);
      // A drawing keeps the selection from lighting up a digit, which is how patterns are found.
      board.isAnnotated = false;
      board.paint();
    };
  }

  /**
   * @param {BoardGeometry} geometry
   * @param {CellContent[]} contents
   * @param {string} label
   */
  show(geometry, contents, label) {
    this.board.show(geometry, contents);
    set(this.board.grid, { "aria-label": label, "aria-multiselectable": "false" });
    this.#showKeys();
  }

  stop() {
    this.#listening.abort();
  }

  #showKeys() {
    const { layout, held } = this.board;
    this.keypad.show(layout.side, { held: settings.digitFirst ? held || -1 : undefined });
    set(this.keypad.element, { "aria-label": say(`practice-${this.goal}-keys`), "data-goal": this.goal });
  }

  /** @param {number} digit */
  #hold(digit) {
    this.board.held = this.board.held === digit ? 0 : digit;
    this.board.paint();
    this.#showKeys();
  }

  /** @param {number} digit Or 0, which has nothing to erase. */
  #enter(digit) {
    const { selection, cursor } = this.board;
    if (digit > 0) this.onMove(selection.size > 0 ? { cell: cursor, digit } : undefined);
  }
}
