// The browser's storage, which may be blocked, full or damaged. Every value carries its format's version.

const PREFIX = "ninefold.";
export const VERSION = 3;

/** Fires `problem`, whose detail is `blocked`, `full`, `damaged` or `newer`. */
export const storageEvents = new EventTarget();

/** @type {Map<string, object>} What could not be stored, which then lasts as long as the tab. */
const unsaved = new Map();

/** @param {string} detail */
function reportProblem(detail) {
  storageEvents.dispatchEvent(new CustomEvent("problem", { detail }));
}

/** @param {string} key */
function textOf(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    reportProblem("blocked");
    return null;
  }
}

/**
 * @template T
 * @param {string} key
 * @param {(value: T) => boolean} isValid
 * @returns {T | undefined}
 */
export function read(key, isValid) {
  if (unsaved.has(key)) return /** @type {T} */ (structuredClone(unsaved.get(key)));
  const text = textOf(key);
  if (text === null) return undefined;
  try {
    const value = JSON.parse(text);
    if (value.version > VERSION) return void reportProblem("newer");
    if (value.version >= 1 && isValid(value)) return value;
  } catch {
    // It is set aside, like a value that parses but is not valid.
  }
  setAside(key);
}

/**
 * @param {string} key
 * @param {object} value
 */
export function write(key, value) {
  const obstacle = holdsNewer(key) ? "newer" : put(key, value);
  if (!obstacle) return void unsaved.delete(key);
  unsaved.set(key, structuredClone(value));
  reportProblem(obstacle);
}

let hasAskedToPersist = false;

/** Asks the browser not to clear the storage by itself. Firefox puts the question to the player. */
export function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist().catch(() => {});
  hasAskedToPersist = true;
}

/** @param {string} key What a later release stored there must not be written over. */
function holdsNewer(key) {
  try {
    return JSON.parse(textOf(key) ?? "{}").version > VERSION;
  } catch {
    return false;
  }
}

/**
 * Stores a value, or says why it cannot.
 * @param {string} key
 * @param {object} value
 */
function put(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify({ ...value, version: VERSION }));
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
  }
}

/** @param {string} key */
export function remove(key) {
  unsaved.delete(key);
  if (textOf(key) !== null) localStorage.removeItem(PREFIX + key);
}

/** @param {string} key Of a damaged value, which is kept under another key in case it can be mended. */
export function setAside(key) {
  const text = textOf(key);
  remove(key);
  write(`damaged.${key}`, { text });
  reportProblem("damaged");
}

/** @param {string} start */
export function keysFrom(start) {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
  } catch {
    reportProblem("blocked");
  }
  return [...keys].filter((key) => key.startsWith(start));
}
