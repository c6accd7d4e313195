// A new game, the daily puzzle, or an unfinished game.

/** @import { SizeLevels } from "../engine/protocol.js" */
/** @import { DialogControls } from "../ui/dialog.js" */
import { beginDaily, beginNew, listSizes } from "../play/begin.js";
import { openDialog } from "../play/commands.js";
import { session } from "../play/session.js";
import { dayOf, listResults } from "../store/results.js";
import { changeSettings, settings } from "../store/settings.js";
import { button, choice, sizeName } from "../ui/controls.js";
import { fill, html, icon, range } from "../ui/dom.js";
import { nearestSize, sizesOf, variantMenu } from "../ui/offers.js";
import { language, say } from "../ui/words.js";
import { GameCards, otherGames } from "./games.js";

/** How many of the saved games are offered here. */
const LATEST = 2;

/** @param {DialogControls} host */
export async function chooser(host) {
  const offers = await listSizes();
  const cards = new GameCards(host);
  const sizes = html("div");
  const levels = html("div", { class: "cards" });
  let size = session.game?.summary.size;
  const showLevels = (/** @type {SizeLevels} */ offer) => {
    const detailOf = (/** @type {number} */ level) =>
      offer.variants.length > 0 ? say("chooser-variant-level", { level }) : say(`chooser-level-${level}`);
    const cardOf = (/** @type {number} */ level) =>
      cards.card(say(`level-${level}`), detailOf(level), gauge(level), (task) => {
        const variants = String(offer.variants);
        if (variants !== settings.variants) changeSettings({ variants });
        return beginNew(offer, level, task);
      });
    size = offer.size;
    fill(levels, ...offer.levels.map(cardOf));
  };
  const showSizes = (/** @type {string} */ variants) => {
    const own = sizesOf(offers, variants);
    const offer = nearestSize(own, size);
    /** @type {[number, string][]} */
    const options = own.map((each) => [each.size, sizeName(each.size)]);
    fill(
      sizes,
      choice(say("size"), options, offer.size, (side) => showLevels(nearestSize(own, Number(side)))),
    );
    showLevels(offer);
  };
  showSizes(settings.variants);

  const today = new Date().toLocaleDateString(language, { day: "numeric", month: "long" });
  const isDone = listResults().some(({ date }) => date === dayOf());
  const saved = otherGames();
  const latest = saved.slice(0, LATEST).map((game) => cards.savedCard(game));
  return [
    variantMenu(offers, settings.variants, showSizes),
    sizes,
    levels,
    cards.card(
      say("chooser-daily"),
      // It stands under "Kind of puzzle", which does not apply to it.
      `${say("variant-classic")} · ${isDone ? say("chooser-daily-done") : today}`,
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
