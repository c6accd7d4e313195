// The page where a player types or pastes a puzzle, to check it, play it or watch it solved.

/** @import { BoxSize, OpenedGrid, StartedGame } from "../engine/protocol.js" */
import { isElsewhere } from "../board/typing.js";
import { ask } from "../engine/ask.js";
import { openDialog } from "../play/commands.js";
import { Progress, button, field, menu, sizeName } from "../ui/controls.js";
import { fill, html, set } from "../ui/dom.js";
import { parts } from "../ui/lazy.js";
import { explain } from "../ui/notices.js";
import { go } from "../ui/router.js";
import { say } from "../ui/words.js";
import { Collection, MAX_TEXT } from "./collection.js";
import { requestFor } from "./draft.js";
import { Entry } from "./entry.js";
import { decoded, openLink, playOwn } from "./links.js";
import { offerPuzzle } from "./on-screen.js";
import { verdictOf } from "./verdict.js";

/** @type {BoxSize[]} The sizes in the menu. */
const BOXES = [
  [2, 2],
  [2, 3],
  [3, 3],
  [3, 4],
  [4, 4],
];

/** @typedef {(signal: AbortSignal) => Promise<OpenedGrid | undefined>} Reading */

/** @type {Collection | undefined} It outlasts the page, so that its puzzles can be played one by one. */
let collection;

class Editor {
  text = html("textarea", { class: "code", rows: 4, spellcheck: "false", autocapitalize: "off" });
  file = html("input", { type: "file" });
  sizes = html("div");
  pager = html("div");
  notes = html("div");
  rules = html("ul", { class: "note stated", hidden: true });
  /** @type {Reading | undefined} Of a text, file or link that has not reached the board. */
  #unread;
  /** @type {Collection | undefined} The one whose controls are shown. */
  #listed;
  /** @type {Collection | undefined} The one whose puzzle is on the board, as it was read. */
  #shown;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.progress = new Progress(signal);
    const listeners = {
      onChange: () => this.#onChange(),
      onDraw: () => {
        this.#showSize();
        this.#showRules();
      },
      onFailure: (/** @type {unknown} */ error) => this.progress.show(explain(error), "bad"),
    };
    this.entry = new Entry(listeners, signal);
    const onPaste = (/** @type {ClipboardEvent} */ event) => {
      const text = event.clipboardData?.getData("text");
      if (!text || isElsewhere(event)) return;
      this.text.value = text.slice(0, MAX_TEXT + 1);
      this.#readText();
    };
    addEventListener("paste", onPaste, { signal });
    set(this.text, { input: () => this.#readText() });
    // Choosing the same file again is no change, unless the field was emptied.
    set(this.file, { click: () => (this.file.value = ""), change: () => this.#readFile() });
    if (collection && !collection.isEmpty) this.#list(collection);
  }

  #onChange() {
    this.#unread = this.#shown = undefined;
    this.progress.cancel();
    leaveLink();
  }

  #showSize() {
    const { box } = this.entry.draft.grid;
    if (this.sizes.querySelector("select")?.value === String(box)) return;
    const boxes = new Map([...BOXES, box].map((each) => [String(each), each]));
    /** @type {[string, string][]} */
    const options = [...boxes].map(([key, [height, width]]) => [key, sizeName(height * width)]);
    const resize = (/** @type {string} */ key) => this.entry.resize(boxes.get(key) ?? box);
    fill(this.sizes, menu(say("size"), options, String(box), resize));
  }

  #showRules() {
    const { variant, side } = this.entry.board.layout.geometry;
    const sentences = variant ? parts.variant.sentencesOf(variant, side) : [];
    fill(this.rules, ...sentences.map((sentence) => html("li", {}, sentence))).hidden = !variant;
  }

