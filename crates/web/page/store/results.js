// Solved games, for the statistics. They outlast the games themselves.

/** @import { GameView } from "../engine/protocol.js" */
/** @import { StoredGame } from "./games.js" */
import { read, write } from "./storage.js";

/**
 * @typedef {object} Result
 * @property {string} id The game's, which is the same in every browser that the game is taken to.
 * @property {number} size
 * @property {number} level
 * @property {string[]} [variants] A classic game has none.
 * @property {number} elapsed
 * @property {number} hints
 * @property {boolean} [aided] Whether it had any help. The first release knew only of hints.
 * @property {boolean} whole Whether it was played from the clues, rather than from somebody's progress.
 * @property {string} [date] Of a daily puzzle.
 */

/** @param {Result} result */
export function isResult({ id, size, level, elapsed, variants = [] }) {
  const hasLevel = [1, 2, 3, 4, 5, 6].includes(level);
  return (
    typeof id === "string" && hasLevel && Array.isArray(variants) && [size, elapsed].every(Number.isFinite)
  );
}

export function listResults() {
  const isValid = (/** @type {{results: Result[]}} */ { results }) => results.every(isResult);
  return read("results", isValid)?.results ?? [];
}

/**
 * Adds the results of games that have none yet, since a game counts only the first time that it is solved.
 * @param {Result[]} others
 * @returns {number} How many were added.
 */
export function mergeResults(others) {
  const results = listResults();
  const known = new Set(results.map(({ id }) => id));
  const added = others.filter(({ id }) => !known.has(id) && known.add(id));
  if (added.length > 0) write("results", { results: [...results, ...added] });
  return added.length;
}

/**
 * @param {StoredGame} game
 * @param {GameView} view Of its solved board.
 */
export function addResult(
  { id, level, variants, kind, date, summary },
  { elapsed_ms: elapsed, hints, aided },
) {
  const result = {
    id,
    size: summary.size,
    level,
    variants,
    elapsed,
    hints,
    aided,
    whole: kind !== "continued",
    date,
  };
  if (kind !== "practice") mergeResults([result]);
}

/** The player's own day, as YYYY-MM-DD. */
export function dayOf(daysAgo = 0) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo))
    .toISOString()
    .slice(0, 10);
}
