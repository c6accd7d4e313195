// The page where a player types or pastes a puzzle, to check it, play it or watch it solved.

/** @import { BoardGeometry, BoxSize, OpenedGrid, StartedGame } from "../engine/protocol.js" */
/** @import { Draft } from "./draft.js" */
import { Board } from "../board/board.js";
import { Keypad } from "../board/keypad.js";
import { Typing, isElsewhere } from "../board/typing.js";
import { ask } from "../engine/ask.js";
import { Progress, button, field, menu, sizeName } from "../ui/controls.js";
import { fill, html, set } from "../ui/dom.js";
import { explain } from "../ui/notices.js";
import { go } from "../ui/router.js";
import { say } from "../ui/words.js";
import { blankDraft, readDraft, writeDraft } from "./draft.js";
import { playOwn, unplayable } from "./links.js";
import { contentsOf, verdictOf } from "./verdict.js";

/** @type {BoxSize[]} The sizes in the menu. */
const BOXES = [
  [2, 2],
  [2, 3],
  [3, 3],
  [3, 4],
  [4, 4],
];

/** Far more than any puzzle, and less than the engine takes in one request. */
const MAX_TEXT = 200_000;

class Editor {
  board = new Board();
  keypad = new Keypad((digit) => this.type(digit));
  text = html("textarea", { class: "code", rows: 4, spellcheck: "false", autocapitalize: "off" });
  sizes = html("div");
  collection = html("div");

  /**
   * @param {Draft} draft
   * @param {BoardGeometry} geometry The draft's.
   * @param {BoardGeometry[]} offered Those in the menu of sizes.
   * @param {AbortSignal} signal
   */
  constructor(draft, geometry, offered, signal) {
    this.draft = draft;
    this.offered = offered;
    this.progress = new Progress(signal);
    const typing = new Typing((digit) => this.type(digit), signal);
    addEventListener("keydown", (event) => isElsewhere(event) || this.onKey(event, typing), {
      signal,
      capture: true,
    });
    addEventListener(
      "paste",
      (event) => isElsewhere(event) || this.paste(event.clipboardData?.getData("text") ?? ""),
      { signal },
    );
    set(this.text, { input: () => this.read(this.text.value) });
    this.setDraft(draft, geometry);
    this.board.select(0);
  }

  /** @param {Draft} draft */
  setDraft(draft, geometry = this.board.layout.geometry, contents = contentsOf(draft.clues)) {
    const { side } = geometry;
    const isResized = String(geometry.box) !== String(this.board.layout.geometry.box);
    writeDraft((this.draft = draft));
    this.board.show(geometry, contents);
    if (this.board.selection.size === 0) this.board.select(0);
    set(this.board.grid, { "aria-label": say("board-title", { side }) });
    this.keypad.show(side);
    if (isResized && !this.sizes.contains(document.activeElement)) this.showSizes();
  }

  showSizes() {
    const present = this.board.layout.geometry;
    const geometries = new Map([...this.offered, present].map((each) => [String(each.box), each]));
    /** @type {[string, string][]} */
    const options = [...geometries].map(([box, { side }]) => [box, sizeName(side)]);
    fill(
      this.sizes,
      menu(say("size"), options, String(present.box), (box) => this.clear(geometries.get(box))),
    );
  }

  clear(geometry = this.board.layout.geometry) {
    this.setDraft(blankDraft(geometry.box), geometry);
    this.progress.show("");
  }

  /** @param {number} digit The cursor then moves on, so that a puzzle can be typed in one go. */
  type(digit, step = 1) {
    const { board, draft } = this;
    const hasFocus = board.grid.contains(document.activeElement);
    this.setDraft({
      box: draft.box,
      clues: draft.clues.map((old, cell) => (board.selection.has(cell) ? digit : old)),
    });
    board.select(Math.max(0, Math.min(board.cursor + step, draft.clues.length - 1)));
    if (hasFocus) board.focus();
    this.progress.show("");
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Typing} typing
   */
  onKey(event, typing) {
    if (event.ctrlKey || event.metaKey || typing.read(event, this.board.layout.side)) return;
    const step = { ".": 1, " ": 1, Delete: 0, Backspace: 0 }[event.key];
    if (step === undefined || (event.key === " " && !this.board.grid.contains(document.activeElement)))
      return;
    event.preventDefault();
    const { cursor } = this.board;
    if (event.key === "Backspace" && cursor > 0 && !this.draft.clues[cursor]) this.board.select(cursor - 1);
    this.type(0, step);
  }