  #readText() {
    this.file.value = "";
    this.#collect(this.text.value.trim() ? this.text.value : undefined);
  }

  #readFile() {
    this.text.value = "";
    this.#collect(this.file.files?.[0]);
  }

  /** @param {string | File} [source] */
  #collect(source) {
    this.#list(undefined);
    collection = source ? new Collection(source) : undefined;
    if (collection) this.#choose(collection);
    else void this.entry.refresh();
  }

  /** @param {Collection} [puzzles] */
  #list(puzzles) {
    if (puzzles === this.#listed) return;
    this.#listed = puzzles;
    fill(
      this.pager,
      puzzles?.pager(() => this.#choose(puzzles)),
    );
    fill(this.notes, ...(puzzles?.notes() ?? []).map((note) => html("p", { class: "note" }, note)));
  }

  /** @param {Collection} puzzles */
  #choose(puzzles) {
    leaveLink();
    void this.#read(async (signal) => {
      const link = await puzzles.link(signal);
      if (!link) {
        this.progress.show(puzzles.problem, "bad");
        // On a phone it may be out of sight above the text that was just pasted.
        return void this.progress.element.scrollIntoView({ block: "nearest" });
      }
      this.#list(puzzles);
      const opened = await ask("open", { link }, signal);
      // Going through a file is one step to undo.
      await this.#showRead(opened, this.#shown === puzzles ? "replace" : "change");
      this.#shown = puzzles;
      return opened;
    });
  }

  /** @param {string} link One that was followed, and starts no game by itself. */
  showLink(link) {
    this.text.value = `#${decoded(link)}`;
    this.#list(undefined);
    return this.#read(async (signal) => {
      const opened = await openLink(link, signal);
      const hasDraft = this.entry.draft.grid.hasRules || this.entry.draft.grid.clues.some(Boolean);
      await this.#showRead(opened, "preview", hasDraft ? say("enter-kept") : "");
      return opened;
    });
  }

  /** @param {Reading} reading Until it succeeds, the buttons try it again rather than act on the board. */
  #read(reading) {
    this.#unread = reading;
    this.entry.setStale(true);
    return this.progress.run("enter-checking", reading);
  }

  /**
   * @param {OpenedGrid} opened
   * @param {"preview" | "change" | "replace"} how
   */
  async #showRead(opened, how, note = "") {
    const { box, variant } = opened.geometry;
    const grid = {
      box,
      clues: opened.givens,
      link: opened.share.with_progress,
      hasRules: variant ? true : undefined,
    };
    this.#unread = undefined;
    await this.entry.show(grid, opened, how);
    this.#showVerdict(opened, note);
  }

  /** @param {OpenedGrid} opened */
  #showVerdict(opened, note = "") {
    const { contents, text } = verdictOf(opened);
    const isGood = opened.verdict === "unique" && !opened.lost_progress;
    this.entry.board.show(opened.geometry, contents);
    this.progress.element.classList.toggle("playable", opened.verdict === "unique");
    this.progress.show(`${text} ${note}`.trim(), isGood ? "good" : "bad");
  }

  /** An empty board has none. */
  async links() {
    const { grid } = this.entry.draft;
    return grid.link || grid.clues.some(Boolean) ? (await ask("draft", requestFor(grid))).share : undefined;
  }

  /** @type {Reading} */
  #examine = async (signal) => {
    await this.entry.draw();
    const opened = await ask("examine", requestFor(this.entry.draft.grid), signal);
    this.#showVerdict(opened);
    return opened;
  };

  /** @param {(game: StartedGame) => unknown} next What to do if there is exactly one solution. */
  check(next = () => {}) {
    return this.progress.run("enter-checking", async (signal) => {
      const opened = await (this.#unread ?? this.#examine)(signal);
      if (opened?.verdict === "unique" && !opened.lost_progress) await next(opened.game);
    });
  }
}

/** Takes a followed link out of the address, so that a reload shows the draft. */
function leaveLink() {
  if (location.hash.startsWith("#enter/")) history.replaceState(history.state, "", "#enter");
}

/** @param {{rest: string, signal: AbortSignal}} visit `rest` may be a link to explain. */
export async function page({ rest, signal }) {
  const editor = new Editor(signal);
  const { entry } = editor;
  await entry.draw();
  if (rest) await editor.showLink(rest);
  offerPuzzle(() => editor.links(), signal);
  const goTo = (/** @type {string} */ name) => () => editor.check(({ view }) => go(`${name}/${view.link}`));
  return html(
    "article",
    { class: "editor" },
    html("h1", {}, say("nav-enter")),
    html("p", { class: "lead" }, say("enter-lead")),
    entry.board.element,
    entry.keys,
    html(
      "div",
      { class: "panel" },
      editor.pager,
      editor.progress.element,
      html(
        "div",
        { class: "actions" },
        button(say("enter-play"), () => editor.check(playOwn), { kind: "primary", symbol: "play" }),
        button(say("enter-check"), () => editor.check(), { symbol: "check" }),
        button(say("enter-watch"), goTo("steps"), { symbol: "steps" }),
      ),
      editor.rules,
      editor.notes,
      field(say("enter-paste"), editor.text),
      field(say("enter-file"), editor.file),
      html(
        "div",
        { class: "fields" },
        editor.sizes,
        button(say("enter-clear"), () => entry.clear(), { symbol: "erase" }),
        button(say("nav-share"), () => openDialog("share"), { symbol: "share" }),
        button(say("nav-print"), goTo("print"), { symbol: "print" }),
      ),
    ),
  );
}
