// Figures and colours in place of digits. They are the same as on printed sheets.

/** @import { Symbols } from "./symbols.js" */
import { svg } from "../ui/dom.js";
import { say } from "../ui/words.js";

/** Each is about 10 wide. Past the last, they start again in solid ink. */
const FIGURES = Object.entries({
  circle:
    "M4.7 0C4.7 2.6 2.6 4.7 0 4.7C-2.6 4.7 -4.7 2.6 -4.7 0C-4.7 -2.6 -2.6 -4.7 0 -4.7C2.6 -4.7 4.7 -2.6 4.7 0Z",
  square: "M-4.2 -4.2L4.2 -4.2L4.2 4.2L-4.2 4.2Z",
  triangle: "M0 -4.6L5 4.2L-5 4.2Z",
  star: "M0 -4.9L1.4 -1.4L5.1 -1.2L2.2 1.2L3.2 4.9L0 2.9L-3.2 4.9L-2.2 1.2L-5.1 -1.2L-1.4 -1.4Z",
  heart: "M0 4.7C-2 2.8 -5 0.8 -5 -1.7C-5 -4.9 -1 -5.3 0 -2.3C1 -5.3 5 -4.9 5 -1.7C5 0.8 2 2.8 0 4.7Z",
  moon: "M2.6 -4.6C-1 -5.6 -4 -3 -4 0C-4 3 -1 5.6 2.6 4.6C0.6 3.7 -0.6 2 -0.6 0C-0.6 -2 0.6 -3.7 2.6 -4.6Z",
  cross:
    "M-1.6 -4.7L1.6 -4.7L1.6 -1.6L4.7 -1.6L4.7 1.6L1.6 1.6L1.6 4.7L-1.6 4.7L-1.6 1.6L-4.7 1.6L-4.7 -1.6L-1.6 -1.6Z",
  diamond: "M0 -5L3.5 0L0 5L-3.5 0Z",
  arrow: "M-4.7 -1.7L0.3 -1.7L0.3 -4.4L5 0L0.3 4.4L0.3 1.7L-4.7 1.7Z",
  hourglass: "M-3.8 -4.6L3.8 -4.6L0.6 0L3.8 4.6L-3.8 4.6L-0.6 0Z",
  bolt: "M1.8 -5L0.9 -1.2L3.8 -1.2L-1.8 5L-0.9 1.2L-3.8 1.2Z",
  dome: "M-5 2.6C-5 -0.6 -2.8 -2.8 0 -2.8C2.8 -2.8 5 -0.6 5 2.6Z",
  crown: "M-4.8 -3.6L-2.2 0L0 -4L2.2 0L4.8 -3.6L3.8 3.8L-3.8 3.8Z",
});

const COLOURS = Object.entries({
  red: [225, 45, 45],
  yellow: [255, 235, 70],
  blue: [20, 55, 175],
  green: [75, 185, 85],
  orange: [255, 155, 25],
  purple: [125, 40, 150],
  "sky-blue": [150, 215, 255],
  brown: [165, 110, 60],
  black: [25, 25, 25],
  pink: [255, 175, 205],
  teal: [0, 125, 125],
  grey: [175, 175, 175],
  white: [255, 255, 255],
  lime: [195, 240, 110],
  maroon: [120, 15, 40],
  lavender: [205, 180, 245],
  "dark-green": [15, 85, 35],
  magenta: [235, 45, 190],
  peach: [255, 220, 180],
  olive: [135, 135, 15],
  turquoise: [55, 220, 210],
  slate: [80, 90, 110],
  gold: [205, 165, 35],
  cornflower: [70, 130, 240],
  salmon: [250, 125, 110],
});

/** @param {number} digit */
function figureOf(digit) {
  const [name, d] = FIGURES[(digit - 1) % FIGURES.length];
  return { name, d, isSolid: digit > FIGURES.length };
}

/** @type {Symbols} */
const figures = {
  name: (digit) => say(`figure-${figureOf(digit).name}`, { ink: figureOf(digit).isSolid ? "solid" : "open" }),
  draw(digit, size) {
    const { d, isSolid } = figureOf(digit);
    return svg("path", { d, class: isSolid ? "figure solid" : "figure", transform: `scale(${size / 11})` });
  },
};

/** @type {Symbols} Each colour also carries its figure, for those who cannot tell colours apart. */
const colours = {
  name: (digit) => say(`colour-${COLOURS[digit - 1][0]}`),
  draw(digit, size) {
    const [red, green, blue] = COLOURS[digit - 1][1];
    const { d, isSolid } = figureOf(digit);
    const swatch = { class: "swatch", x: -10, y: -10, width: 20, height: 20, rx: isSolid ? 10 : 5 };
    return svg(
      "g",
      { transform: `scale(${size / 19})` },
      svg("rect", { ...swatch, fill: `rgb(${red} ${green} ${blue})` }),
      svg("path", { d, fill: 0.3 * red + 0.59 * green + 0.11 * blue < 150 ? "white" : "black" }),
    );
  },
};

export const DRAWN = { figures, colours };
