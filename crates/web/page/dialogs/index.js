/** @import { DialogContent } from "../ui/dialog.js" */
import { takeFocus } from "../play/screen.js";
import { openModal } from "../ui/dialog.js";
import { chooser } from "./chooser.js";
import { games } from "./games.js";
import { keys } from "./keys.js";
import { mainMenu } from "./menu.js";
import { preferences } from "./settings.js";
import { share } from "./share.js";
import { solved } from "./solved.js";
import { statistics } from "./statistics.js";

/** @type {Record<string, DialogContent>} */
const CONTENTS = { chooser, games, keys, menu: mainMenu, settings: preferences, share, solved, statistics };

/** @param {string} name Its title is the message `NAME-title`. */
export function open(name) {
  return openModal(name, CONTENTS[name], () => {
    if (document.activeElement === document.body) takeFocus();
  });
}
