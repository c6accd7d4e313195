// The engine's sentences, for a screen reader.

import { say } from "../ui/words.js";

/** @param {string} text A hint, whose short names such as r1c2 are spelled out, and only once. */
export function spoken(text) {
  const shortName = /\b[rf](\d+)c(\d+)\b(?: \(\p{L}+ \1, \p{L}+ \2\))?/gu;
  return text.replace(shortName, (_, row, column) => say("cell-place", { row, column }));
}
