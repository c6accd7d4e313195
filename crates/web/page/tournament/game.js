// A game on a player's screen. The page knows no rule and no solution: the server judges each entry.

/** @import { CellContent, EntryVerdict, PlayerView } from "../engine/protocol.js" */
/** @import { Connection } from "./connection.js" */
import { Board } from "../board/board.js";
import { Keypad } from "../board/keypad.js";
import { Typing, isElsewhere } from "../board/typing.js";
import { fill, html, icon, set } from "../ui/dom.js";
import { clockText, say } from "../ui/words.js";
import { reasonOf } from "./screen.js";

/** @typedef {{cell: number, digit: number}} Entry */

/** How long a wrong entry stays in its cell, crossed out, for a child who cannot read the reason. */
const CROSSED_OUT_MS = 1800;

const TICK_MS = 250;

export class GameScreen {
  #board = new Board();
  #keypad = new Keypad((digit) => this.#enter(digit), this.#board);
  #title = html("h1", { tabindex: -1 });
  #clock = html("span", { class: "clock", role: "timer" });
  #verdict = html("p", { class: "verdict", role: "status" });
  #leave = html("button", { class: "plain square" });
  #help = html("button", { class: "plain square help" }, "?");
  element = html(
    "div",
    { class: "game" },
    html("div", { class: "game-bar" }, this.#leave, this.#title, this.#clock, this.#help),
    html("div", { class: "game-stage" }, this.#board.element),
    this.#verdict,
    this.#keypad.element,
  );

  /** @type {PlayerView | undefined} */
  #view;
  #shownAt = 0;
  /** @type {Entry[]} Those that wait for their verdict, the oldest first. */
  #waiting = [];
  /** @type {Entry | undefined} */
  #latest;
  /** @type {(Entry & EntryVerdict) | undefined} */
  #crossedOut;

  /**
   * @param {Connection} connection
   * @param {{show: (view: PlayerView) => Promise<void>, leave: () => unknown, help: () => unknown}} page
   */
  constructor(connection, page) {
    this.connection = connection;
    this.page = page;
    set(this.#leave, { click: page.leave });
    set(this.#help, { click: page.help });
    const typing = new Typing((digit) => this.#enter(digit));
    addEventListener("keydown", (event) => {
      if (!this.element.isConnected || isElsewhere(event)) return;
      if (!this.#board.navigate(event)) typing.read(event, this.#board.layout.side);
    });
    setInterval(() => this.#tick(), TICK_MS);
  }

  /** @param {PlayerView} view */
  show(view) {
    const isAnother = gameIn(view) !== gameIn(this.#view);
    this.#view = view;
    this.#shownAt = performance.now();
    if (isAnother) {
      this.#waiting = [];
      this.#latest = this.#crossedOut = undefined;
      this.#board.selection.clear();
      this.#tell(say("tip-digit"));
      // An icon goes blank for good if the connection is lost while it is on the screen.
      fill(this.#leave, icon("back"));
    }
    if (!view.turn?.board) return;
    const { side } = view.geometry;
    if (this.#title.textContent !== view.turn.title) this.#title.textContent = view.turn.title;
    set(this.#leave, { "aria-label": say("tournament-change-player") });
    set(this.#help, { "aria-label": say("tournament-help-title") });
    set(this.#board.grid, { "aria-label": say("board-title", { side }) });
    set(this.element, { "data-side": side });
    this.#draw();
    this.#keypad.show(side);
    this.#tick();
  }

  #draw() {
    if (!this.#view?.turn?.board) return;
    /** @type {CellContent[]} */
    const cells = this.#view.turn.board.cells.map((content) => ({ ...content }));
    for (const { cell, digit } of this.#waiting) if (!cells[cell].digit) cells[cell].centre = [digit];
    if (this.#crossedOut) {
      const { cell, digit, clash } = this.#crossedOut;
      Object.assign(cells[cell], cells[cell].digit ? { conflict: true } : { digit, wrong: true });
      if (clash !== null) cells[clash].conflict = true;
    }
    this.#board.show(this.#view.geometry, cells);
  }

  #tick() {
    const elapsed = this.#view?.turn?.board?.elapsed_ms ?? 0;
    const text = clockText(elapsed + performance.now() - this.#shownAt);
    if (this.#clock.textContent !== text) this.#clock.textContent = text;
  }

  /**
   * @param {string} text
   * @param {"good" | "bad"} [tone]
   */
  #tell(text, tone) {
    fill(
      set(this.#verdict, { "data-tone": tone }),
      tone && icon(tone === "good" ? "check" : "close"),
      html("span", {}, text),
    );
  }

  /** @param {number} digit */
  #enter(digit) {
    const cell = this.#board.cursor;
    if (this.#board.selection.size === 0) return this.#tell(say("tip-digit"));
    // The same key in the same cell is a double tap, or a key that is held down.
    if (digit === 0 || (this.#latest?.cell === cell && this.#latest.digit === digit)) return;
    this.#latest = { cell, digit };
    this.#crossedOut = undefined;
    this.#tell("");
    if (this.#waiting.push(this.#latest) === 1) void this.#send(this.#waiting);
    this.#draw();
  }

  /** @param {Entry[]} waiting It is dropped when another game is shown. */
  async #send(waiting) {
    while (waiting === this.#waiting && waiting.length > 0) {
      const { seat, game, board } = this.#view?.turn ?? {};
      if (seat === undefined || typeof game !== "number" || !board) return;
      try {
        const request = { seat, game, entries: board.entries, ...waiting[0] };
        const { verdict, view } = await this.connection.ask("enter", request);
        if (waiting !== this.#waiting) return;
        // With no verdict, another tab's entries came first, and this one is sent again after them.
        if (verdict) this.#showVerdict(waiting.splice(0, 1)[0], verdict);
        await this.page.show(view);
      } catch (error) {
        waiting.length = 0;
        this.#tell(reasonOf(error), "bad");
      }
    }
  }

  /**
   * @param {Entry} entry
   * @param {EntryVerdict} verdict
   */
  #showVerdict(entry, verdict) {
    this.#tell(verdict.text, verdict.is_correct ? "good" : "bad");
    const crossedOut = (this.#crossedOut = verdict.is_correct ? undefined : { ...entry, ...verdict });
    setTimeout(() => {
      if (!crossedOut || this.#crossedOut !== crossedOut) return;
      this.#crossedOut = undefined;
      this.#draw();
    }, CROSSED_OUT_MS);
  }
}

/** @param {PlayerView} [view] */
function gameIn(view) {
  return view?.turn?.board && [view.tournament, view.turn.seat, view.turn.game].join();
}
