// Opening a link to a puzzle.

/** @import { OpenedGrid, StartedGame } from "../engine/protocol.js" */
import { Refusal, ask } from "../engine/ask.js";
import { begin, gameStartedAs, goOn } from "../play/begin.js";
import { go } from "../ui/router.js";

/** @type {{link: string, opened: OpenedGrid} | undefined} For the editor, so that no search is made twice. */
let unplayable;

/**
 * Starts the link's game, or has the editor explain why not.
 * @param {string} link
 * @param {AbortSignal} signal
 */
export async function follow(link, signal) {
  try {
    const opened = await openLink(link, signal);
    if (opened.verdict === "unique" && !opened.lost_progress)
      return await playOwn(opened.game, { replaces: true });
    unplayable = { link, opened };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  await go(`enter/${link}`, { replaces: true });
}

/**
 * @param {string} link As it stands in the address.
 * @param {AbortSignal} signal
 */
export async function openLink(link, signal) {
  const known = unplayable?.link === link && unplayable.opened;
  unplayable = undefined;
  return known || ask("open", { link: decoded(link) }, signal);
}

/** @param {string} link */
export function decoded(link) {
  try {
    return decodeURIComponent(link);
  } catch {
    return link;
  }
}

/** @param {StartedGame} started If a stored game began in the same way, that one goes on instead. */
export function playOwn(started, { replaces = false } = {}) {
  const begun = gameStartedAs(started);
  const kind = started.view.can_undo ? "continued" : "own";
  return begun ? goOn(begun, { replaces }) : begin(started, { kind }, { replaces });
}
