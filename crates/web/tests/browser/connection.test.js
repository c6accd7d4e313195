// A lost connection covers the board and stops the clock until the engine answers.

import assert from "node:assert/strict";
import { SERVED, eventually, scenario } from "./harness.js";
import * as player from "./player.js";

const { CLASSIC, SMALL, SOLUTION, button, cellSays, cells, fromMenu, line, press, says } = player;

const NEARLY_SOLVED = `#p=53.${SOLUTION.slice(3)}`;

const covered = (page) => page.getByRole("heading", { name: "The connection is lost" }).waitFor();

/** Only moves are cut off, so the parts of the page still load. Gives the function that mends it. */
async function cutOff(page) {
  await page.route("**/game/play", (route) => route.abort());
  return () => page.unroute("**/game/play");
}

scenario(
  "the move that found the connection lost is kept, and none after it",
  SERVED,
  async (visit, context) => {
    const pass = await player.stopTime(context);
    const page = await visit(`#p=${CLASSIC}`);
    await press(page, "4");
    await cellSays(page, 2, "4");
    await pass(2);
    await context.setOffline(true);
    await press(page, "ArrowRight", "6");
    await covered(page);
    assert.equal(await cells(page).count(), 0);
    await pass(3);
    await press(page, "u", "u", "u", "p", "ArrowDown", "1");
    await page.locator("#pause").click({ force: true });
    await context.setOffline(false);
    await eventually(() => line(page), `5346${CLASSIC.slice(4)}`);
    await says(page, "#clock", "0:02");
    await press(page, "2");
    await cellSays(page, 3, "2");
  },
);

scenario("no other game opens and no link is made until the engine answers", SERVED, async (visit) => {
  await press(await visit(`#p=${SMALL}`), "2");
  const page = await visit(`#p=${CLASSIC}`);
  const mend = await cutOff(page);
  await press(page, "4");
  await covered(page);
  await button(page, "Share").click();
  await says(page, "#notices", /needs the connection/);
  await fromMenu(page, "Saved games");
  await page.locator(".card", { hasText: "4×4" }).click();
  await says(page, "dialog .progress", /needs the connection/);
  await player.closeDialog(page);
  await press(page, "1");
  await mend();
  await eventually(() => line(page), `534${CLASSIC.slice(3)}`);
  await fromMenu(page, "Saved games");
  await page.locator(".card", { hasText: "4×4" }).click();
  await eventually(() => line(page), `12${SMALL.slice(2)}`);
});

scenario("a winning move with no connection outlasts the tab", SERVED, async (visit) => {
  const page = await visit(NEARLY_SOLVED);
  await cutOff(page);
  await press(page, "4");
  await covered(page);
  await page.close();
  await says(await visit(), "dialog", /Congratulations/);
});

scenario("such a win is counted even if its game is never opened again", SERVED, async (visit) => {
  const first = await visit(NEARLY_SOLVED);
  await cutOff(first);
  await press(first, "4");
  await covered(first);
  await first.close();
  const page = await visit(`#p=${SMALL}`);
  await page.waitForFunction(() => localStorage.getItem("ninefold.results"));
  await button(page, "Statistics").click();
  await says(page, "dialog .totals", /Solved1/);
});

scenario(
  "keys typed while a move is in flight are kept, and silence covers the board",
  SERVED,
  async (visit) => {
    const page = await visit(`#p=${CLASSIC}`);
    let answer;
    const answering = new Promise((resolve) => (answer = resolve));
    await page.route("**/game/play", (route) => answering.then(() => route.continue()));
    await press(page, "4", "ArrowRight", "6", "2", "u");
    await covered(page);
    answer();
    await eventually(() => line(page), `5346${CLASSIC.slice(4)}`);
  },
);

scenario("a page that loads without its engine opens the game when it answers", SERVED, async (visit) => {
  const page = await visit(`#p=${CLASSIC}`);
  await press(page, "4");
  const mend = await cutOff(page);
  await page.reload();
  await says(page, "#notices", /connection is lost/);
  await mend();
  await cellSays(page, 2, "4");
  await says(page, "#notices", "");
});
