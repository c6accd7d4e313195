// The unfinished games.

/** @import { StoredGame } from "../store/games.js" */
/** @import { DialogControls } from "../ui/dialog.js" */
import { goOn } from "../play/begin.js";
import { kindOf, shortDate, takeFocus } from "../play/screen.js";
import { session } from "../play/session.js";
import { hasWaitingMoves, removeGame, timePlayed, unfinishedGames, writeGame } from "../store/games.js";
import { Progress, button } from "../ui/controls.js";
import { fill, html, icon } from "../ui/dom.js";
import { clockText, say } from "../ui/words.js";

/** @param {StoredGame} game */
function isBegun(game) {
  return game.summary.begun || hasWaitingMoves(game);
}

/** Those besides the open one. Games with moves come first, and among them the last played. */
export function otherGames() {
  const others = unfinishedGames().filter(({ id }) => id !== session.game?.id);
  return others.sort((one, other) => Number(isBegun(other)) - Number(isBegun(one)));
}

/** @param {StoredGame} game */
function titleOf(game) {
  return `${say(`level-${game.level}`)} · ${kindOf(game)}${game.date ? `, ${shortDate(game.date)}` : ""}`;
}

/** Buttons that each open a game and close their dialog. */
export class GameCards {
  /** @param {DialogControls} host */
  constructor({ close, signal }) {
    this.close = close;
    this.progress = new Progress(signal);
  }

  /**
   * @param {string} title
   * @param {string} detail
   * @param {Element} sign
   * @param {(signal: AbortSignal) => Promise<void>} work
   */
  card(title, detail, sign, work, meanwhile = "chooser-making") {
    const click = () =>
      this.progress.run(meanwhile, async (task) => {
        await work(task);
        this.close();
        takeFocus();
      });
    return html(
      "button",
      { class: "card", click },
      sign,
      html("strong", {}, title),
      html("span", {}, detail),
    );
  }

  /** @param {StoredGame} game */
  savedCard(game) {
    const values = {
      empty: game.summary.empty,
      time: clockText(timePlayed(game)),
      day: shortDate(game.updated),
    };
    const detail = say(isBegun(game) ? "games-begun" : "games-untouched", values);
    return this.card(titleOf(game), detail, icon("play"), () => goOn(game), "loading");
  }
}

/** @param {DialogControls} host */
export function games(host) {
  const cards = new GameCards(host);
  const rowOf = (/** @type {StoredGame} */ game) => {
    const row = html("li");
    const showKept = () => {
      const label = say("games-delete", { game: titleOf(game) });
      const remover = html(
        "button",
        { class: "plain square", "aria-label": label, click: remove },
        icon("bin"),
      );
      return fill(
        row,
        cards.savedCard(game),
        game.id !== session.game?.id ? remover : html("small", {}, say("games-open")),
      );
    };
    const remove = () => {
      removeGame(game);
      fill(row, button(say("games-restore"), restore, { symbol: "undo" }))
        .querySelector("button")
        ?.focus();
    };
    const restore = () => {
      writeGame(game);
      showKept().querySelector("button")?.focus();
    };
    return showKept();
  };
  const open = session.game && !session.game.summary.solved ? [session.game] : [];
  const rows = [...open, ...otherGames()].map(rowOf);
  return [
    rows.length > 0 && html("ul", { class: "games" }, ...rows),
    cards.progress.element,
    html("p", { class: "note" }, say(rows.length > 0 ? "games-note" : "games-none")),
  ];
}
