// A new game, the daily puzzle, or an unfinished game.

/** @import { StoredGame } from "../store/games.js" */
/** @import { DialogControls } from "./index.js" */
import { beginDaily, beginNew, goOn, listSizes } from "../play/begin.js";
import { takeFocus } from "../play/screen.js";
import { session } from "../play/session.js";
import { listGames } from "../store/games.js";
import { dayOf, listResults } from "../store/results.js";
import { Progress, choice, sizeName } from "../ui/controls.js";
import { fill, html, icon, range } from "../ui/dom.js";
import { clockText, language, say } from "../ui/words.js";

/** @param {DialogControls} host */
export async function chooser({ close, signal }) {
  const sizes = await listSizes();
  const progress = new Progress(signal);
  /** @type {(title: string, detail: string, sign: Element, work: (signal: AbortSignal) => Promise<void>) => HTMLElement} */
  const card = (title, detail, sign, work) => {
    const click = () =>
      progress.run("chooser-making", async (task) => {
        await work(task);
        close();
        takeFocus();
      });
    return html(
      "button",
      { class: "card", click },
      sign,
      html("strong", {}, title),
      html("span", {}, detail),
    );
  };

  const levels = html("div", { class: "cards" });
  const showLevels = (/** @type {number} */ size) => {
    const numbers = sizes.find((each) => each.size === size)?.levels ?? [];
    const cardOf = (/** @type {number} */ level) =>
      card(say(`level-${level}`), say(`chooser-level-${level}`), gauge(level), (task) =>
        beginNew(size, level, task),
      );
    fill(levels, ...numbers.map(cardOf));
  };
  const size = sizes.find((each) => each.size === session.game?.summary.size)?.size ?? 9;
  showLevels(size);

  const today = new Date().toLocaleDateString(language, { day: "numeric", month: "long" });
  const isDone = listResults().some(({ date }) => date === dayOf());
  const unfinished = listGames().filter(
    ({ id, summary }) => id !== session.game?.id && summary.begun && !summary.solved,
  );
  const savedCard = (/** @type {StoredGame} */ game) => {
    const { size: side, empty, elapsed } = game.summary;
    const title = `${say(`level-${game.level}`)} · ${say("play-kind", { kind: game.kind, side })}`;
    return card(title, say("chooser-saved-game", { empty, time: clockText(elapsed) }), icon("play"), () =>
      goOn(game),
    );
  };
  return [
    choice(
      say("size"),
      sizes.map((each) => [each.size, sizeName(each.size)]),
      size,
      (side) => showLevels(Number(side)),
    ),
    levels,
    card(
      say("chooser-daily"),
      isDone ? say("chooser-daily-done") : today,
      icon(isDone ? "check" : "daily"),
      beginDaily,
    ),
    progress.element,
    unfinished.length > 0 && html("h3", {}, say("chooser-saved")),
    unfinished.length > 0 && html("div", { class: "cards" }, ...unfinished.map(savedCard)),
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
