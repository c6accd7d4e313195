import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { assertAccessible } from "./axe.js";
import {
  PROJECTOR,
  TABLET,
  choose,
  classroom,
  digits,
  finish,
  join,
  moves,
  shows,
  tapIn,
  typeNickname,
} from "./classroom.js";
import { PHONE, PLAIN_HOST, eventually, scenario } from "./harness.js";
import { fixture, store } from "./player.js";

const RUDE = "<img src=x> =1+1";

/** Each line of the ranking, as its nickname, games and wrong entries. */
function ranking(page) {
  const fields = (rows) =>
    rows.map((row) =>
      [".nickname", ".games", ".wrong"].map((name) => row.querySelector(name).textContent).join(" "),
    );
  return page.locator(".ranking tbody tr").evaluateAll(fields);
}

classroom("a host runs a tournament for a tablet and a shared phone", [], async ({ url, open, link }) => {
  const host = await open(link(), PROJECTOR);
  await shows(host, /classroom\.test:\d+\/join/, ".url");
  assert.deepEqual(
    [host.url(), await host.evaluate(() => globalThis.isSecureContext)],
    [`${url}host`, false],
  );
  await choose(host, "New tournament");
  await host.getByLabel("Figures").check();
  await host.getByLabel("Players, at most").fill("3");
  await host.getByLabel("Games for each player").fill("2");
  await host.getByLabel("Seconds added").fill("60");
  await assertAccessible(host, "a new tournament");
  await choose(host, "Start");
  await shows(host, /Tournament 2 · 4x4 · Beginner · \+60 s.*0 of 3/s);

  const tablet = await open("");
  await tablet.getByRole("link", { name: "Join the tournament" }).click();
  await shows(tablet, /The faster you are, the more points/);
  await assertAccessible(tablet, "joining");
  await join(tablet, "María");
  assert.doesNotMatch(await tablet.innerText("main"), /60000/);
  await choose(tablet, "Start");
  const [[cell, digit]] = moves(await digits(tablet));
  await tapIn(tablet, [cell, (digit % 4) + 1]);
  await tapIn(tablet, [cell, (digit % 4) + 1]);
  await shows(tablet, /^Wrong: the \w+ is .* Penalty: 60 s\.$/, ".verdict");
  await shows(tablet, /^1:\d\d$/, ".clock");
  await assertAccessible(tablet, "a game");
  await tapIn(tablet, [cell, digit]);
  await shows(tablet, /Correct!/, ".verdict");
  await finish(tablet);
  await shows(tablet, /Congratulations, María! Solved in \d:.*game 2 of 2/s);
  await assertAccessible(tablet, "a result");

  const phone = await open("join", PHONE);
  await typeNickname(phone, "Maria");
  await shows(phone, /Did you mean María\?/);
  await choose(phone, "Change the nickname");
  await join(phone, "Pau");
  await choose(phone, "Start");
  await finish(phone);
  await choose(phone, "Change player");
  await choose(phone, "Somebody else");
  await join(phone, RUDE);
  await eventually(() => ranking(host), ["Pau 1/2 0", "María 1/2 1", `${RUDE} 0/2 0`]);
  await shows(host, /Every place is taken/);
  await assertAccessible(host, "the host's screen");

  await choose(host, "Pau");
  await host.getByLabel("Nickname", { exact: true }).fill("maría");
  await choose(host, "Rename");
  await shows(host, /already called María/, "dialog");
  await host.getByLabel("Nickname", { exact: true }).fill("=Pol");
  await choose(host, "Rename");
  await host.waitForSelector("dialog", { state: "detached" });
  await choose(host, RUDE);
  await choose(host, "Remove the player");
  await choose(host, "Remove for good");
  await shows(phone, /Who plays now\?\s+=Pol.*Your place was removed/s);

  await choose(host, "Close joining");
  await shows(host, /Joining is closed/);
  await choose(phone, "Somebody else");
  await typeNickname(phone, "Latecomer");
  await shows(phone, /takes no more players/, ".player-note");
  await choose(host, "Open joining");
  await phone.waitForSelector(".player-note", { state: "detached" });
  await choose(host, "End the tournament");
  await choose(host, "End it now");
  await shows(tablet, /This tournament has ended/);
  const [download] = await Promise.all([host.waitForEvent("download"), choose(host, "Download CSV")]);
  assert.match(
    await readFile(await download.path(), "utf8"),
    /^\ufeffrank,.*,wrong_entries\n1,'=Pol,.*,2,0\n2,María,.*,2,1\n$/,
  );
});

