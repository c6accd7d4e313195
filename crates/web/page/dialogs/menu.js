/** @import { DialogControls } from "../ui/dialog.js" */
import { beginDaily } from "../play/begin.js";
import { openDialog } from "../play/commands.js";
import { session } from "../play/session.js";
import { button } from "../ui/controls.js";
import { byId, html } from "../ui/dom.js";
import { report } from "../ui/notices.js";
import { go } from "../ui/router.js";
import { say } from "../ui/words.js";

/** @param {DialogControls} host */
export function mainMenu({ close }) {
  /** @type {(symbol: string, id: string, run: () => unknown) => HTMLElement} */
  const item = (symbol, id, run) => {
    const click = () => {
      close();
      run();
    };
    return button(say(id), click, { kind: "plain", symbol });
  };
  const page = (/** @type {string} */ name) => item(name, `nav-${name}`, () => go(name));
  const dialog = (/** @type {string} */ name) => item(name, `nav-${name}`, () => openDialog(name));
  /** @type {(symbol: string, type: "restart" | "rewind" | "clear_marks") => HTMLElement} */
  const action = (symbol, type) =>
    item(symbol, `menu-${type.replace("_", "-")}`, () => {
      if (session.view?.paused) session.act({ type: "resume" });
      session.act({ type });
    });
  /** @type {(id: string, ...items: (HTMLElement | false)[]) => HTMLElement} */
  const group = (id, ...items) => html("section", { class: "items" }, html("h3", {}, say(id)), ...items);
  const isPlaying = !byId("play").hidden;
  return [
    isPlaying &&
      !session.isOffline &&
      group(
        "menu-this-game",
        action("restart", "restart"),
        action("rewind", "rewind"),
        action("erase", "clear_marks"),
        item("steps", "menu-steps", () => go(`steps/${session.view?.link}`)),
        dialog("share"),
        page("print"),
      ),
    group(
      "nav-play",
      !isPlaying && item("play", "menu-back", () => go("")),
      item("new", "nav-new", () => openDialog("chooser")),
      item("saved", "games-title", () => openDialog("games")),
      item("daily", "chooser-daily", () => beginDaily().catch(report)),
      page("enter"),
      !isPlaying && page("print"),
      dialog("statistics"),
      dialog("settings"),
    ),
    group("menu-help", page("rules"), page("learn"), dialog("keys")),
  ];
}
