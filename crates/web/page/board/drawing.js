// A step drawn on the board: shaded units, lines of sight, marked candidates, named groups and arrows.

/** @import { DigitTile, Drawing, MarkedCandidate } from "../engine/protocol.js" */
/** @import { Board } from "./board.js" */
/** @import { Layout } from "./layout.js" */
import { fill, range, svg } from "../ui/dom.js";
import { arrow, bandsOf } from "./arrows.js";
import { CELL } from "./layout.js";
import { outlineOf } from "./outline.js";
import { glyph, style } from "./symbols.js";

/** These are squares, so that no role differs from its opposite by colour alone. */
const SQUARES = ["off", "extra", "pincer"];

const STRUCK = ["remove", "ruled-out"];

/** @type {Drawing} */
const BLANK = { areas: [], marks: [], tiles: [], groups: [], arrows: [], sight_lines: [], crosses: [] };

/**
 * @param {Board} board
 * @param {Drawing} [drawing] Without one, the last is erased.
 */
export function annotate(board, drawing) {
  const { layout, picture, contents } = board;
  const { areas, marks, tiles, groups, arrows, sight_lines: sightLines, crosses } = drawing ?? BLANK;
  const uncovered = marks.filter(({ cell }) => tiles.every((tile) => tile.cell !== cell));
  const isFilled = (/** @type {MarkedCandidate} */ { cell }) => Boolean(contents[cell].digit);
  const shade = (/** @type {string} */ layer) => [
    ...areas.map(({ cells, role }) =>
      svg("path", { class: `${layer} ${role}`, d: outlineOf(layout, cells) }),
    ),
    ...groups.map(({ cells }, tone) =>
      svg("path", { class: `${layer} group tone-${tone}`, d: outlineOf(layout, cells) }),
    ),
  ];
  fill(
    picture.under,
    ...shade("area"),
    ...sightLines.map((ends) => sightLine(layout, ends)),
    ...crosses.map((cell) => cross(layout, cell)),
    ...uncovered.filter(isFilled).map((mark) => ring(layout, mark)),
  );
  fill(
    picture.over,
    ...shade("outline"),
    ...tiles.map((each) => tile(layout, each, marks)),
    ...bandsOf(layout, arrows),
    ...uncovered.filter((mark) => !isFilled(mark)).map((mark) => badge(layout, mark)),
    ...groupNames(board, groups),
    ...arrows.map((link) => arrow(layout, link)),
    drawing && coordinates(layout),
  );
  picture.element.classList.toggle("colourless", style === "colours");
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
 * @param {number} cell
 */
function cross(layout, cell) {
  const { x, y } = layout.centreOf(cell);
  return svg("path", { class: "cross", d: `M${x - 13} ${y - 13}l26 26m0-26l-26 26` });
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
 * @param {{x: number, y: number}} middle
 * @param {number} reach
 */
function strike({ x, y }, reach) {
  return svg("path", { class: "strike", d: `M${x - reach} ${y + reach}l${2 * reach} ${-2 * reach}` });
}

/**
 * @param {Layout} layout
 * @param {DigitTile} tile
 * @param {MarkedCandidate[]} marks A supposed digit is struck out while its removal is in view.
 */
function tile(layout, { cell, digit, turn }, marks) {
  const centre = layout.centreOf(cell);
  const inTrial = turn === 0 ? "suppose" : "follow";
  const role = turn === null ? "place" : inTrial;
  const label = { class: "ink turn", x: centre.x - 29, y: centre.y - 20, "font-size": 22 };
  const isStruck = marks.some(
    (mark) => mark.cell === cell && mark.digit === digit && STRUCK.includes(mark.role),
  );
  return svg(
    "g",
    { class: `tile ${role}` },
    svg("rect", { x: centre.x - 45, y: centre.y - 45, width: 90, height: 90, rx: 14 }),
    glyph(digit, { ...centre, size: 56 }, "ink"),
    role !== "place" && svg("text", label, turn ? String(turn) : "?"),
    isStruck && strike(centre, 30),
  );
}

/**
 * @param {Layout} layout
 * @param {MarkedCandidate} mark
 */
function badge(layout, { cell, digit, role, tone }) {
  const place = layout.placeOf(cell, digit);
  // Inside a cage, the rows of candidates are closer together.
  const reach = (place.size * 0.6 * layout.marks.down) / layout.marks.size;
  const rx = SQUARES.includes(role) ? reach / 4 : reach;
  return svg(
    "g",
    { class: `badge ${role} tone-${tone}` },
    svg("rect", { x: place.x - reach, y: place.y - reach, width: 2 * reach, height: 2 * reach, rx }),
    glyph(digit, place, "ink"),
    STRUCK.includes(role) && strike(place, reach),
  );
}

/**
 * Writes a group's name in each of its cells, at a place that no candidate takes.
 * @param {Board} board
 * @param {Drawing["groups"]} groups
 */
function groupNames({ layout, contents }, groups) {
  const digits = range(layout.side).map((index) => index + 1);
  const free = contents.map(({ centre = [] }) => digits.filter((digit) => !centre.includes(digit)));
  return groups.flatMap(({ name, cells }, tone) =>
    cells.map((cell) => {
      const { x, y, size } = layout.placeOf(cell, free[cell].shift() ?? 1);
      const height = size * 1.2;
      return svg(
        "text",
        { class: `group-name tone-${tone}`, x, y: y + height * 0.364, "font-size": height },
        name,
      );
    }),
  );
}

/** @param {Layout} layout Numbers the rows and columns, since the words of a step name them. */
function coordinates({ side, isLarge }) {
  const gap = side * CELL * 0.02;
  const labels = range(side).flatMap((index) => {
    const [middle, number] = [(index + 0.5) * CELL, String(index + 1)];
    return [
      svg("text", { x: middle, y: -gap * 0.6 }, number),
      svg("text", { x: -gap, y: middle + gap * 0.45 }, number),
    ];
  });
  return svg("g", { class: "coordinates", "font-size": gap * (isLarge ? 1.15 : 1.4) }, ...labels);
}
