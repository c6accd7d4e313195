// The links of a chain, drawn as arrows between candidates.

/** @import { ChainArrow } from "../engine/protocol.js" */
/** @import { Layout } from "./layout.js" */
import { svg } from "../ui/dom.js";

/** @typedef {[cell: number, digit: number]} Candidate */

/**
 * @param {Layout} layout
 * @param {ChainArrow[]} links
 */
export function bandsOf(layout, links) {
  const ends = new Map(links.flatMap(({ from, to }) => [from, to]).map((end) => [String(end), end]));
  const groups = [...ends.values()].filter((end) => end.length > 1);
  return groups.map((group) => band(layout, group));
}

/**
 * An arrow joins the two members that lie closest, since the middle of a group may be another digit.
 * @param {Layout} layout
 * @param {Candidate[]} from
 * @param {Candidate[]} to
 */
function nearestEnds(layout, from, to) {
  const endAt = (/** @type {Candidate} */ [cell, digit]) => {
    const { x, y, size } = layout.placeOf(cell, digit);
    return { x, y, reach: size * 0.68 };
  };
  const pairs = from.flatMap((one) =>
    to.map((other) => {
      const [start, end] = [endAt(one), endAt(other)];
      return {
        start,
        end,
        middle: layout.centreOf(one[0]),
        length: Math.hypot(end.x - start.x, end.y - start.y),
      };
    }),
  );
  return pairs.reduce((nearest, pair) => (pair.length < nearest.length ? pair : nearest));
}

/**
 * Ties together the candidates that act as one end of a link.
 * @param {Layout} layout
 * @param {Candidate[]} group
 */
function band(layout, group) {
  const places = group.map(([cell, digit]) => layout.placeOf(cell, digit));
  const d = `M${places.map(({ x, y }) => `${x} ${y}`).join("L")}`;
  return svg("path", { class: "band", d, "stroke-width": places[0].size * 1.6 });
}

/**
 * An arrow leaves and arrives at a slant, to pass beside the candidates next to its ends. A weak link is dashed.
 * @param {Layout} layout
 * @param {ChainArrow} link
 */
export function arrow(layout, { from, to, strong, past }) {
  const { start, end, middle, length } = nearestEnds(layout, from, to);
  const heading = Math.atan2(end.y - start.y, end.x - start.x);
  // A short arrow, as between two candidates of one cell, needs a wide loop to be seen at all.
  const isShort = length < 6 * start.reach;
  const bend = isShort ? Math.min(1.9, (3.3 * start.reach) / length) : 0.75;
  const handle = isShort ? 2.5 * start.reach : Math.min(length / 3, 4 * start.reach);
  /** @type {(point: {x: number, y: number}, angle: number, distance: number) => string} */
  const towards = ({ x, y }, angle, distance) =>
    `${x + Math.cos(angle) * distance} ${y + Math.sin(angle) * distance}`;
  // A short arrow bends towards the middle of its cell, where there is room.
  const isMiddleOnRight = Math.sin(Math.atan2(middle.y - start.y, middle.x - start.x) - heading) > 0;
  const turn = isShort && isMiddleOnRight ? -bend : bend;
  const [out, back] = [heading - turn, heading + Math.PI + turn];
  const curve = `M${towards(start, out, start.reach)}C${towards(start, out, handle)} ${towards(end, back, handle)} ${towards(end, back, end.reach + 8)}`;
  const barbs = [-0.24, 0.24].map((spread) => towards(end, back + spread, end.reach + 16));
  return svg(
    "g",
    { class: `arrow ${strong ? "strong" : "weak"} ${past ? "past" : "current"}` },
    svg("path", { class: "shaft", d: curve }),
    svg("path", { class: "head", d: `M${towards(end, back, end.reach)}L${barbs.join("L")}Z` }),
  );
}
