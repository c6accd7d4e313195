// What the player's page and the host's share: starting up, the language, and drawing without disturbing.

/** @import { Child } from "../ui/dom.js" */
import { Refusal } from "../engine/ask.js";
import { changeSettings, readSettings, settings } from "../store/settings.js";
import { menu } from "../ui/controls.js";
import { fill, html } from "../ui/dom.js";
import { report } from "../ui/notices.js";
import { ignoreSecondTaps } from "../ui/second-tap.js";
import { LANGUAGES, language, loadWords, say, useLanguage } from "../ui/words.js";

export async function setUp() {
  readSettings();
  document.documentElement.dataset.theme = settings.theme;
  await useLanguage(settings.language);
  await loadWords(["dialogs", "tournament"]);
  ignoreSecondTaps();
}

/** @param {() => unknown} redraw */
export function languageMenu(redraw) {
  const change = (/** @type {string} */ tag) => {
    changeSettings({ language: tag });
    useLanguage(tag).then(redraw, report);
  };
  return menu(say("settings-language"), Object.entries(LANGUAGES), language, change);
}

export function brand() {
  return html(
    "p",
    { class: "brand" },
    html("img", { src: "icon.svg", alt: "", width: 28, height: 28 }),
    "ninefold",
  );
}

/** @param {unknown} error The tournament's refusals are sentences for the reader. */
export function reasonOf(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}

/** A part of the screen that is drawn again only when its facts change, so polling disturbs nobody's typing. */
export class Region {
  #drawn = "";

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
  }

  /**
   * The control that had the focus gets it back if its `data-key` is the same. It says whether it drew.
   * @param {unknown} facts
   * @param {() => Child[]} draw
   */
  show(facts, draw) {
    const wanted = JSON.stringify([facts, language]);
    if (wanted === this.#drawn) return false;
    this.#drawn = wanted;
    const focused = document.activeElement?.getAttribute("data-key");
    fill(this.element, ...draw());
    const again = focused && this.element.querySelector(`[data-key="${focused}"]`);
    if (again instanceof HTMLElement) again.focus({ preventScroll: true });
    return true;
  }
}

/** @param {string} value */
export function nicknameInput(value) {
  const plain = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };
  return html("input", {
    type: "text",
    value,
    maxlength: 60,
    autocapitalize: "words",
    "data-key": "nickname",
    ...plain,
  });
}

/**
 * @param {() => unknown} onSubmit
 * @param {Child[]} children
 */
export function form(onSubmit, ...children) {
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    onSubmit();
  };
  return html("form", { class: "panel", submit }, ...children);
}
