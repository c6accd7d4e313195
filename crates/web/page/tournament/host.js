// The host's page, made for a projector.

/** @import { HostChange, HostView, RankingRow } from "../engine/protocol.js" */
import { button, download } from "../ui/controls.js";
import { byId, html, range, set } from "../ui/dom.js";
import { notify, withdraw } from "../ui/notices.js";
import { say } from "../ui/words.js";
import { JoiningAddress } from "./address.js";
import { Connection, newToken } from "./connection.js";
import { changePlaces, confirmEnd, editPlayer, startTournament } from "./host-dialogs.js";
import { rankingTable } from "./ranking.js";
import { Region, brand, languageMenu, reasonOf, setUp } from "./screen.js";

/** @typedef {typeof host} Host */

const POLL_MS = 1000;
const TOKEN_KEY = "ninefold.host";

/** The ranking is split into tables side by side, so that a class fits on one screen. */
const EXTRA_TABLES = [
  { players: 11, window: 900 },
  { players: 37, window: 1250 },
];

// The key leaves the address bar before anything is awaited.
const key = location.hash.slice(1);
history.replaceState(history.state, "", location.pathname);
addEventListener("hashchange", () => location.reload());

await setUp();

const connection = new Connection(tabToken());
const screen = new Region(byId("screen"));
const address = new JoiningAddress(connection);
const bar = new Region(html("div", { class: "host-bar" }));
const state = new Region(html("div", { class: "host-state" }));
const claims = new Region(html("div", { class: "claims", role: "status" }));
const ranking = new Region(html("section", { class: "host-ranking", tabindex: 0 }));
const controls = new Region(html("div", { class: "host-controls" }));

/** What the dialogs may do. */
const host = {
  connection,
  /** @param {HostChange} change */
  change: async (change) => show(await connection.ask("host_change", change)),
  refresh: async () => show(await connection.ask("host_view", { tournament: undefined })),
};

/** It lasts only as long as the tab, so another tab on the same computer is not the host. */
function tabToken() {
  const token = newToken();
  try {
    if (!sessionStorage.getItem(TOKEN_KEY)) sessionStorage.setItem(TOKEN_KEY, token);
    return sessionStorage.getItem(TOKEN_KEY) ?? token;
  } catch {
    return token;
  }
}

/** @param {Promise<unknown>} work */
function reportRefusal(work) {
  withdraw("error");
  work.catch((error) => notify("error", reasonOf(error)));
}

/** @param {HostView} view */
function show(view) {
  const { heading, phase, settings } = view;
  const count = view.ranking.rows.length;
  // An open dialog would be about the players of the last one.
  if (connection.tournament !== view.tournament) document.querySelector("dialog")?.close();
  connection.tournament = view.tournament;
  document.title = `${heading} · ninefold`;
  screen.show("host", () => {
    const joining = html("div", { class: "host-joining" }, address.element, state.element);
    const standing = html("div", { class: "host-standing" }, claims.element, ranking.element);
    return [html("div", { class: "host" }, bar.element, joining, standing, controls.element)];
  });
  set(screen.element, { "data-phase": phase });
  address.show();
  bar.show(heading, () => [brand(), html("h1", {}, heading)]);
  state.show([phase, count, settings], () => drawState(view, count));
  claims.show(view.claims, () => view.claims.map(drawClaim));
  set(ranking.element, { "aria-label": say("tournament-ranking") });
  ranking.show([view.tournament, view.ranking, view.playing, innerWidth], () => drawRanking(view));
  controls.show([view.tournament, phase, settings], () => drawControls(view));
}

/**
 * @param {HostView} view
 * @param {number} count
 */
function drawState(view, count) {
  const most = view.settings.players;
  const isFull = view.phase === "open" && count >= most;
  const warning = isFull ? "host-full" : view.phase !== "open" && `host-${view.phase}`;
  return [
    warning && html("p", { class: "host-warning" }, say(warning)),
    html("p", { class: "host-count" }, say("host-count", { count, most })),
    view.phase !== "ended" &&
      button(say("host-places-title"), () => changePlaces(host, view), {
        kind: isFull ? "primary" : "secondary",
      }),
  ];
}

