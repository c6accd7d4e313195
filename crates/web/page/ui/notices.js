import { Refusal } from "../engine/ask.js";
import { byId, fill, html, icon } from "./dom.js";
import { canSay, say } from "./words.js";

/** @type {Map<string, HTMLElement>} */
const shown = new Map();

/**
 * Shows a notice until it is closed or withdrawn. One that was closed stays so until it is withdrawn.
 * @param {string} id
 */
export function notify(id, text = say(id)) {
  if (shown.has(id)) return;
  const close = { class: "plain square", "aria-label": say("close"), click: () => notice.remove() };
  /** @type {HTMLElement} */
  const notice = html("div", { class: "notice" }, html("p", {}, text), html("button", close, icon("close")));
  shown.set(id, notice);
  byId("notices").append(notice);
}

/** @param {string} id */
export function withdraw(id) {
  shown.get(id)?.remove();
  shown.delete(id);
}

/** @param {unknown} error From a request, or from loading a part of the page. */
export function explain(error) {
  if (!(error instanceof Refusal)) return say("error-unreachable");
  return say(canSay(`error-${error.code}`) ? `error-${error.code}` : "error-other", { cause: error.message });
}

/** @param {unknown} error */
export function report(error) {
  if (!(error instanceof Refusal)) console.warn(error);
  withdraw("error");
  notify("error", explain(error));
}

/** @param {string} text For a screen reader. A new node is read even if it says what the last one did. */
export function announce(text) {
  fill(byId("speech"), html("p", {}, text));
}
