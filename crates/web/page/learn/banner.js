import { html, icon } from "../ui/dom.js";

/**
 * A large link to another page.
 * @param {string} fragment
 * @param {string} title
 * @param {string} text
 */
export function banner(fragment, title, text, kind = "banner") {
  const link = { class: kind, href: `#${fragment}` };
  return html("a", link, html("strong", {}, title), html("span", {}, text), icon("next"));
}
