// How requests reach the engine on the static site: moves go to a WebAssembly module in the page, and
// all else to one in a worker.
// `cargo xtask site` puts this file in the place of page/engine/transport.js.

/** @import { Reply } from "./module.js" */
import { loadModule } from "./module.js";

/**
 * @typedef {object} Job
 * @property {string} request The route, a line feed and the body.
 * @property {(reply: Reply) => void} resolve
 * @property {(reason: unknown) => void} reject
 */

/** The rest of the site is fetched this long after the engine first answers, so as not to delay play. */
const INSTALL_DELAY_MS = 1000;

/** A worker, started when first needed, and its queue. Only the first job is with the worker. */
class SlowChannel {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Job[]} */
  #jobs = [];

  #start() {
    if (this.#worker) return this.#worker;
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => (data.fault ? this.#fail(new Error(data.fault)) : this.#succeed(data));
    worker.onerror = () => this.#fail(new Error("the engine could not be loaded"));
    return (this.#worker = worker);
  }

  /**
   * @param {string} request
   * @param {AbortSignal} [signal]
   * @returns {Promise<Reply>}
   */
  ask(request, signal) {
    return new Promise((resolve, reject) => {
      const job = { request, resolve, reject };
      signal?.addEventListener("abort", () => this.#cancel(job, signal.reason), { once: true });
      if (this.#jobs.push(job) === 1) this.#next();
    });
  }

  /**
   * @param {Job} job
   * @param {unknown} reason
   */
  #cancel(job, reason) {
    if (job === this.#jobs[0]) return this.#fail(reason);
    this.#jobs = this.#jobs.filter((other) => other !== job);
    job.reject(reason);
  }

  /** @param {Reply} reply */
  #succeed(reply) {
    this.#jobs.shift()?.resolve(reply);
    this.#next();
  }

  /** @param {unknown} reason A module cannot be interrupted, or trusted after a trap, so its worker ends. */
  #fail(reason) {
    if (this.#worker) Object.assign(this.#worker, { onmessage: null, onerror: null }).terminate();
    this.#worker = undefined;
    this.#jobs.shift()?.reject(reason);
    this.#next();
  }

  #next() {
    if (this.#jobs.length > 0) this.#start().postMessage(this.#jobs[0].request);
  }
}

const slow = new SlowChannel();

/** @type {{quick?: ReturnType<typeof loadModule>, variant?: ReturnType<typeof loadModule>}} */
const modules = { quick: loadModule("quick") };
// A failure is reported with the first request.
modules.quick?.catch(() => {});

/**
 * A move is made on the page's own thread, so that it is drawn in the very next frame. A worker's
 * answer would come a frame late.
 * @param {string} request
 */
async function askQuick(request) {
  // Only the save of a variant has this key.
  const name = request.includes('"rules":') ? "variant" : "quick";
  try {
    return (await (modules[name] ??= loadModule(name)))(request);
  } catch (error) {
    modules[name] = undefined;
    throw error;
  }
}

/** @type {number | undefined} */
let installTimer;

/** Without a service worker, as on plain HTTP, the game still works while there is a connection. */
function install() {
  navigator.serviceWorker?.register(new URL("../service-worker.js", import.meta.url)).catch(() => {});
}

/**
 * Resolves to the engine's answer, which may be a refusal. Rejects if there is no answer.
 * @param {"quick" | "slow"} channel
 * @param {string} route
 * @param {string} body JSON.
 * @param {AbortSignal} [signal] Says that the answer is no longer wanted.
 * @returns {Promise<Reply>}
 */
export async function send(channel, route, body, signal) {
  signal?.throwIfAborted();
  const request = `${route}\n${body}`;
  const reply = await (channel === "quick" ? askQuick(request) : slow.ask(request, signal));
  installTimer ??= setTimeout(install, INSTALL_DELAY_MS);
  return reply;
}

/** The page's address for other people. */
export async function publicAddress() {
  return new URL(location.pathname, location.href).href;
}
