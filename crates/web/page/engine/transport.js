// How requests reach the engine: here, over HTTP. The static site replaces this file with one that
// has the same export and talks to WebAssembly workers.

/**
 * `quick` carries moves, and `slow` all that may take long, so that a move never waits for a hint.
 * @typedef {"quick" | "slow"} Channel
 */

/**
 * Resolves to the engine's answer, which may be a refusal. Rejects if there is no answer.
 * @param {Channel} _channel
 * @param {string} route
 * @param {string} body JSON.
 * @param {AbortSignal} [signal] Says that the answer is no longer wanted.
 * @returns {Promise<{status: number, body: string}>}
 */
export async function send(_channel, route, body, signal) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(`api/v1/${route}`, { method: "POST", headers, body, signal });
  return { status: response.status, body: await response.text() };
}
