// A lesson's progress, as the pages show it.

import { progressOf } from "../store/lessons.js";
import { html, icon } from "../ui/dom.js";
import { say } from "../ui/words.js";

/** @param {string} id Of a lesson. It has no line until one of its exercises is solved. */
export function progressLine(id) {
  const { solved, unaided } = progressOf(id);
  const text = say("learn-progress", { solved, unaided });
  return solved > 0 && html("span", { class: "tally" }, icon("check"), text);
}

/** @param {string} id The same in short, for a list. */
export function progressBadge(id) {
  const { solved, unaided } = progressOf(id);
  const title = say("learn-progress", { solved, unaided });
  const attributes = { class: "tally", role: "img", "aria-label": title, title };
  return solved > 0 && html("span", attributes, icon("check"), String(solved));
}
