// The outline of any set of cells, as SVG path data.

/** @import { Layout } from "./layout.js" */
import { CELL } from "./layout.js";

/** How far the outline keeps inside its cells, and the radius of its corners. */
const INSET = 3;
const RADIUS = 12;

/** @typedef {[x: number, y: number]} Vector */

/** @type {Vector[]} East, south, west and north. Each is a right turn from the one before. */
const HEADINGS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/**
 * @param {Layout} layout
 * @param {number[]} cells
 */
export function outlineOf(layout, cells) {
  /** @type {Vector[]} */
  const places = cells.map((cell) => [layout.locate(cell).column, layout.locate(cell).row]);
  const names = new Set(places.map(String));
  const isInside = (/** @type {Vector} */ place) => names.has(String(place));
  /** @type {Set<string>} */
  const followed = new Set();
  // Every loop, even one around a hole, runs along the top of some cell.
  const starts = places.filter(([x, y]) => !isInside([x, y - 1]));
  return starts.map((start) => loop(start, isInside, followed)).join("");
}

/**
 * Follows the edge from the top of a cell, with the inside on the right, until it closes.
 * @param {Vector} start
 * @param {(place: Vector) => boolean} isInside
 * @param {Set<string>} followed The sides of cells that are already in a loop.
 */
function loop([x, y], isInside, followed) {
  const corners = [];
  let heading = 0;
  while (!followed.has(String([x, y, heading]))) {
    followed.add(String([x, y, heading]));
    const [right, left] = [(heading + 1) % 4, (heading + 3) % 4];
    const [[aheadX, aheadY], [leftX, leftY]] = [HEADINGS[heading], HEADINGS[left]];
    if (!isInside([x + aheadX, y + aheadY])) {
      corners.push(corner([x, y], heading, true));
      heading = right;
    } else if (isInside([x + aheadX + leftX, y + aheadY + leftY])) {
      corners.push(corner([x, y], heading, false));
      [x, y, heading] = [x + aheadX + leftX, y + aheadY + leftY, left];
    } else [x, y] = [x + aheadX, y + aheadY];
  }
  if (corners.length === 0) return "";
  return `M${corners[corners.length - 1].end}${corners.map(({ path }) => path).join("")}Z`;
}

/**
 * The rounded corner where the edge leaves a cell's side.
 * @param {Vector} place
 * @param {number} heading
 * @param {boolean} turnsRight
 */
function corner(place, heading, turnsRight) {
  const [ahead, left] = [HEADINGS[heading], HEADINGS[(heading + 3) % 4]];
  /** @type {(forward: number, leftward: number) => string} From the middle of the cell. */
  const point = (forward, leftward) =>
    [0, 1]
      .map((axis) => (place[axis] + 0.5) * CELL + ahead[axis] * forward + left[axis] * leftward)
      .join(" ");
  const turn = turnsRight ? -1 : 1;
  const [forward, leftward] = [CELL / 2 + turn * INSET, CELL / 2 - INSET];
  const end = point(forward, leftward + turn * RADIUS);
  const arc = `A${RADIUS} ${RADIUS} 0 0 ${Number(turnsRight)} ${end}`;
  return { path: `L${point(forward - RADIUS, leftward)}${arc}`, end };
}
