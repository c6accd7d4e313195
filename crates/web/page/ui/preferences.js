import { useSymbols } from "../board/symbols.js";
import { showTip } from "../play/commands.js";
import { session } from "../play/session.js";
import { playState } from "../play/state.js";
import { settings } from "../store/settings.js";
import { useLanguage } from "./words.js";

/** Brings the whole page into line with the settings. */
export async function applySettings() {
  document.documentElement.dataset.theme = settings.theme;
  await useLanguage(settings.language);
  await useSymbols(settings.symbols);
  playState.hint?.close();
  session.configure();
  showTip();
  playState.render();
}
