// An exercise: one move to find with a lesson's technique. It is no game, and touches none.

/** @import { CellContent, ListedLesson, PracticeTask, Walkthrough } from "../engine/protocol.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Visit } from "../ui/router.js" */
import { annotate } from "../board/drawing.js";
import { spoken } from "../board/spoken.js";
import { locale } from "../board/symbols.js";
import { ask, randomSeed } from "../engine/ask.js";
import { countSolved } from "../store/lessons.js";
import { settings } from "../store/settings.js";
import { button } from "../ui/controls.js";
import { fill, html, set } from "../ui/dom.js";
import { load } from "../ui/lazy.js";
import { announce, explain, report } from "../ui/notices.js";
import { go } from "../ui/router.js";
import { say } from "../ui/words.js";
import { MoveEntry } from "./entry.js";
import { caseTitle, lessonAddress, lessonTitle } from "./lesson.js";
import { progressLine } from "./progress.js";
import { Stepper } from "./stepper.js";

/** @typedef {{cell: number, digit: number}} Move */

/**
 * @typedef {object} Attempt How far the learner is with the exercise. It outlasts a reload.
 * @property {boolean} [hasMissed]
 * @property {"look" | "answer"} [help] What the learner has asked to see.
 * @property {Move} [right] The move that solved it.
 * @property {number} [step] Of the answer.
 */

/**
 * @param {ListedLesson} lesson
 * @param {number} seed
 * @param {Visit} visit
 */
export async function practicePage(lesson, seed, { signal, place }) {
  const task = await ask("practise", { id: lesson.id, seed, locale: locale() }, signal);
  if (task.answer.geometry.variant) await load("variant");
  signal.throwIfAborted();
  const practice = new Practice(lesson, seed, task, /** @type {Attempt} */ (place), signal);
  await practice.begin();
  return practice.element;
}

class Practice {
  #task = html("p", { class: "task" });
  #message = html("p", { class: "feedback" });
  #actions = html("div", { class: "actions" });
  element = html("article", { class: "practice" });
  /** Only the last move is answered. */
  #judging = new AbortController();

  /**
   * @param {ListedLesson} lesson
   * @param {number} seed
   * @param {PracticeTask} task
   * @param {Attempt} attempt
   * @param {AbortSignal} signal
   */
  constructor(lesson, seed, task, attempt, signal) {
    this.lesson = lesson;
    this.seed = seed;
    this.task = task;
    this.attempt = attempt;
    this.signal = signal;
    const technique = caseTitle(lesson, task.technique) || lessonTitle(lesson);
    this.title = say("practice-title", { technique });
    this.heading = html("div", { class: "about" }, html("h1", {}, this.title), this.#task);
    this.tip = say(`practice-${task.goal}-tip${settings.digitFirst ? "-first" : ""}`);
    this.entry = new MoveEntry(task.goal, (move) => this.#try(move), signal);
    signal.addEventListener("abort", () => this.#judging.abort());
  }

  async begin() {
    const { right, help } = this.attempt;
    const judgement = right && (await this.#judge(right));
    if (judgement?.verdict === "right") return this.#showAnswer(judgement.answer);
    if (help === "answer") return this.#showAnswer(this.task.answer);

    const { geometry, frames } = this.task.answer;
    /** @type {CellContent[]} */
    const contents = frames[0].changes.map(([, content]) =>
      frames[0].shows_candidates ? content : { ...content, centre: [] },
    );
    const { board, keypad } = this.entry;
    this.entry.show(geometry, contents, this.title);
    fill(this.#task, say(`practice-${this.task.goal}`));
    fill(this.element, this.heading, board.element, this.#message, keypad.element, this.#actions);
    if (help) this.#showWhereToLook();
    else {
      this.#tell("tip", this.tip);
      this.#offer("practice-look", "hint", () => this.#showWhereToLook());
    }
  }

  /** @param {Move} move */
  #judge(move) {
    this.#judging.abort();
    this.#judging = new AbortController();
    const exercise = { id: this.lesson.id, seed: this.seed, locale: locale() };
    return ask("judge", { exercise, ...move }, this.#judging.signal);
  }

  /** @param {Move | undefined} move There is none if no cell was chosen. */
  async #try(move) {
    if (!move) return this.#speak("impossible", this.tip);
    const judgement = await this.#judge(move).catch((error) => {
      if (error.name !== "AbortError") this.#speak("impossible", explain(error));
    });
    if (!judgement) return;
    if (judgement.verdict === "right") {
      countSolved(this.lesson.id, !this.attempt.hasMissed && !this.attempt.help);
      Object.assign(this.attempt, { right: move, step: judgement.answer.frames.length - 1 });
      return this.#finish(judgement.answer);
    }
    const { verdict, text, drawing } = judgement;
    annotate(this.entry.board, drawing);
    if (verdict === "impossible") return this.#speak(verdict, text);
    this.attempt.hasMissed = true;
    this.#speak(verdict, text, say(`practice-${verdict}`));
  }

  #showWhereToLook() {
    const [{ text, drawing }] = this.task.answer.frames;
    this.attempt.help = "look";
    annotate(this.entry.board, drawing);
    this.#speak("hint", text);
    this.#offer("practice-show", "steps", () => {
      Object.assign(this.attempt, { help: "answer", step: 1 });
      this.#finish(this.task.answer);
    });
  }

