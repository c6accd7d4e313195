// The page's words, which the `words` crate turns from Fluent into JSON.

/** @import { BoxSize, Symbols } from "../engine/protocol.js" */
import { all, set } from "./dom.js";

/** @typedef {string | {by: string, variants: Record<string, string>}} Template */

export const LANGUAGES = { en: "English", es: "Español", ca: "Català" };

export let language = "en";

/** @type {Record<string, Template>} */
let messages = {};
let parts = ["play"];

/**
 * @param {string} tag
 * @param {string[]} names
 */
async function fetchParts(tag, names) {
  const replies = await Promise.all(names.map((name) => fetch(`words/${tag}/${name}.json`)));
  return Object.assign({}, ...(await Promise.all(replies.map((reply) => reply.json()))));
}

/** @param {string} chosen A language's tag, or `auto` to follow the browser. */
export async function useLanguage(chosen) {
  const wanted = [chosen, ...navigator.languages].map((tag) => tag.split("-")[0].toLowerCase());
  const tag = wanted.find((each) => Object.hasOwn(LANGUAGES, each)) ?? "en";
  messages = await fetchParts(tag, parts);
  document.documentElement.lang = language = tag;
  for (const element of all("[data-say]")) element.textContent = say(element.dataset.say ?? "");
  for (const element of all("[data-label]")) {
    const label = say(element.dataset.label ?? "");
    set(element, { "aria-label": label, title: element.matches("button") && label });
  }
}

/** @param {string[]} names */
export async function loadWords(names) {
  const missing = names.filter((name) => !parts.includes(name));
  Object.assign(messages, await fetchParts(language, missing));
  parts = [...new Set([...parts, ...missing])];
}

/** @param {string} id */
export function canSay(id) {
  return id in messages;
}

/**
 * @param {string} id
 * @param {Record<string, string | number>} values
 */
export function say(id, values = {}) {
  let template = messages[id];
  if (!template) throw new Error(`no message ${id}`);
  if (typeof template !== "string") {
    const { by, variants } = template;
    const plural = new Intl.PluralRules(language).select(Number(values[by]));
    template = variants[values[by]] ?? variants[plural] ?? variants.other;
  }
  return template.replace(/\{([\w-]+)\}/g, (_, name) => String(values[name]));
}

/** @param {string[]} ids Of variants, whose names load with any part of the page. */
export function variantTitle(ids) {
  return ids.map((id) => (canSay(`variant-${id}`) ? say(`variant-${id}`) : id)).join(" + ");
}

/** @param {number} milliseconds */
export function clockText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const pad = (/** @type {number} */ number) => String(number % 60).padStart(2, "0");
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes)}`}:${pad(seconds)}`;
}

/**
 * @param {BoxSize} box
 * @param {Symbols} symbols
 */
export function rules([height, width], symbols) {
  const values = { side: height * width, height, width };
  const kind = symbols === "numbers" ? "digit-rules" : "rules";
  const ids = ["goal", "row", "column", "box"].map((rule) => `${kind}-${rule}`);
  return [...ids, "rules-givens"].map((id) => say(id, values));
}
