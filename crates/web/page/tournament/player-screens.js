// What a player sees between games.

/** @import { Identity, PlayerView, Turn, WaitingClaim } from "../engine/protocol.js" */
/** @import { Actions } from "./player.js" */
import { glyph } from "../board/symbols.js";
import { button, field } from "../ui/controls.js";
import { html, icon, range, set, svg } from "../ui/dom.js";
import { medal } from "../ui/ornaments.js";
import { say } from "../ui/words.js";
import { form, nicknameInput } from "./screen.js";

/** The most symbols that are shown as a picture of what a row holds. */
const LONGEST_SAMPLE = 9;

/** @param {string} text */
function heading(text) {
  return html("h1", { tabindex: -1 }, text);
}

/**
 * @param {PlayerView} view
 * @param {string} typed
 * @param {Actions} actions
 */
export function askNickname(view, typed, actions) {
  const input = nicknameInput(typed);
  set(input, { input: () => actions.type(input.value) });
  const next = html("button", { class: "primary" }, html("span", {}, say("tournament-next")), icon("next"));
  return [
    heading(say("tournament-join-title")),
    html("p", { class: "lead" }, view.no_room ?? say("tournament-faster")),
    form(actions.identify, field(say("tournament-nickname"), input), next),
    view.players.length > 0 && button(say("tournament-back"), () => actions.choose(null), { symbol: "back" }),
  ];
}

/**
 * @param {Identity} identity
 * @param {Actions} actions
 */
export function confirmNickname({ nickname, meant, is_taken: isTaken }, actions) {
  const change = button(say("tournament-change-nickname"), () => actions.toNickname(), {
    kind: isTaken ? "primary" : "secondary",
    symbol: "enter",
  });
  const join = () => actions.join(nickname);
  if (!meant) {
    return [
      heading(say("tournament-spelled-right")),
      html("p", { class: "large" }, nickname),
      button(say("tournament-yes"), join, { kind: "primary", symbol: "check" }),
      change,
    ];
  }
  const player = meant.nickname;
  const claim = () => actions.claim(meant.seat);
  if (isTaken)
    return [
      heading(say("tournament-taken", { player })),
      change,
      button(say("tournament-i-am-here", { player }), claim),
    ];
  return [
    heading(say("tournament-did-you-mean", { player })),
    button(say("tournament-i-am", { player }), claim),
    button(say("tournament-i-am-new", { player: nickname }), join),
    change,
  ];
}

/**
 * @param {WaitingClaim} claim
 * @param {Actions} actions
 */
export function waitForHost({ nickname, code }, actions) {
  return [
    heading(say("tournament-show-host")),
    html("p", { class: "large" }, String(code)),
    html("p", { class: "lead" }, say("tournament-claim-waits", { player: nickname })),
    button(say("tournament-back"), () => actions.claim(null), { symbol: "back" }),
  ];
}

/**
 * @param {PlayerView} view
 * @param {Actions} actions
 */
export function askPlayer({ players }, actions) {
  return [
    heading(say("tournament-who-plays")),
    ...players.map(({ seat, nickname }) => button(nickname, () => actions.choose(seat), { kind: "primary" })),
    button(say("tournament-another-player"), () => actions.toNickname(""), { symbol: "new" }),
  ];
}

/**
 * @param {PlayerView} view
 * @param {Turn} turn
 * @param {Actions} actions
 */
export function greet(view, { seat, nickname, game, title, result }, actions) {
  const opening = result
    ? [medal(), heading(result)]
    : [
        heading(say("tournament-hello", { player: nickname })),
        ...(game === null ? [] : howToPlay(view.geometry.side)),
      ];
  const start = (/** @type {number} */ next) =>
    button(say(next > 0 ? "tournament-next-game" : "tournament-start"), () => actions.deal(seat, next), {
      kind: "primary start",
      symbol: "play",
    });
  return [
    ...opening,
    html("p", { class: "turn" }, title),
    game !== null && start(game),
    button(say("tournament-change-player"), () => actions.choose(null), { kind: "plain" }),
  ];
}

/** @param {number} side */
function howToPlay(side) {
  const symbol = (/** @type {number} */ index) =>
    svg("svg", { class: "face", viewBox: "-50 -50 100 100" }, glyph(index + 1, { x: 0, y: 0, size: 78 }, ""));
  return [
    side <= LONGEST_SAMPLE &&
      html("div", { class: "sample", "aria-hidden": "true" }, ...range(side).map(symbol)),
    html("p", { class: "lead" }, `${say("tournament-each-once")} ${say("tournament-faster")}`),
  ];
}
