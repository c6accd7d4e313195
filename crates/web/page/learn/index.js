// The pages that teach: rules, strategies, lessons, and whole solutions.

/** @import { WalkthroughFrame, ListedLesson, Walkthrough } from "../engine/protocol.js" */
import { locale } from "../board/symbols.js";
import { ask } from "../engine/ask.js";
import { html, icon } from "../ui/dom.js";
import { say } from "../ui/words.js";
import { lessonSection, lessonTitle } from "./lesson.js";
import { rulesPage } from "./rules.js";
import { Stepper } from "./stepper.js";

/** @param {{name: string, rest: string, signal: AbortSignal}} visit */
export async function page({ name, rest, signal }) {
  if (name === "rules") return rulesPage(await ask("geometry", { box: [3, 3] }, signal));
  if (name === "steps")
    return solutionPage(
      "steps",
      await ask("explain", { link: rest, locale: locale() }, signal),
      ({ title }) => title,
      signal,
    );
  const lessons = await ask("lessons", { locale: locale() }, signal);
  if (name === "example") {
    const titleOf = (/** @type {WalkthroughFrame} */ { lesson }) =>
      `${lessons.findIndex(({ id }) => id === lesson) + 1}. ${say(`strategy-${lesson}`)}`;
    return solutionPage("example", await ask("example", { locale: locale() }, signal), titleOf, signal);
  }
  const index = lessons.findIndex(({ id }) => id === rest);
  return index < 0 ? strategyPage(lessons, signal) : lessonPage(lessons, index, signal);
}

/**
 * @param {ListedLesson[]} lessons
 * @param {AbortSignal} signal
 */
async function strategyPage(lessons, signal) {
  const strategies = lessons.filter((lesson) => lesson.is_strategy);
  const further = lessons.filter((lesson) => !lesson.is_strategy);
  const sections = strategies.map((lesson, index) => {
    const heading = html(
      "h2",
      {},
      html("span", { class: "number" }, String(index + 1)),
      " ",
      lessonTitle(lesson),
    );
    return lessonSection(lesson, heading, signal);
  });
  const listOfLevel = (/** @type {number} */ level) => {
    const links = further
      .filter((lesson) => lesson.level === level)
      .map((lesson) => html("li", {}, linkTo(lesson)));
    return [html("h3", {}, say(`level-${level}`)), html("ul", { class: "lesson-list" }, ...links)];
  };
  return html(
    "article",
    {},
    html("h1", {}, say("nav-learn")),
    html("p", { class: "lead" }, say("learn-lead")),
    ...(await Promise.all(sections)),
    html(
      "a",
      { class: "banner", href: "#example" },
      html("strong", {}, say("example-title")),
      html("span", {}, say("example-lead")),
      icon("next"),
    ),
    html("h2", {}, say("learn-further")),
    ...[...new Set(further.map(({ level }) => level))].flatMap(listOfLevel),
  );
}

/**
 * @param {ListedLesson[]} lessons
 * @param {number} index
 * @param {AbortSignal} signal
 */
async function lessonPage(lessons, index, signal) {
  const [before, lesson, after] = [-1, 0, 1].map((step) => lessons[index + step]);
  const heading = html(
    "div",
    {},
    html("p", { class: "eyebrow" }, say(`level-${lesson.level}`)),
    html("h1", {}, lessonTitle(lesson)),
  );
  return html(
    "article",
    {},
    await lessonSection(lesson, heading, signal),
    html(
      "nav",
      { class: "neighbours", "aria-label": say("learn-further") },
      before && html("a", { href: `#learn/${before.id}` }, icon("back"), lessonTitle(before)),
      html("a", { href: "#learn" }, say("learn-all")),
      after && html("a", { href: `#learn/${after.id}` }, lessonTitle(after), icon("next")),
    ),
  );
}

/**
 * @param {"steps" | "example"} name
 * @param {Walkthrough} walkthrough
 * @param {(frame: WalkthroughFrame) => string} titleOf
 * @param {AbortSignal} signal
 */
function solutionPage(name, walkthrough, titleOf, signal) {
  const label = say(`${name}-title`);
  const stepper = new Stepper(walkthrough, {
    label,
    titleOf: (frame) => html("a", { href: `#learn/${frame.lesson}` }, titleOf(frame)),
    ending: say(`${name}-end`),
    signal,
  });
  const about = html("div", { class: "about" }, html("h1", {}, label), html("p", {}, say(`${name}-lead`)));
  return html("article", { class: "walkthrough" }, about, stepper.board.element, stepper.element);
}

/** @param {ListedLesson} lesson */
function linkTo(lesson) {
  return html("a", { href: `#learn/${lesson.id}` }, lessonTitle(lesson));
}
