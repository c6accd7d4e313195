// One game's actions on their way to the engine. An action is stored before it is sent, and leaves the
// queue only once it is in the save, so neither fast typing nor a lost connection can lose it.

/** @import { Action, BoardGeometry, GameView, PlayedGame } from "../engine/protocol.js" */
/** @import { StoredGame } from "../store/games.js" */
import { Refusal, ask } from "../engine/ask.js";
import { readGame, summaryOf, writeGame } from "../store/games.js";
import { addResult } from "../store/results.js";
import { setAside } from "../store/storage.js";
import { notify } from "../ui/notices.js";

/** The engine's limit on one request. */
const MAX_ACTIONS = 64;
/** How much an action raises the revision. It must beat another tab's late answers, which can be asked again. */
const ACTION_WEIGHT = 100;
/** With no answer for this long, the connection counts as lost, though a late answer is still taken. */
const SILENCE_MS = 3000;
/** With no answer for this long, the request is made again. */
const GIVE_UP_MS = 30_000;

/** @typedef {{before?: GameView, actions: Action[], refused?: string | null, isWon?: boolean}} Change */

/** @type {Map<string, ActionQueue>} By game. A queue goes on sending after its game is put away. */
const sending = new Map();

/** The wait before the engine is asked again. */
export function pauseBeforeRetry() {
  return new Promise((resolve) => setTimeout(resolve, 1000));
}

export class ActionQueue {
  /** @type {GameView | undefined} */
  view;
  /** @type {BoardGeometry | undefined} It comes with the first view. */
  geometry;
  /** @type {Error | undefined} Why the engine has not answered. A `Refusal` is final. */
  failure;
  /** @type {(change: Change) => void} */
  onChange = () => {};
  /** Only the tab that made the last action stores its outcome. */
  #isAuthor = true;
  /** @type {(() => void)[]} */
  #waiters = [];

  /** @param {StoredGame} game */
  constructor(game) {
    this.game = game;
  }

  /** @param {StoredGame} game A game never has two queues that send. */
  static of(game) {
    return sending.get(game.id) ?? new ActionQueue(readGame(game.id) ?? game);
  }

  /** @param {Action} action */
  add(action, at = Date.now()) {
    if (this.failure instanceof Refusal) return;
    this.#adopt();
    this.game.pending.push({ action, at });
    // Stopping the clock of the game that is put away must not make it the last one played.
    if (action.type !== "configure") this.game.updated = at;
    this.#isAuthor = true;
    writeGame(this.game, ACTION_WEIGHT);
    this.send();
  }

  /** Catches up with what another tab has done to this game. */
  follow() {
    const stored = readGame(this.game.id);
    if (stored && stored.revision < this.game.revision && this.#isAuthor) writeGame(this.game);
    else if (this.#adopt()) this.send();
  }

  /** Takes over the stored game if another tab has changed it, and says whether it did. */
  #adopt() {
    const stored = readGame(this.game.id);
    if (!stored || stored.revision <= this.game.revision) return false;
    [this.game, this.#isAuthor] = [stored, false];
    return true;
  }

  /** Resolves once the save holds every action so far. Rejects while the engine does not answer. */
  async settled() {
    while (!this.failure && sending.has(this.game.id)) await this.#nextOutcome();
    if (this.failure) throw this.failure;
  }

  /** Like `settled`, but only a new failure counts, since the connection may be back. */
  async retried() {
    this.send();
    await this.#nextOutcome();
    await this.settled();
  }

  #nextOutcome() {
    return new Promise((resolve) => this.#waiters.push(() => resolve(undefined)));
  }

  /** Asks the engine, as often as it takes, until the view is up to date. */
  send() {
    if (sending.has(this.game.id)) return;
    sending.set(this.game.id, this);
    // Actions made in one go travel together.
    queueMicrotask(async () => {
      try {
        let isDone = false;
        while (!isDone) {
          const isAnswered = await this.#exchange();
          isDone = this.failure instanceof Refusal || (isAnswered && this.game.pending.length === 0);
        }
      } finally {
        sending.delete(this.game.id);
        this.#wake();
      }
    });
  }

  /** Sends the first actions, and says whether the view is now of this game's save. */
  async #exchange() {
    const { game } = this;
    const actions = game.pending.slice(0, MAX_ACTIONS);
    const silence = setTimeout(() => this.#fail(new Error("no answer")), SILENCE_MS);
    const request = { save: game.save, actions, with_geometry: !this.geometry };
    const answer = await ask("play", request, AbortSignal.timeout(GIVE_UP_MS)).catch(
      (/** @type {Error} */ error) => error,
    );
    clearTimeout(silence);
    if (answer instanceof Refusal) {
      if (answer.code === "newer-save") notify("notice-newer");
      else setAside(`game.${game.id}`);
      this.#fail(answer);
      return false;
    }
    if (answer instanceof Error) {
      this.#fail(answer);
      await pauseBeforeRetry();
      return false;
    }
    this.#adopt();
    if (game !== this.game) return false;
    this.#accept(answer, actions.length);
    return true;
  }

  /**
   * @param {PlayedGame} played
   * @param {number} count How many actions it has carried out.
   */
  #accept({ save, view, geometry, refused }, count) {
    const { game, view: before } = this;
    const isWon = view.solved && !game.summary.solved;
    // The result goes first: if the tab closes in between, the move is replayed and counts once.
    if (isWon) addResult(game, view);
    const actions = game.pending.splice(0, count).map(({ action }) => action);
    Object.assign(game, { save, summary: summaryOf(view) });
    if (this.#isAuthor && count > 0) writeGame(game);
    [this.view, this.geometry, this.failure] = [view, geometry ?? this.geometry, undefined];
    this.onChange({ before, actions, refused, isWon: isWon && this.#isAuthor });
  }

  /** @param {Error} failure */
  #fail(failure) {
    this.failure = failure;
    this.onChange({ before: this.view, actions: [] });
    this.#wake();
  }

  #wake() {
    for (const waiter of this.#waiters.splice(0)) waiter();
  }
}
