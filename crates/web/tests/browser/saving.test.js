import assert from "node:assert/strict";
import { DESKTOP, SERVED, eventually, scenario, site } from "./harness.js";
import * as player from "./player.js";

const { CLASSIC, SMALL, button, cellSays, cells, fixture, fromMenu, line, press, says, store } = player;

scenario("a reload keeps every move, and the history both ways", DESKTOP, async (visit) => {
  const page = await visit(`#p=${CLASSIC}`);
  await press(page, "4", "ArrowRight", "Shift+Digit2", "6", "Control+z");
  await page.reload();
  await cellSays(page, 3, "empty, corner marks 2");
  await press(page, "Control+Shift+z");
  await cellSays(page, 3, "6");
  await press(page, "u", "u", "u");
  await eventually(() => line(page), CLASSIC);
});

scenario("two tabs keep a game each", DESKTOP, async (visit) => {
  const first = await visit(`#p=${CLASSIC}`);
  const second = await visit(`#p=${SMALL}`);
  await press(first, "4");
  await press(second, "2");
  await first.reload();
  await second.reload();
  await eventually(() => line(first), `534${CLASSIC.slice(3)}`);
  await eventually(() => line(second), `12${SMALL.slice(2)}`);

  await fromMenu(second, "New game");
  await second.locator(".card", { hasText: "50 to fill" }).click();
  await eventually(() => line(second), `534${CLASSIC.slice(3)}`);
});

scenario("two tabs on one game both add to it", DESKTOP, async (visit) => {
  const first = await visit(`#p=${CLASSIC}`);
  const second = await visit();
  await press(first, "4");
  await cellSays(second, 2, "4");
  await press(second, "ArrowRight", "6");
  await eventually(() => line(first), `5346${CLASSIC.slice(4)}`);
});

scenario("storage of version 2 opens, with the help that its games had", DESKTOP, async (visit, context) => {
  await store(context, fixture("storage-2"));
  const page = await visit();
  await says(page, "dialog", /Time0:14Hints1Mistakes0You had help/);
  await player.closeDialog(page);
  await button(page, "Statistics").click();
  await says(page, "dialog .totals", /Solved2With no help0/);
});

scenario("what the first release stored still opens", DESKTOP, async (visit, context) => {
  await store(context, fixture("storage-1"));
  const page = await visit();
  await eventually(
    async () => (await player.contents(page)).slice(0, 8),
    ["clue A", "B", "D", "C", "C", "empty, corner marks D", "clue B, colour 2", "empty, candidates A"],
  );
  await page.locator("#new").click();
  await page.locator(".card", { hasText: /Daily.*11 to fill.*0:09/ }).click();
  await eventually(async () => (await player.contents(page)).slice(0, 3), ["clue B", "A", "empty"]);
  await page.waitForSelector("dialog", { state: "detached" });
  assert.equal(await page.getAttribute("html", "data-theme"), "dark");
  await button(page, "Statistics").click();
  await says(page, "dialog tbody", "Medium · 9×917:057:05");
  await player.closeDialog(page);
  await page.getByRole("link", { name: "Your own puzzle" }).click();
  await cellSays(page, 0, "clue C");
  await says(page, "#notices", "");
});

const game = (save) =>
  JSON.stringify({
    version: 1,
    id: "a",
    level: 1,
    revision: 1,
    updated: 1,
    pending: [],
    summary: { size: 9 },
    save,
  });

for (const [what, values, notice] of [
  ["a game that is not JSON", { "ninefold.game.a": "{oops" }, /damaged/],
  ["a game that the engine cannot read", { "ninefold.game.a": game({ version: 1, puzzle: "x" }) }, /damaged/],
  ["settings of the wrong type", { "ninefold.settings": '{"version":1,"language":7}' }, /damaged/],
  ["a game from a later release", { "ninefold.game.a": game({ version: 99 }) }, /newer version/],
]) {
  scenario(`${what} gets a notice, is kept, and play goes on`, DESKTOP, async (visit, context) => {
    await store(context, values);
    const page = await visit();
    await says(page, "#notices", notice);
    await playsOn(page);
    const keys = await page.evaluate(() => Object.keys(localStorage));
    const [stored] = Object.keys(values);
    assert.ok(keys.includes(stored) || keys.includes(stored.replace(".", ".damaged.")));
  });
}

