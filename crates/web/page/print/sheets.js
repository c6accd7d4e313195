// From what the form asks for to pages on the screen and on paper.

/** @import { PrintRequest } from "../engine/protocol.js" */
import { locale } from "../board/symbols.js";
import { ask, randomSeed } from "../engine/ask.js";
import { publicAddress } from "../engine/transport.js";
import { session } from "../play/session.js";
import { set } from "../ui/dom.js";
import { say } from "../ui/words.js";

/**
 * @typedef {object} PrintOrder
 * @property {string} what `current`, `sheet` or `class`.
 * @property {number} size
 * @property {number} level
 * @property {number} count
 * @property {string} names One a line, or a spreadsheet's rows. With none, `pupils` sheets are left unnamed.
 * @property {{table: string, used: number[]} | null} columns The columns of names, if the teacher chose them.
 * @property {number} pupils
 * @property {string} paper
 * @property {number} perPage Or 0, to let the layout choose.
 * @property {string} title
 * @property {boolean} answers
 * @property {boolean} largePrint
 * @property {boolean} candidates
 * @property {boolean} qr
 */

/** @type {Map<string, string[]>} The puzzles made so far, so that a change of layout keeps them. */
export const made = new Map();

const paperSize = new CSSStyleSheet();
document.adoptedStyleSheets.push(paperSize);

/**
 * @param {PrintOrder} order
 * @param {(done: number) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<PrintRequest["puzzles"]>}
 */
async function puzzlesFor({ what, size, level, count }, onProgress, signal) {
  if (what === "current") {
    if (!session.game) await session.restore();
    return session.game ? [{ link: session.game.link, level: session.game.level }] : [];
  }
  const links = made.get(`${size} ${level}`) ?? [];
  made.set(`${size} ${level}`, links);
  while (links.length < count) {
    onProgress(links.length);
    const { link } = (await ask("new", { size, level, seed: randomSeed() }, signal)).view;
    if (!links.includes(link)) links.push(link);
  }
  return links.slice(0, count).map((link) => ({ link, level }));
}

/**
 * @param {PrintOrder} order
 * @param {(done: number) => void} onProgress
 * @param {AbortSignal} signal
 */
export async function makePages(order, onProgress, signal) {
  const { paper, title, answers, candidates, names, pupils } = order;
  const request = {
    puzzles: await puzzlesFor(order, onProgress, signal),
    class: order.what === "class" ? { names, pupils, columns: order.columns?.used } : null,
    per_page: order.perPage || null,
    large_print: order.largePrint,
    qr: order.qr ? await publicAddress() : null,
    ...{ locale: locale(), paper, title, answers, candidates },
  };
  const { pages } = await ask("print", request, signal);
  const sheets = pages.map((text, index) => {
    const sheet = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
    return set(sheet, { role: "img", "aria-label": say("paper-page", { number: index + 1 }) });
  });
  const [width, height] = ["width", "height"].map((side) => sheets[0].getAttribute(side));
  paperSize.replaceSync(`@page sheet { size: ${width} ${height}; margin: 0 }`);
  return sheets;
}
