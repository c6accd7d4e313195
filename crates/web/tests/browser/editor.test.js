// The editor's draft, its keys, and what it reads.

import assert from "node:assert/strict";
import { DESKTOP, PHONE, SERVED, eventually, scenario } from "./harness.js";
import {
  CLASSIC,
  SMALL,
  button,
  cellSays,
  cells,
  closeDialog,
  fixture,
  key,
  line,
  paste,
  press,
  says,
  store,
} from "./player.js";

const shows = (page, start, length = 81) => eventually(() => line(page), start.padEnd(length, "."));
const pick = (page, buffer) =>
  page.getByLabel("Or open a file").setInputFiles({ name: "puzzles.txt", mimeType: "text/plain", buffer });

async function typeIn(page, digits, length = 81) {
  await cells(page).first().click();
  await page.keyboard.type(digits);
  await shows(page, digits, length);
}

scenario("the erase key takes back the digit just tapped, and not the next clue", PHONE, async (visit) => {
  const page = await visit("#enter");
  for (const digit of "1234") await key(page, digit).tap();
  await cells(page).nth(1).tap();
  await key(page, 9).tap();
  await shows(page, "1934");
  await key(page, 0).tap();
  await key(page, 0).tap();
  await shows(page, "1.34");
  await key(page, 5).tap();
  await cells(page).nth(2).tap();
  await key(page, 0).tap();
  await shows(page, "15.4");
  await button(page, "Undo").tap();
  await shows(page, "1534");
  await button(page, "Redo").tap();
  await shows(page, "15.4");
});

scenario("a draft survives a change of size, clearing and a reload", DESKTOP, async (visit) => {
  const page = await visit("#enter");
  await typeIn(page, "53..7");
  await page.getByLabel("Size").selectOption("4×4");
  await shows(page, "", 16);
  await page.getByLabel("Size").selectOption("9×9");
  await shows(page, "53..7");
  await button(page, "Clear the board").click();
  await page.reload();
  await shows(page, "");
  await press(page, "Control+z");
  await shows(page, "53..7");
});

scenario("a draft survives a second tab and a bad link", DESKTOP, async (visit) => {
  const second = await visit("#enter");
  const first = await visit("#enter");
  await typeIn(first, "53..7");
  await shows(second, "53..7");
  await paste(second, SMALL);
  await shows(second, SMALL, 16);
  await first.reload();
  await shows(first, "53..7");
  await button(second, "Undo").click();
  await shows(second, "53..7");

  const linked = await visit("#p=11..............");
  await says(linked, ".progress", /no solution.*Undo brings it back/);
  await shows(await visit("#enter"), "53..7");
  await button(linked, "Undo").click();
  await linked.reload();
  await shows(linked, "53..7");
});

scenario(
  "a draft of storage version 2 opens with its marks and its history",
  DESKTOP,
  async (visit, context) => {
    await store(context, { "ninefold.draft": fixture("storage-2")["ninefold.draft"] });
    const page = await visit("#enter");
    await shows(page, "12", 16);
    await cellSays(page, 2, /3 4/);
    await button(page, "Undo").click();
    await shows(page, "4", 16);
  },
);

scenario("typing goes on after a change of size that lost the connection", SERVED, async (visit, context) => {
  const page = await visit("#enter");
  await context.setOffline(true);
  await page.getByLabel("Size").selectOption("4×4");
  await says(page, ".progress", /needs the connection/);
  await context.setOffline(false);
  await button(page, "Check").click();
  await says(page, ".progress", /several solutions/);
  await typeIn(page, "12", 16);
});

scenario("after a failed paste, no button acts on the puzzle before it", DESKTOP, async (visit) => {
  const page = await visit("#enter");
  await paste(page, CLASSIC);
  await says(page, ".progress", /exactly one/);
  await paste(page, CLASSIC.slice(1));
  await says(page, ".progress", /cannot be read/);
  for (const name of ["Check", "Play it"]) {
    await button(page, name).click();
    await says(page, ".progress", /cannot be read/);
  }
  await button(page, "Undo").click();
  await button(page, "Check").click();
  await says(page, ".progress", /exactly one solution, and 30 clues/);
});

scenario("Share and Print give the puzzle on screen, and not the last game", DESKTOP, async (visit) => {
  const page = await visit(`#p=${CLASSIC}`);
  const assertShared = async () => {
    await button(page, "Share").first().click();
    assert.equal(new URL(await page.getByLabel("Link", { exact: true }).inputValue()).hash, `#p=${SMALL}`);
    await closeDialog(page);
  };
  const assertPrinted = async () => {
    await page.getByRole("link", { name: "Print" }).click();
    await page.waitForSelector(".sheets:not(.stale) svg");
    assert.equal(new URL(page.url()).hash, `#print/p=${SMALL}`);
    await assertShared();
  };
  await page.getByRole("link", { name: "Your own puzzle" }).click();
  await page.getByLabel("Size").selectOption("4×4");
  await shows(page, "", 16);
  await button(page, "Share").first().click();
  await says(page, "dialog .note", /your last game/);
  await closeDialog(page);
  await cells(page).first().click();
  await page.keyboard.type(SMALL);
  await assertShared();
  await assertPrinted();
  await page.goBack();
  await button(page, "Watch it solved").click();
  await page.waitForSelector(".counter");
  await assertShared();
  await assertPrinted();
});

scenario("pasted candidates are drawn, and outlast a correction and a reload", DESKTOP, async (visit) => {
  const page = await visit("#enter");
  await paste(page, "#p=1.....2..3......&only=--34-------------4");
  await cellSays(page, 2, /3 4/);
  await cells(page).nth(1).click();
  await press(page, "2");
  await page.reload();
  await shows(page, "12....2..3", 16);
  await cellSays(page, 2, /3 4/);
  await button(page, "Check").click();
  await says(page, ".progress", /exactly one solution/);
});

scenario("a long file in Latin-1 is gone through to its end", DESKTOP, async (visit) => {
  const page = await visit("#enter");
  const other = [...CLASSIC].reverse().join("");
  const lines = [...Array(2999).fill(CLASSIC), "n/a", other];
  await pick(page, Buffer.from(lines.join("\n").replaceAll(".", "·"), "latin1"));
  await shows(page, CLASSIC);
  await says(page, ".note", /Line 3000: 'n\/a' is no puzzle/);
  const number = page.getByLabel("Puzzle number, of 3000");
  await number.fill("2999");
  await number.press("Enter");
  await button(page, "Next puzzle").click();
  await shows(page, other);
  await button(page, "Play it").click();
  await page.waitForSelector("[data-view=play]");
  await page.goBack();
  await button(page, "Previous puzzle").click();
  await shows(page, CLASSIC);
  await pick(page, Buffer.alloc(800_000, CLASSIC));
  await says(page, ".progress", /larger than 750 KB/);
});
