/** @import { BoardGeometry } from "../engine/protocol.js" */
import { range } from "../ui/dom.js";

/** The side of a cell in the board's SVG. */
export const CELL = 100;

/** Where things are on a board. Its units and borders come from the engine. */
export class Layout {
  /** How the marks of a cell are scaled, and moved down. Cages leave them less room. */
  marks = { across: 1, down: 1, size: 1, lower: 0 };

  /** @param {BoardGeometry} geometry */
  constructor(geometry) {
    this.geometry = geometry;
    this.side = geometry.side;
    /** Past 9x9, a phone's cells are too small for their marks. */
    this.isLarge = this.side > 9;
    this.cells = range(this.side ** 2);
  }

  /** @param {number} cell Gives its row and column, from 0. */
  locate(cell) {
    return { row: Math.floor(cell / this.side), column: cell % this.side };
  }

  /**
   * @param {number} cell
   * @param {string} kind
   */
  unitOf(cell, kind) {
    const units = this.geometry.units.filter((unit) => unit.kind === kind);
    const index = units.findIndex(({ cells }) => cells.includes(cell));
    return { number: index + 1, cells: units[index].cells };
  }

  /** @param {number} cell Gives the cells that must differ from it, and itself. */
  peersOf(cell) {
    const { units, variant } = this.geometry;
    const inUnits = units.flatMap(({ cells }) => (cells.includes(cell) ? cells : []));
    return new Set(inUnits.concat(variant?.peers[cell] ?? []));
  }

  /** @param {number} cell */
  centreOf(cell) {
    const { row, column } = this.locate(cell);
    return { x: (column + 0.5) * CELL, y: (row + 0.5) * CELL, size: this.isLarge ? 64 : 56 };
  }

  /**
   * A candidate's fixed place in its cell.
   * @param {number} cell
   * @param {number} digit
   * @param {number} span How much of the cell the candidates share.
   */
  placeOf(cell, digit, span = 88) {
    const across = Math.ceil(Math.sqrt(this.side));
    const down = Math.ceil(this.side / across);
    return this.markAt(
      cell,
      ((((digit - 1) % across) + 0.5) / across - 0.5) * span,
      ((Math.floor((digit - 1) / across) + 0.5) / down - 0.5) * span,
      (0.9 * span) / Math.max(3, across),
    );
  }

  /**
   * The place of a mark that is some way right and down from the middle of its cell.
   * @param {number} cell
   * @param {number} right
   * @param {number} down
   * @param {number} size
   */
  markAt(cell, right, down, size) {
    const { x, y } = this.centreOf(cell);
    const { marks } = this;
    return { x: x + right * marks.across, y: y + down * marks.down + marks.lower, size: size * marks.size };
  }
}
