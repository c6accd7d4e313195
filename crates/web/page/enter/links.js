// Opening a link to a puzzle.

/** @import { Opened, Started } from "../engine/protocol.js" */
import { Refusal, ask } from "../engine/ask.js";
import { begin, goOn } from "../play/begin.js";
import { listGames } from "../store/games.js";
import { go } from "../ui/router.js";

/** @type {{link?: string, opened?: Opened, refusal?: Refusal}} A link that the editor has to explain. */
export const unplayable = {};

/**
 * @param {string} fragment
 * @param {AbortSignal} signal
 */
export async function follow(fragment, signal) {
  const link = decoded(fragment);
  try {
    const opened = await openAnyLink(link, signal);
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

/**
 * Cells in letters or hexadecimal need the reader, which is loaded only then.
 * @param {string} link
 * @param {AbortSignal} signal
 */
async function openAnyLink(link, signal) {
  try {
    return await ask("open", { link }, signal);
  } catch (error) {
    const isUnreadable = error instanceof Refusal && error.code === "bad-link";
    if (!isUnreadable || /&(s|only)=/.test(link)) throw error;
    const { links } = await ask("read", { text: new URL(`#${link}`, location.href).href }, signal);
    if (links.length === 0) throw error;
    return ask("open", { link: links[0] }, signal);
  }
}

/** @param {Started} started Unless it brings progress, an unfinished game of the same puzzle goes on. */
export function playOwn(started, { replaces = false } = {}) {
  const { link, link_with_progress: withProgress } = started.view;
  if (link !== withProgress) return begin(started, { kind: "continued" }, { replaces });
  const begun = listGames().find(
    (game) => game.link === link && game.kind !== "practice" && !game.summary.solved,
  );
  return begun ? goOn(begun, { replaces }) : begin(started, { kind: "own" }, { replaces });
}
