// The player's page. The server's view and one step of joining decide which screen it shows.

/** @import { Identity, PlayerView } from "../engine/protocol.js" */
/** @import { Child } from "../ui/dom.js" */
import { style, useSymbols } from "../board/symbols.js";
import { read, storageEvents, write } from "../store/storage.js";
import { button } from "../ui/controls.js";
import { openModal } from "../ui/dialog.js";
import { byId, html, set } from "../ui/dom.js";
import { notify, report } from "../ui/notices.js";
import { rules, say } from "../ui/words.js";
import { Connection, newToken } from "./connection.js";
import { GameScreen } from "./game.js";
import { askNickname, askPlayer, confirmNickname, greet, waitForHost } from "./player-screens.js";
import { rankingTable } from "./ranking.js";
import { Region, brand, languageMenu, reasonOf, setUp } from "./screen.js";

/** @typedef {{token: string, seat: number | null}} Stored */

/** @typedef {typeof actions} Actions */

const POLL_MS = 2000;

/** The codes of the refusals that the host can lift. */
const NO_ROOM = ["full", "closed", "ended"];

await setUp();
storageEvents.addEventListener("problem", () => notify("storage", say("tournament-no-storage")));

const isStored = (/** @type {Stored} */ { token, seat }) =>
  /^[0-9a-f]{32}$/.test(token) && (seat === null || Number.isInteger(seat));
const stored = read("tournament", isStored) ?? { token: newToken(), seat: null };
write("tournament", stored);
const connection = new Connection(stored.token);

/** @type {PlayerView} */
let view;
/** @type {"nickname" | Identity | undefined} A step of joining that the player has asked for. */
let step;
let typed = "";
/** Whether `typed` is the last player's nickname, which typing should replace. */
let isSuggested = false;
/** Why the player is on this screen, if that was not their own choice. */
let note = "";
let isBusy = false;

const actions = {
  /** @param {string} text */
  type: (text) => ([typed, isSuggested] = [text, false]),
  /** @param {string} text */
  toNickname(text = typed) {
    [step, typed, note] = ["nickname", text, ""];
    draw();
  },
  identify: () =>
    act(async () => {
      const identity = await connection.ask("identify", { nickname: typed });
      const own = identity.is_taken && view.players.find(({ seat }) => seat === identity.meant?.seat);
      if (own) await choose(own.seat);
      else step = identity;
    }),
  /** @param {string} nickname */
  join: (nickname) =>
    act(async () => {
      step = "nickname";
      const joined = await connection.ask("join", { nickname });
      await choose(joined.turn?.seat ?? null, joined);
    }),
  /** @param {number | null} seat The host is asked for it, unless this device holds it already. */
  claim: (seat) => act(async () => choose(seat, await connection.ask("claim", { seat }))),
  /** @param {number | null} seat */
  choose: (seat) => act(() => choose(seat)),
  /** @type {(seat: number, game: number) => Promise<void>} */
  deal: (seat, game) => act(async () => show(await connection.ask("deal", { seat, game }))),
  help() {
    const lines = rules(view.geometry.box, view.symbols).map((rule) => html("li", {}, rule));
    const notes = [view.introduction, say("tournament-no-pause"), view.formula].map((text) =>
      html("p", {}, text),
    );
    return openModal("tournament-help", () => [html("ul", {}, ...lines), ...notes]);
  },
};

const game = new GameScreen(connection, { show, leave: () => actions.choose(null), help: actions.help });
const screen = new Region(byId("screen"));
const card = new Region(html("section", { class: "player-card" }));
const ranking = new Region(html("section", { class: "player-ranking" }));

/** @param {() => Promise<unknown>} work A second tap while it is under way does nothing. */
async function act(work) {
  if (isBusy) return;
  [isBusy, note] = [true, ""];
  set(screen.element, { "aria-busy": "true" });
  await work().catch((error) => {
    note = reasonOf(error);
    // The view may be older than this refusal, which must go when a later view has room.
    if (NO_ROOM.includes(error.code)) view.no_room = note;
  });
  isBusy = false;
  set(screen.element, { "aria-busy": undefined });
  draw();
}