  /**
   * @param {string} text
   * @param {string} [fileName]
   */
  paste(text, fileName) {
    this.text.value = text.slice(0, MAX_TEXT + 1);
    return this.read(text, fileName);
  }

  /**
   * @param {string} text
   * @param {string} [fileName]
   */
  read(text, fileName) {
    return this.progress.run("enter-checking", async (signal) => {
      fill(this.collection);
      if (!text.trim()) return;
      if (text.length > MAX_TEXT) return this.progress.show(say("enter-too-long", { most: MAX_TEXT }), "bad");
      const { links, count, fault } = await ask("read", { text, file_name: fileName }, signal);
      const { line, column, cause = "" } = fault ?? {};
      const problem = fault && say("enter-fault", { line: line ?? 0, column: column ?? 0, cause });
      if (links.length === 0) return this.progress.show(problem ?? "", "bad");
      /** @type {[string, string][]} */
      const options = links.map((link, index) => [link, say("enter-numbered", { number: index + 1, count })]);
      const choose = (/** @type {string} */ link) =>
        this.progress.run("enter-checking", (task) => this.open(link, task));
      fill(
        this.collection,
        count > 1 && menu(say("enter-which"), options, links[0], choose),
        problem && html("p", { class: "note" }, problem),
      );
      await this.open(links[0], signal);
    });
  }

  /**
   * @param {string} link
   * @param {AbortSignal} signal
   */
  async open(link, signal) {
    const opened = await ask("open", { link }, signal);
    this.showVerdict(opened, link);
  }

  /**
   * @param {OpenedGrid} opened
   * @param {string} [link] A grid that was typed has none.
   */
  showVerdict(opened, link) {
    const { contents, text } = verdictOf(opened);
    this.setDraft({ box: opened.geometry.box, clues: opened.givens, link }, opened.geometry, contents);
    this.progress.show(text, opened.verdict === "unique" ? "good" : "bad");
  }

  /** @param {(game: StartedGame) => unknown} next What to do if there is exactly one solution. */
  check(next = () => {}) {
    return this.progress.run("enter-checking", async (signal) => {
      const { box, clues: givens, link } = this.draft;
      const opened = await (link ? ask("open", { link }, signal) : ask("examine", { box, givens }, signal));
      this.showVerdict(opened, link);
      if (opened.verdict === "unique") await next(opened.game);
    });
  }

  filePicker() {
    const input = html("input", { type: "file" });
    const change = async () => {
      const [file] = input.files ?? [];
      if (file) await this.paste(decode(await file.slice(0, 4 * MAX_TEXT + 4).arrayBuffer()), file.name);
    };
    return field(say("enter-file"), set(input, { change }));
  }
}

/** @param {ArrayBuffer} bytes Notepad and Excel may save UTF-16, which a byte order mark gives away. */
function decode(bytes) {
  const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[new Uint8Array(bytes)[0]];
  return new TextDecoder(encoding).decode(bytes);
}

/** @param {{signal: AbortSignal}} visit */
export async function page({ signal }) {
  const draft = readDraft();
  const geometryOf = (/** @type {BoxSize} */ box) => ask("geometry", { box }, signal);
  const [geometry, ...offered] = await Promise.all([draft.box, ...BOXES].map(geometryOf));
  const editor = new Editor(draft, geometry, offered, signal);
  const { link, opened, refusal } = unplayable;
  Object.assign(unplayable, { link: undefined, opened: undefined, refusal: undefined });
  if (link) editor.text.value = `#${link}`;
  if (link && opened) editor.showVerdict(opened, link);
  if (refusal) editor.progress.show(explain(refusal), "bad");
  return html(
    "article",
    { class: "editor" },
    html("h1", {}, say("nav-enter")),
    html("p", { class: "lead" }, say("enter-lead")),
    html("div", { class: "editor-board" }, editor.board.element, editor.keypad.element),
    html(
      "div",
      { class: "panel" },
      editor.progress.element,
      html(
        "div",
        { class: "actions" },
        button(say("enter-play"), () => editor.check(playOwn), { kind: "primary", symbol: "play" }),
        button(say("enter-check"), () => editor.check(), { symbol: "check" }),
        button(say("enter-watch"), () => editor.check(({ view }) => go(`steps/${view.link}`)), {
          symbol: "steps",
        }),
      ),
      field(say("enter-paste"), editor.text),
      editor.collection,
      editor.filePicker(),
      html(
        "div",
        { class: "fields" },
        editor.sizes,
        button(say("enter-clear"), () => editor.clear(), { symbol: "erase" }),
      ),
    ),
  );
}
