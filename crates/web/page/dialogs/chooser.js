// A new game, the daily puzzle, or an unfinished game.

/** @import { DialogControls } from "../ui/dialog.js" */
import { beginDaily, beginNew, listSizes } from "../play/begin.js";
import { openDialog } from "../play/commands.js";
import { session } from "../play/session.js";
import { dayOf, listResults } from "../store/results.js";
import { button, choice, sizeName } from "../ui/controls.js";
import { fill, html, icon, range } from "../ui/dom.js";
import { language, say } from "../ui/words.js";
import { GameCards, otherGames } from "./games.js";

/** How many of the saved games are offered here. */
const LATEST = 2;

/** @param {DialogControls} host */
export async function chooser(host) {
  const sizes = await listSizes();
  const cards = new GameCards(host);
  const levels = html("div", { class: "cards" });
  const showLevels = (/** @type {number} */ size) => {
    const numbers = sizes.find((each) => each.size === size)?.levels ?? [];
    const cardOf = (/** @type {number} */ level) =>
      cards.card(say(`level-${level}`), say(`chooser-level-${level}`), gauge(level), (task) =>
        beginNew(size, level, task),
      );
    fill(levels, ...numbers.map(cardOf));
  };
  const size = sizes.find((each) => each.size === session.game?.summary.size)?.size ?? 9;
  showLevels(size);

  const today = new Date().toLocaleDateString(language, { day: "numeric", month: "long" });
  const isDone = listResults().some(({ date }) => date === dayOf());
  const saved = otherGames();
  const latest = saved.slice(0, LATEST).map((game) => cards.savedCard(game));
  return [
    choice(
      say("size"),
      sizes.map((each) => [each.size, sizeName(each.size)]),
      size,
      (side) => showLevels(Number(side)),
    ),
    levels,
    cards.card(
      say("chooser-daily"),
      isDone ? say("chooser-daily-done") : today,
      icon(isDone ? "check" : "daily"),
      beginDaily,
    ),
    cards.progress.element,
    saved.length > 0 && html("h3", {}, say("chooser-saved")),
    saved.length > 0 && html("div", { class: "games" }, ...latest),
    saved.length > LATEST && button(say("chooser-all", { count: saved.length }), () => openDialog("games")),
  ];
}

/** @param {number} level */
function gauge(level) {
  return html(
    "div",
    { class: "gauge" },
    ...range(6).map((index) => html("i", { class: index < level && "on" })),
  );
}
