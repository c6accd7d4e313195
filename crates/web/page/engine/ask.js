/** @import { Failure, Routes } from "./protocol.js" */
import { load } from "../ui/lazy.js";
import { send } from "./transport.js";

/** @type {(keyof Routes)[]} */
const QUICK_ROUTES = ["play", "welcome", "geometry"];

/** The engine answered, and the answer is no. Any other error means that it did not answer. */
export class Refusal extends Error {
  /** @param {Failure} failure */
  constructor({ code, error }) {
    super(error);
    this.code = code;
  }
}

/**
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {Omit<Routes[Route][0], "now">} request The time is added to it.
 * @param {AbortSignal} [signal]
 * @returns {Promise<Routes[Route][1]>}
 */
export async function ask(route, request, signal) {
  const channel = QUICK_ROUTES.includes(route) ? "quick" : "slow";
  const json = JSON.stringify({ ...request, now: Date.now() });
  const { status, body } = await send(channel, `game/${route}`, json, signal);
  const answer = status === 200 && JSON.parse(body);
  // A board is never shown without its rules, so an answer has not arrived until they can be drawn.
  if (answer.geometry?.variant) await load("variant");
  signal?.throwIfAborted();
  if (answer) return answer;
  throw [400, 413, 422].includes(status) ? new Refusal(JSON.parse(body)) : new Error(`status ${status}`);
}

export function randomSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
