// The functions of `ninefold/classic`. `classic.d.ts` describes them.

/** @import * as Api from "./classic.js" */

import { NinefoldError } from "./error.js";
import { GENERATING, checked, newSeed } from "./options.js";
import * as engine from "./wasm/classic.js";

export { NinefoldError };

/** @type {typeof Api.solve} */
export function solve(puzzle, options) {
  const known = checked(options, ["box", "budget"]);
  if (typeof puzzle === "string") return engine.solve(puzzle.trim(), known) ?? null;
  if (Array.isArray(puzzle) || ArrayBuffer.isView(puzzle)) return solve(cellsOf(puzzle), options);
  const { puzzle: cells, box, rules, variant, allowed } = Object(puzzle);
  if (typeof cells !== "string" || rules || variant || allowed) {
    throw new NinefoldError(
      "bad-puzzle",
      "expected a classic puzzle: a string, rows, or what generate returns",
    );
  }
  return solve(cells, { ...options, box: options?.box ?? box });
}

/** @type {typeof Api.generate} */
export function generate(options) {
  return engine.generate(checked(options, GENERATING), newSeed())[0];
}

/** @type {typeof Api.generateMany} */
export function generateMany(options) {
  return engine.generate(checked(options, ["count", ...GENERATING]), newSeed());
}

/** @param {any} rows Rows of numbers, or all the numbers in one array. */
function cellsOf(rows) {
  const symbols = Array.from(rows, (row, index) => {
    if (row?.length === undefined || typeof row === "string") return symbol(row, `[${index}]`);
    if (row.length !== rows.length) {
      throw new NinefoldError(
        "bad-puzzle",
        `[${index}] has ${row.length} cells, and there are ${rows.length} rows`,
      );
    }
    return Array.from(row, (value, column) => symbol(value, `[${index}][${column}]`)).join("");
  });
  return symbols.join("");
}

/**
 * @param {unknown} value
 * @param {string} place
 */
function symbol(value, place) {
  if (value === 0 || value === null) return ".";
  if (typeof value === "number" && Number.isInteger(value) && value > 0 && value <= 25)
    return value.toString(36);
  throw new NinefoldError("bad-puzzle", `${place} is neither a number from 0 to 25 nor null`);
}
