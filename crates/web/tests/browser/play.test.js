import assert from "node:assert/strict";
import { DESKTOP, PHONE, eventually, scenario } from "./harness.js";
import * as player from "./player.js";

const {
  CLASSIC,
  SMALL,
  button,
  cellSays,
  cells,
  changeSettings,
  contents,
  fromMenu,
  key,
  line,
  press,
  says,
} = player;

scenario("a first visit is solved by typing as fast as can be, and is counted", DESKTOP, async (visit) => {
  const page = await visit();
  const solution = player.solve(await line(page));
  await player.typeSolution(page, solution);
  await says(page, "dialog", /Congratulations!.*Time\d+:\d\dHints0Mistakes0/);
  await player.closeDialog(page);
  assert.equal(await line(page), solution);

  await press(page, "Control+z", "Control+y");
  await says(page, "dialog", /Congratulations/);
  await player.closeDialog(page);
  await button(page, "Statistics").click();
  await says(page, "dialog tbody", /^Easy · 9×91\d+:\d\d\d+:\d\d$/);
  await player.closeDialog(page);

  await page.reload();
  await button(page, "Corner").click();
  await button(page.locator("#message"), "New game").click();
  await page.waitForSelector(".dialog-chooser");
});

scenario("the daily puzzle is solved by touch, and starts a streak", PHONE, async (visit) => {
  const page = await visit();
  await fromMenu(page, "Daily puzzle");
  await says(page, "#kind", "Daily");
  const puzzle = await line(page);
  const solution = player.solve(puzzle);
  await player.tapSolution(page, puzzle, solution);
  await button(page, "Play another").tap();
  await says(page, "#kind", "9×9");
  await fromMenu(page, "Statistics");
  await says(page, "dialog .totals", /Daily streak1/);
});

scenario("each size offers its own levels", DESKTOP, async (visit) => {
  const page = await visit();
  await page.locator("#new").click();
  await says(page, ".cards strong", "Beginner Easy Medium Hard Expert Master");
  await page.getByLabel("4×4", { exact: true }).click();
  await says(page, ".cards strong", "Beginner");
  await player.closeDialog(page);
  for (const [size, level] of [
    [4, "Beginner"],
    [6, "Medium"],
    [9, "Master"],
    [12, "Easy"],
    [16, "Easy"],
  ]) {
    await player.newGame(page, size, level);
    assert.equal(await cells(page).count(), size * size);
    await says(page, "#level", level);
  }
});

scenario("on a large grid, two figures or a letter make a digit", DESKTOP, async (visit) => {
  const page = await visit();
  await player.newGame(page, 16, "Beginner");
  const cell = (await contents(page)).indexOf("empty");
  for (const [keys, digit] of [
    [["1", "2"], 12],
    [["f"], 15],
    [["1"], 1],
    [["1", "0"], 10],
    [["1", "7"], 7],
  ]) {
    await press(page, ...keys);
    await cellSays(page, cell, new RegExp(`^${digit}\\b`));
  }
  await press(page, "1", "ArrowRight");
  await cellSays(page, cell, /^1\b/);
});

scenario("marks and colours go in by modifier, by mode and in several cells", DESKTOP, async (visit) => {
  const page = await visit(`#p=${CLASSIC}`);
  await press(page, "Shift+Digit1", "Control+Digit2", "c", "4", "x", "6", "v", "3");
  await cellSays(page, 2, "empty, candidates 2 4, corner marks 1 6, colour 3");
  await press(page, "Backspace");
  await cellSays(page, 2, "empty, colour 3");
  await press(page, "Delete", "z", "n", "Shift+ArrowRight", "9");
  await cells(page)
    .nth(5)
    .click({ modifiers: ["Control"] });
  await button(page, "Corner").click();
  await key(page, 8).click();
  await eventually(
    async () => (await contents(page)).slice(2, 6),
    [
      "empty, candidates 9, corner marks 8",
      "empty, candidates 9, corner marks 8",
      "clue 7",
      "empty, corner marks 8",
    ],
  );
  await fromMenu(page, "Erase all marks");
  await cellSays(page, 5, "empty");

  await cells(page).nth(6).hover();
  await page.mouse.down();
  const end = await cells(page).nth(8).boundingBox();
  await page.mouse.move(end.x + end.width / 2, end.y + end.height / 2, { steps: 10 });
  await page.mouse.up();
  assert.equal(await page.locator("[aria-selected=true]").count(), 3);
});

scenario("keys are read by their place on AZERTY and on a shifted number pad", DESKTOP, async (visit) => {
  const page = await visit(`#p=${CLASSIC}`);
  const send = (event) => cells(page).nth(2).dispatchEvent("keydown", event);
  await send({ code: "Numpad2", key: "ArrowDown", modifierNumLock: true });
  await cellSays(page, 2, "empty, corner marks 2");
  await send({ code: "Digit4", key: "4", shiftKey: true });
  await cellSays(page, 2, "4");
  await send({ code: "Digit1", key: "&" });
  await cellSays(page, 2, "1");
});

