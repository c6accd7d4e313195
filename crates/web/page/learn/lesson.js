/** @import { ListedLesson } from "../engine/protocol.js" */
import { locale } from "../board/symbols.js";
import { ask, randomSeed } from "../engine/ask.js";
import { begin } from "../play/begin.js";
import { Progress, button } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { say } from "../ui/words.js";
import { Stepper } from "./stepper.js";

/** @param {ListedLesson} lesson */
export function lessonTitle({ id, technique, is_strategy: isStrategy }) {
  return isStrategy || !technique ? say(`strategy-${id}`) : technique;
}

/**
 * A lesson's idea, a board that shows it, and a way to practise it.
 * @param {ListedLesson} lesson
 * @param {HTMLElement} heading
 * @param {AbortSignal} signal
 */
export async function lessonSection(lesson, heading, signal) {
  const { id } = lesson;
  /** @type {(seed: number, task: AbortSignal) => ReturnType<typeof ask<"lesson">>} */
  const example = (seed, task) => ask("lesson", { id, seed, locale: locale() }, task);
  const label = lessonTitle(lesson);
  const stepper = new Stepper(await example(0, signal), {
    label,
    titleOf: ({ title }) => !lesson.technique && id !== "missing-digits" && title,
    signal,
  });
  const progress = new Progress(signal);
  const another = () =>
    progress.run("loading", async (task) => stepper.load(await example(randomSeed(), task)));
  const practise = () =>
    progress.run("loading", async (task) =>
      begin(await ask("practise", { id, seed: randomSeed() }, task), { kind: "practice" }),
    );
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
      progress.element,
    ),
  );
}
