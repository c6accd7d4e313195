// The board as one SVG, in layers. A screen reader gets the grid that `Board` lays over it.

/** @import { CellContent } from "../engine/protocol.js" */
/** @import { Layout } from "./layout.js" */
import { fill, range, svg } from "../ui/dom.js";
import { CELL } from "./layout.js";
import { glyph, style } from "./symbols.js";

/** Corner marks take the corners, then the middles of the sides. */
const CORNERS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];

const MOST_MARKS_IN_LINE = 4;

export class Picture {
  /** @param {Layout} layout */
  constructor(layout) {
    this.layout = layout;
    const extent = layout.side * CELL;
    this.backgrounds = layout.cells.map((cell) => svg("rect", this.squareOf(cell)));
    this.cellGroups = layout.cells.map(() => svg("g"));
    /** What each cell last showed, so that only changed cells are built again. */
    this.shown = layout.cells.map(() => "");
    this.under = svg("g");
    this.contents = svg("g", { class: "contents" }, ...this.cellGroups);
    this.over = svg("g");
    this.element = svg(
      "svg",
      { class: "picture", viewBox: `0 0 ${extent} ${extent}`, "aria-hidden": "true" },
      svg("g", { class: "backgrounds" }, ...this.backgrounds),
      this.under,
      svg("path", { class: "lines", d: thinLines(layout.side) }),
      svg("path", { class: "lines thick", d: pathOf(layout.geometry.borders) }),
      this.contents,
      this.over,
    );
  }

  /** @param {number} cell */
  squareOf(cell) {
    const { x, y } = this.layout.centreOf(cell);
    return { x: x - CELL / 2, y: y - CELL / 2, width: CELL, height: CELL };
  }

  /**
   * @param {number} cell
   * @param {CellContent} content
   * @param {string} highlight The class that the selection gives the cell.
   * @param {number} [chosen] The digit to pick out among the marks.
   */
  draw(cell, content, highlight = "", chosen = 0) {
    const background = [highlight, content.given && "given", (content.conflict || content.wrong) && "faulty"];
    this.backgrounds[cell].setAttribute("class", background.filter(Boolean).join(" "));
    const isMarked = content.corner?.includes(chosen) || content.centre?.includes(chosen);
    const facts = JSON.stringify([content, isMarked && chosen, style]);
    if (facts === this.shown[cell]) return;
    this.shown[cell] = facts;
    const inside = content.digit
      ? this.digit(cell, content.digit, content)
      : this.marks(cell, content, chosen);
    fill(this.cellGroups[cell], ...(content.colour ? this.paint(cell, content.colour) : []), ...inside);
  }

  /**
   * The notch stands in another place for each colour, so that hue is not the only sign.
   * @param {number} cell
   * @param {number} colour
   */
  paint(cell, colour) {
    const square = this.squareOf(cell);
    const notch = { x: square.x + colour * 10 - 5, y: square.y + 92, width: 10, height: 8, class: "notch" };
    return [svg("rect", { ...square, class: `paint paint-${colour}` }), svg("rect", notch)];
  }

  /**
   * @param {number} cell
   * @param {number} digit
   * @param {CellContent} content
   */
  digit(cell, digit, { given, conflict, wrong }) {
    const centre = this.layout.centreOf(cell);
    const classes = [given ? "given-digit" : "entry", (conflict || wrong) && "faulty"];
    return [
      glyph(digit, centre, classes.filter(Boolean).join(" ")),
      conflict &&
        svg("path", { class: "error-mark", d: `M${centre.x - 24} ${centre.y + 36}q6-8 12 0t12 0 12 0 12 0` }),
      wrong && svg("path", { class: "error-mark", d: `M${centre.x - 30} ${centre.y + 30}l60-60` }),
    ];
  }

  /**
   * @param {number} cell
   * @param {CellContent} content
   * @param {number} chosen
   */
  marks(cell, { corner = [], centre = [] }, chosen) {
    const inCentre = centre.flatMap((digit, index) => {
      const place = corner.length
        ? this.betweenCorners(cell, centre, index)
        : this.layout.placeOf(cell, digit);
      const disc = { class: "chosen-mark", cx: place.x, cy: place.y, r: place.size * 0.6 };
      return [
        digit === chosen && svg("circle", disc),
        glyph(digit, place, digit === chosen ? "mark chosen" : "mark"),
      ];
    });
    const inCorners = corner.flatMap((digit, index) => {
      const [right, down] = CORNERS[index % CORNERS.length];
      const fits = corner.length <= CORNERS.length;
      const place = fits
        ? this.layout.markAt(cell, right * 33, down * 33, 24)
        : this.layout.placeOf(cell, digit);
      const side = place.size * 1.08;
      const tab = { x: place.x - side / 2, y: place.y - side / 2, width: side, height: side, rx: 6 };
      const isChosen = digit === chosen;
      return [
        svg("rect", { ...tab, class: isChosen ? "chosen-mark" : "tab" }),
        glyph(digit, place, isChosen ? "mark chosen" : "mark corner"),
      ];
    });
    return [...inCentre, ...inCorners];
  }

  /**
   * Corner marks cover the candidates' fixed places. A few candidates then line up, and more shrink.
   * @param {number} cell
   * @param {number[]} centre
   * @param {number} index
   */
  betweenCorners(cell, centre, index) {
    if (centre.length > MOST_MARKS_IN_LINE) return this.layout.placeOf(cell, centre[index], 54);
    return this.layout.markAt(cell, (index - (centre.length - 1) / 2) * 23, 0, 24);
  }
}

/** @param {number[][]} lines Each is `[x1, y1, x2, y2]`, counted in cells. */
function pathOf(lines) {
  return lines.map((line) => `M${line.map((at) => at * CELL).join(" ")}`).join("");
}

/** @param {number} side */
function thinLines(side) {
  const inner = range(side).slice(1);
  return pathOf([...inner.map((y) => [0, y, side, y]), ...inner.map((x) => [x, 0, x, side])]);
}
