/** @import { Settings } from "../store/settings.js" */
/** @import { DialogControls } from "../ui/dialog.js" */
import { changeSettings, settings } from "../store/settings.js";
import { Progress, choice, toggle } from "../ui/controls.js";
import { byId, html } from "../ui/dom.js";
import { applySettings } from "../ui/preferences.js";
import { route } from "../ui/router.js";
import { LANGUAGES, say } from "../ui/words.js";
import { backupControls } from "./backup.js";

/** @param {DialogControls} host */
export function preferences({ redraw, signal }) {
  const progress = new Progress(signal);
  const change = (/** @type {Partial<Settings>} */ changes) =>
    progress.run("loading", async () => {
      changeSettings(changes);
      await applySettings();
      if ((changes.language || changes.symbols || "digitFirst" in changes) && byId("play").hidden)
        await route();
      if (changes.language) redraw();
    });
  /** @type {(prefix: string, ids: string[]) => [string, string][]} */
  const named = (prefix, ids) => ids.map((id) => [id, say(`${prefix}-${id}`)]);
  /** @type {(key: "language" | "theme" | "symbols", options: [string, string | Node][]) => HTMLElement} */
  const pick = (key, options) =>
    choice(say(`settings-${key}`), options, settings[key], (value) => change({ [key]: value }));
  /** @type {(key: "digitFirst" | "autoClear" | "check" | "clock" | "highlight", id: string) => HTMLElement} */
  const flip = (key, id) => toggle(say(`settings-${id}`), settings[key], (isOn) => change({ [key]: isOn }));
  /** @type {[string, Node][]} */
  const languages = Object.entries(LANGUAGES).map(([lang, name]) => [lang, html("span", { lang }, name)]);
  return [
    pick("symbols", named("symbols", ["numbers", "letters", "colours", "figures"])),
    pick("theme", named("settings", ["auto", "light", "dark"])),
    pick("language", [...named("settings", ["auto"]), ...languages]),
    html(
      "div",
      {},
      flip("digitFirst", "digit-first"),
      flip("autoClear", "auto-clear"),
      flip("check", "check"),
      flip("highlight", "highlight"),
      flip("clock", "clock"),
    ),
    backupControls(signal),
    progress.element,
  ];
}
