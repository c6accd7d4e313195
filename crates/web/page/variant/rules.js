// The sentences that state a variant's rules.

/** @import { VariantGeometry } from "../engine/protocol.js" */
import { style } from "../board/symbols.js";
import { html } from "../ui/dom.js";
import { canSay, say } from "../ui/words.js";

/**
 * @param {VariantGeometry} rules
 * @param {number} side
 */
export function sentencesOf({ sentences, gap, is_numeric }, side) {
  const terms = { noun: is_numeric || style === "numbers" ? "digit" : "symbol", side };
  const values = { each: say(`stated-each-${terms.noun}`, terms), same: say("stated-same", terms), gap };
  return sentences.map((id) => say(`stated-${id}`, values));
}

/**
 * What the pause screen lists: the sentences, and a link to each variant that has a page of its own.
 * @param {VariantGeometry} rules
 * @param {number} side
 */
export function coverOf(rules, side) {
  const taught = rules.names.filter((name) => canSay(`guide-${name}`));
  const links = taught.map((name) => html("a", { href: `#rules/${name}` }, say(`guide-${name}`)));
  return [...sentencesOf(rules, side), ...links];
}
