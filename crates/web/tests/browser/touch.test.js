import assert from "node:assert/strict";
import { PHONE, SHORT_PHONE, eventually, scenario } from "./harness.js";
import * as player from "./player.js";

const { CLASSIC, SMALL, button, cellSays, cells, fromMenu, key, line, says } = player;

/** A 16x16 pattern whose first row and column are empty. */
const LARGE = Array.from({ length: 256 }, (_, cell) => {
  const [row, column] = [cell >> 4, cell % 16];
  return row && column ? "123456789ABCDEFG"[(row * 4 + (row >> 2) + column) % 16] : ".";
}).join("");

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Each step lists where the fingers are. They land one after another, and all lift at the end. */
async function gesture(page, ...steps) {
  const browser = await page.context().newCDPSession(page);
  const send = (type, points) =>
    browser.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((at, id) => ({ ...at, id })) });
  for (const count of steps[0].keys()) await send("touchStart", steps[0].slice(0, count + 1));
  for (const points of steps.slice(1)) await send("touchMove", points);
  await send("touchEnd", []);
}

function pinch(page, { x, y }) {
  return gesture(page, ...[20, 30, 45, 60].map((gap) => [-gap, gap].map((offset) => ({ x: x + offset, y }))));
}

/**
 * Taps, waits for what that brings, and taps the same spot again. The taps are stamped 200 ms apart,
 * however slow the machine is.
 */
async function tapTwice(page, locator, appeared) {
  const browser = await page.context().newCDPSession(page);
  const touchPoints = [await centreOf(locator)];
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.2]) {
    await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    await page.waitForSelector(appeared);
  }
}

const selected = (page) =>
  page.locator("[aria-selected=true]").evaluateAll((all) => all.map((cell) => cell.ariaLabel.split(":")[0]));
const cellWidth = async (page) => (await cells(page).first().boundingBox()).width;

async function visitLarge(visit) {
  const page = await visit(`#p=${LARGE}`);
  await button(page, "Zoom").waitFor();
  return page;
}

scenario(
  "16x16 takes a short phone's width, and shows the chosen cell's marks large",
  SHORT_PHONE,
  async (visit) => {
    const page = await visitLarge(visit);
    assert.ok((await page.locator(".board").boundingBox()).width >= 375 - 8);
    assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 553);
    await button(page, "Centre").tap();
    for (const digit of [3, 12, 16]) await key(page, digit).tap();
    await says(page, ".closeup text", "3 12 16");
    assert.ok((await page.locator(".closeup text").first().boundingBox()).height >= 18);
    await page.locator("#pause").tap();
    await page.waitForSelector(".closeup", { state: "hidden" });
    await player.press(page, "Alt+p");
    await cells(page).nth(1).tap();
    await says(page, ".closeup text", "");
  },
);

scenario("a large board zooms and pans under keys that stay put", SHORT_PHONE, async (visit) => {
  const page = await visitLarge(visit);
  const [small, keys] = [await cellWidth(page), await page.locator(".keys").boundingBox()];
  const middle = await centreOf(page.locator(".board"));
  await button(page, "Zoom").tap();
  assert.ok((await cellWidth(page)) >= 44);
  await player.press(page, "End");
  await page.touchscreen.tap(350, (await centreOf(cells(page).nth(15))).y);
  await key(page, 16).tap();
  await cellSays(page, 15, "16");

  await gesture(page, ...[0, 30, 60, 90].map((down) => [{ x: middle.x, y: middle.y - down }]));
  await eventually(() => page.locator(".board").evaluate((board) => board.scrollTop > 0), true);
  assert.deepEqual(await selected(page), ["row 1, column 16"]);
  // A tap would only stop the board, which is still gliding.
  await button(page, "Zoom").click();
  assert.equal(await cellWidth(page), small);

  await pinch(page, middle);
  await eventually(async () => Math.round((await cellWidth(page)) / small), 3);
  assert.deepEqual(await page.locator(".keys").boundingBox(), keys);
  assert.equal(await page.evaluate(() => visualViewport.scale), 1);
  await button(page, "Hint").tap();
  await eventually(async () => (await cellWidth(page)) <= small, true);
});

scenario("a pinch writes nothing and a drag selects, even with a digit held", PHONE, async (visit) => {
  const page = await visit(`#p=${CLASSIC}`);
  await player.changeSettings(page, "Choose the digit first, then cells");
  await key(page, 4).tap();
  const [first, second] = [await centreOf(cells(page).nth(10)), await centreOf(cells(page).nth(11))];
  await gesture(page, [first], [second]);
  await eventually(() => selected(page), ["row 2, column 2", "row 2, column 3"]);
  await gesture(page, [first, second]);
  await cells(page).nth(2).tap();
  await eventually(() => line(page), `534${CLASSIC.slice(3)}`);
});

scenario(
  "a second tap neither writes in a resumed game nor closes the congratulation",
  PHONE,
  async (visit) => {
    const page = await visit("#p=124334214312213.");
    await player.changeSettings(page, "Choose the digit first, then cells");
    await key(page, 4).tap();
    await page.locator("#pause").tap();
    await tapTwice(page, page.locator("#resume"), "#play .board");
    assert.deepEqual(await selected(page), ["row 4, column 4"]);

    await player.changeSettings(page, "Choose the digit first, then cells");
    await tapTwice(page, key(page, 4), ".dialog-solved");
    await says(page, "dialog h2", /Congratulations/);
    await page.getByRole("dialog").getByRole("button", { name: "Close" }).tap();
    await page.waitForSelector("dialog", { state: "detached" });
  },
);

scenario("a second tap does not press what a dialog covered, but a key takes both", PHONE, async (visit) => {
  const page = await visit(`#p=${SMALL}`);
  await button(page, "Centre").tap();
  await tapTwice(page, key(page, 3), "#play");
  await key(page, 2).tap();
  await cellSays(page, 1, "empty, candidates 2");
  await fromMenu(page, "Statistics");
  await page.waitForSelector(".dialog-statistics");
  await tapTwice(page, key(page, 1), "body:not(:has(dialog))");
  await key(page, 4).tap();
  await cellSays(page, 1, /^empty, candidates 2\D+4$/);
});

scenario("Back closes a dialog, and a closed dialog leaves nothing in the history", PHONE, async (visit) => {
  const page = await visit("#rules");
  const goBack = () => page.evaluate(() => history.back());
  const where = () => page.evaluate(() => [location.hash, document.querySelectorAll("dialog").length]);
  await fromMenu(page, "Settings");
  await page.waitForSelector(".dialog-settings");
  await goBack();
  await eventually(where, ["#rules", 0]);

  await fromMenu(page, "Print");
  await page.waitForSelector(".printing");
  await fromMenu(page, "Statistics");
  await page.waitForSelector(".dialog-statistics");
  await player.closeDialog(page);
  await button(page, "Menu").tap();
  await page.waitForFunction(() => history.state?.dialog);
  await page.reload();
  await page.waitForFunction(() => document.querySelector(".printing") && !history.state?.dialog);
  await goBack();
  await eventually(where, ["#rules", 0]);
});
