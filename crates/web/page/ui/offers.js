// Choosing among the kinds of puzzle that the engine makes. A kind is its variants, separated by commas.

/** @import { SizeLevels } from "../engine/protocol.js" */
import { menu } from "./controls.js";
import { say, variantTitle } from "./words.js";

/**
 * A kind that is not on offer gets the classic sizes.
 * @param {SizeLevels[]} offers
 * @param {string} kind
 */
export function sizesOf(offers, kind) {
  const [own, classic] = [kind, ""].map((each) => offers.filter(({ variants }) => String(variants) === each));
  return own.length > 0 ? own : classic;
}

/**
 * The wanted size, or else 9x9.
 * @param {SizeLevels[]} sizes Of one kind.
 * @param {number} [wanted]
 */
export function nearestSize(sizes, wanted) {
  return sizes.find(({ size }) => size === wanted) ?? sizes.find(({ size }) => size === 9) ?? sizes[0];
}

/**
 * @param {SizeLevels[]} offers
 * @param {string} chosen
 * @param {(kind: string) => unknown} onChange
 */
export function variantMenu(offers, chosen, onChange) {
  const titles = new Map(
    offers.map(({ variants }) => [String(variants), variantTitle(variants) || say("variant-classic")]),
  );
  return menu(say("chooser-variant"), [...titles], chosen, onChange);
}
