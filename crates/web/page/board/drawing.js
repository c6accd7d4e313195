// A step drawn on the board: shaded units, lines of sight, marked candidates and arrows.

/** @import { Arrow, Candidate, Drawing, Mark } from "../engine/protocol.js" */
/** @import { Board } from "./board.js" */
/** @import { Shape } from "./shape.js" */
import { fill, range, svg } from "../ui/dom.js";
import { CELL } from "./shape.js";
import { glyph } from "./symbols.js";

/** These roles put a digit in the cell, so they cover it. */
const TILES = ["place", "suppose", "follow"];

/** These are squares, so that no role differs from its opposite by colour alone. */
const SQUARES = ["off", "extra", "pincer"];

/**
 * @param {Board} board
 * @param {Drawing} [drawing] None wipes the last one.
 */
export function annotate(board, drawing) {
  const { shape, picture, contents } = board;
  const { areas = [], beams = [], marks = [], arrows = [] } = drawing ?? {};
  const tiles = marks.filter(({ role }) => TILES.includes(role));
  const others = marks.filter(({ cell }) => tiles.every((tile) => tile.cell !== cell));
  const inCell = (/** @type {Mark} */ { cell }) => Boolean(contents[cell].digit);
  const shade = (/** @type {string} */ classes) => areas.map((area) => rectangle(shape, area, classes));
  fill(
    picture.under,
    ...shade("area"),
    ...beams.map((beam) => sightLine(shape, beam)),
    ...others.filter(inCell).map((mark) => ring(shape, mark)),
  );
  fill(
    picture.over,
    ...shade("outline"),
    ...tiles.map((mark) => tile(shape, mark)),
    ...arrows.flatMap(({ from, to }) => [from, to]).map((group) => group.length > 1 && band(shape, group)),
    ...arrows.map((link) => arrow(shape, link)),
    ...others.filter((mark) => !inCell(mark)).map((mark) => badge(shape, mark)),
    drawing && coordinates(shape),
  );
  board.isAnnotated = Boolean(drawing);
  board.paint();
}

/**
 * @param {Shape} shape
 * @param {Drawing["areas"][number]} area
 * @param {string} classes
 */
function rectangle(shape, { from, to, role }, classes) {
  const [first, last, reach] = [shape.centreOf(from), shape.centreOf(to), CELL / 2 - 3];
  const [width, height] = [last.x - first.x + 2 * reach, last.y - first.y + 2 * reach];
  return svg("rect", {
    class: `${classes} ${role}`,
    x: first.x - reach,
    y: first.y - reach,
    width,
    height,
    rx: 12,
  });
}

/**
 * @param {Shape} shape
 * @param {[number, number]} beam
 */
function sightLine(shape, [from, to]) {
  const [start, end] = [shape.centreOf(from), shape.centreOf(to)];
  return svg("path", { class: "beam", d: `M${start.x} ${start.y}L${end.x} ${end.y}` });
}

/**
 * @param {Shape} shape
 * @param {Mark} mark
 */
function ring(shape, { cell, role }) {
  const { x, y } = shape.centreOf(cell);
  return svg("circle", { class: `ring ${role}`, cx: x, cy: y, r: 40 });
}

/**
 * @param {Shape} shape
 * @param {Mark} mark
 */
function tile(shape, { cell, digit, role, part }) {
  const centre = shape.centreOf(cell);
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
 * @param {Shape} shape
 * @param {Mark} mark
 */
function badge(shape, { cell, digit, role, part }) {
  const place = shape.placeOf(cell, digit);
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
 * @param {Shape} shape
 * @param {Candidate[]} group
 */
function middleOf(shape, group) {
  const places = group.map(([cell, digit]) => shape.placeOf(cell, digit));
  const mean = (/** @type {"x" | "y"} */ axis) =>
    places.reduce((sum, place) => sum + place[axis], 0) / places.length;
  return { x: mean("x"), y: mean("y"), reach: places[0].size * 0.68 };
}

/**
 * Ties together the candidates that act as one end of a link.
 * @param {Shape} shape
 * @param {Candidate[]} group
 */
function band(shape, group) {
  const places = group.map(([cell, digit]) => shape.placeOf(cell, digit));
  const d = `M${places.map(({ x, y }) => `${x} ${y}`).join("L")}`;
  return svg("path", { class: "band", d, "stroke-width": places[0].size * 1.6 });
}

/**
 * An arrow bends a little, to pass beside the candidates in its row or column. A weak link is dashed.
 * @param {Shape} shape
 * @param {Arrow} link
 */
function arrow(shape, { from, to, strong }) {
  const [start, end] = [middleOf(shape, from), middleOf(shape, to)];
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const heading = Math.atan2(end.y - start.y, end.x - start.x);
  const isShort = length < 6 * start.reach;
  const bend = isShort ? Math.min(1.9, (3.3 * start.reach) / length) : Math.min(0.4, 70 / length);
  const handle = isShort ? 2.5 * start.reach : length / 3;
  /** @type {(point: {x: number, y: number}, angle: number, distance: number) => string} */
  const towards = ({ x, y }, angle, distance) =>
    `${x + Math.cos(angle) * distance} ${y + Math.sin(angle) * distance}`;
  // A short arrow bends towards the middle of its cell, where there is room.
  const middle = shape.centreOf(from[0][0]);
  const turn =
    isShort && Math.sin(Math.atan2(middle.y - start.y, middle.x - start.x) - heading) > 0 ? -bend : bend;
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

/** @param {Shape} shape Numbers the rows and columns, since the words of a step name them. */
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
