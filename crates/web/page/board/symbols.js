// What stands for the digits: numbers, letters, colours or figures.

/** @import { Symbols } from "../engine/protocol.js" */
import { range, svg } from "../ui/dom.js";
import { load } from "../ui/lazy.js";
import { language, say } from "../ui/words.js";

/**
 * @typedef {object} SymbolSet
 * @property {(digit: number) => string} name
 * @property {(digit: number) => string} [noun] The name with its article. The engine adds that of a numeral.
 * @property {(digit: number, size: number) => SVGElement} [draw] Around the origin. Text needs none.
 */

/** @type {Record<string, SymbolSet>} */
const WRITTEN = {
  numbers: { name: String },
  letters: {
    name: (digit) => String.fromCharCode(64 + digit),
    noun: (digit) => say("noun-letters", { name: WRITTEN.letters.name(digit) }),
  },
};

/** @type {Symbols} */
export let style = "numbers";
let symbols = WRITTEN.numbers;
/** @type {[Symbols, SymbolSet]} What the player chose. */
let chosen = [style, symbols];

/** @param {string} wanted */
export async function useSymbols(wanted) {
  const isDrawn = wanted === "colours" || wanted === "figures";
  style = isDrawn || wanted === "letters" ? wanted : "numbers";
  symbols = isDrawn ? (await load("figures")).DRAWN[wanted] : WRITTEN[style];
  chosen = [style, symbols];
  document.body.classList.toggle("drawn", isDrawn);
}

/** @param {boolean} [isNumeric] Whether the board being drawn has rules, such as sums, that need numbers. */
export function suitSymbols(isNumeric) {
  [style, symbols] = isNumeric ? ["numbers", WRITTEN.numbers] : chosen;
}

/** @param {number} digit */
export function nameOf(digit) {
  return symbols.name(digit);
}

/**
 * @param {number} digit
 * @param {{x: number, y: number, size: number}} place
 * @param {string} classes
 */
export function glyph(digit, { x, y, size }, classes) {
  if (symbols.draw)
    return svg("g", { class: classes, transform: `translate(${x} ${y})` }, symbols.draw(digit, size));
  const name = nameOf(digit);
  const height = name.length > 1 ? size * 0.84 : size;
  return svg("text", { class: classes, x, y: y + height * 0.364, "font-size": height }, name);
}

/** How the engine should word its sentences. */
export function locale() {
  const digits = range(25).map((index) => index + 1);
  const [kind, { name, noun }] = chosen;
  return { lang: language, symbols: kind, names: digits.map(name), nouns: noun && digits.map(noun) };
}
