/** @import { BoardGeometry } from "../engine/protocol.js" */
import { range } from "../ui/dom.js";

/** The side of a cell in the board's SVG. */
export const CELL = 100;

/** Where things are on a board. Its units and borders come from the engine. */
export class Layout {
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

  /** @param {number} cell Gives the cells that share a unit with it, and itself. */
  peersOf(cell) {
    return new Set(this.geometry.units.flatMap(({ cells }) => (cells.includes(cell) ? cells : [])));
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
    const { x, y } = this.centreOf(cell);
    return {
      x: x + ((((digit - 1) % across) + 0.5) / across - 0.5) * span,
      y: y + ((Math.floor((digit - 1) / across) + 0.5) / down - 0.5) * span,
      size: (0.9 * span) / Math.max(3, across),
    };
  }
}
