// Opening a link to a puzzle.

/** @import { OpenedGrid, StartedGame } from "../engine/protocol.js" */
import { Refusal, ask } from "../engine/ask.js";
import { begin, goOn } from "../play/begin.js";
import { listGames } from "../store/games.js";
import { go } from "../ui/router.js";

/** @type {{link?: string, opened?: OpenedGrid, refusal?: Refusal}} A link that the editor has to explain. */
export const unplayable = {};

/**
 * @param {string} fragment
 * @param {AbortSignal} signal
 */
export async function follow(fragment, signal) {
  const link = decoded(fragment);
  try {
    const opened = await ask("open", { link }, signal);
    if (opened.verdict === "unique") return await playOwn(opened.game, { replaces: true });
    Object.assign(unplayable, { link, opened });
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    Object.assign(unplayable, { link, refusal });
  }
  await go("enter", { replaces: true });
}

/** @param {string} fragment */
function decoded(fragment) {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

/** @param {StartedGame} started Unless it brings progress, an unfinished game of the same puzzle goes on. */
export function playOwn(started, { replaces = false } = {}) {
  const { link, share } = started.view;
  if (share.puzzle !== share.with_progress) return begin(started, { kind: "continued" }, { replaces });
  const begun = listGames().find(
    (game) => game.link === link && game.kind !== "practice" && !game.summary.solved,
  );
  return begun ? goOn(begun, { replaces }) : begin(started, { kind: "own" }, { replaces });
}
