// Starting games.

/** @import { SizeLevels, StartedGame } from "../engine/protocol.js" */
/** @import { Origin, StoredGame } from "../store/games.js" */
import { ask, randomSeed } from "../engine/ask.js";
import { currentGame, listGames } from "../store/games.js";
import { dayOf } from "../store/results.js";
import { go } from "../ui/router.js";
import { offerGame } from "./commands.js";
import { session } from "./session.js";

/** @type {SizeLevels[] | undefined} */
let sizes;

/** The sizes of classic puzzles and then of each variant, with the levels that they have. */
export async function listSizes() {
  return (sizes ??= await ask("sizes", {}));
}

/**
 * @param {StartedGame} started
 * @param {Origin} origin
 */
export async function begin(started, origin, { replaces = false } = {}) {
  const replaced = session.game ?? currentGame();
  session.start(started, origin);
  await go("", { replaces });
  if (replaced?.summary.begun && !replaced.summary.solved) offerGame("told-replaced", replaced);
}

/** @param {StoredGame} game */
export async function goOn(game, { replaces = false } = {}) {
  await session.resume(game);
  await go("", { replaces });
}

/**
 * The game that began with these clues and this progress. An unfinished one comes before a solved one.
 * @param {StartedGame} started
 */
export function gameStartedAs({ save, view }) {
  // The first release stored no opening, but made the progress the first move.
  const openingOf = (/** @type {StoredGame} */ game) =>
    game.opening ?? (game.kind === "continued" ? game.save.moves?.split("_")[0] : "");
  const alike = listGames().filter(
    (game) => game.link === view.link && game.kind !== "practice" && openingOf(game) === save.moves,
  );
  return alike.find(({ summary }) => !summary.solved) ?? alike.at(0);
}

/**
 * @param {SizeLevels} kind
 * @param {number} level
 * @param {AbortSignal} signal
 */
export async function beginNew({ size, variants }, level, signal) {
  await begin(await ask("new", { size, variants, level, seed: randomSeed() }, signal), { kind: "new" });
}

/** @param {AbortSignal} [signal] */
export async function beginDaily(signal) {
  const date = dayOf();
  const begun = listGames().find((game) => game.date === date);
  await (begun ? goOn(begun) : begin(await ask("daily", { date }, signal), { kind: "daily", date }));
}
