// The parts of the page that the first move does not need.

import { html } from "./dom.js";
import { withdraw } from "./notices.js";
import { loadWords } from "./words.js";

const MODULES = {
  figures: () => import("../board/figures.js"),
  zoom: () => import("../board/zoom.js"),
  variant: () => import("../variant/index.js"),
  hints: () => import("../play/hints.js"),
  links: () => import("../enter/links.js"),
  dialogs: () => import("../dialogs/index.js"),
  enter: () => import("../enter/editor.js"),
  print: () => import("../print/form.js"),
  learn: () => import("../learn/index.js"),
};

/** @typedef {{[Name in keyof typeof MODULES]: Awaited<ReturnType<(typeof MODULES)[Name]>>}} Modules */

/** @type {Record<string, string[] | undefined>} The style sheets of a part, besides those that all parts share. */
const STYLES = {
  dialogs: ["dialog", "tables", "ornaments", "game-dialogs"],
  hints: ["hint"],
  enter: ["pages", "editor"],
  zoom: ["zoom"],
  variant: ["variant"],
  print: ["pages", "print"],
  learn: ["pages", "tables", "ornaments", "stepper", "learn", "practice"],
};

/** The parts that have loaded. Whoever holds a variant's geometry may count on `variant`. */
export const parts = /** @type {Modules} */ ({});

/** @type {Set<string>} */
const loadedStyles = new Set();

/**
 * @template {keyof Modules} Name
 * @param {Name} name
 * @returns {Promise<Modules[Name]>}
 */
export async function load(name) {
  if (!parts[name]) {
    // A browser remembers a failed import until the next reload, so the connection is tried first.
    await fetch("icon.svg", { cache: "no-cache" });
    const words = loadWords(name === "learn" || name === "variant" ? ["dialogs", name] : ["dialogs"]);
    const styles = ["drawing", "forms", ...(STYLES[name] ?? [])];
    const [part] = await Promise.all([MODULES[name](), words, ...styles.map(loadStyle)]);
    Object.assign(parts, { [name]: part });
  }
  withdraw("error");
  return parts[name];
}

/** @param {string} name */
async function loadStyle(name) {
  const href = `css/${name}.css`;
  if (loadedStyles.has(href)) return;
  await new Promise((resolve, reject) => {
    document.head.append(html("link", { rel: "stylesheet", href, load: resolve, error: reject }));
  });
  loadedStyles.add(href);
}
