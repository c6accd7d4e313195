// Each game has a key of its own, so that a tab never writes over another tab's game.

/** @import { Save, TimedAction } from "../engine/protocol.js" */
import { keysFrom, read, remove, write } from "./storage.js";

/**
 * @typedef {object} Origin
 * @property {"new" | "daily" | "own" | "continued" | "practice"} kind `continued` came with progress.
 * @property {string} [date] Of a daily puzzle.
 */

/**
 * @typedef {object} GameRecord
 * @property {string} id
 * @property {number} level
 * @property {string} link
 * @property {string} [previous] The game that this one replaced.
 * @property {Save} save
 * @property {TimedAction[]} pending Actions that the save does not hold yet.
 * @property {number} revision Rises with every change.
 * @property {number} updated
 * @property {{size: number, empty: number, elapsed: number, solved: boolean, begun: boolean}} summary
 */

/** @typedef {Origin & GameRecord} StoredGame */

const MAX_GAMES = 40;
const TAB_KEY = "ninefold.current";

/** @param {StoredGame} game */
function isValid(game) {
  const hasNumbers = [game.revision, game.updated, game.summary.size].every(Number.isFinite);
  const hasLevel = [1, 2, 3, 4, 5, 6].includes(game.level);
  return hasNumbers && hasLevel && typeof game.id === "string" && game.pending.every((timed) => timed.action);
}

/** @param {string | null | undefined} id */
export function readGame(id) {
  return id ? read(`game.${id}`, isValid) : undefined;
}

/**
 * @param {StoredGame} game
 * @param {number} weight When two tabs write at once, the change with more weight stays.
 */
export function writeGame(game, weight = 1) {
  game.revision += weight;
  game.updated = Date.now();
  write(`game.${game.id}`, game);
}

/** The last played comes first. */
export function listGames() {
  const games = keysFrom("game.").flatMap((key) => read(key, isValid) ?? []);
  return games.sort((one, other) => other.updated - one.updated);
}

/** Past the limit, games that are solved or untouched go before those in progress. */
export function pruneGames() {
  const [, ...older] = listGames();
  const inProgress = (/** @type {StoredGame} */ { summary }) => Number(summary.begun && !summary.solved);
  older.sort((one, other) => inProgress(other) - inProgress(one));
  for (const game of older.slice(MAX_GAMES - 1)) remove(`game.${game.id}`);
}

/** This tab's game or, in a new tab, the last one played. */
export function currentGame() {
  try {
    return readGame(sessionStorage.getItem(TAB_KEY)) ?? listGames().at(0);
  } catch {
    return listGames().at(0);
  }
}

/** @param {string} id */
export function setCurrentGame(id) {
  try {
    sessionStorage.setItem(TAB_KEY, id);
  } catch {
    // A reload then opens the last game played, which is nearly always this one.
  }
}
