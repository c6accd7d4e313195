/** @import { Failure, Routes } from "./protocol.js" */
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
  signal?.throwIfAborted();
  if (status === 200) return JSON.parse(body);
  throw [400, 413, 422].includes(status) ? new Refusal(JSON.parse(body)) : new Error(`status ${status}`);
}

export function randomSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