scenario("filled candidates are cleared by a digit and restored by undo", DESKTOP, async (visit) => {
  const page = await visit(`#p=${CLASSIC}`);
  await button(page, "Fill in").click();
  await cellSays(page, 10, "empty, candidates 2 4 7");
  await press(page, "4");
  await cellSays(page, 10, "empty, candidates 2 7");
  await button(page, "Undo").click();
  await cellSays(page, 10, "empty, candidates 2 4 7");
  await button(page, "Redo").click();
  await cellSays(page, 2, "4");
  await cells(page).nth(40).dblclick();
  await cellSays(page, 40, "5");
});

scenario("conflicts show, wrong digits on request, and there is a way back", DESKTOP, async (visit) => {
  const page = await visit(`#p=${CLASSIC}`);
  await press(page, "a", "4");
  await says(page, "#message", /That cell is a clue, and cannot change/);
  await press(page, "d", "4", "d", "5");
  await cellSays(page, 0, "clue 5, in conflict");
  await press(page, "2");
  await cellSays(page, 3, "2");
  await changeSettings(page, "Point out wrong digits at once");
  await cellSays(page, 3, "2, wrong");
  await fromMenu(page, "Back to the last correct board");
  await eventually(() => line(page), `534${CLASSIC.slice(3)}`);
  await press(page, "u");
  await cellSays(page, 3, "2, wrong");
});

scenario("restart and a new game can both be undone", DESKTOP, async (visit) => {
  const page = await visit(`#p=${CLASSIC}`);
  await press(page, "4");
  await fromMenu(page, "Restart");
  await says(page, "#message", /Started over/);
  await eventually(() => line(page), CLASSIC);
  await press(page, "u");
  await cellSays(page, 2, "4");
  await player.newGame(page, 4, "Beginner");
  await button(page, "Undo").click();
  await eventually(() => line(page), `534${CLASSIC.slice(3)}`);
});

scenario("pause hides the board, stops the clock and shows the rules", DESKTOP, async (visit, context) => {
  const pass = await player.stopTime(context);
  const page = await visit(`#p=${CLASSIC}`);
  await pass(4);
  await says(page, "#clock", "0:04");
  await press(page, "p");
  await page.getByText("Each row holds each digit once.").waitFor();
  assert.equal(await page.locator(".board:visible").count(), 0);
  await pass(3);
  await press(page, "4");
  await page.locator("#resume").click();
  await eventually(() => line(page), CLASSIC);
  await pass(2);
  await says(page, "#clock", "0:06");

  await page.getByRole("link", { name: "Rules", exact: true }).click();
  await page.getByRole("heading", { name: "The rules" }).waitFor();
  await pass(3);
  await page.goBack();
  await cells(page).first().waitFor();
  await pass(1);
  await says(page, "#clock", "0:07");
  await changeSettings(page, "Show the clock");
  await says(page, "#clock", "");
});

scenario("digit-first entry holds a key for several cells", PHONE, async (visit) => {
  const page = await visit(`#p=${SMALL}`);
  await changeSettings(page, "Choose the digit first, then cells");
  await key(page, 2).tap();
  for (const cell of [1, 11]) await cells(page).nth(cell).tap();
  await eventually(() => line(page), "12....2..3.2...4");
  await key(page, 0).tap();
  await cells(page).nth(1).tap();
  await cellSays(page, 1, "empty");
});

scenario("letters, colours and figures name the cells and the hints", DESKTOP, async (visit) => {
  const page = await visit(`#p=${SMALL}`);
  await changeSettings(page, "Letters");
  await press(page, "c");
  await cellSays(page, 1, /^C/);
  await press(page, "0");
  await changeSettings(page, "Colours");
  await cellSays(page, 0, "clue red");
  await changeSettings(page, "Figures");
  await page.reload();
  await cellSays(page, 0, "clue circle");
  await press(page, "?");
  await says(page, "#message", /circle|square|triangle|star/);
});

scenario("a hint shows where, then why, and only then makes the move", DESKTOP, async (visit) => {
  const page = await visit(`#p=${CLASSIC}`);
  await press(page, "h");
  await says(page, "#message", /Look at box \d/);
  assert.deepEqual([await page.locator(".area").count(), await page.locator(".tile").count()], [1, 0]);
  await button(page, "Why?").click();
  await page.waitForSelector(".tile.place");
  const [, row, column, digit] = /So r(\d)c(\d) .* is (\d)/.exec(await page.textContent("#message"));
  assert.equal(await line(page), CLASSIC);
  await button(page, "Do it").click();
  const cell = (row - 1) * 9 + (column - 1);
  await cellSays(page, cell, player.SOLUTION[cell]);
  assert.equal(digit, player.SOLUTION[cell]);
  assert.equal(await page.locator(".area").count(), 0);

  await cells(page).nth(2).click();
  await press(page, "1", "h", "h");
  await says(page, "#message", /r1c3 .* is not 1/);
  await button(page, "Close the hint").click();
  assert.equal(await page.locator(".ring").count(), 0);
  await press(page, "h", "h", "h");
  await says(page, "#message", /That mistake is put right/);
  await cellSays(page, 2, "empty");
});
