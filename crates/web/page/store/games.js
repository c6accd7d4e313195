// Each game has a key of its own, so that a tab never writes over another tab's game.

/** @import { Action, GameView, Save, StartedGame, TimedAction } from "../engine/protocol.js" */
import { randomSeed } from "../engine/ask.js";
import { askToPersist, keysFrom, read, remove, write } from "./storage.js";

/**
 * @typedef {object} Origin
 * @property {"new" | "daily" | "own" | "continued" | "practice"} kind `continued` came with progress.
 *   Only the first release stored `practice`.
 * @property {string} [date] Of a daily puzzle.
 */

/**
 * @typedef {object} GameRecord
 * @property {string} id
 * @property {number} level
 * @property {string[]} [variants] What its rules are called. A classic game has none.
 * @property {string} link
 * @property {string} [opening] The progress that it came with, as moves.
 * @property {string} [previous] The game that this one replaced.
 * @property {Save} save
 * @property {TimedAction[]} pending Actions that the save does not hold yet.
 * @property {number} revision Rises with every change.
 * @property {number} updated When it was last played.
 * @property {{size: number, empty: number, elapsed: number, solved: boolean, begun: boolean}} summary
 */

/** @typedef {Origin & GameRecord} StoredGame */

/** How many games are kept of those that hold no work of the player's. All others are kept. */
const MAX_SPARE_GAMES = 40;
const TAB_KEY = "ninefold.current";

/** @param {StoredGame} game */
export function isGame(game) {
  const hasNumbers = [game.revision, game.updated, game.summary.size].every(Number.isFinite);
  const hasLevel = [1, 2, 3, 4, 5, 6].includes(game.level);
  const hasActions = game.pending.every((timed) => timed.action);
  return (
    hasNumbers &&
    hasLevel &&
    hasActions &&
    Array.isArray(game.variants ?? []) &&
    typeof game.id === "string" &&
    Boolean(game.save)
  );
}

/** @param {string | null | undefined} id */
export function readGame(id) {
  return id ? read(`game.${id}`, isGame) : undefined;
}

/**
 * @param {StoredGame} game
 * @param {number} weight When two tabs write at once, the change with more weight stays.
 */
export function writeGame(game, weight = 1) {
  game.revision += weight;
  write(`game.${game.id}`, game);
  if (game.summary.begun) askToPersist();
}

/** The last played comes first. */
export function listGames() {
  const games = keysFrom("game.").flatMap((key) => read(key, isGame) ?? []);
  return games.sort((one, other) => other.updated - one.updated);
}

export function unfinishedGames() {
  return listGames().filter(({ summary }) => !summary.solved);
}

/**
 * Stores a game that has just begun.
 * @param {StartedGame} started
 * @param {Origin} origin
 * @param {StoredGame} [replaced]
 * @returns {StoredGame}
 */
export function addGame({ save, view, level, geometry }, origin, replaced) {
  const updated = Date.now();
  const id = `${updated.toString(36)}-${randomSeed().toString(36)}`;
  const start = {
    id,
    level,
    variants: geometry.variant?.names,
    link: view.link,
    opening: save.moves,
    previous: replaced?.id,
  };
  const game = { ...origin, ...start, save, pending: [], revision: 0, updated, summary: summaryOf(view) };
  for (const spare of listGames().filter(isSpare).slice(MAX_SPARE_GAMES)) removeGame(spare);
  writeGame(game);
  return game;
}

/** @param {StoredGame} game Whether it is solved, or is a random puzzle that was never touched. */
function isSpare(game) {
  return !hasWaitingMoves(game) && (game.summary.solved || (game.kind === "new" && !game.summary.begun));
}

/** @param {StoredGame} game */
export function removeGame({ id }) {
  remove(`game.${id}`);
}

/** @param {GameView} view */
export function summaryOf({ remaining, empty, elapsed_ms, solved, can_undo, can_redo }) {
  return { size: remaining.length, empty, elapsed: elapsed_ms, solved, begun: can_undo || can_redo };
}

/** @param {Action} action Whether the player made it, rather than the page as it starts and stops the clock. */
export function isPlayers({ type }) {
  return type !== "reopen" && type !== "configure";
}

/** @param {StoredGame} game Whether the player has done something that the save does not hold yet. */
export function hasWaitingMoves({ pending }) {
  return pending.some(({ action }) => isPlayers(action));
}

/**
 * What the clock shows, counting the actions that the save does not hold yet.
 * @param {StoredGame} game
 * @param {number} [runsUntil] The present moment, if the clock is running.
 */
export function timePlayed({ save, pending, summary }, runsUntil = 0) {
  if (save.paused || summary.solved) return summary.elapsed;
  let [time, last] = [summary.elapsed, save.last_action ?? 0];
  for (const { action, at } of pending) {
    if (action.type !== "reopen") time += Math.max(0, at - last);
    last = at;
  }
  return time + Math.max(0, runsUntil - last);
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
