// The game being played, and its clock.
//
// Another game takes its place only once the engine has answered for it. While the engine does not
// answer, the board is covered, the clock stops, and the player's actions are ignored.

/** @import { Action, StartedGame } from "../engine/protocol.js" */
/** @import { Origin, StoredGame } from "../store/games.js" */
/** @import { Change } from "./queue.js" */
import { Refusal, ask, randomSeed } from "../engine/ask.js";
import * as games from "../store/games.js";
import { settings } from "../store/settings.js";
import { notify, report, withdraw } from "../ui/notices.js";
import { ActionQueue, pauseBeforeRetry } from "./queue.js";

/** The screen reports several times a second, so a gap this long means that the device slept. */
const SLEEP_MS = 5000;

/** @type {Action} */
const REOPEN = { type: "reopen" };

/** @returns {Action} Like any action but `reopen`, it also counts the time since the one before. */
function configuration() {
  return { type: "configure", options: { auto_clear: settings.autoClear, check: settings.check } };
}

class Session {
  /** @type {(change: Change) => void} */
  onChange = () => {};
  /** @type {ActionQueue | undefined} */
  #queue;
  #isInSight = false;
  /** @type {number | undefined} While the clock runs, the last moment at which the device was awake. */
  #awakeAt;
  /** @type {Set<string>} The puzzles whose solution this tab has shown. */
  #revealed = new Set();

  get game() {
    return this.#queue?.game;
  }

  get view() {
    return this.#queue?.view;
  }

  get geometry() {
    return this.#queue?.geometry;
  }

  get isOffline() {
    return Boolean(this.#queue?.failure);
  }

  get elapsed() {
    return this.game ? games.timePlayed(this.game, this.#awakeAt) : 0;
  }

  /** Unless a game is open, goes on with the stored one or else starts the first. It waits for the engine. */
  async restore() {
    let stored = games.currentGame();
    while (!this.#queue) {
      try {
        const show = await (stored ? this.#open(stored) : this.#welcome());
        if (!this.#queue) show();
      } catch (error) {
        if (!(error instanceof Refusal)) {
          notify("notice-offline");
          await pauseBeforeRetry();
        } else if (stored) stored = undefined;
        else throw error;
      }
    }
    withdraw("notice-offline");
  }

  /** Gives the function that starts the game of a first visit. */
  async #welcome() {
    const started = await ask("welcome", { seed: randomSeed() });
    return () => this.start(started, { kind: "new" });
  }

  /** @param {StoredGame} game Rejects, and changes nothing, if the engine does not open it. */
  async resume(game) {
    (await this.#open(game))();
  }

  /** @param {StoredGame} game Gives the function that switches to it. */
  async #open(game) {
    const queue = this.#queueOf(game);
    const wasSolved = queue.game.summary.solved;
    await queue.retried();
    return () => this.#switchTo(queue, !wasSolved && queue.game.summary.solved);
  }

  /** @param {StoredGame} game */
  #queueOf(game) {
    return game.id === this.#queue?.game.id ? this.#queue : ActionQueue.of(game);
  }

  /**
   * @param {StartedGame} started
   * @param {Origin} origin
   */
  start(started, origin) {
    const queue = new ActionQueue(games.addGame(started, origin, this.game ?? games.currentGame()));
    [queue.view, queue.geometry] = [started.view, started.geometry];
    this.#switchTo(queue);
    if (this.#revealed.has(queue.game.link)) this.act({ type: "see_solution" });
  }

  /** @param {ActionQueue} queue */
  #switchTo(queue, isWon = false) {
    this.#runClock(false);
    this.#queue = queue;
    queue.onChange = (change) => queue === this.#queue && this.#changed(change);
    games.setCurrentGame(queue.game.id);
    this.#changed({ actions: [], isWon });
  }

  /** @param {Change} change */
  #changed(change) {
    if (this.#queue?.failure instanceof Refusal) {
      [this.#queue, this.#awakeAt] = [undefined, undefined];
      return void this.#welcome().then((show) => show(), report);
    }
    this.#runClock();
    this.onChange(change);
  }

  /** @param {Action} action */
  act(action) {
    if (this.#queue && !this.isOffline) this.#add(this.#queue, action);
  }

  /**
   * @param {ActionQueue} queue
   * @param {Action} action
   */
  #add(queue, action) {
    this.#runClock();
    if (queue !== this.#queue || this.#awakeAt === undefined) queue.add(REOPEN);
    queue.add(action);
  }

  /** Sends the settings that the engine needs. */
  configure() {
    this.act(configuration());
  }

  /** @param {string} link Of a puzzle whose solution is shown. Its games count as aided from now on. */
  noteSolutionSeen(link) {
    this.#revealed.add(link);
    for (const game of games.unfinishedGames())
      if (game.link === link) this.#add(this.#queueOf(game), { type: "see_solution" });
  }

  /** Sends the moves that a closed tab left in other games, since one of them may be a win. */
  sendLeftovers() {
    for (const game of games.listGames()) if (games.hasWaitingMoves(game)) this.#queueOf(game).send();
  }

  /** Shows what another tab has done to this game. */
  follow() {
    this.#queue?.follow();
  }

  /** Resolves once the save holds every action so far. Rejects while the engine does not answer. */
  async settled() {
    await this.#queue?.settled();
  }

  /** @param {boolean} isInSight Whether the player can see the board. The clock counts only then. */
  setInSight(isInSight) {
    this.#isInSight = isInSight;
    this.#runClock();
  }

  /** The engine counts the time from each action to the next, unless the next is `reopen`. */
  #runClock(shouldRun = this.#isInSight && !this.isOffline) {
    const [queue, awakeAt, now] = [this.#queue, this.#awakeAt, Date.now()];
    if (!queue) return;
    this.#awakeAt = shouldRun ? now : undefined;
    if (awakeAt === undefined) {
      if (shouldRun) for (const action of [REOPEN, configuration()]) queue.add(action, now);
    } else if (now - awakeAt > SLEEP_MS) {
      queue.add(configuration(), awakeAt);
      queue.add(REOPEN, now);
    } else if (!shouldRun) queue.add(configuration(), now);
  }
}

export const session = new Session();
