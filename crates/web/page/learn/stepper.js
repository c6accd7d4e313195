// A board that the reader steps through.

/** @import { CellContent, WalkthroughFrame, Walkthrough } from "../engine/protocol.js" */
/** @import { Child } from "../ui/dom.js" */
import { Board } from "../board/board.js";
import { annotate } from "../board/drawing.js";
import { spoken } from "../board/spoken.js";
import { fill, html, icon, set } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { medal } from "../ui/ornaments.js";
import { say } from "../ui/words.js";

const SHORTEST_PAUSE_MS = 1200;
const MS_PER_LETTER = 12;
const EDGE_PX = 16;

/** @param {WalkthroughFrame} frame */
function wordsOf({ text, conclusion }) {
  return conclusion ? `${text} ${conclusion}` : text;
}

export class Stepper {
  board = new Board({ isEditable: false });
  #caption = html("div", { class: "caption" });
  /** @type {HTMLInputElement} */
  #slider = html("input", {
    type: "range",
    min: 1,
    "aria-label": say("walk-step"),
    input: () => this.#goTo(this.#slider.valueAsNumber - 1),
  });
  #counter = html("span", { class: "counter" });
  #back = html(
    "button",
    { class: "secondary square", "aria-label": say("walk-back"), click: () => this.#goTo(this.#index - 1) },
    icon("back"),
  );
  #next = html(
    "button",
    { class: "primary", click: () => this.#goTo(this.#index + 1) },
    html("span", {}, say("walk-next")),
    icon("next"),
  );
  #player = html("button", { class: "secondary square", click: () => this.#setPlaying(!this.#timer) });
  #index = 0;
  #timer = 0;

  /**
   * @param {Walkthrough} walkthrough
   * @param {object} options
   * @param {string} options.label Of the board.
   * @param {(frame: WalkthroughFrame) => Child} options.titleOf
   * @param {string} [options.ending] What to say about the solved board. A whole solution can also play itself.
   * @param {number} [options.start] The index of the frame to show first.
   * @param {(index: number) => void} [options.onStep] Hears of each frame that is shown.
   * @param {AbortSignal} options.signal
   */
  constructor(walkthrough, { label, titleOf, ending, start, onStep, signal }) {
    this.walkthrough = walkthrough;
    this.titleOf = titleOf;
    this.ending = ending;
    this.onStep = onStep;
    set(this.board.grid, { "aria-label": label });
    const controls = html(
      "div",
      { class: "stepping" },
      Boolean(ending) && this.#player,
      this.#slider,
      this.#counter,
      this.#back,
      this.#next,
    );
    this.element = html("div", { class: "narration" }, controls, this.#caption);
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
    this.load(walkthrough, start);
  }

  /**
   * @param {Walkthrough} walkthrough
   * @param {number} start If there is no such frame, the first is shown.
   */
  load(walkthrough, start = 0) {
    this.walkthrough = walkthrough;
    this.#slider.max = String(walkthrough.frames.length);
    this.#setPlaying(false);
    this.#show(walkthrough.frames[start] ? start : 0);
  }

  /** @param {number} index */
  #goTo(index) {
    const frame = this.walkthrough.frames[index];
    if (!frame) return;
    this.#setPlaying(false);
    this.#show(index);
    this.#bringIntoView();
    announce(frame.text ? spoken(wordsOf(frame)) : `${say("solved-title")} ${this.ending}`);
  }

  /** On a small screen the caption starts below the edge. The board must stay in sight as well. */
  #bringIntoView() {
    const [board, caption] = [this.board.element, this.#caption].map((part) => part.getBoundingClientRect());
    const unseen = Math.max(board.bottom, caption.bottom) + EDGE_PX - innerHeight;
    const isBoardSticky = getComputedStyle(this.board.element).position === "sticky";
    scrollBy(0, Math.min(Math.max(0, unseen), isBoardSticky ? Infinity : board.top - EDGE_PX));
  }

  /** @param {boolean} isPlaying */
  #setPlaying(isPlaying) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    fill(
      set(this.#player, { "aria-label": say(isPlaying ? "walk-stop" : "walk-play") }),
      icon(isPlaying ? "pause" : "play"),
    );
    if (!isPlaying) return;
    this.#playFrom((this.#index + 1) % this.walkthrough.frames.length);
    this.#bringIntoView();
  }

  /** @param {number} index */
  #playFrom(index) {
    this.#show(index);
    if (index + 1 === this.walkthrough.frames.length) return this.#setPlaying(false);
    const pause = SHORTEST_PAUSE_MS + MS_PER_LETTER * wordsOf(this.walkthrough.frames[index]).length;
    this.#timer = setTimeout(() => this.#playFrom(index + 1), pause);
  }

  /** @param {number} index */
  #show(index) {
    const { geometry, frames } = this.walkthrough;
    const frame = frames[(this.#index = index)];
    /** @type {CellContent[]} */
    const contents = [];
    for (const { changes } of frames.slice(0, index + 1))
      for (const [cell, content] of changes) contents[cell] = content;
    this.board.show(
      geometry,
      frame.shows_candidates ? contents : contents.map((content) => ({ ...content, centre: [] })),
    );
    annotate(this.board, frame.drawing);
    const [title, text] = frame.text ? [this.titleOf(frame), frame.text] : [say("solved-title"), this.ending];
    fill(
      this.#caption,
      !frame.text && medal(),
      title && html("p", { class: "title" }, title),
      html("p", {}, text),
      frame.conclusion && html("p", { class: "conclusion" }, " ", frame.conclusion),
    );
    this.#caption.classList.toggle("ended", !frame.text);
    this.#slider.valueAsNumber = index + 1;
    this.#counter.textContent = `${index + 1}/${frames.length}`;
    set(this.#back, { "aria-disabled": index === 0 && "true" });
    set(this.#next, { "aria-disabled": index + 1 === frames.length && "true" });
    this.onStep?.(index);
  }
}
