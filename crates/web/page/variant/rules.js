// The sentences that state a variant's rules.

/** @import { VariantGeometry } from "../engine/protocol.js" */
import { style } from "../board/symbols.js";
import { say } from "../ui/words.js";

/**
 * @param {VariantGeometry} rules
 * @param {number} side
 */
export function sentencesOf({ sentences, gap, is_numeric }, side) {
  const terms = { noun: is_numeric || style === "numbers" ? "digit" : "symbol", side };
  const values = { each: say(`stated-each-${terms.noun}`, terms), same: say("stated-same", terms), gap };
  return sentences.map((id) => say(`stated-${id}`, values));
}
