// What the form asks for, and the puzzles made for it. Both are stored, and a class pack's disguises follow
// from its puzzles, so the same sheets and the same key can be printed again.

import { read, write } from "../store/storage.js";

/**
 * @typedef {object} PrintOrder
 * @property {string} what One of `KINDS`.
 * @property {string} variants Separated by commas.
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

export const KINDS = ["current", "sheet", "class"];
export const MOST = { count: 60, pupils: 100 };

/** Far more than a class list, and too little to crowd the games out of the storage. */
const MOST_STORED_CHARACTERS = 100_000;

const LETTER_REGIONS = /-(BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE)$/;

/** @type {PrintOrder} */
const DEFAULTS = {
  what: "current",
  variants: "",
  size: 9,
  level: 2,
  count: 4,
  names: "",
  columns: null,
  pupils: 20,
  paper: LETTER_REGIONS.test(navigator.language) ? "Letter" : "A4",
  perPage: 0,
  title: "",
  answers: true,
  largePrint: false,
  candidates: false,
  qr: false,
};

/** @returns {PrintOrder} */
export function readOrder() {
  const isValid = (/** @type {Record<string, unknown> & PrintOrder} */ order) =>
    Object.entries(DEFAULTS).every(([key, value]) => !(key in order) || typeof order[key] === typeof value) &&
    KINDS.includes(order.what) &&
    order.count <= MOST.count;
  return { ...DEFAULTS, ...read("print.form", isValid) };
}

/** @param {PrintOrder} order */
export function writeOrder(order) {
  write("print.form", order.names.length > MOST_STORED_CHARACTERS ? { ...order, names: "" } : order);
}

/** @param {PrintOrder} order Each kind, variant, size and level has its own puzzles, so one never replaces another's. */
function puzzlesKey({ what, variants, size, level }) {
  return `print.${what}-${size}-${level}${variants && `-${variants}`}`;
}

/** @param {PrintOrder} order Gives the links of the puzzles made for it so far. */
export function readPuzzles(order) {
  const isValid = (/** @type {{links: string[]}} */ { links }) =>
    links.every((link) => typeof link === "string");
  return read(puzzlesKey(order), isValid)?.links ?? [];
}

/**
 * @param {PrintOrder} order
 * @param {string[]} links
 */
export function writePuzzles(order, links) {
  write(puzzlesKey(order), { links });
}
