import { html, icon, range } from "./dom.js";

/** @param {[label: string, value: string | number][]} entries A row of large numbers. */
export function totals(entries) {
  const entry = (/** @type {[string, string | number]} */ [label, value]) =>
    html("div", {}, html("dt", {}, label), html("dd", {}, String(value)));
  return html("dl", { class: "totals" }, ...entries.map(entry));
}

/** A tick with rays around it, for a congratulation. */
export function medal() {
  const rays = range(12).map((turn) => {
    const ray = html("i");
    ray.style.setProperty("--turn", String(turn));
    return ray;
  });
  return html("div", { class: "medal" }, ...rays, icon("check"));
}
