// Requests to a hosted tournament. The server never counts one twice, so each is repeated until it is answered.

/** @import { ChosenSettings, TournamentRoutes } from "../engine/protocol.js" */
import { locale } from "../board/symbols.js";
import { Refusal } from "../engine/ask.js";
import { notify, withdraw } from "../ui/notices.js";
import { say } from "../ui/words.js";

/**
 * @typedef {object} ServerRoutes Those that the server answers itself.
 * @property {[{key: string}, object]} unlock Become the host, with the key of a link.
 * @property {[object, object]} link Have another link printed in the server's terminal.
 * @property {[{tournament: number, settings: ChosenSettings}, object]} host_start Start the next tournament.
 */

/** @typedef {TournamentRoutes & ServerRoutes} Routes */

const ANSWER_MS = 5000;
const RETRY_MS = 700;

/** Making fifty large puzzles takes a while. */
const START_MS = 600_000;

/** `crypto.randomUUID` is missing over plain HTTP. */
export function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {number} milliseconds */
function wait(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export class Connection {
  /** @type {number | undefined} The tournament on the screen, which is the one that the reader means. */
  tournament;
  #token;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #waiting = 0;
  #poll = new AbortController();

  /** @param {string} token */
  constructor(token) {
    this.#token = token;
  }

  /**
   * Requests go one at a time, so an older answer never replaces a newer one. It rejects only with a refusal.
   * @template {keyof Routes} Route
   * @param {Route} route
   * @param {Routes[Route][0]} request
   * @returns {Promise<Routes[Route][1]>}
   */
  ask(route, request) {
    this.#poll.abort();
    this.#waiting += 1;
    const meant = { tournament: this.tournament, ...request };
    const answer = this.#queue.then(async () => {
      for (;;) {
        const patience = route === "host_start" ? START_MS : ANSWER_MS;
        const outcome = await this.#send(route, meant, AbortSignal.timeout(patience));
        if (outcome) return outcome.answer;
        await wait(RETRY_MS);
      }
    });
    this.#queue = answer.catch(() => {}).then(() => (this.#waiting -= 1));
    return answer;
  }

  /**
   * Asks for a view now and then, whenever nothing else is being asked, until the server refuses.
   * @template {"view" | "host_view"} Route
   * @param {Route} route
   * @param {() => Routes[Route][0]} request
   * @param {(view: Routes[Route][1]) => unknown} show
   * @param {number} interval
   * @returns {Promise<never>}
   */
  async watch(route, request, show, interval) {
    for (;;) {
      if (this.#waiting === 0) {
        const poll = (this.#poll = new AbortController());
        // Safari has `AbortSignal.any` only from 17.4, which older iPads cannot get.
        const timer = setTimeout(() => poll.abort(new DOMException("", "TimeoutError")), ANSWER_MS);
        const outcome = await this.#send(route, request(), poll.signal);
        clearTimeout(timer);
        if (outcome && !poll.signal.aborted) await show(outcome.answer);
      }
      await wait(interval);
    }
  }

  /**
   * Gives nothing if there is no answer, and tells the reader so.
   * @param {string} route
   * @param {object} request
   * @param {AbortSignal} signal
   */
  async #send(route, request, signal) {
    let response, answer;
    try {
      response = await fetch(`api/v1/tournament/${route.replace("_", "/")}`, {
        method: "POST",
        headers: { "Content-Type": "application/json", Authorization: `Bearer ${this.#token}` },
        body: JSON.stringify({ ...request, locale: locale() }),
        // Under the page's own policy, some browsers would send `Origin: null`.
        referrerPolicy: "same-origin",
        signal,
      });
      answer = await response.json();
    } catch {
      if (signal.reason?.name !== "AbortError") notify("connection", say("tournament-offline"));
      return undefined;
    }
    // A server that was started again without its tournament has no such route.
    if (response.status >= 500 || [404, 429].includes(response.status)) {
      notify("connection", answer.code === "not-stored" ? answer.error : say("tournament-offline"));
      return undefined;
    }
    withdraw("connection");
    if (!response.ok) throw new Refusal(answer);
    return { answer };
  }
}
