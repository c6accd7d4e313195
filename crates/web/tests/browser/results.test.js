// What the statistics and the clock say is what happened.

import assert from "node:assert/strict";
import { DESKTOP, scenario, site } from "./harness.js";
import * as player from "./player.js";

const { CLASSIC, SOLUTION, button, cellSays, cells, closeDialog, fromMenu, press, says } = player;

/** A link to the solved grid with two neighbouring cells blank. */
function twoLeft(cell) {
  return `#p=${SOLUTION.slice(0, cell)}..${SOLUTION.slice(cell + 2)}`;
}

async function open(page, cell) {
  await page.goto(site.url + twoLeft(cell));
  await cellSays(page, cell + 1, "empty");
}

async function finish(page, cell) {
  await press(page, SOLUTION[cell], "ArrowRight", SOLUTION[cell + 1]);
  await says(page, "dialog", /Congratulations/);
  const text = await page.textContent("dialog");
  await closeDialog(page);
  return text;
}

scenario("a win is counted though its dialog never opens", DESKTOP, async (visit) => {
  await (await visit(twoLeft(0))).close();
  const page = await visit();
  await page.route("**/icon.svg", () => {});
  await press(page, "5", "ArrowRight", "3");
  await says(page, "#message", /Solved in/);
  await page.close();
  const later = await visit();
  await button(later, "Statistics").click();
  await says(later, "dialog .totals", /Solved1With no help1/);
});

scenario("a best time is one that beats the last best", DESKTOP, async (visit, context) => {
  const pass = await player.stopTime(context);
  const page = await visit(twoLeft(0));
  const solveIn = async (seconds, cell) => {
    await pass(seconds);
    return finish(page, cell);
  };
  await press(page, "h");
  await says(page, "#message", /Look at/);
  assert.doesNotMatch(await solveIn(1, 0), /your best time/);
  for (const [cell, seconds, isBest] of [
    [9, 3, false],
    [18, 4, false],
    [27, 2, true],
  ]) {
    await open(page, cell);
    assert.equal(/your best time/.test(await solveIn(seconds, cell)), isBest, `${seconds} seconds`);
  }
  await press(page, "u");
  await cellSays(page, 28, "empty");
  await pass(4);
  await press(page, "Control+y");
  await says(page, "dialog", /You solved it.*0:06.*not added to your statistics/);
});

scenario("a restart, the solution and a double tap are all help", DESKTOP, async (visit, context) => {
  const pass = await player.stopTime(context);
  const page = await visit(twoLeft(0));
  await press(page, "5");
  await pass(2);
  await fromMenu(page, "Restart");
  await cellSays(page, 0, "empty");
  assert.match(await finish(page, 0), /You had help/);

  await open(page, 9);
  await fromMenu(page, "Watch it solved");
  await page.locator("#to-game").click();
  await page.locator("#play").waitFor();
  assert.match(await finish(page, 9), /You had help/);

  await open(page, 18);
  await cells(page).nth(18).dblclick();
  await cellSays(page, 18, SOLUTION[18]);
  assert.match(await finish(page, 18), /You had help/);
  await button(page, "Statistics").click();
  await says(page, "dialog", /Solved3With no help0.*9×93–/);
});

scenario("one hint opened three times counts once", DESKTOP, async (visit) => {
  const page = await visit(twoLeft(0));
  for (const afterwards of [() => press(page, "Escape"), () => page.reload(), () => press(page, "Escape")]) {
    await cellSays(page, 0, "empty");
    await press(page, "h");
    await says(page, "#message", /Look at/);
    await afterwards();
  }
  assert.match(await finish(page, 0), /Hints1/);
});

scenario("the clock stops behind a dialog and while the device sleeps", DESKTOP, async (visit, context) => {
  const pass = await player.stopTime(context);
  const page = await visit(`#p=${CLASSIC}`);
  await pass(2);
  await fromMenu(page, "Settings");
  await pass(3);
  await page.getByLabel("Letters", { exact: true }).click();
  await cellSays(page, 0, "clue E");
  await pass(3);
  await closeDialog(page);
  await pass(1);
  await says(page, "#clock", "0:03");
  await pass(8 * 3600);
  await press(page, "4");
  await cellSays(page, 2, "D");
  await pass(1);
  await says(page, "#clock", "0:04");
  await page.reload();
  await says(page, "#clock", "0:04");
});

scenario("a saved game shows its real time, and a daily its date", DESKTOP, async (visit, context) => {
  const pass = await player.stopTime(context);
  const page = await visit();
  await fromMenu(page, "Daily puzzle");
  await says(page, "#kind", "Daily");
  await press(page, "f");
  await says(page, "#message", /candidates/);
  await pass(4);
  await says(page, "#clock", "0:04");
  await pass(24 * 3600);
  await page.reload();
  await says(page, "#kind", "Jan 1");
  await pass(3);
  await page.goto(site.url + twoLeft(0));
  await says(page, "#kind", "9×9");
  await fromMenu(page, "Saved games");
  await says(page, ".card", /Medium · Daily, Jan 1\d+ to fill · 0:07/);
});
