// An open dialog has an entry of its own in the history, so that Back closes it.

/** @type {(() => void) | undefined} Closes the dialog whose entry is the present one. */
let onLeft;

/** Going back takes a moment, and whatever changes the history next has to wait for it. */
let leaving = Promise.resolve();

/** @param {() => void} close */
export async function addDialogEntry(close) {
  await leaving;
  if (!onLeft) history.pushState({ ...history.state, dialog: true }, "");
  onLeft = close;
}

export function leaveDialogEntry() {
  return (leaving = leaving.then(() => onLeft && goBack()));
}

/** @returns {Promise<void>} */
function goBack() {
  history.back();
  return new Promise((resolve) => addEventListener("popstate", () => resolve(), { once: true }));
}

/** Forward or a reload can land on the entry of a dialog that is gone. */
function skipEmptyEntry() {
  if (history.state?.dialog) leaving = goBack();
}

addEventListener("popstate", () => {
  const close = onLeft;
  onLeft = undefined;
  close?.();
  skipEmptyEntry();
});
skipEmptyEntry();
