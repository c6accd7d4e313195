// A variant's cages, regions and lines in words, for a screen reader.

/** @import { Layout } from "../board/layout.js" */
/** @import { CellContent, VariantClue, VariantGeometry } from "../engine/protocol.js" */
import { nameOf } from "../board/symbols.js";
import { say } from "../ui/words.js";

const CLASSIC_UNITS = ["row", "column", "box"];

/** @typedef {VariantClue & {ordinal: number}} NumberedClue Its ordinal tells it from others of its kind. */

export class VariantSpeech {
  /** @type {NumberedClue[][]} By cell. */
  #clues;

  /**
   * @param {Layout} layout
   * @param {VariantGeometry} rules
   */
  constructor(layout, { clues }) {
    this.layout = layout;
    this.#clues = layout.cells.map(() => []);
    const units = layout.geometry.units.filter(({ kind }) => !CLASSIC_UNITS.includes(kind));
    /** @type {Record<string, number>} */
    const counts = {};
    for (const clue of [...units.map((unit) => ({ ...unit, number: null })), ...clues]) {
      const ordinal = (counts[clue.kind] = (counts[clue.kind] ?? 0) + 1);
      for (const cell of new Set(clue.cells)) this.#clues[cell].push({ ...clue, ordinal });
    }
  }

  /** @param {number} cell Gives what it belongs to, besides its row, column and box. */
  describe(cell) {
    return this.#clues[cell].map((clue) => this.#name(clue, cell));
  }

  /**
   * K reads each cage, line and region of a cell, with the place and the digit of each of its cells.
   * In a jigsaw, B reads the region alone.
   * @param {string} letter
   * @param {number} cell
   * @param {CellContent[]} contents
   */
  read(letter, cell, contents) {
    const clues = this.#clues[cell].filter(
      ({ kind }) => letter === "k" || (letter === "b" && kind === "region"),
    );
    if (clues.length === 0) return letter === "k" ? say("clue-none") : undefined;
    const entry = (/** @type {number} */ each) => {
      const { digit } = contents[each];
      return `${this.#place(each)}: ${digit ? nameOf(digit) : say("cell-empty")}`;
    };
    return clues.flatMap((clue) => [this.#name(clue, cell), ...clue.cells.map(entry)]).join(". ");
  }

  /**
   * @param {NumberedClue} clue
   * @param {number} cell
   */
  #name({ kind, cells, number, ordinal }, cell) {
    return say(`clue-${kind}`, {
      ordinal,
      number: number ?? "none",
      count: cells.length,
      position: cells.indexOf(cell) + 1,
      other: this.#place(cells.find((each) => each !== cell) ?? cell),
      start: cells[0] === 0 ? "corner" : "other",
    });
  }

  /** @param {number} cell */
  #place(cell) {
    const { row, column } = this.layout.locate(cell);
    return say("enter-place", { row: row + 1, column: column + 1 });
  }
}
