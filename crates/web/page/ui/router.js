// The part of the address after `#` names a page, or holds a puzzle.

/** @import { Place } from "./places.js" */
import { takeFocus } from "../play/screen.js";
import { session } from "../play/session.js";
import { all, byId, fill, set } from "./dom.js";
import { leaveDialogEntry } from "./history.js";
import { load } from "./lazy.js";
import { report } from "./notices.js";
import { say } from "./words.js";

/**
 * @typedef {object} Visit What a page is drawn from.
 * @property {string} fragment The address after `#`, which is `name/rest`.
 * @property {string} name
 * @property {string} rest
 * @property {Place} place It is the same again after Back or a reload.
 * @property {AbortSignal} signal Aborts when the page is left, which ends its requests, timers and listeners.
 */

/** @type {Record<string, "learn" | "enter" | "print" | undefined>} */
const PAGES = {
  rules: "learn",
  learn: "learn",
  practise: "learn",
  example: "learn",
  steps: "learn",
  enter: "enter",
  print: "print",
};

/** An address with this key, escaped or not, is a link to a puzzle, which only the engine reads. */
const PUZZLE_KEY = /(^|[&;]|%26|%3B)p(=|%(25)?3D)/i;

/** The state of an entry in the history whose page has been shown before. */
const SEEN = { isSeen: true };

let visit = new AbortController();

// A page is drawn only once the engine answers, which is too late for the browser to scroll it.
history.scrollRestoration = "manual";

export async function route() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const fragment = location.hash.slice(1);
  const [, name, rest] = /^([^/]*)\/?(.*)$/s.exec(fragment) ?? [];
  const part = Object.hasOwn(PAGES, name) && PAGES[name];
  try {
    if (PUZZLE_KEY.test(name)) await (await load("links")).follow(fragment, signal);
    else if (part) await showPage(part, { fragment, name, rest, signal });
    else await showGame(signal);
  } catch (error) {
    if (signal.aborted) return;
    report(error);
    history.replaceState(null, "", "#");
    await showGame(signal).catch(report);
  }
}

/**
 * Goes to a page, even the present one. One that it `returns` to opens where the reader left it.
 * @param {string} fragment
 */
export async function go(fragment, { replaces = false, returns = false } = {}) {
  await leaveDialogEntry();
  const isSame = fragment === location.hash.slice(1);
  history[replaces || isSame ? "replaceState" : "pushState"](
    returns ? SEEN : null,
    "",
    `${location.pathname}${location.search}${fragment && "#"}${fragment}`,
  );
  return route();
}

/** @param {AbortSignal} signal */
async function showGame(signal) {
  if (!session.game) await session.restore();
  if (signal.aborted) return;
  fill(byId("page"));
  reveal("", say("play-title"));
  scrollTo(0, 0);
  takeFocus();
}

/**
 * @param {"learn" | "enter" | "print"} part
 * @param {Omit<Visit, "place">} shown
 */
async function showPage(part, shown) {
  const { fragment, name, signal } = shown;
  const { page } = await load(part);
  const { placeAt } = await import("./places.js");
  if (signal.aborted) return;
  const place = placeAt(fragment, history.state?.isSeen);
  const content = await page({ ...shown, place });
  if (signal.aborted) return;
  const heading = fill(byId("page"), content).querySelector("h1");
  byId("to-game").textContent = say("menu-back");
  reveal(name, heading?.textContent ?? "");
  if (heading) set(heading, { tabindex: -1 }).focus({ preventScroll: true });
  history.replaceState({ ...history.state, ...SEEN }, "");
  scrollTo(0, place.scroll ?? 0);
  // A link to `#` scrolls to the top before this visit ends, in an entry of its own.
  addEventListener("scroll", () => history.state?.isSeen && (place.scroll = scrollY), { signal });
}

/**
 * @param {string} name
 * @param {string} title
 */
function reveal(name, title) {
  document.title = `${title} · ninefold`;
  document.body.dataset.view = name ? "page" : "play";
  byId("play").hidden = Boolean(name);
  byId("page").hidden = byId("to-game").hidden = !name;
  for (const link of all(".top nav a"))
    set(link, { "aria-current": link.getAttribute("href") === `#${name}` && "page" });
}