  /** @param {Walkthrough} answer */
  #finish(answer) {
    this.#judging.abort();
    this.#showAnswer(answer);
    const { text } = answer.frames[this.attempt.step ?? 0];
    announce([this.attempt.right && say("practice-right"), spoken(text)].filter(Boolean).join(" "));
    this.#actions.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {Walkthrough} answer */
  #showAnswer(answer) {
    const { attempt, signal } = this;
    this.entry.stop();
    const stepper = new Stepper(answer, {
      label: this.title,
      titleOf: () => attempt.right && say("practice-right"),
      start: attempt.step,
      onStep: (step) => (attempt.step = step),
      signal,
    });
    fill(this.#task, attempt.right ? progressLine(this.lesson.id) : say("practice-shown"));
    this.#offer("practice-another", "restart", () => this.#goToAnother(), "primary");
    this.element.classList.toggle("right", Boolean(attempt.right));
    fill(this.element, this.heading, stepper.board.element, stepper.element, this.#actions);
  }

  async #goToAnother() {
    const { id } = this.lesson;
    const seed = randomSeed();
    try {
      // This page stays if the engine is away, which it would not once the address had changed.
      await ask("practise", { id, seed }, this.signal);
      await go(`practise/${id}/${seed}`, { replaces: true });
    } catch (error) {
      if (!this.signal.aborted) report(error);
    }
  }

  /**
   * Sets the button that leads on, beside the one that leads back.
   * @param {string} id
   * @param {string} symbol
   * @param {() => unknown} click
   */
  #offer(id, symbol, click, kind = "secondary") {
    const hadFocus = this.#actions.contains(document.activeElement);
    const onward = button(say(id), click, { kind, symbol });
    const back = () => go(lessonAddress(this.lesson), { returns: true });
    fill(this.#actions, onward, button(say("practice-back"), back, { kind: "plain" }));
    if (hadFocus) onward.focus({ preventScroll: true });
  }

  /**
   * @param {string} tone
   * @param {Child[]} content
   */
  #tell(tone, ...content) {
    fill(set(this.#message, { "data-tone": tone }), html("span", {}, ...content));
  }

  /**
   * Says something on the screen and aloud.
   * @param {string} tone
   * @param {string} text
   */
  #speak(tone, text, title = "") {
    this.#tell(tone, title && html("strong", {}, `${title} `), text);
    announce(`${title} ${spoken(text)}`);
  }
}