/**
 * @param {number | null} seat
 * @param {PlayerView} [answer]
 */
async function choose(seat, answer) {
  const next = answer ?? (await connection.ask("view", { seat }));
  step = undefined;
  write("tournament", Object.assign(stored, { seat }));
  await show(next);
}

/** @param {PlayerView} next */
async function show(next) {
  if (next.symbols !== style) await useSymbols(next.symbols).catch(report);
  if (view && !isBusy) noteChange(view, next);
  view = next;
  connection.tournament = next.tournament;
  game.show(view);
  draw();
}

/**
 * @param {PlayerView} before
 * @param {PlayerView} after
 */
function noteChange(before, after) {
  if (before.tournament !== after.tournament) {
    [step, note] = [undefined, say("tournament-is-new")];
    if (before.players.length > 0) [typed, isSuggested] = [before.turn?.nickname ?? "", true];
  } else if (before.turn && !after.turn) [typed, note] = ["", say("tournament-place-lost")];
  else if (before.claim && !after.claim && !after.turn) note = say("tournament-claim-refused");
  else if (before.no_room && !after.no_room) note = "";
}

/** @returns {[facts: unknown, draw: () => Child[]]} */
function chooseCard() {
  const { turn, claim, players, phase, no_room: noRoom } = view;
  if (phase === "ended" && !turn) return [phase, () => [html("h1", { tabindex: -1 }, noRoom)]];
  if (claim && phase !== "ended") return [claim, () => waitForHost(claim, actions)];
  if (turn) return [[turn, view.symbols], () => greet(view, turn, actions)];
  const identity = typeof step === "object" && step;
  if (identity) return [identity, () => confirmNickname(identity, actions)];
  if (!step && players.length > 0) return [[players, noRoom], () => askPlayer(view, actions)];
  return [[view.tournament, noRoom, players.length > 0], () => askNickname(view, typed, actions)];
}

function draw() {
  document.title = `${view.heading} · ninefold`;
  const isPlaying = Boolean(view.turn?.board);
  const isRedrawn = screen.show([isPlaying, view.heading], () => (isPlaying ? [game.element] : [frame()]));
  const [facts, drawCard] = chooseCard();
  const alert = () => note && html("p", { class: "player-note", role: "alert" }, note);
  if (isPlaying ? isRedrawn : card.show([facts, note], () => [...drawCard(), alert()]) || isRedrawn)
    takeFocus();

  const { titles = [], rows = [] } = view.ranking ?? {};
  const chosen = view.turn?.seat;
  ranking.show([titles, rows, chosen], () =>
    rows.length > 0
      ? [html("h2", {}, say("tournament-ranking")), rankingTable(titles, rows, { chosen })]
      : [],
  );
}

function frame() {
  return html(
    "div",
    { class: "player" },
    html("div", { class: "player-top" }, brand(), html("p", { class: "note" }, view.heading)),
    card.element,
    ranking.element,
    html(
      "div",
      { class: "player-foot" },
      button(say("tournament-help-title"), actions.help, { kind: "plain", symbol: "rules" }),
      languageMenu(() => connection.ask("view", { seat: stored.seat }).then(show, reasonOf)),
    ),
  );
}

/** A button never gets it, so a key that is still down cannot start a clock. */
function takeFocus() {
  if (document.querySelector("dialog[open]")) return;
  const target = screen.element.querySelector("input") ?? screen.element.querySelector("h1");
  target?.focus({ preventScroll: true });
  if (target instanceof HTMLInputElement)
    target.setSelectionRange(isSuggested ? 0 : typed.length, typed.length);
  scrollTo(0, 0);
}

await connection.watch("view", () => ({ seat: stored.seat }), show, POLL_MS).catch(report);
