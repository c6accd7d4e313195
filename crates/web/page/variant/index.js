// What a board adds for a variant's rules. It loads with the first answer that has any.

/** @import { Board } from "../board/board.js" */
/** @import { VariantGeometry } from "../engine/protocol.js" */
import { CELL } from "../board/layout.js";
import { fill, set, svg } from "../ui/dom.js";
import { language, variantTitle } from "../ui/words.js";
import { layersOf } from "./decorations.js";
import { VariantSpeech } from "./speech.js";

export { tipOf } from "./tip.js";
export { coverOf, sentencesOf } from "./rules.js";

/** Marks keep inside a cage's outline, and below its sum. */
const MARKS_IN_CAGE = { across: 0.82, down: 0.72, size: 0.85, lower: 7 };

/** They also keep clear of the dots and letters on a cell's edges. */
const MARKS_AMONG_DOTS = { across: 0.88, down: 0.88, size: 0.9, lower: 0 };

/** The room for the numbers outside a side of the grid, in the picture's units. */
const OUTSIDE = 80;

/** The band under the grid that names rules, and its letters, as shares of the grid's side. */
const CAPTION = { height: 0.075, letters: 0.04 };

export class VariantBoard {
  #caption = svg("text", { class: "undrawn" });
  #captionLanguage = "";

  /**
   * @param {Board} board It has just been given a new picture.
   * @param {VariantGeometry} rules
   */
  constructor({ layout, picture, element }, rules) {
    this.rules = rules;
    this.speech = new VariantSpeech(layout, rules);
    this.extent = layout.side * CELL;
    const { behind, above, sums } = layersOf(rules.decorations);
    picture.under.before(behind);
    picture.contents.before(above);
    picture.element.append(sums);
    picture.element.classList.add("variant");
    picture.element.classList.toggle("numeric", rules.is_numeric);
    picture.element.classList.toggle("jigsaw", rules.names.includes("jigsaw"));
    if (rules.decorations.some(({ type }) => type === "cage")) layout.marks = MARKS_IN_CAGE;
    else if (above.hasChildNodes()) layout.marks = MARKS_AMONG_DOTS;
    this.#makeRoom(element, picture.element);
  }

  /**
   * Shrinks the grid inside the board, if anything is drawn outside it.
   * @param {HTMLElement} board
   * @param {Element} picture
   */
  #makeRoom(board, picture) {
    const { extent, rules } = this;
    const places = rules.decorations.flatMap((each) => (each.type === "label" ? [each.at] : []));
    const [[left, right], [top, bottom]] = [0, 1].map((axis) => [
      places.some((at) => at[axis] < 0) ? OUTSIDE : 0,
      places.some((at) => at[axis] > extent) ? OUTSIDE : 0,
    ]);
    const band = rules.undrawn.length > 0 ? extent * CAPTION.height : 0;
    const [width, height] = [left + extent + right, top + extent + bottom + band];
    if (width === extent && height === extent) return;
    const whole = Math.max(width, height);
    const shares = {
      left: left + (whole - width) / 2,
      top: top + (whole - height) / 2,
      size: extent,
    };
    for (const [name, length] of Object.entries(shares))
      board.style.setProperty(`--grid-${name}`, String(length / whole));
    picture.classList.add("inset");
    set(this.#caption, { x: extent / 2, y: extent + bottom + band * 0.74 });
    picture.append(svg("rect", { class: "lines thick frame", width: extent, height: extent }), this.#caption);
  }

  /** Names the rules that have no drawing, in the present language. */
  update() {
    if (this.#captionLanguage === language) return;
    this.#captionLanguage = language;
    const text = variantTitle(this.rules.undrawn);
    // A letter is about 0.55 of its height wide.
    const size = this.extent * Math.min(CAPTION.letters, 1 / (0.55 * text.length));
    fill(set(this.#caption, { "font-size": size }), text);
  }
}
