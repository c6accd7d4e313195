import assert from "node:assert/strict";
import { DESKTOP, PHONE, SERVED, SHORT_PHONE, eventually, scenario } from "./harness.js";
import * as player from "./player.js";

const { CLASSIC, button, cells, contents, fixture, key, line, press, says, solve } = player;

const ALL = [...Array(81).keys()];
const DIGITS = [..."123456789"];

const rowOf = (cell) => Math.floor(cell / 9);
const columnOf = (cell) => cell % 9;
const boxOf = (cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);
const sees = (cell, other) => [rowOf, columnOf, boxOf].some((unit) => unit(cell) === unit(other));
const nameOf = (cell) => `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;

/** Every `[cell, digit]` that no digit on the board rules out. */
function openMoves(board) {
  const fits = (cell, digit) => ALL.every((other) => board[other] !== digit || !sees(cell, other));
  const movesIn = (cell) => DIGITS.filter((digit) => fits(cell, digit)).map((digit) => [cell, digit]);
  return ALL.filter((cell) => board[cell] === ".").flatMap(movesIn);
}

const placesInBox = (moves, box, digit) =>
  moves.filter(([cell, each]) => each === digit && boxOf(cell) === box).map(([cell]) => cell);

/** The moves that are a digit's only place in a box. */
function singlesInBoxes(board) {
  const moves = openMoves(board);
  return moves.filter(([cell, digit]) => placesInBox(moves, boxOf(cell), digit).length === 1);
}

async function tapMove(page, [cell, digit]) {
  await cells(page).nth(cell).tap();
  await key(page, digit).tap();
}

async function assertInView(page, selector) {
  const { width, height } = page.viewportSize();
  for (const part of await page.locator(selector).all()) {
    const box = await part.boundingBox();
    assert.ok(
      box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height,
      selector,
    );
  }
}

scenario("an exercise says why a move is not right, and counts one that is", SHORT_PHONE, async (visit) => {
  const page = await visit("#practise/hidden-single-box/1");
  await says(page, ".practice .about", /The only place in a box.*place one digit/);
  const board = await line(page);
  const [solution, singles] = [solve(board), singlesInBoxes(board)];

  const [cell, digit] = openMoves(board).find(([cell, digit]) => solution[cell] !== digit);
  await tapMove(page, [cell, digit]);
  await says(page, ".feedback", new RegExp(`^Not right.* box ${boxOf(cell) + 1}.*room for ${digit}`));
  await assertInView(page, ".practice :is(.board, .feedback, .keys, .actions), #to-game");
  const clue = ALL.find((other) => board[other] !== "." && sees(cell, other));
  await tapMove(page, [cell, board[clue]]);
  await says(page, ".feedback", /^Not right.*Nothing may repeat/);
  await tapMove(page, [clue, digit]);
  await says(page, ".feedback", new RegExp(`${nameOf(clue)} is already filled`));
  const guess = ALL.find((each) => board[each] === "." && singles.every(([single]) => single !== each));
  await tapMove(page, [guess, solution[guess]]);
  await says(page, ".feedback", /^True, but not by this technique/);
  assert.equal(await line(page), board);

  await tapMove(page, singles.at(-1));
  await says(page, ".caption", new RegExp(`^Right!.*${nameOf(singles.at(-1)[0])}`));
  await assertInView(page, ".practice :is(.board, .caption, .actions)");
  await page.reload();
  await says(page, ".practice", /1 solved, 0 at the first try.*Right!/);

  await button(page, "Another").tap();
  await says(page, ".feedback", /^Choose the cell/);
  assert.notEqual(await line(page), board);
  await tapMove(page, singlesInBoxes(await line(page))[0]);
  await says(page, ".task", "2 solved, 1 at the first try");
  await button(page, "Back to the lesson").tap();
  await says(page, "[data-lesson=hidden-single-box] .tally", "2 solved, 1 at the first try");
});

scenario(
  "the keys remove a candidate where that is the task, and the list counts it",
  DESKTOP,
  async (visit) => {
    const page = await visit("#practise/claiming/0");
    await says(page, ".practice .about", /Claiming.*remove one candidate/);
    const shown = (await contents(page)).map((text) => /candidates (.*)/.exec(text)?.[1].split(" ") ?? []);
    const moves = shown.flatMap((digits, cell) => digits.map((digit) => [cell, digit]));
    const isClaimed = ([cell, digit]) =>
      [rowOf, columnOf].some((lineOf) =>
        ALL.some((other) => {
          const places = ALL.filter((each) => lineOf(each) === lineOf(other) && shown[each].includes(digit));
          return places.length > 0 && places.every((each) => each !== cell && boxOf(each) === boxOf(cell));
        }),
      );
    const type = async ([cell, digit]) => {
      await cells(page).nth(cell).click();
      await press(page, digit);
    };
    const solution = solve(await line(page));
    await type(moves.find(([cell, digit]) => solution[cell] === digit));
    await says(page, ".feedback", /^Not right.*no technique can remove it/);
    await type(moves.find(isClaimed));
    await says(page, ".caption", /^Right!/);
    await page.getByRole("link", { name: "Strategies" }).click();
    await page.getByRole("link", { name: /^Claiming 1 solved/ }).waitFor();
    assert.equal(await page.locator(".tally").count(), 1);
  },
);

scenario("an exercise takes the key first if that is the setting", DESKTOP, async (visit) => {
  const page = await visit("#practise/hidden-single-box/not-a-number");
  await press(page, "5");
  await says(page, "#speech", /Choose the cell/);
  await player.changeSettings(page, "Choose the digit first, then cells");
  await says(page, ".feedback", /^Choose a key/);
  const [[cell, digit]] = singlesInBoxes(await line(page));
  await key(page, digit).click();
  await cells(page).nth(cell).click();
  await says(page, ".caption", /^Right!/);
});

scenario("an answer that was shown does not count", PHONE, async (visit) => {
  const page = await visit("#practise/x-wing/3");
  await button(page, "Hint").dblclick();
  await says(page, ".feedback", /^Look/);
  await button(page, "Show me").press("Enter");
  await says(page, ".task", "This is one way to do it.");
  await button(page, "Back to the lesson").tap();
  await page.waitForSelector("[data-lesson=x-wing]");
  assert.equal(await page.locator(".tally").count(), 0);
});

scenario("practice touches no game, and every page leads back to it", PHONE, async (visit) => {
  const page = await visit(`#p=${CLASSIC}`);
  await tapMove(page, [2, 4]);
  await player.cellSays(page, 2, "4");
  const games = () =>
    page.evaluate(() => Object.keys(localStorage).filter((name) => name.includes(".game.")));
  const before = await games();
  await player.fromMenu(page, "Strategies");
  await button(page, "Practise this").nth(1).tap();
  await page.waitForSelector(".practice");
  await press(page, "ArrowDown", "5", "Backspace");
  await page.waitForSelector(".feedback:not([data-tone=tip]), .practice.right");
  for (const fragment of ["practise/trial", "rules", "learn/x-wing", "example", "enter", "print"]) {
    await page.evaluate((hash) => (location.hash = hash), fragment);
    await page.waitForSelector("[data-view=page]");
    await assertInView(page, "#to-game");
    await page.getByRole("link", { name: "Back to the game" }).tap();
    await page.waitForSelector("[data-view=play]");
  }
  assert.equal(await line(page), `534${CLASSIC.slice(3)}`);
  assert.deepEqual(await games(), before);
});

scenario("stored progress shows, and a practice game still opens", DESKTOP, async (visit, context) => {
  await player.store(context, {
    "ninefold.game.mk0-c": {
      ...fixture("storage-1")["ninefold.game.mk0-c"],
      kind: "practice",
      date: undefined,
    },
    "ninefold.lessons": fixture("storage-2")["ninefold.lessons"],
  });
  const page = await visit();
  await eventually(() => line(page), "21....1..3.....4");
  await says(page, "#kind", "Practice");
  await page.getByRole("link", { name: "Strategies" }).click();
  await page.getByRole("link", { name: "X-Wing 3 solved, 2 at the first try" }).waitFor();
});

scenario("an exercise outlasts a lost connection", { ...SERVED, ...PHONE }, async (visit, context) => {
  const page = await visit("#practise/hidden-single-box/2");
  const [move] = singlesInBoxes(await line(page));
  await context.setOffline(true);
  await tapMove(page, move);
  await says(page, ".feedback", /needs the connection/);
  await context.setOffline(false);
  await tapMove(page, move);
  await says(page, ".task", "1 solved, 1 at the first try");
});
