import { read, write } from "./storage.js";

const DEFAULTS = {
  language: "auto",
  theme: "auto",
  symbols: "numbers",
  digitFirst: false,
  autoClear: true,
  check: false,
  clock: true,
  highlight: true,
  /** The variants last chosen for a new game, separated by commas. */
  variants: "",
};

/** @typedef {typeof DEFAULTS} Settings */

export const settings = { ...DEFAULTS };

export function readSettings() {
  const isValid = (/** @type {Record<string, unknown>} */ stored) =>
    Object.entries(DEFAULTS).every(([key, usual]) => !(key in stored) || typeof stored[key] === typeof usual);
  Object.assign(settings, read("settings", isValid));
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  readSettings();
  write("settings", Object.assign(settings, changes));
}
