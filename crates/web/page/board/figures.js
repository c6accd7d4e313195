// Figures and colours in place of digits. They are the same as on printed sheets.

/** @import { SymbolSet } from "./symbols.js" */
import { svg } from "../ui/dom.js";
import { say } from "../ui/words.js";

/**
 * `crates/print` has the outlines and the colours, and `crates/web` makes this file from them.
 * A figure is about 10 wide. Past the last, they start again in solid ink.
 * @type {{figures: [name: string, outline: string][], colours: [name: string, rgb: number[]][]}}
 */
const { figures: FIGURES, colours: COLOURS } = await (await fetch("board/figures.json")).json();

/** On a colour with a lower luma than this, the figure is white. */
const DARK_BELOW = 150;

/** @param {number} digit */
function figureOf(digit) {
  const [name, d] = FIGURES[(digit - 1) % FIGURES.length];
  return { name, d, isSolid: digit > FIGURES.length };
}

/** @type {SymbolSet} */
const figures = {
  name: (digit) => say(`figure-${figureOf(digit).name}`, { ink: figureOf(digit).isSolid ? "solid" : "open" }),
  noun: (digit) => say("noun-figures", { id: figureOf(digit).name, name: figures.name(digit) }),
  draw(digit, size) {
    const { d, isSolid } = figureOf(digit);
    return svg("path", { d, class: isSolid ? "figure solid" : "figure", transform: `scale(${size / 11})` });
  },
};

/** @type {SymbolSet} Each colour also carries its figure, for those who cannot tell colours apart. */
const colours = {
  name: (digit) => say(`colour-${COLOURS[digit - 1][0]}`),
  noun: (digit) => say("noun-colours", { id: COLOURS[digit - 1][0], name: colours.name(digit) }),
  draw(digit, size) {
    const [red, green, blue] = COLOURS[digit - 1][1];
    const { d, isSolid } = figureOf(digit);
    const swatch = { class: "swatch", x: -10, y: -10, width: 20, height: 20, rx: isSolid ? 10 : 5 };
    return svg(
      "g",
      { transform: `scale(${size / 19})` },
      svg("rect", { ...swatch, fill: `rgb(${red} ${green} ${blue})` }),
      svg("path", { d, fill: 0.3 * red + 0.59 * green + 0.11 * blue < DARK_BELOW ? "white" : "black" }),
    );
  },
};

export const DRAWN = { figures, colours };
