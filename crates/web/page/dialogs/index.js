/** @import { Child } from "../ui/dom.js" */
import { takeFocus } from "../play/screen.js";
import { fill, html, icon } from "../ui/dom.js";
import { addDialogEntry, leaveDialogEntry } from "../ui/history.js";
import { say } from "../ui/words.js";
import { chooser } from "./chooser.js";
import { games } from "./games.js";
import { keys } from "./keys.js";
import { mainMenu } from "./menu.js";
import { preferences } from "./settings.js";
import { share } from "./share.js";
import { solved } from "./solved.js";
import { statistics } from "./statistics.js";

/**
 * @typedef {object} DialogControls What a dialog's content may do with its dialog.
 * @property {() => void} close
 * @property {() => void} redraw
 * @property {AbortSignal} signal Aborts when it closes.
 */

/** @type {Record<string, (host: DialogControls) => Child[] | Promise<Child[]>>} */
const CONTENTS = { chooser, games, keys, menu: mainMenu, settings: preferences, share, solved, statistics };

/** @param {string} name Its title is the message `NAME-title`. */
export async function open(name) {
  const life = new AbortController();
  const dialog = html("dialog", { class: `dialog-${name}`, "aria-labelledby": "dialog-title" });
  const close = () => {
    if (life.signal.aborted) return;
    life.abort();
    dialog.close();
    dialog.remove();
    void leaveDialogEntry();
    if (document.activeElement === document.body) takeFocus();
  };
  const draw = async () => {
    const content = await CONTENTS[name]({ close, redraw, signal: life.signal });
    const closer = html(
      "button",
      { class: "plain square", "aria-label": say("close"), click: close },
      icon("close"),
    );
    const heading = html(
      "div",
      { class: "heading" },
      html("h2", { id: "dialog-title" }, say(`${name}-title`)),
      closer,
    );
    fill(dialog, html("div", { class: "sheet" }, heading, ...content));
  };
  const redraw = async () => {
    const controls = () => [...dialog.querySelectorAll("input")];
    const focused = controls().findIndex((control) => control === document.activeElement);
    await draw();
    controls()[focused]?.focus();
  };
  await draw();
  document.querySelector("dialog")?.dispatchEvent(new Event("close"));
  dialog.addEventListener("close", close);
  dialog.addEventListener("click", ({ target }) => target === dialog && close());
  document.body.append(dialog);
  dialog.showModal();
  await addDialogEntry(close);
}
