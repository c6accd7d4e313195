// A step drawn on the board: shaded units, lines of sight, marked candidates and arrows.

/** @import { ChainArrow, Drawing, MarkedCandidate } from "../engine/protocol.js" */
/** @import { Board } from "./board.js" */
/** @import { Layout } from "./layout.js" */
import { fill, range, svg } from "../ui/dom.js";
import { CELL } from "./layout.js";
import { outlineOf } from "./outline.js";
import { glyph } from "./symbols.js";

/** @typedef {[cell: number, digit: number]} Candidate */

/** These roles put a digit in the cell, so they cover it. */
const TILES = ["place", "suppose", "follow"];

/** These are squares, so that no role differs from its opposite by colour alone. */
const SQUARES = ["off", "extra", "pincer"];

/**
 * @param {Board} board
 * @param {Drawing} [drawing] Without one, the last is erased.
 */
export function annotate(board, drawing) {
  const { layout, picture, contents } = board;
  const { areas = [], sight_lines: sightLines = [], marks = [], arrows = [] } = drawing ?? {};
  const tiles = marks.filter(({ role }) => TILES.includes(role));
  const others = marks.filter(({ cell }) => tiles.every((tile) => tile.cell !== cell));
  const inCell = (/** @type {MarkedCandidate} */ { cell }) => Boolean(contents[cell].digit);
  const shade = (/** @type {string} */ classes) =>
    areas.map(({ cells, role }) => svg("path", { class: `${classes} ${role}`, d: outlineOf(layout, cells) }));
  fill(
    picture.under,
    ...shade("area"),
    ...sightLines.map((ends) => sightLine(layout, ends)),
    ...others.filter(inCell).map((mark) => ring(layout, mark)),
  );
  fill(
    picture.over,
    ...shade("outline"),
    ...tiles.map((mark) => tile(layout, mark)),
    ...arrows.flatMap(({ from, to }) => [from, to]).map((group) => group.length > 1 && band(layout, group)),
    ...arrows.map((link) => arrow(layout, link)),
    ...others.filter((mark) => !inCell(mark)).map((mark) => badge(layout, mark)),
    drawing && coordinates(layout),
  );
  board.isAnnotated = Boolean(drawing);
  board.paint();
}

/**
 * @param {Layout} layout
 * @param {[number, number]} ends
 */
function sightLine(layout, [from, to]) {
  const [start, end] = [layout.centreOf(from), layout.centreOf(to)];
  return svg("path", { class: "sight-line", d: `M${start.x} ${start.y}L${end.x} ${end.y}` });
}

/**
 * @param {Layout} layout
 * @param {MarkedCandidate} mark
 */
function ring(layout, { cell, role }) {
  const { x, y } = layout.centreOf(cell);
  return svg("circle", { class: `ring ${role}`, cx: x, cy: y, r: 40 });
}

/**
 * @param {Layout} layout
 * @param {MarkedCandidate} mark
 */
function tile(layout, { cell, digit, role, part }) {
  const centre = layout.centreOf(cell);
  return svg(
    "g",
    { class: `tile ${role}` },
    svg("rect", { x: centre.x - 45, y: centre.y - 45, width: 90, height: 90, rx: 14 }),
    glyph(digit, { ...centre, size: 56 }, "ink"),
    role !== "place" &&
      svg(
        "text",
        { class: "ink", x: centre.x - 29, y: centre.y - 20, "font-size": 22 },
        part ? String(part) : "?",
      ),
  );
}

/**
 * @param {Layout} layout
 * @param {MarkedCandidate} mark
 */
function badge(layout, { cell, digit, role, part }) {
  const place = layout.placeOf(cell, digit);
  const { x, y } = place;
  const reach = place.size * 0.6;
  const rx = SQUARES.includes(role) ? reach / 4 : reach;
  const isStruck = role === "remove" || role === "ruled-out";
  return svg(
    "g",
    { class: `badge ${role} part-${part % 2}` },
    svg("rect", { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach, rx }),
    glyph(digit, place, "ink"),
    isStruck && svg("path", { class: "strike", d: `M${x - reach} ${y + reach}l${2 * reach} ${-2 * reach}` }),
  );
}

/**
 * @param {Layout} layout
 * @param {Candidate[]} group
 */
function middleOf(layout, group) {
  const places = group.map(([cell, digit]) => layout.placeOf(cell, digit));
  const mean = (/** @type {"x" | "y"} */ axis) =>
    places.reduce((sum, place) => sum + place[axis], 0) / places.length;
  return { x: mean("x"), y: mean("y"), reach: places[0].size * 0.68 };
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
 * An arrow bends a little, to pass beside the candidates in its row or column. A weak link is dashed.
 * @param {Layout} layout
 * @param {ChainArrow} link
 */
function arrow(layout, { from, to, strong }) {
  const [start, end] = [middleOf(layout, from), middleOf(layout, to)];
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const heading = Math.atan2(end.y - start.y, end.x - start.x);
  // A short arrow, as between two candidates of one cell, needs a wide loop to be seen at all.
  const isShort = length < 6 * start.reach;
  const bend = isShort ? Math.min(1.9, (3.3 * start.reach) / length) : Math.min(0.4, 70 / length);
  const handle = isShort ? 2.5 * start.reach : length / 3;
  /** @type {(point: {x: number, y: number}, angle: number, distance: number) => string} */
  const towards = ({ x, y }, angle, distance) =>
    `${x + Math.cos(angle) * distance} ${y + Math.sin(angle) * distance}`;
  // A short arrow bends towards the middle of its cell, where there is room.
  const middle = layout.centreOf(from[0][0]);
  const isMiddleOnRight = Math.sin(Math.atan2(middle.y - start.y, middle.x - start.x) - heading) > 0;
  const turn = isShort && isMiddleOnRight ? -bend : bend;
  const [out, back] = [heading - turn, heading + Math.PI + turn];
  const curve = `M${towards(start, out, start.reach)}C${towards(start, out, handle)} ${towards(end, back, handle)} ${towards(end, back, end.reach + 8)}`;
  const barbs = [-0.24, 0.24].map((spread) => towards(end, back + spread, end.reach + 16));
  return svg(
    "g",
    { class: strong ? "arrow" : "arrow weak" },
    svg("path", { class: "shaft", d: curve }),
    svg("path", { class: "head", d: `M${towards(end, back, end.reach)}L${barbs.join("L")}Z` }),
  );
}

/** @param {Layout} layout Numbers the rows and columns, since the words of a step name them. */
function coordinates({ side }) {
  const gap = side * CELL * 0.02;
  const labels = range(side).flatMap((index) => {
    const [middle, number] = [(index + 0.5) * CELL, String(index + 1)];
    return [
      svg("text", { x: middle, y: -gap * 0.6 }, number),
      svg("text", { x: -gap, y: middle + gap * 0.45 }, number),
    ];
  });
  return svg("g", { class: "coordinates", "font-size": gap * 1.15 }, ...labels);
}
