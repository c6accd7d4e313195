// The part of the address after `#` names a page, or holds a puzzle.

import { takeFocus } from "../play/screen.js";
import { session } from "../play/session.js";
import { all, byId, fill, set } from "./dom.js";
import { leaveDialogEntry } from "./history.js";
import { load } from "./lazy.js";
import { report } from "./notices.js";
import { say } from "./words.js";

/** @type {Record<string, "learn" | "enter" | "print" | undefined>} */
const PAGES = {
  rules: "learn",
  learn: "learn",
  example: "learn",
  steps: "learn",
  enter: "enter",
  print: "print",
};

/** An address with this key is a link to a puzzle, which only the engine reads. */
const PUZZLE_KEY = /(^|&)p=/;

/** Aborts when the page is left, which ends its requests, timers and listeners. */
let visit = new AbortController();

export async function route() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const fragment = location.hash.slice(1);
  const [, name, rest] = /^([^/]*)\/?(.*)$/s.exec(fragment) ?? [];
  const part = Object.hasOwn(PAGES, name) && PAGES[name];
  try {
    if (PUZZLE_KEY.test(name)) await (await load("links")).follow(fragment, signal);
    else if (part) showPage(name, await (await load(part)).page({ name, rest, signal }), signal);
    else await showGame(signal);
  } catch (error) {
    if (signal.aborted) return;
    report(error);
    history.replaceState(null, "", "#");
    await showGame(signal).catch(report);
  }
}

/**
 * Goes to a page, even the present one.
 * @param {string} fragment
 */
export async function go(fragment, { replaces = false } = {}) {
  await leaveDialogEntry();
  const isSame = fragment === location.hash.slice(1);
  history[replaces || isSame ? "replaceState" : "pushState"](
    null,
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
  takeFocus();
}

/**
 * @param {string} name
 * @param {HTMLElement} content
 * @param {AbortSignal} signal
 */
function showPage(name, content, signal) {
  if (signal.aborted) return;
  const heading = fill(byId("page"), content).querySelector("h1");
  reveal(name, heading?.textContent ?? "");
  if (heading) set(heading, { tabindex: -1 }).focus({ preventScroll: true });
}

/**
 * @param {string} name
 * @param {string} title
 */
function reveal(name, title) {
  document.title = `${title} · ninefold`;
  document.body.dataset.view = name ? "page" : "play";
  byId("play").hidden = Boolean(name);
  byId("page").hidden = !name;
  for (const link of all(".top nav a"))
    set(link, { "aria-current": link.getAttribute("href") === `#${name}` && "page" });
  scrollTo(0, 0);
  runClockIfSeen();
}

export function runClockIfSeen() {
  session.setRunning(!document.hidden && !byId("play").hidden);
}
