import { html } from "../ui/dom.js";
import { say } from "../ui/words.js";

const CONTROLS = [
  "move",
  "digit",
  "corner",
  "centre",
  "mode",
  "select",
  "zoom",
  "erase",
  "last",
  "fill",
  "undo",
  "redo",
  "hint",
  "pause",
  "read",
];

export function keys() {
  const row = (/** @type {string} */ id) => [
    html("dt", {}, say(`keys-${id}`)),
    html("dd", {}, say(`keys-${id}-how`)),
  ];
  return [
    html("dl", { class: "pairs", tabindex: 0 }, ...CONTROLS.flatMap(row)),
    html("p", { class: "note" }, say("keys-large")),
  ];
}
