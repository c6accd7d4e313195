import { openDialog } from "./play/commands.js";
import { setUpPlay } from "./play/screen.js";
import { session } from "./play/session.js";
import { readSettings } from "./store/settings.js";
import { storageEvents } from "./store/storage.js";
import { all, set } from "./ui/dom.js";
import { notify } from "./ui/notices.js";
import { applySettings } from "./ui/preferences.js";
import { ignoreSecondTaps } from "./ui/second-tap.js";
import { route } from "./ui/router.js";

// The settings name the language, so a notice about them has to wait for its words.
const hasWords = Promise.resolve().then(() => {
  readSettings();
  return applySettings();
});
storageEvents.addEventListener("problem", (event) => {
  void hasWords.then(() => notify(`notice-${/** @type {CustomEvent<string>} */ (event).detail}`));
});
await hasWords;

ignoreSecondTaps();
setUpPlay();
for (const button of all("[data-open]")) set(button, { click: () => openDialog(button.dataset.open ?? "") });
addEventListener("hashchange", route);
addEventListener("storage", () => session.follow());
await route();
session.sendLeftovers();