/** @param {HostView["claims"][number]} claim */
function drawClaim({ seat, nickname, code }) {
  const settle = (/** @type {boolean} */ grants) => () =>
    reportRefusal(host.change({ change: "settle", seat, code, grants }));
  return html(
    "div",
    { class: "claim" },
    html("p", {}, say("host-claim", { player: nickname, code })),
    button(say("host-grant"), settle(true), { kind: "primary" }),
    button(say("host-refuse"), settle(false)),
  );
}

/** @param {HostView} view */
function drawRanking({ ranking: { titles, rows }, playing }) {
  const tables =
    1 + EXTRA_TABLES.filter((from) => rows.length >= from.players && innerWidth >= from.window).length;
  const height = Math.ceil(rows.length / tables);
  set(ranking.element, { "data-tables": tables }).style.setProperty("--rows", String(height));
  if (rows.length === 0) return [html("p", { class: "host-empty" }, say("host-nobody"))];
  const name = (/** @type {RankingRow} */ { seat, fields: [, nickname] }) =>
    html(
      "button",
      {
        "data-key": `seat-${seat}`,
        "aria-haspopup": "dialog",
        click: () => editPlayer(host, seat, nickname),
      },
      html("span", {}, nickname),
      playing.includes(seat) &&
        html("i", { role: "img", "aria-label": say("host-playing"), title: say("host-playing") }),
    );
  return range(tables).map((table) =>
    rankingTable(titles, rows.slice(table * height, (table + 1) * height), { name }),
  );
}

/** @param {HostView} view */
function drawControls(view) {
  /** @type {(id: string, key: string, click: () => unknown) => HTMLElement} */
  const control = (id, key, click) => set(button(say(id), click), { "data-key": key });
  const toPhase = (/** @type {HostView["phase"]} */ phase) => () =>
    reportRefusal(host.change({ change: "phase", phase }));
  return [
    control("host-new-title", "new", () => startTournament(host, view)),
    view.phase === "open" && control("host-close", "joining", toPhase("closed")),
    view.phase === "closed" && control("host-open", "joining", toPhase("open")),
    view.phase === "ended"
      ? control("host-resume", "end", toPhase("open"))
      : control("host-end-title", "end", () => confirmEnd(host)),
    control("host-download", "download", () => reportRefusal(downloadResults(view.tournament))),
    control("host-lock", "lock", lock),
    html("p", { class: "note" }, say("host-choose-name")),
    languageMenu(() => reportRefusal(host.refresh())),
  ];
}

/** @param {number} number */
async function downloadResults(number) {
  // Excel reads CSV by the computer's region, whichever language the page is in.
  const csv = await connection.ask("host_results", { decimal_comma: (0.5).toLocaleString().includes(",") });
  // Without the byte order mark, Excel takes the accents for another encoding.
  const file = new Blob(["\ufeff", csv], { type: "text/csv" });
  download(`ninefold-tournament-${number}.csv`, file);
}

function lock() {
  try {
    sessionStorage.removeItem(TOKEN_KEY);
  } finally {
    location.reload();
  }
}

function showLocked() {
  document.querySelector("dialog")?.close();
  document.title = `${say("host-locked")} · ninefold`;
  const answer = html("p", { class: "lead", role: "status" });
  const askForLink = async () => {
    await connection.ask("link", {});
    answer.textContent = say("host-link-printed");
  };
  screen.show("locked", () => [
    html(
      "div",
      { class: "host-locked" },
      brand(),
      html("h1", {}, say("host-locked")),
      html("p", { class: "lead" }, say("host-locked-how")),
      button(say("host-new-link"), askForLink, { kind: "primary" }),
      answer,
      html("a", { href: "join" }, say("tournament-join-title")),
    ),
  ]);
}

try {
  if (key) await connection.ask("unlock", { key });
  await connection.watch("host_view", () => ({}), show, POLL_MS);
} catch (error) {
  reasonOf(error);
  showLocked();
}
