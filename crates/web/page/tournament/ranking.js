/** @import { RankingRow } from "../engine/protocol.js" */
/** @import { Child } from "../ui/dom.js" */
import { html } from "../ui/dom.js";

const COLUMNS = ["rank", "nickname", "score", "games", "best", "wrong"];
const MEDALS = ["gold", "silver", "bronze"];

/**
 * @param {string[]} titles
 * @param {RankingRow[]} rows
 * @param {{chosen?: number, name?: (row: RankingRow) => Child}} look The seat to pick out, and how to draw a nickname.
 */
export function rankingTable(titles, rows, { chosen, name = (row) => row.fields[1] } = {}) {
  const line = (/** @type {RankingRow} */ row) => {
    const [rank, , ...figures] = row.fields;
    const medal = row.has_score && MEDALS[Number(rank) - 1];
    return html(
      "tr",
      { "aria-current": row.seat === chosen && "true" },
      html("td", { class: "rank" }, html("span", { class: medal }, rank)),
      html("th", { class: "nickname", scope: "row" }, html("bdi", {}, name(row))),
      ...figures.map((text, index) => html("td", { class: COLUMNS[index + 2] }, text)),
    );
  };
  const heads = titles.map((title, index) => html("th", { class: COLUMNS[index], scope: "col" }, title));
  return html(
    "table",
    { class: "ranking" },
    html("thead", {}, html("tr", {}, ...heads)),
    html("tbody", {}, ...rows.map(line)),
  );
}