scenario("what a later release stored is never written over", DESKTOP, async (visit, context) => {
  const later = '{"version":99,"shape":"unknown"}';
  const keys = ["settings", "results", "draft", "game.a"].map((key) => `ninefold.${key}`);
  await store(context, Object.fromEntries(keys.map((key) => [key, later])));
  const page = await visit(`#p=53.${player.SOLUTION.slice(3)}`);
  await says(page, "#notices", /newer version/);
  await button(page, "Close").click();
  await cells(page).nth(2).click();
  await press(page, "4");
  await says(page, "dialog", /Congratulations/);
  await player.closeDialog(page);
  await player.changeSettings(page, "Letters");
  await page.getByRole("link", { name: "Your own puzzle" }).click();
  await page.locator(".editor [role=gridcell]").first().click();
  await press(page, "c");
  await cellSays(page, 0, "clue C");
  const stored = await page.evaluate((all) => all.map((key) => localStorage.getItem(key)), keys);
  assert.deepEqual(stored, Array(keys.length).fill(later));

  await page.goto(`${site.url}#p=${CLASSIC}&v=2`);
  await says(page, ".progress", /link is from a newer version/);
});

async function playsOn(page) {
  const cell = (await line(page)).indexOf(".");
  await press(page, "Control+Digit3");
  await cellSays(page, cell, "empty, candidates 3");
}

scenario("blocked storage gets a notice, and play goes on", DESKTOP, async (visit, context) => {
  await context.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(globalThis, name, { get });
  });
  const page = await visit();
  await says(page, "#notices", /blocks storage/);
  await playsOn(page);
});

scenario("full storage gets a notice, and play goes on", DESKTOP, async (visit) => {
  const page = await visit();
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("other", (localStorage.getItem("other") ?? "") + "x".repeat(size));
      } catch {
        continue;
      }
    }
  });
  await playsOn(page);
  await says(page, "#notices", /storage is full/);
});

scenario("moves do not wait while the engine looks for a hint", SERVED, async (visit) => {
  const page = await visit(`#p=${CLASSIC}`);
  await page.route("**/game/hint", () => {});
  await press(page, "h");
  await says(page, "#message", /Looking for/);
  await press(page, "4");
  await cellSays(page, 2, "4");
  await page.unroute("**/game/hint");
  await press(page, "h");
  await says(page, "#message", /Look at/);
});

scenario("links carry the puzzle, with or without progress", DESKTOP, async (visit, context) => {
  const page = await visit(`#p=${CLASSIC.replaceAll(".", "0")}`);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await press(page, "4", "ArrowRight", "Shift+Digit2");
  await button(page, "Share").click();
  const plain = await page.getByLabel("Link", { exact: true }).inputValue();
  await page.getByLabel("With my digits and marks").check();
  await button(page, "Copy the link").click();
  await says(page, "dialog .progress", /copied/);
  const withProgress = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(new URL(plain).hash, `#p=${CLASSIC}`);
  await page.evaluate(() => localStorage.clear());

  const friend = await visit(new URL(withProgress).hash);
  assert.deepEqual((await player.contents(friend)).slice(2, 4), ["4", "empty, corner marks 2"]);
});

scenario("a link opens a size and boxes that the menu lacks", DESKTOP, async (visit) => {
  // Each row of this 8x8 grid is the first one shifted, which suits boxes of 4 rows by 2 columns.
  const digit = (row, column) => ((2 * row + Math.floor(row / 4) + column) % 8) + 1;
  const grid = Array.from({ length: 64 }, (_, cell) => digit(Math.floor(cell / 8), cell % 8)).join("");
  const page = await visit(`#p=.${grid.slice(1)}&box=4x2`);
  assert.equal(await cells(page).count(), 64);
  await press(page, "Alt+b");
  await says(page, "#speech", "box 1: empty, 2, 3, 4, 5, 6, 7, 8");
});
