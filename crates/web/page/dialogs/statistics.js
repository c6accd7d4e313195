/** @import { Result } from "../store/results.js" */
import { bestOf, isUnaided, streakOf } from "../store/records.js";
import { listResults } from "../store/results.js";
import { sizeName } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { totals } from "../ui/ornaments.js";
import { clockText, say } from "../ui/words.js";

export function statistics() {
  const results = listResults().sort(
    (one, other) =>
      String(one.variants ?? "").localeCompare(String(other.variants ?? "")) ||
      one.size - other.size ||
      one.level - other.level,
  );
  const kindOf = (/** @type {Result} */ { size, level, variants }) =>
    `${say(`level-${level}`)} · ${sizeName(size, variants)}`;
  const row = (/** @type {string} */ kind) => {
    const alike = results.filter((result) => kindOf(result) === kind);
    const whole = alike.filter((result) => result.whole);
    const best = bestOf(alike);
    const average = whole.reduce((sum, { elapsed }) => sum + elapsed, 0) / whole.length;
    const figures = [
      String(alike.length),
      best ? clockText(best.elapsed) : "–",
      whole.length ? clockText(average) : "–",
    ];
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, kind),
      ...figures.map((figure) => html("td", {}, figure)),
    );
  };
  const headings = ["level", "statistics-solved", "statistics-best", "statistics-average"];
  return [
    totals([
      [say("statistics-solved"), results.length],
      [say("statistics-unaided"), results.filter(isUnaided).length],
      [say("statistics-streak"), streakOf(results)],
    ]),
    results.length > 0 &&
      html(
        "table",
        {},
        html("thead", {}, html("tr", {}, ...headings.map((id) => html("th", { scope: "col" }, say(id))))),
        html("tbody", {}, ...[...new Set(results.map(kindOf))].map(row)),
      ),
    html("p", { class: "note" }, say(results.length ? "statistics-note" : "statistics-none")),
  ];
}
