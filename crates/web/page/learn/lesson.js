/** @import { ListedLesson } from "../engine/protocol.js" */
/** @import { Visit } from "../ui/router.js" */
import { locale } from "../board/symbols.js";
import { ask, randomSeed } from "../engine/ask.js";
import { Progress, button } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { go } from "../ui/router.js";
import { say } from "../ui/words.js";
import { progressBadge, progressLine } from "./progress.js";
import { Stepper } from "./stepper.js";

/** @type {Map<string, string>} The page on which each lesson was last shown. A strategy is on two. */
const addresses = new Map();

/** @param {ListedLesson} lesson */
export function lessonAddress({ id }) {
  return addresses.get(id) ?? `learn/${id}`;
}

/** @param {ListedLesson} lesson */
export function lessonTitle({ id, technique, is_strategy: isStrategy }) {
  return isStrategy || !technique ? say(`strategy-${id}`) : technique;
}

/** @param {ListedLesson[]} lessons Links to them, under a heading for each level. */
export function lessonLists(lessons) {
  const itemOf = (/** @type {ListedLesson} */ lesson) =>
    html("li", {}, html("a", { href: `#learn/${lesson.id}` }, lessonTitle(lesson), progressBadge(lesson.id)));
  return [...new Set(lessons.map(({ level }) => level))].flatMap((level) => [
    html("h3", {}, say(`level-${level}`)),
    html("ul", { class: "lesson-list" }, ...lessons.filter((lesson) => lesson.level === level).map(itemOf)),
  ]);
}

/**
 * The technique of one board, in a lesson that covers several.
 * @param {ListedLesson} lesson
 * @param {string} technique
 */
export function caseTitle({ id }, technique) {
  return id === "pairs-and-triples" && technique;
}

/**
 * A lesson's idea, a board that shows it, and a way to practise it.
 * @param {ListedLesson} lesson
 * @param {HTMLElement} heading
 * @param {Visit} visit
 */
export async function lessonSection(lesson, heading, { fragment, place, signal }) {
  const { id } = lesson;
  addresses.set(id, fragment);
  const shown = /** @type {{seed: number, step: number}} */ (place[id] ??= { seed: 0, step: 0 });
  /** @type {(seed: number, task: AbortSignal) => ReturnType<typeof ask<"lesson">>} */
  const example = (seed, task) => ask("lesson", { id, seed, locale: locale() }, task);
  const label = lessonTitle(lesson);
  const stepper = new Stepper(await example(shown.seed, signal), {
    label,
    titleOf: ({ title }) => caseTitle(lesson, title),
    start: shown.step,
    onStep: (step) => (shown.step = step),
    signal,
  });
  const progress = new Progress(signal);
  const another = () =>
    progress.run("loading", async (task) => {
      const seed = randomSeed();
      stepper.load(await example(seed, task));
      shown.seed = seed;
    });
  const practise = () => go(`practise/${id}/${randomSeed()}`);
  return html(
    "section",
    { class: "walkthrough", "data-lesson": id },
    html("div", { class: "about" }, heading, html("p", {}, say(`lesson-${id}`))),
    stepper.board.element,
    stepper.element,
    html(
      "div",
      { class: "actions" },
      button(say("learn-practise"), practise, { symbol: "enter" }),
      button(say("learn-another"), another, { kind: "plain", symbol: "restart" }),
      progressLine(id),
      progress.element,
    ),
  );
}
