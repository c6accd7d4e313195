// What keeps a player's games when the browser would not: installing, persistence, export and import.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { DESKTOP, eventually, scenario } from "./harness.js";
import { CLASSIC, SMALL, button, cellSays, cells, closeDialog, fromMenu, press, says } from "./player.js";

const FIXTURE = new URL("fixtures/backup-2.json", import.meta.url);

async function exported(page) {
  await fromMenu(page, "Settings");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  assert.match(download.suggestedFilename(), /^ninefold-\d{4}-\d\d-\d\d\.json$/);
  await closeDialog(page);
  return readFile(await download.path(), "utf8");
}

async function importSays(page, text, expected) {
  await fromMenu(page, "Settings");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Import").click()]);
  await chooser.setFiles({ name: "<b>.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await says(page, ".backup .progress", expected);
  await closeDialog(page);
}

async function enter(page, cell, digit) {
  await cells(page).nth(cell).click();
  await press(page, digit);
  await cellSays(page, cell, new RegExp(`^${digit}`));
}

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** The moves of each stored game of CLASSIC. */
async function movesIn(page) {
  const games = Object.values(await stored(page)).map((text) => JSON.parse(text));
  return games.flatMap(({ link, save }) => (link === `p=${CLASSIC}` ? save.moves : [])).sort();
}

scenario("the game can be installed", DESKTOP, async (visit, context) => {
  const page = await visit();
  const { errors, url, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const { start_url, display, icons } = JSON.parse(data);
  assert.equal(display, "standalone");
  for (const { src, sizes } of icons.filter(({ type }) => type === "image/png")) {
    const png = await (await context.request.get(new URL(src, url).href)).body();
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
  await cells(await visit(start_url))
    .first()
    .waitFor();
});

scenario("persistent storage is asked for once there is a move to lose", DESKTOP, async (visit, context) => {
  await context.addInitScript(() => {
    globalThis.asked = 0;
    if (navigator.storage) navigator.storage.persist = async () => void (globalThis.asked += 1);
  });
  const page = await visit(`#p=${CLASSIC}`);
  const asked = () => page.evaluate(() => globalThis.asked);
  await cellSays(page, 2, "empty");
  assert.equal(await asked(), 0);
  await enter(page, 2, "4");
  await enter(page, 3, "6");
  await eventually(asked, 1);
});

scenario("an import brings a game up to date, and loses no move", DESKTOP, async (visit) => {
  const page = await visit(`#p=${CLASSIC}`);
  await enter(page, 2, "4");
  const early = await exported(page);
  await enter(page, 3, "6");
  const late = await exported(page);
  await importSays(page, early, /up to date: 0\./);

  await page.close();
  const other = await visit(`#p=${SMALL}`);
  await other.evaluate(() => localStorage.clear());
  await importSays(other, early, /up to date: 1\./);
  await importSays(other, late, /up to date: 1\./);
  assert.deepEqual(await movesIn(other), ["t4.2_t6.3"]);

  await importSays(other, late.replace("t6.3", "t2.3"), /up to date: 1\./);
  await importSays(other, late.replace("t6.3", "t2.3"), /up to date: 0\./);
  assert.deepEqual(await movesIn(other), ["t4.2_t2.3", "t4.2_t6.3"]);
});

scenario("a backup of version 2 opens whole, and a bad file changes nothing", DESKTOP, async (visit) => {
  const page = await visit(`#p=${SMALL}`);
  const backup = await readFile(FIXTURE, "utf8");
  const keys = Object.keys(await stored(page)).sort();
  await importSays(page, CLASSIC, "<b>.json was not exported from ninefold, so nothing was imported.");
  await importSays(page, backup.slice(0, -20), /damaged or cut short/);
  await importSays(page, JSON.stringify({ ...JSON.parse(backup), results: [{}] }), /damaged/);
  await importSays(page, JSON.stringify({ ...JSON.parse(backup), version: 99 }), /newer version/);
  assert.deepEqual(Object.keys(await stored(page)).sort(), keys);

  await importSays(page, `\ufeff${backup}`, /up to date: 2\. Results added: 1\./);
  await importSays(page, backup, /up to date: 0\. Results added: 0\./);
  const [before, after] = [backup, await exported(page)].map((text) => JSON.parse(text));
  assert.deepEqual([after.results, after.lessons], [before.results, before.lessons]);
  await cellSays(await visit(`#p=${CLASSIC}`), 2, "4");
});
