// The pages that teach: rules, strategies, lessons, exercises and whole solutions.

/** @import { WalkthroughFrame, ListedLesson, Walkthrough } from "../engine/protocol.js" */
/** @import { Visit } from "../ui/router.js" */
import { locale } from "../board/symbols.js";
import { ask } from "../engine/ask.js";
import { offerPuzzle } from "../enter/on-screen.js";
import { session } from "../play/session.js";
import { html, icon } from "../ui/dom.js";
import { say, variantTitle } from "../ui/words.js";
import { banner } from "./banner.js";
import { COURSES, courseLinks, coursePage } from "./course.js";
import { lessonLists, lessonSection, lessonTitle } from "./lesson.js";
import { practicePage } from "./practice.js";
import { rulesPage } from "./rules.js";
import { Stepper } from "./stepper.js";

/** @param {Visit} visit */
export async function page(visit) {
  const { name, rest, signal } = visit;
  if (name === "rules" && !COURSES.includes(rest)) return rulesPage(visit);
  if (name === "steps") {
    const steps = await ask("explain", { link: rest, locale: locale() }, signal);
    offerPuzzle(rest, signal);
    session.noteSolutionSeen(rest);
    return solutionPage(steps, ({ title }) => title, visit);
  }
  const lessons = await ask("lessons", { locale: locale() }, signal);
  if (name === "example") {
    const titleOf = (/** @type {WalkthroughFrame} */ { lesson }) =>
      `${lessons.findIndex(({ id }) => id === lesson) + 1}. ${say(`strategy-${lesson}`)}`;
    return solutionPage(await ask("example", { locale: locale() }, signal), titleOf, visit);
  }
  const [id, seed] = rest.split("/");
  const lessonsOf = (/** @type {string | null | undefined} */ variant) =>
    lessons.filter((each) => each.variant === variant);
  if (name === "rules") return coursePage(id, lessonsOf(id), visit);
  const lesson = lessons.find((each) => each.id === id);
  if (!lesson) return strategyPage(lessons, visit);
  if (name === "learn") return lessonPage(lesson, lessonsOf(lesson.variant), visit);
  // An address with no seed, or a damaged one, still names an exercise: the first.
  return practicePage(lesson, Number(seed) >>> 0, visit);
}

/**
 * @param {ListedLesson[]} lessons
 * @param {Visit} visit
 */
async function strategyPage(lessons, visit) {
  const strategies = lessons.filter((lesson) => lesson.is_strategy);
  const further = lessons.filter((lesson) => !lesson.is_strategy && !lesson.variant);
  const sections = strategies.map((lesson, index) => {
    const heading = html(
      "h2",
      {},
      html("span", { class: "number" }, String(index + 1)),
      " ",
      lessonTitle(lesson),
    );
    return lessonSection(lesson, heading, visit);
  });
  return html(
    "article",
    {},
    html("h1", {}, say("nav-learn")),
    html("p", { class: "lead" }, say("learn-lead")),
    ...(await Promise.all(sections)),
    banner("example", say("example-title"), say("example-lead")),
    html("h2", {}, say("learn-further")),
    ...lessonLists(further),
    ...courseLinks(),
  );
}

/**
 * @param {ListedLesson} lesson
 * @param {ListedLesson[]} series The classic lessons, or those of its variant.
 * @param {Visit} visit
 */
async function lessonPage(lesson, series, visit) {
  const [before, after] = [-1, 1].map((step) => series[series.indexOf(lesson) + step]);
  const variant = lesson.variant && variantTitle([lesson.variant]);
  const all = variant
    ? html("a", { href: `#rules/${lesson.variant}` }, say("course-all", { variant }))
    : html("a", { href: "#learn" }, say("learn-all"));
  // A hint links here by the technique's usual name, which is not a strategy's title.
  const facts = [variant, say(`level-${lesson.level}`), lesson.is_strategy && lesson.technique];
  const heading = html(
    "div",
    {},
    html("p", { class: "eyebrow" }, facts.filter(Boolean).join(" · ")),
    html("h1", {}, lessonTitle(lesson)),
  );
  return html(
    "article",
    {},
    await lessonSection(lesson, heading, visit),
    html(
      "nav",
      { class: "neighbours", "aria-label": say("learn-further") },
      before && html("a", { href: `#learn/${before.id}` }, icon("back"), lessonTitle(before)),
      all,
      after && html("a", { href: `#learn/${after.id}` }, lessonTitle(after), icon("next")),
    ),
  );
}

/**
 * @param {Walkthrough} walkthrough
 * @param {(frame: WalkthroughFrame) => string} titleOf
 * @param {Visit} visit
 */
function solutionPage(walkthrough, titleOf, { name, place, signal }) {
  const label = say(`${name}-title`);
  const stepper = new Stepper(walkthrough, {
    label,
    titleOf: (frame) =>
      frame.lesson ? html("a", { href: `#learn/${frame.lesson}` }, titleOf(frame)) : titleOf(frame),
    ending: say(`${name}-end`),
    start: Number(place.step ?? 0),
    onStep: (step) => (place.step = step),
    signal,
  });
  const about = html("div", { class: "about" }, html("h1", {}, label), html("p", {}, say(`${name}-lead`)));
  return html("article", { class: "walkthrough" }, about, stepper.board.element, stepper.element);
}
