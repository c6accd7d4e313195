import assert from "node:assert/strict";
import { DESKTOP, PHONE, eventually, scenario } from "./harness.js";
import {
  CLASSIC,
  SMALL,
  SOLUTION,
  button,
  cellSays,
  cells,
  key,
  line,
  paste,
  press,
  says,
} from "./player.js";

const rows = CLASSIC.match(/.{9}/g);

scenario("a puzzle is typed in, survives a reload, and is checked and played", DESKTOP, async (visit) => {
  const page = await visit("#enter");
  await cells(page).first().click();
  await press(page, "9", "Backspace");
  await page.keyboard.type(CLASSIC);
  await page.reload();
  await eventually(() => line(page), CLASSIC);
  await button(page, "Check").click();
  await says(page, ".progress", /exactly one solution, and 30 clues/);
  await button(page, "Play it").click();
  await page.waitForSelector("[data-view=play]");
  await press(page, "4");
  await cellSays(page, 2, "4");
});

scenario("a small puzzle is tapped in", PHONE, async (visit) => {
  const page = await visit("#enter");
  await page.getByLabel("Size").selectOption("4×4");
  for (const symbol of SMALL) await (symbol === "." ? button(page, "Leave blank") : key(page, symbol)).tap();
  await button(page, "Check").tap();
  await says(page, ".progress", /exactly one solution, and 4 clues/);
});

scenario("pasted text and files open in the reader's formats", DESKTOP, async (visit) => {
  const page = await visit("#enter");
  const numbers = rows.map((row) => [...row.replaceAll(".", "0")].map(Number));
  const texts = [
    rows.join("\r\n"),
    JSON.stringify(numbers),
    numbers.join("\n"),
    `https://example.org/#p=${CLASSIC}`,
  ];
  for (const text of texts) {
    await button(page, "Clear the board").click();
    await paste(page, text);
    await eventually(() => line(page), CLASSIC);
  }
  const buffer = Buffer.from(`\ufeff${SMALL}\r\n${CLASSIC}\r\n`, "utf16le");
  await page.getByLabel("Or open a file").setInputFiles({ name: "two.txt", mimeType: "text/plain", buffer });
  await eventually(() => line(page), SMALL);
  await button(page, "Next puzzle").click();
  await eventually(() => line(page), CLASSIC);
});

scenario("a puzzle is watched as it is solved", DESKTOP, async (visit, context) => {
  await context.clock.install();
  const page = await visit("#enter");
  await paste(page, CLASSIC);
  await says(page, ".progress", /exactly one/);
  await button(page, "Watch it solved").click();
  await says(page, ".counter", "1/52");
  await button(page, "Play the steps").click();
  await context.clock.fastForward(4000);
  await says(page, ".counter", /^[3-9]\//);
  await page.getByRole("slider").press("End");
  await says(page, ".caption", /Congratulations/);
  assert.equal(await line(page), SOLUTION);
});

scenario("several solutions, or none, are explained on the board", DESKTOP, async (visit) => {
  const page = await visit(`#p=55${CLASSIC.slice(2)}`);
  await says(page, ".progress", /5 is in both row 1 column 1 and row 1 column 2/);
  await cellSays(page, 1, "clue 5, in conflict");
  await paste(page, `531${CLASSIC.slice(3)}`);
  await says(page, ".progress", /no solution.*may be mistyped.*: row 1 column 3/);
  await cellSays(page, 2, "clue 1, in conflict");
  await paste(page, `${CLASSIC.slice(0, 20)}2${CLASSIC.slice(21)}`);
  await says(page, ".progress", /several solutions, so a clue may be missing or mistyped/);
  await cellSays(page, 20, "clue 2, in conflict");
  await paste(page, "..4334214312..34");
  await says(page, ".progress", /several solutions.*4 marked cells: row 1 column 1, for one, can be 1 or 2/);
  await button(page, "Play it").click();
  await says(page, ".progress", /several solutions/);
});

scenario("text from a bad link or a paste is explained, and stays text", DESKTOP, async (visit) => {
  const markup = '<img id="intruder" src="x">';
  const page = await visit(`#p=${encodeURIComponent(markup)}`);
  await says(page, ".progress", /does not hold a whole puzzle/);
  assert.equal(await page.getByLabel(/^Paste/).inputValue(), `#p=${markup}`);
  await paste(page, markup + CLASSIC.slice(40));
  await says(page, ".progress", /cannot be read/);
  assert.equal(await page.locator("#intruder").count(), 0);
  await says(await visit(`#p=${CLASSIC.slice(9)}`), ".progress", /cut short/);
});
