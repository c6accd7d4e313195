/** @import { Box } from "../engine/protocol.js" */
import { range } from "../ui/dom.js";

/** The side of a cell in the board's SVG. */
export const CELL = 100;

/** Where things are on a board. */
export class Shape {
  /** @param {Box} box */
  constructor(box) {
    this.box = box;
    this.side = box[0] * box[1];
    this.cells = range(this.side ** 2);
  }

  /** @param {number} cell Gives its row, column and box, from 0. */
  unitsOf(cell) {
    const [height, width] = this.box;
    const [row, column] = [Math.floor(cell / this.side), cell % this.side];
    return { row, column, box: row - (row % height) + Math.floor(column / width) };
  }

  /** @param {number} cell */
  centreOf(cell) {
    const { row, column } = this.unitsOf(cell);
    return { x: (column + 0.5) * CELL, y: (row + 0.5) * CELL, size: this.side > 9 ? 64 : 56 };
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
