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

/** Hosts at which each computer finds only itself. */
const OWN_HOST = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/**
 * The page's address for other people. On the server's own computer it differs from the one in use.
 * @returns {Promise<string>}
 */
export async function publicAddress() {
  const inUse = new URL(location.pathname, location.href).href;
  if (!OWN_HOST.test(location.hostname)) return inUse;
  const reading = fetch("addresses.json").then((response) => response.json());
  const [address] = await reading.catch(() => []);
  return address ?? inUse;
}