classroom("a game outlasts a lost reply, a reload, a restart and a change of device", [], async (room) => {
  const used = room.link();
  const host = await room.open(used, PROJECTOR);
  const tablet = await room.open("join");
  await join(tablet, "Ana");
  await choose(tablet, "Start");
  const board = await digits(tablet);
  const [[cell, digit], second] = moves(board);

  const loseReply = async (route) => {
    const request = route.request();
    const headers = { authorization: request.headers().authorization };
    await fetch(request.url().replace(PLAIN_HOST, "127.0.0.1"), {
      method: "POST",
      headers,
      body: request.postData(),
    });
    await route.abort();
  };
  await tablet.route("**/enter", loseReply, { times: 1 });
  await tapIn(tablet, [cell, (digit % 4) + 1]);
  await shows(tablet, /^Wrong: /, ".verdict");
  await tablet.reload();
  assert.deepEqual(await digits(tablet), board);

  await room.stop();
  await tapIn(tablet, second);
  await shows(tablet, /connection is lost/, "#notices");
  await room.start();
  await shows(tablet, /Correct!/, ".verdict");
  await shows(tablet, /^$/, "#notices");

  const phone = await room.open("join", PHONE);
  await typeNickname(phone, "ana");
  await choose(phone, "I am that Ana, on another device");
  await shows(phone, /^\d{4}$/, ".large");
  await shows(host, new RegExp(`shows ${await phone.innerText(".large")} asks to play as Ana`));
  await choose(host, "Hand the place over");
  assert.deepEqual(await digits(phone), board.with(...second));
  await shows(tablet, /moved to another device/);
  await finish(phone);
  await eventually(() => ranking(host), ["Ana 1/10 1"]);

  // A pupil at the host's own browser, who has found the link in its history.
  const pupil = await host.context().newPage();
  await pupil.goto(room.url + used);
  await shows(pupil, /This screen is for the host/);
  await assertAccessible(pupil, "the locked screen");
  await host.reload();
  await host.getByLabel("Language").selectOption("ca");
  await shows(host, /Torneig 1.*Jugadors: 1 de 5.*Errades/s);
});

classroom(
  "an old tablet keeps its place, and passes no rude nickname to the next class",
  [],
  async (room) => {
    const stored = fixture("storage-3-tournament");
    await fetch(`${room.url.replace(PLAIN_HOST, "127.0.0.1")}api/v1/tournament/join`, {
      method: "POST",
      headers: { authorization: `Bearer ${stored["ninefold.tournament"].token}` },
      body: JSON.stringify({ nickname: "Rude" }),
    });
    const tablet = await room.open("join", TABLET, async (profile) => {
      await store(profile, stored);
      await profile.addInitScript(() => delete AbortSignal.any);
    });
    await shows(tablet, /Hello, Rude!/);

    const host = await room.open(room.link(), { ...PROJECTOR, locale: "en-DE" });
    await choose(host, "Rude");
    await host.waitForSelector("dialog input:focus");
    await host.keyboard.type("Ana");
    await choose(host, "Rename");
    await shows(tablet, /Hello, Ana!/);
    const [download] = await Promise.all([host.waitForEvent("download"), choose(host, "Download CSV")]);
    assert.match(await readFile(await download.path(), "utf8"), /\n1;Ana;0,0;0;;0,0;1;0\n$/);

    await choose(host, "New tournament");
    await choose(host, "Start");
    await shows(tablet, /A new tournament has started/);
    const nickname = tablet.getByLabel("Your nickname");
    assert.equal(await nickname.inputValue(), "Ana");
    await tablet.keyboard.type("Bo");
    assert.equal(await nickname.inputValue(), "Bo");
  },
);

classroom(
  "the board and every key of a 16x16 game fit on a phone",
  ["--games", "1"],
  async ({ open, link }) => {
    const host = await open(link(), PROJECTOR);
    await choose(host, "New tournament");
    await host.getByLabel("16×16").check();
    await choose(host, "Start");
    await shows(host, /Tournament 2 · 16x16/);
    const phone = await open("join", PHONE);
    await join(phone, "Ana");
    await choose(phone, "Start");
    await phone.waitForSelector(".zoom-key .icon");
    const [board, keys] = await Promise.all(
      [".board", ".keys"].map((part) => phone.locator(part).boundingBox()),
    );
    assert.ok(
      board.width > 340 && keys.y + keys.height <= PHONE.viewport.height,
      JSON.stringify([board, keys]),
    );
  },
);

scenario("a server without the flag, and the static site, offer no tournament", PHONE, async (visit) => {
  const page = await visit();
  assert.doesNotMatch(await page.content(), /tournament/i);
  assert.equal(await page.evaluate(async () => (await fetch("join")).status), 404);
});
