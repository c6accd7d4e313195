// The functions of `ninefold`. `index.d.ts` describes them.

/** @import * as Api from "./index.js" */
/** @import { OptionName } from "./options.js" */

import { NinefoldError } from "./error.js";
import { GENERATING, asObject, checked, newSeed } from "./options.js";
import * as engine from "./wasm/full.js";

export { NinefoldError };

/** Enough puzzles to keep the solver's lanes full, and few enough that its memory stays small. */
const BATCH = 2048;

/** @type {readonly OptionName[]} */
const READING = ["box", "rules", "variant"];

/** @type {readonly OptionName[]} */
const SEARCHING = [...READING, "budget"];

/** @type {typeof Api.solve} */
export function solve(puzzle, options) {
  return engine.solve(json(puzzle), checked(options, ["any", ...SEARCHING])) ?? null;
}

/** @type {typeof Api.solveMany} */
export function solveMany(puzzles, options) {
  const known = checked(options, ["any", ...SEARCHING]);
  const list = listOf(puzzles, "puzzles");
  const solutions = [];
  for (let first = 0; first < list.length; first += BATCH) {
    const batch = list.slice(first, first + BATCH).map(json);
    solutions.push(...JSON.parse(engine.solveMany(`[${batch.join()}]`, first, known)));
  }
  return solutions;
}

/** @type {typeof Api.solutions} */
export function solutions(puzzle, options) {
  // A generator would find a fault only at its first step, far from the call.
  return taken(new engine.Solutions(json(puzzle), checked(options, ["limit", ...SEARCHING])));
}

/** @param {engine.Solutions} list */
function* taken(list) {
  try {
    for (let next = list.take(); next !== undefined; next = list.take()) yield next;
  } finally {
    list.free();
  }
}

/** @type {(...call: Parameters<typeof Api.count>) => any} */
export function count(puzzle, options) {
  const count = engine.count(json(puzzle), checked(options, ["limit", ...SEARCHING]));
  return count > Number.MAX_SAFE_INTEGER ? count : Number(count);
}

/** @type {typeof Api.check} */
export function check(puzzle, options) {
  return JSON.parse(engine.check(json(puzzle), checked(options, SEARCHING)));
}

/** @type {(...call: Parameters<typeof Api.rate>) => any} */
export function rate(puzzle, options) {
  return JSON.parse(engine.rate(json(puzzle), checked(options, ["only", ...SEARCHING])));
}

/** @type {(...call: Parameters<typeof Api.explain>) => any} */
export function explain(puzzle, options) {
  const known = checked(options, ["lang", "techniques", "compact", ...SEARCHING]);
  return JSON.parse(engine.explain(json(puzzle), known));
}

/** @type {(...call: Parameters<typeof Api.hint>) => any} */
export function hint(puzzle, options) {
  return JSON.parse(engine.hint(json(puzzle), checked(options, ["lang", "techniques", "all", ...SEARCHING])));
}

/** @type {typeof Api.generate} */
export function generate(options) {
  return engine.generate(checked(options, [...GENERATING, "variant", "pattern"]), newSeed())[0];
}

/** @type {typeof Api.generateMany} */
export function generateMany(options) {
  return engine.generate(checked(options, ["count", ...GENERATING, "variant", "pattern"]), newSeed());
}

/** @type {typeof Api.canon} */
export function canon(puzzle, options) {
  return engine.canon(json(puzzle), checked(options, ["box", "budget"]));
}

/** @type {typeof Api.dedupe} */
export function dedupe(puzzles, options) {
  const { against, ...others } = asObject(options);
  const known = checked(others, ["box", "budget"]);
  const forms = new engine.Forms();
  /** @type {(list: any, name: string) => any[]} */
  const keepNew = (list, name) =>
    listOf(list, name).filter((puzzle, index) => forms.insert(json(puzzle), `${name}[${index}]`, known));
  try {
    keepNew(against ?? [], "against");
    return keepNew(puzzles, "puzzles");
  } finally {
    forms.free();
  }
}

/** @type {typeof Api.shuffle} */
export function shuffle(puzzle, options) {
  return engine.shuffle(json(puzzle), checked(options, ["count", "seed", ...READING]), newSeed());
}

/** @type {typeof Api.minimize} */
export function minimize(puzzle, options) {
  return engine.minimize(json(puzzle), checked(options, ["seed", ...SEARCHING]), newSeed());
}

/** @type {typeof Api.verify} */
export function verify(puzzle, answer, options) {
  return JSON.parse(engine.verify(json(puzzle), json(answer), checked(options, SEARCHING)));
}

/** @type {typeof Api.svg} */
export function svg(puzzle, options) {
  const known = checked(options, ["symbols", "candidates", "lang", ...READING]);
  return engine.svg(json(puzzle), Object.hasOwn(Object(puzzle), "entries"), known);
}

/**
 * @template T
 * @param {Iterable<T>} list
 * @param {string} name
 */
function listOf(list, name) {
  if (typeof list === "string" || !(Symbol.iterator in Object(list))) {
    throw new NinefoldError("bad-puzzle", `${name}: expected an array of puzzles`);
  }
  return Array.from(list);
}

/**
 * JSON has no typed arrays or big integers.
 * @param {unknown} puzzle
 */
function json(puzzle) {
  if (typeof puzzle === "string") return JSON.stringify(puzzle);
  /** @type {(key: string, value: any) => unknown} */
  const plain = (key, value) => {
    if (ArrayBuffer.isView(value)) return Array.from(/** @type {Uint8Array} */ (value));
    // JSON would have null for it, which is a blank.
    if (typeof value === "number" && !Number.isFinite(value) && /^\d+$/.test(key)) {
      throw new RangeError(`[${key}] is ${value}`);
    }
    return typeof value === "bigint" ? Number(value) : value;
  };
  try {
    return JSON.stringify(puzzle, plain) ?? "null";
  } catch (error) {
    throw new NinefoldError("bad-puzzle", `expected plain data: ${Object(error).message}`);
  }
}
