// Solved games, for the statistics. They outlast the games themselves.

import { read, write } from "./storage.js";

/**
 * @typedef {object} Result
 * @property {string} id The game's.
 * @property {number} size
 * @property {number} level
 * @property {number} elapsed
 * @property {number} hints
 * @property {boolean} whole Whether it was played from the clues, rather than from somebody's progress.
 * @property {string} [date] Of a daily puzzle.
 */

/** @param {{results: Result[]}} stored */
function isValid({ results }) {
  return results.every(
    ({ size, level, elapsed }) =>
      [size, elapsed].every(Number.isFinite) && [1, 2, 3, 4, 5, 6].includes(level),
  );
}

export function listResults() {
  return read("results", isValid)?.results ?? [];
}

/** @param {Result} result A game counts only the first time that it is solved. */
export function addResult(result) {
  const results = listResults();
  if (results.every(({ id }) => id !== result.id)) write("results", { results: [...results, result] });
}

/** @param {Result[]} results The best of those that were played whole and with no hint. */
export function bestOf(results) {
  const fair = results.filter(({ whole, hints }) => whole && hints === 0);
  return fair.sort((one, other) => one.elapsed - other.elapsed).at(0);
}

/** The player's own day, as YYYY-MM-DD. */
export function dayOf(daysAgo = 0) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo))
    .toISOString()
    .slice(0, 10);
}

/** @param {Result[]} results The daily puzzles solved in a row. Today's may still be to do. */
export function streakOf(results) {
  const days = new Set(results.map(({ date }) => date));
  const start = days.has(dayOf()) ? 0 : 1;
  let length = 0;
  while (days.has(dayOf(start + length))) length += 1;
  return length;
}
