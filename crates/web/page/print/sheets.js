// From what the form asks for to pages on the screen and on paper.

/** @import { PrintRequest } from "../engine/protocol.js" */
/** @import { PrintOrder } from "./order.js" */
import { locale } from "../board/symbols.js";
import { ask, randomSeed } from "../engine/ask.js";
import { publicAddress } from "../engine/transport.js";
import { session } from "../play/session.js";
import { set } from "../ui/dom.js";
import { say } from "../ui/words.js";
import { readPuzzles, writePuzzles } from "./order.js";

/** WebKit has no named pages, so this rule holds for whatever is printed until it is dropped. */
const paperSize = new CSSStyleSheet();
document.adoptedStyleSheets.push(paperSize);

export function dropPaperSize() {
  paperSize.replaceSync("");
}

/**
 * The puzzle that the address names, or else the game's.
 * @param {string} link
 * @param {AbortSignal} signal
 * @returns {Promise<PrintRequest["puzzles"]>}
 */
export async function currentPuzzle(link, signal) {
  if (!link) {
    if (!session.game) await session.restore();
    return session.game ? [{ link: session.game.link, level: session.game.level }] : [];
  }
  const opened = await ask("open", { link }, signal);
  // The engine refuses to print any other grid, and says why.
  return [{ link, level: opened.verdict === "unique" ? opened.game.level : 1 }];
}

/**
 * @param {PrintOrder} order
 * @param {(done: number) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<PrintRequest["puzzles"]>}
 */
export async function newPuzzles(order, onProgress, signal) {
  const { size, level, count } = order;
  const variants = order.variants ? order.variants.split(",") : [];
  let links;
  while ((links = readPuzzles(order)).length < count) {
    onProgress(links.length);
    const { link } = (await ask("new", { size, variants, level, seed: randomSeed() }, signal)).view;
    signal.throwIfAborted();
    writePuzzles(order, [...new Set([...readPuzzles(order), link])]);
  }
  return links.slice(0, count).map((link) => ({ link, level }));
}

/**
 * @param {PrintOrder} order
 * @param {PrintRequest["puzzles"]} puzzles
 * @param {AbortSignal} signal
 */
export async function makePages(order, puzzles, signal) {
  const { paper, title, answers, candidates, names, pupils } = order;
  const request = {
    puzzles,
    class: order.what === "class" ? { names, pupils, columns: order.columns?.used } : null,
    per_page: order.perPage || null,
    large_print: order.largePrint,
    qr: order.qr ? await publicAddress() : null,
    ...{ locale: locale(), paper, title, answers, candidates },
  };
  const { pages } = await ask("print", request, signal);
  signal.throwIfAborted();
  const sheets = pages.map((text, index) => {
    const sheet = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
    return set(sheet, { role: "img", "aria-label": say("paper-page", { number: index + 1 }) });
  });
  const [width, height] = ["width", "height"].map((side) => sheets[0].getAttribute(side));
  paperSize.replaceSync(`@page { size: ${width} ${height}; margin: 0 }`);
  return sheets;
}
