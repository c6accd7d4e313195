// The game being played. An action is stored before it is sent, and leaves the queue only once it is
// in the save, so neither fast typing nor a lost connection can lose it.

/** @import { Action, BoardGeometry, StartedGame, TimedAction, GameView } from "../engine/protocol.js" */
/** @import { Origin, StoredGame } from "../store/games.js" */
import { Refusal, ask, randomSeed } from "../engine/ask.js";
import { currentGame, pruneGames, readGame, setCurrentGame, writeGame } from "../store/games.js";
import { settings } from "../store/settings.js";
import { setAside } from "../store/storage.js";
import { notify, report, withdraw } from "../ui/notices.js";

/** The engine's limit on one request. */
const MAX_ACTIONS = 64;
/** How much an action raises the revision. It must beat another tab's late answers, which can be asked again. */
const ACTION_WEIGHT = 100;
const RETRY_MS = 1500;
/** With no answer for this long, the connection counts as lost. */
const TIMEOUT_MS = 6000;

/** @typedef {{before?: GameView, actions: Action[], refused?: string | null, isWon?: boolean}} Change */

class Session {
  /** @type {StoredGame | undefined} */
  game;
  /** @type {GameView | undefined} */
  view;
  /** @type {BoardGeometry | undefined} It comes with the first view of a game. */
  geometry;
  isOffline = false;
  /** @type {(change: Change) => void} */
  onChange = () => {};
  #viewedAt = 0;
  #isRunning = false;
  /** Only the tab that made the last action stores its outcome. */
  #isAuthor = false;
  /** @type {Promise<void> | undefined} */
  #sending;

  /** Goes on with the stored game, or else starts the first. */
  async restore() {
    const stored = currentGame();
    await (stored ? this.resume(stored) : this.#welcome());
  }

  async #welcome() {
    this.start(await ask("welcome", { seed: randomSeed() }), { kind: "new" });
  }

  /** @param {StoredGame} game */
  resume(game) {
    this.#switchTo(game);
    this.act({ type: "reopen" });
    return this.#send();
  }

  /**
   * @param {StartedGame} started
   * @param {Origin} origin
   */
  start({ save, view, geometry, level }, origin) {
    const id = `${Date.now().toString(36)}-${randomSeed().toString(36)}`;
    const previous = (this.game ?? currentGame())?.id;
    const record = { id, level, link: view.link, previous, save, pending: [], revision: 0, updated: 0 };
    const game = { ...origin, ...record, summary: summaryOf(view) };
    this.#switchTo(game, view, geometry);
    writeGame(game);
    pruneGames();
    this.onChange({ actions: [] });
  }

  /**
   * @param {StoredGame} game
   * @param {GameView} [view]
   * @param {BoardGeometry} [geometry]
   */
  #switchTo(game, view, geometry) {
    const wasRunning = this.#isRunning;
    this.setRunning(false);
    [this.game, this.view, this.geometry, this.#viewedAt] = [game, view, geometry, Date.now()];
    setCurrentGame(game.id);
    this.setRunning(wasRunning);
  }

  /** @param {boolean} isRunning Whether the board is in sight. The clock counts only then. */
  setRunning(isRunning) {
    if (isRunning === this.#isRunning) return;
    if (isRunning) this.act({ type: "reopen" });
    this.#isRunning = true;
    this.configure();
    [this.#isRunning, this.#viewedAt] = [isRunning, Date.now()];
  }

  /** Sends the settings that the engine needs. Like any action, it also brings the clock up to date. */
  configure() {
    const options = { auto_clear: settings.autoClear, check: settings.check };
    if (this.#isRunning) this.act({ type: "configure", options });
  }

  /** @param {Action} action */
  act(action) {
    this.#adopt();
    if (!this.game) return;
    this.game.pending.push({ action, at: Date.now() });
    this.#isAuthor = true;
    writeGame(this.game, ACTION_WEIGHT);
    if (this.isOffline) this.onChange({ before: this.view, actions: [] });
    void this.#send();
  }

  /** Shows what another tab has done to this game. */
  follow() {
    const stored = readGame(this.game?.id);
    const wasOverwritten = this.game && stored && stored.revision < this.game.revision;
    if (this.game && wasOverwritten && this.#isAuthor) writeGame(this.game);
    else if (this.#adopt()) void this.#send();
  }

  /** Takes over the stored game if another tab has changed it, and says whether it did. */
  #adopt() {
    const stored = readGame(this.game?.id);
    if (!this.game || !stored || stored.revision <= this.game.revision) return false;
    [this.game, this.#isAuthor] = [stored, false];
    return true;
  }

  /** Resolves once the save holds every action so far. */
  async settled() {
    await this.#sending;
  }

  get elapsed() {
    if (!this.view) return 0;
    const isCounting = this.#isRunning && !this.view.paused && !this.view.solved;
    return this.view.elapsed_ms + (isCounting ? Math.max(0, Date.now() - this.#viewedAt) : 0);
  }

  #send() {
    return (this.#sending ??= this.#drain());
  }

  async #drain() {
    // Actions made in one go travel together.
    await Promise.resolve();
    try {
      let isDone = false;
      while (this.game && !isDone) isDone = await this.#exchange(this.game);
    } finally {
      this.#sending = undefined;
    }
  }

  /** @param {StoredGame} game Says whether nothing is left to send. */
  async #exchange(game) {
    const actions = game.pending.slice(0, MAX_ACTIONS);
    const played = await this.#play(game, actions);
    this.#adopt();
    if (!played || game !== this.game) return false;
    const isWon = this.#isAuthor && played.view.solved && !game.summary.solved;
    game.pending.splice(0, actions.length);
    Object.assign(game, { save: played.save, summary: summaryOf(played.view) });
    if (this.#isAuthor) writeGame(game);
    const before = this.view;
    this.geometry = played.geometry ?? this.geometry;
    [this.view, this.#viewedAt] = [played.view, Date.now()];
    this.onChange({ before, actions: actions.map(({ action }) => action), refused: played.refused, isWon });
    return game === this.game && game.pending.length === 0;
  }

  /**
   * @param {StoredGame} game
   * @param {TimedAction[]} actions
   */
  async #play(game, actions) {
    const timeout = setTimeout(() => this.#goOffline(), TIMEOUT_MS);
    try {
      const played = await ask("play", { save: game.save, actions, with_geometry: !this.geometry });
      this.isOffline = false;
      withdraw("notice-offline");
      return played;
    } catch (error) {
      if (error instanceof Refusal) return this.#abandon(game, error);
      this.#goOffline();
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    } finally {
      clearTimeout(timeout);
    }
  }

  #goOffline() {
    this.isOffline = true;
    notify("notice-offline");
    this.onChange({ before: this.view, actions: [] });
  }

  /**
   * @param {StoredGame} game One that the engine cannot read. Another takes its place.
   * @param {Refusal} refusal
   */
  async #abandon(game, refusal) {
    if (refusal.code === "newer-save") notify("notice-newer");
    else setAside(`game.${game.id}`);
    if (game !== this.game) return undefined;
    [this.game, this.view] = [undefined, undefined];
    await this.#welcome().catch(report);
    return undefined;
  }
}

/** @param {GameView} view */
function summaryOf({ remaining, empty, elapsed_ms, solved, can_undo, can_redo }) {
  return { size: remaining.length, empty, elapsed: elapsed_ms, solved, begun: can_undo || can_redo };
}

export const session = new Session();
