// Games, results and the progress of lessons as one file, which can be taken to another browser.

/** @import { StoredGame } from "./games.js" */
/** @import { Lessons } from "./lessons.js" */
/** @import { Result } from "./results.js" */
import { hasWaitingMoves, isGame, listGames, readGame, writeGame } from "./games.js";
import { areLessons, mergeProgress, readProgress } from "./lessons.js";
import { isResult, listResults, mergeResults } from "./results.js";
import { VERSION } from "./storage.js";

/**
 * @typedef {object} Backup
 * @property {string} format
 * @property {number} version That of the browser's storage, whose values it holds.
 * @property {StoredGame[]} games
 * @property {Result[]} results
 * @property {Lessons} lessons
 */

const FORMAT = "ninefold-backup";

/** Three times what a browser lets a site store. */
const MAX_BYTES = 16 << 20;

/** @returns {Backup} */
export function makeBackup() {
  return {
    format: FORMAT,
    version: VERSION,
    games: listGames(),
    results: listResults(),
    lessons: readProgress(),
  };
}

/**
 * @param {File} file
 * @returns {Promise<Backup | "foreign" | "newer" | "damaged">} The backup, or why the file is none.
 */
export async function readBackup(file) {
  const text = file.size <= MAX_BYTES ? await file.text() : "";
  if (!text.includes(`"${FORMAT}"`)) return "foreign";
  try {
    /** @type {Backup} */
    const backup = JSON.parse(text);
    if (backup.version > VERSION) return "newer";
    if (backup.games.every(isGame) && backup.results.every(isResult) && areLessons(backup)) return backup;
  } catch {
    // It is damaged, like a file that parses but is not valid.
  }
  return "damaged";
}

/**
 * Adds what this browser lacks, and counts it.
 * @param {Backup} backup
 */
export function mergeBackup({ games, results, lessons }) {
  mergeProgress(lessons);
  return { games: games.filter(mergeGame).length, results: mergeResults(results) };
}

/**
 * A game that went different ways in two browsers is kept twice.
 * @param {StoredGame} game
 * @returns {boolean} Whether it was stored.
 */
function mergeGame(game) {
  const kept = readGame(game.id);
  if (kept && holdsMovesOf(kept, game)) return false;
  if (kept && !holdsMovesOf(game, kept)) return mergeGame({ ...game, id: `${game.id}-copy` });
  writeGame({ ...game, revision: Math.max(game.revision, kept?.revision ?? 0) });
  return true;
}

/**
 * @param {StoredGame} game
 * @param {StoredGame} other
 */
function holdsMovesOf(game, other) {
  const [moves, others] = [game, other].map(({ save }) => (save.moves ? `${save.moves}_` : ""));
  if (!hasWaitingMoves(other)) return moves.startsWith(others);
  return moves === others && JSON.stringify(game.pending) === JSON.stringify(other.pending);
}
