// A variant's page: its rules in words and pictures, a game to start, and its lessons.

/** @import { BoardGeometry, ListedLesson, SamplePuzzle } from "../engine/protocol.js" */
/** @import { Visit } from "../ui/router.js" */
import { Board } from "../board/board.js";
import { ask } from "../engine/ask.js";
import { beginNew } from "../play/begin.js";
import { Progress, button } from "../ui/controls.js";
import { html, icon } from "../ui/dom.js";
import { parts } from "../ui/lazy.js";
import { say, variantTitle } from "../ui/words.js";
import { banner } from "./banner.js";
import { figure } from "./figure.js";
import { lessonLists } from "./lesson.js";

/** Listed here, so that the classic rules can link to them before the larger part of the engine has loaded. */
export const COURSES = ["killer", "jigsaw", "diagonal"];

const EASY = 2;
const SHOWN_CAGE_SIZE = 3;

/** The way to each variant's page. */
export function courseLinks() {
  const linkTo = (/** @type {string} */ variant) =>
    banner(`rules/${variant}`, variantTitle([variant]), say(`course-${variant}-teaser`), "course-link");
  return [html("h2", {}, say("course-list")), html("div", { class: "courses" }, ...COURSES.map(linkTo))];
}

/**
 * @param {string} variant
 * @param {ListedLesson[]} lessons Its own.
 * @param {Visit} visit
 */
export async function coursePage(variant, lessons, { signal }) {
  const sample = await ask("sample", { variant }, signal);
  const { side, variant: rules } = sample.geometry;
  // Drawing a board chooses the symbols that the sentences name.
  const pictures = figures(variant, sample);
  const sentences = rules ? parts.variant.sentencesOf(rules, side) : [];
  const progress = new Progress(signal);
  const kind = { size: side, variants: [variant], levels: [EASY] };
  const play = () => progress.run("loading", (task) => beginNew(kind, EASY, task));
  return html(
    "article",
    { class: "course" },
    html("h1", {}, say("course-title", { variant: variantTitle([variant]) })),
    html("p", { class: "lead" }, sentences.join(" ")),
    html("div", { class: "figures" }, ...pictures),
    html(
      "div",
      { class: "actions" },
      button(say("course-play"), play, { kind: "primary", symbol: "play" }),
      progress.element,
    ),
    html("h2", {}, say("course-lessons")),
    html("p", {}, say(`course-${variant}-lessons`)),
    ...lessonLists(lessons),
    html("div", { class: "neighbours" }, html("a", { href: "#learn" }, icon("back"), say("course-classic"))),
  );
}

/**
 * The puzzle, some cells that the variant's rule binds, and the solution.
 * @param {string} variant
 * @param {SamplePuzzle} sample
 */
function figures(variant, { geometry, givens, solution }) {
  const bound = boundCells(geometry);
  const digits = bound.map((cell) => solution[cell]);
  const values = { digits: digits.join(" + "), sum: digits.reduce((sum, digit) => sum + digit) };
  /** @type {(id: string, isShown: (cell: number) => boolean, lit?: number[]) => HTMLElement} */
  const showing = (id, isShown, lit = []) => {
    const board = new Board({ isEditable: false });
    const contents = solution.map((digit, cell) =>
      isShown(cell) ? { digit, given: givens[cell] > 0 || lit.includes(cell) } : {},
    );
    board.show(geometry, contents);
    for (const cell of lit) board.picture.draw(cell, contents[cell], "same");
    return figure(board.picture, html("h2", {}, say(`course-${id}`)), say(`course-${variant}-${id}`, values));
  };
  return [
    showing("puzzle", (cell) => givens[cell] > 0),
    showing("rule", (cell) => bound.includes(cell), bound),
    showing("solution", () => true),
  ];
}

/** @param {BoardGeometry} geometry One cage, the region that winds the most, or both diagonals. */
function boundCells({ units, side, variant }) {
  const cage = variant?.clues.find(({ cells }) => cells.length === SHOWN_CAGE_SIZE);
  const ofKind = (/** @type {string} */ wanted) =>
    units.filter(({ kind }) => kind === wanted).map(({ cells }) => cells);
  const spread = (/** @type {number[]} */ cells) =>
    new Set(cells.map((cell) => cell % side)).size *
    new Set(cells.map((cell) => Math.floor(cell / side))).size;
  const [region] = ofKind("region").sort((one, other) => spread(other) - spread(one));
  return cage?.cells ?? region ?? ofKind("diagonal").flat();
}
