// Where the reader was on each page, so that Back and a reload return there. It lasts as long as the tab.

const KEY = "ninefold.places";

/** @typedef {{scroll?: number} & Record<string, unknown>} Place Besides the scroll, it holds what a page puts in it. */

/** @type {Record<string, Place>} By address. */
const places = {};

try {
  Object.assign(places, JSON.parse(sessionStorage.getItem(KEY) ?? "{}"));
} catch {
  // Every page then opens at its start.
}

function store() {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(places));
  } catch {
    // Back still finds the place, but a reload does not.
  }
}

// A phone may discard a hidden tab without a `pagehide`.
document.addEventListener("visibilitychange", store);
addEventListener("pagehide", store);

/**
 * @param {string} fragment
 * @param {boolean} isReturn A fresh visit starts with an empty place.
 */
export function placeAt(fragment, isReturn) {
  return (places[fragment] = { ...(isReturn && places[fragment]) });
}
