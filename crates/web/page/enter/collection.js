// The puzzles of a pasted text or a file, and the controls that go through them.

/** @import { FoundLinks, ReadRemark, ReadRequest } from "../engine/protocol.js" */
import { ask } from "../engine/ask.js";
import { field } from "../ui/controls.js";
import { html, icon, set } from "../ui/dom.js";
import { say } from "../ui/words.js";

/** The engine takes 1 MiB in one request. A character may need three bytes, and base 64 adds a third. */
export const MAX_TEXT = 200_000;
const MAX_FILE_KB = 750;

const MOST_WARNINGS = 3;

/** @param {ReadRemark} fault */
function faultText({ line, column, cause }) {
  return say("enter-fault", { line: line ?? 0, column: column ?? 0, cause });
}

/**
 * @param {Blob} file
 * @returns {Promise<string | undefined>}
 */
function base64Of(file) {
  const reader = new FileReader();
  reader.readAsDataURL(file);
  return new Promise((resolve) => {
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => resolve(undefined);
  });
}

export class Collection {
  /** The puzzle that was last asked for. */
  index = 0;
  /** Why there is no puzzle. */
  problem = "";
  /** @type {FoundLinks | undefined} */
  #found;
  /** The index of the first link in `#found`. */
  #skipped = 0;

  /** @param {string | File} source */
  constructor(source) {
    this.source = source;
  }

  /**
   * Resolves to the link at `index`, or else sets `problem`.
   * @param {AbortSignal} signal
   */
  async link(signal) {
    const { index } = this;
    if (!this.#found?.links[index - this.#skipped]) {
      const request = await this.#request();
      signal.throwIfAborted();
      if (typeof request === "string") return void (this.problem = request);
      // A step back past the first link listed is likely to be followed by more.
      const skip = index < this.#skipped ? Math.max(0, index - 50) : index;
      [this.#found, this.#skipped] = [await ask("read", { ...request, skip }, signal), skip];
    }
    const { links, fault } = this.#found;
    if (fault) this.problem = faultText(fault);
    return links.at(index - this.#skipped);
  }

  /** @returns {Promise<ReadRequest | string>} Or why none can be made. */
  async #request() {
    const { source } = this;
    if (typeof source === "string")
      return source.length > MAX_TEXT ? say("enter-too-long", { most: MAX_TEXT }) : { text: source };
    if (source.size > MAX_FILE_KB * 1024) return say("enter-too-large", { most: MAX_FILE_KB });
    const base64 = await base64Of(source);
    return base64 === undefined ? say("enter-unreadable") : { file: { name: source.name, base64 } };
  }

  get isEmpty() {
    return !this.#found?.count;
  }

  /** What the reader left out. */
  notes() {
    const { fault, fault_count: count = 0, warnings = [] } = this.#found ?? {};
    return [
      ...(fault ? [`${say("enter-left-out", { count })} ${faultText(fault)}`] : []),
      ...warnings
        .slice(0, MOST_WARNINGS)
        .map(({ line, cause }) => say("enter-warning", { line: line ?? 0, cause })),
    ];
  }

  /** @param {() => unknown} onChoice */
  pager(onChoice) {
    const count = this.#found?.count ?? 0;
    if (count < 2) return undefined;
    const input = html("input", { type: "number", min: 1, max: count, value: this.index + 1 });
    const choose = (/** @type {number} */ index) => {
      this.index = Math.max(0, Math.min(index, count - 1));
      input.valueAsNumber = this.index + 1;
      onChoice();
    };
    /** @type {(id: string, symbol: string, step: number) => HTMLElement} */
    const arrow = (id, symbol, step) => {
      const click = () => choose((this.index + step + count) % count);
      return html("button", { class: "secondary square", "aria-label": say(id), click }, icon(symbol));
    };
    set(input, { change: () => choose((Math.round(input.valueAsNumber) || 1) - 1) });
    return html(
      "div",
      { class: "pager" },
      field(say("enter-numbered", { count }), input),
      arrow("enter-previous", "back", -1),
      arrow("enter-next", "next", 1),
    );
  }
}
