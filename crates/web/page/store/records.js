// What the results come to.

/** @import { Result } from "./results.js" */
import { dayOf } from "./results.js";

/** @param {Result} result */
export function isUnaided({ whole, hints, aided }) {
  return whole && hints === 0 && !aided;
}

/** @param {Result[]} results The fastest of those that had no help. */
export function bestOf(results) {
  return results
    .filter(isUnaided)
    .sort((one, other) => one.elapsed - other.elapsed)
    .at(0);
}

/** @param {Result[]} results The daily puzzles solved in a row. Today's may still be to do. */
export function streakOf(results) {
  const days = new Set(results.map(({ date }) => date));
  const start = days.has(dayOf()) ? 0 : 1;
  let length = 0;
  while (days.has(dayOf(start + length))) length += 1;
  return length;
}
