// The keys on the screen: one for each digit, and one that erases, which counts as digit 0.

/** @import { Board } from "./board.js" */
import { fill, html, icon, range, set, svg } from "../ui/dom.js";
import { language, say } from "../ui/words.js";
import { glyph, nameOf, style } from "./symbols.js";

/** How many colours a cell can be painted with. */
export const PAINTS = 9;

/** The most keys in a row on a phone, and on one that is short of height. */
const MOST_KEYS_IN_ROW = { narrow: 7, dense: 9 };

export class Keypad {
  element = html("div", { class: "keys", role: "group" });
  /** @type {HTMLButtonElement[]} */
  #keys = [];
  #built = "";

  /**
   * @param {(digit: number) => void} onPress
   * @param {Board} [board] When it is large, its key for zooming comes last.
   */
  constructor(onPress, board) {
    this.onPress = onPress;
    this.board = board;
  }

  /**
   * @param {number} side
   * @param {{mode?: string, remaining?: number[], held?: number}} state `held` is set in digit-first entry.
   */
  show(side, { mode = "digit", remaining, held } = {}) {
    const wanted = [side, mode, style, language].join();
    if (wanted !== this.#built) this.#build(side, mode);
    this.#built = wanted;
    this.#keys.forEach((key, digit) => {
      set(key, { "aria-pressed": held !== undefined && String(held === digit) });
      const count = digit > 0 && mode !== "colour" ? remaining?.[digit - 1] : undefined;
      if (count === undefined) return;
      set(key, { "data-left": count, "aria-label": say("key-left", { digit: nameOf(digit), count }) });
    });
  }

  /**
   * @param {number} side
   * @param {string} mode
   */
  #build(side, mode) {
    const focused = this.#keys.findIndex((key) => key === document.activeElement);
    this.#keys = range(side + 1).map((digit) => {
      const key = html("button", { class: "key", "data-digit": digit, click: () => this.onPress(digit) });
      if (digit === 0) return fill(key, icon("erase"), html("span", {}, say("key-erase")));
      const isPaint = mode === "colour";
      if (isPaint && digit > PAINTS) return set(key, { disabled: true, "aria-label": nameOf(digit) });
      const face = isPaint
        ? [
            svg("circle", { class: `paint-${digit}`, r: 46 }),
            svg("text", { y: 15, "font-size": 42 }, String(digit)),
          ]
        : [glyph(digit, { x: 0, y: 0, size: mode === "digit" ? 78 : 48 }, "")];
      const picture = svg(
        "svg",
        { class: "face", viewBox: "-50 -50 100 100", "aria-hidden": "true" },
        ...face,
      );
      return fill(
        set(key, { "aria-label": isPaint ? say("paint", { colour: digit }) : nameOf(digit) }),
        picture,
      );
    });
    const keys = [...this.#keys.slice(1), this.#keys[0]];
    if (this.board?.layout.isLarge) keys.push(this.board.zoomKey);
    for (const [name, most] of Object.entries(MOST_KEYS_IN_ROW)) {
      const rows = Math.ceil(keys.length / most);
      this.element.style.setProperty(`--${name}`, String(Math.ceil(keys.length / rows)));
      this.element.style.setProperty(`--${name}-rows`, String(rows));
    }
    this.element.style.setProperty("--wide", String(Math.ceil(Math.sqrt(side))));
    fill(set(this.element, { "aria-label": say("key-title") }), ...keys);
    this.#keys[focused]?.focus();
  }
}
