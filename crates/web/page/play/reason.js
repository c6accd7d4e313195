// The reason for a hint, in the message box. A chain or a trial is read link by link.

/** @import { HintSlide, StagedHint } from "../engine/protocol.js" */
import { byId, fill, html, icon, set } from "../ui/dom.js";
import { say } from "../ui/words.js";
import { showMessage } from "./state.js";

export class Reason {
  #text = html("span");
  #conclusion = html("p", { class: "conclusion" });
  #counter = html("span");
  #back = this.#stepButton("back", -1);
  #next = this.#stepButton("next", 1);
  #index = 0;

  /**
   * @param {StagedHint} hint
   * @param {object} listeners
   * @param {(slide: HintSlide, index: number) => void} listeners.onSlide
   * @param {() => void} listeners.onMove
   */
  constructor({ title, lesson, why }, { onSlide, onMove }) {
    this.slides = why;
    this.onSlide = onSlide;
    this.move = html("button", { class: "primary", click: onMove }, say("hint-after-why"));
    const link = lesson
      ? html("a", { href: `#learn/${lesson}`, title: say("hint-lesson") }, title)
      : title && html("strong", {}, title);
    const steps = html("div", { class: "hint-steps" }, this.#back, this.#counter, this.#next, this.move);
    this.element = html(
      "div",
      { class: why.length > 1 ? "hint stepped" : "hint" },
      html("p", { class: "reason" }, link, " ", this.#text, " "),
      html("footer", {}, this.#conclusion, steps),
    );
  }

  open() {
    const wasOnTools = Boolean(document.activeElement?.closest(".tools, .keys"));
    showMessage("hint", this.element);
    this.fit();
    this.#goTo(0);
    if (this.slides.length > 1) this.#next.focus();
    else if (wasOnTools) this.move.focus();
  }

  /** Takes the room of the tools and keys if any slide needs it, so that no button moves between slides. */
  fit() {
    const box = byId("message-text");
    const measure = (/** @type {() => number} */ height) =>
      this.slides.reduce((most, slide) => {
        this.#write(slide);
        return Math.max(most, height());
      }, 0);
    this.element.classList.remove("tall");
    if (measure(() => box.scrollHeight - box.clientHeight) > 0) {
      this.element.classList.add("tall");
      const parts = [...this.element.children];
      const needed = measure(() => parts.reduce((sum, part) => sum + part.clientHeight, 0));
      byId("play").style.setProperty("--reason", `${needed}px`);
    }
    this.#write(this.slides[this.#index]);
  }

  /**
   * @param {"back" | "next"} name
   * @param {number} step
   */
  #stepButton(name, step) {
    const click = () => this.#goTo(this.#index + step);
    return html(
      "button",
      { class: "secondary square", "aria-label": say(`hint-${name}`), click },
      icon(name),
    );
  }

  /** @param {number} index */
  #goTo(index) {
    const slide = this.slides[index];
    if (!slide) return;
    this.#index = index;
    this.#write(slide);
    byId("message-text").scrollTop = 0;
    fill(this.#counter, `${index + 1}/${this.slides.length}`);
    set(this.#back, { "aria-disabled": index === 0 && "true" });
    set(this.#next, { "aria-disabled": index + 1 === this.slides.length && "true" });
    this.onSlide(slide, index);
  }

  /** @param {HintSlide} slide */
  #write({ text, conclusion }) {
    fill(this.#text, text);
    fill(this.#conclusion, conclusion);
  }
}
