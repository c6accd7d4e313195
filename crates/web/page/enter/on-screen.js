// The puzzle of a page other than the game, which Share and Print take in the game's place.

/** @import { ShareLinks } from "../engine/protocol.js" */
import { ask } from "../engine/ask.js";

/** @typedef {() => Promise<ShareLinks | undefined>} LinkSource */

/** @type {LinkSource | undefined} */
let offered;

/** @type {LinkSource | undefined} That of the page that was left for the print form. */
let toPrint;

/**
 * @param {LinkSource | string} puzzle Its links, or the one that it has.
 * @param {AbortSignal} signal Aborts when the page is left, by which time the address is the next page's.
 */
export function offerPuzzle(puzzle, signal) {
  if (signal.aborted) return;
  offered = typeof puzzle === "string" ? async () => (await ask("open", { link: puzzle })).share : puzzle;
  signal.addEventListener("abort", () => {
    toPrint = location.hash === "#print" ? offered : undefined;
    offered = undefined;
  });
}

/** Nothing if the page has no puzzle of its own. */
export async function linksOnScreen() {
  return offered?.();
}

/** The link of the puzzle that was on screen when Print was chosen, if that was not the game. */
export async function linkToPrint() {
  const source = toPrint;
  toPrint = undefined;
  const link = (await source?.())?.puzzle;
  if (link && location.hash === "#print") history.replaceState(history.state, "", `#print/${link}`);
  return link ?? "";
}
