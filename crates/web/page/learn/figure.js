/** @import { Picture } from "../board/picture.js" */
/** @import { Child } from "../ui/dom.js" */
import { html } from "../ui/dom.js";

/**
 * @param {Picture} picture
 * @param {Child[]} caption
 */
export function figure(picture, ...caption) {
  return html(
    "figure",
    {},
    html("div", { class: "board" }, picture.element),
    html("figcaption", {}, ...caption),
  );
}
