// What the host is asked before a change.

/** @import { HostView } from "../engine/protocol.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Host } from "./host.js" */
import { ask } from "../engine/ask.js";
import { button, choice, field, sizeName } from "../ui/controls.js";
import { openModal } from "../ui/dialog.js";
import { fill, html, set } from "../ui/dom.js";
import { report } from "../ui/notices.js";
import { say } from "../ui/words.js";
import { form, nicknameInput, reasonOf } from "./screen.js";

/** @type {HostView["settings"]["symbols"][]} */
const SYMBOLS = ["numbers", "letters", "colours", "figures"];

/** Past this side there are too few figures and colours. */
const LARGEST_WITH_PICTURES = 9;

/**
 * A dialog with a form, which closes when its work is done and stays with the reason if that is refused.
 * @param {string} name
 * @param {string} label Of the button that submits.
 * @param {() => Promise<unknown>} work
 * @param {Child[]} content
 * @param {Child} [other] A second button.
 */
function openForm(name, label, work, content, other) {
  return openModal(name, ({ close }) => {
    const outcome = html("p", { class: "progress", role: "status" });
    const tell = (/** @type {string} */ text, /** @type {string} */ tone) =>
      fill(set(outcome, { "data-tone": tone }), text);
    const submit = () => {
      if (outcome.dataset.tone === "busy") return;
      tell(say("loading"), "busy");
      work().then(close, (error) => tell(reasonOf(error), "bad"));
    };
    const actions = html("div", { class: "actions" }, html("button", { class: "primary" }, label), other);
    return [form(submit, ...content, outcome, actions)];
  });
}

/**
 * @param {number} value
 * @param {number} min
 * @param {number} max
 */
function numberInput(value, min, max) {
  return html("input", { type: "number", inputmode: "numeric", required: true, value, min, max });
}

/**
 * @param {Host} host
 * @param {HostView} view
 */
export async function startTournament(host, { tournament, settings, most }) {
  const offers = await ask("sizes", {}).catch(report);
  if (!offers) return;
  // A tournament's puzzles are classic.
  const sizes = offers.filter(({ variants }) => variants.length === 0);
  const chosen = { ...settings };
  const dependent = html("div", { class: "panel" });
  const chooseSize = (/** @type {number} */ wanted) => {
    const { size, levels } = sizes.find((each) => each.size === wanted) ?? sizes[0];
    const symbols = size > LARGEST_WITH_PICTURES ? SYMBOLS.slice(0, 2) : SYMBOLS;
    chosen.size = size;
    chosen.level = levels.findLast((level) => level <= chosen.level) ?? levels[0];
    if (!symbols.includes(chosen.symbols)) chosen.symbols = symbols[0];
    fill(
      dependent,
      choice(
        say("level"),
        levels.map((level) => [level, say(`level-${level}`)]),
        chosen.level,
        (level) => (chosen.level = Number(level)),
      ),
      choice(
        say("settings-symbols"),
        symbols.map((id) => [id, say(`symbols-${id}`)]),
        chosen.symbols,
        (id) => Object.assign(chosen, { symbols: id }),
      ),
    );
  };
  chooseSize(settings.size);
  const players = numberInput(settings.players, 1, most.players);
  const games = numberInput(settings.games, 1, most.games);
  const penalty = numberInput(settings.penalty, 0, most.penalty);
  const start = async () => {
    const numbers = {
      players: players.valueAsNumber,
      games: games.valueAsNumber,
      penalty: penalty.valueAsNumber,
    };
    await host.connection.ask("host_start", { tournament, settings: { ...chosen, ...numbers } });
    await host.refresh();
  };
  await openForm("host-new", say("host-start"), start, [
    choice(
      say("size"),
      sizes.map(({ size }) => [size, sizeName(size)]),
      chosen.size,
      (size) => chooseSize(Number(size)),
    ),
    dependent,
    html("div", { class: "fields" }, field(say("host-players"), players), field(say("host-games"), games)),
    field(say("host-penalty"), penalty),
    html("p", { class: "note" }, say("host-new-note")),
  ]);
}

/**
 * @param {Host} host
 * @param {HostView} view
 */
export function changePlaces(host, { settings, most, ranking }) {
  const players = numberInput(settings.players, Math.max(1, ranking.rows.length), most.players);
  const save = () => host.change({ change: "places", players: players.valueAsNumber });
  return openForm("host-places", say("host-save"), save, [
    field(say("host-players"), set(players, { autofocus: true })),
  ]);
}

/** @param {Host} host */
export function confirmEnd(host) {
  const end = () => host.change({ change: "phase", phase: "ended" });
  return openForm("host-end", say("host-end-now"), end, [html("p", {}, say("host-end-note"))]);
}

/**
 * @param {Host} host
 * @param {number} seat
 * @param {string} player
 */
export function editPlayer(host, seat, player) {
  const input = nicknameInput(player);
  set(input, { autofocus: true, focus: () => input.select() });
  const rename = () => host.change({ change: "rename", seat, nickname: input.value });
  const confirmRemoval = () =>
    openForm("host-remove", say("host-remove-now"), () => host.change({ change: "remove", seat }), [
      html("p", {}, say("host-remove-note", { player })),
    ]);
  const content = [field(say("host-nickname"), input), html("p", { class: "note" }, say("host-move-note"))];
  return openForm(
    "host-player",
    say("host-rename"),
    rename,
    content,
    button(say("host-remove-title"), confirmRemoval, { symbol: "bin" }),
  );
}
