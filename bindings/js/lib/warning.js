let last = "";

/**
 * Says what the reader doubted. An app that passes the same game on every move hears it once.
 * @param {string} message
 */
export function warn(message) {
  if (message !== last) console.warn(`ninefold: ${message}`);
  last = message;
}
