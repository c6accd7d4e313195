/** @import { Child } from "./dom.js" */
import { fill, html, icon } from "./dom.js";
import { addDialogEntry, leaveDialogEntry } from "./history.js";
import { say } from "./words.js";

/**
 * @typedef {object} DialogControls What a dialog's content may do with its dialog.
 * @property {() => void} close
 * @property {() => void} redraw
 * @property {AbortSignal} signal Aborts when it closes.
 */

/** @typedef {(host: DialogControls) => Child[] | Promise<Child[]>} DialogContent */

/**
 * Opens a dialog in place of any other.
 * @param {string} name Its title is the message `NAME-title`.
 * @param {DialogContent} contentOf
 */
export async function openModal(name, contentOf, onClosed = () => {}) {
  const life = new AbortController();
  const dialog = html("dialog", { class: `dialog-${name}`, "aria-labelledby": "dialog-title" });
  const close = () => {
    if (life.signal.aborted) return;
    life.abort();
    dialog.close();
    dialog.remove();
    void leaveDialogEntry();
    onClosed();
  };
  const draw = async () => {
    const content = await contentOf({ close, redraw, signal: life.signal });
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
