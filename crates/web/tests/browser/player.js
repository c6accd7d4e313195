// What a player sees and does. The board is read as a screen reader would read it.

import { readFileSync } from "node:fs";
import { eventually } from "./harness.js";

/** The example in Wikipedia's article on Sudoku. Its first empty cell is number 2. */
export const CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
export const SMALL = "1.....2..3.....4";

/** The link to a pencil-mark puzzle whose next step is that of a lesson. */
export function lessonLink(id) {
  const bank = readFileSync(new URL("../../../game/src/learn/bank.tsv", import.meta.url), "utf8");
  const [, board, removed] = new RegExp(`^${id}\\t\\S+\\t(\\S+)(.*)`, "m").exec(bank);
  const allowed = [...board].map((_, cell) => {
    const place = `${Math.floor(cell / 9) + 1}${(cell % 9) + 1}`;
    return [..."123456789"].filter((digit) => !removed.includes(place + digit)).join("");
  });
  return `#p=${board}&only=${allowed.join("-")}`;
}

/** Puts values in the browser's storage before the first page loads. Any but a string is stored as JSON. */
export function store(context, values) {
  return context.addInitScript((entries) => {
    if (location.protocol !== "http:" || localStorage.length > 0) return;
    for (const [key, value] of entries)
      localStorage.setItem(key, typeof value === "string" ? value : JSON.stringify(value));
  }, Object.entries(values));
}

/** Stops the browser's clock. The function that it gives moves it on by some seconds. */
export async function stopTime(context, start = Date.UTC(2027, 0, 1, 12)) {
  let now = start;
  await context.clock.setFixedTime(now);
  return (seconds) => context.clock.setFixedTime((now += seconds * 1000));
}

export const fixture = (name) => JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url)));

export const cells = (page) => page.locator("[role=gridcell]:visible");
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const key = (page, digit) => page.locator(`.key[data-digit="${digit}"]:visible`);
export const paste = (page, text) => page.getByLabel(/^Paste/).fill(text);

/** What each cell says, without its place. */
export function contents(page) {
  return cells(page).evaluateAll((all) => all.map((cell) => cell.ariaLabel.split(": ")[1]));
}

/** A board of up to 9x9 as one line. */
export async function line(page) {
  return (await contents(page)).map((text) => /^(?:clue )?(\d)/.exec(text)?.[1] ?? ".").join("");
}

export function cellSays(page, cell, expected) {
  return eventually(async () => (await contents(page))[cell], expected);
}

export function says(page, selector, expected) {
  return eventually(async () => (await page.locator(selector).allTextContents()).join(" "), expected);
}

export async function press(page, ...keys) {
  for (const each of keys) await page.keyboard.press(each);
}

export async function fromMenu(page, name) {
  await button(page, "Menu").click();
  await page.getByRole("dialog", { name: "Menu" }).getByRole("button", { name, exact: true }).click();
}

/** Picks the option or flips the switch with each of these labels. */
export async function changeSettings(page, ...labels) {
  await fromMenu(page, "Settings");
  for (const label of labels) {
    await page.getByLabel(label, { exact: true }).click();
    await says(page, "dialog .progress", /^ *$/);
  }
  await closeDialog(page);
}

export async function closeDialog(page) {
  await press(page, "Escape");
  await page.waitForFunction(() => !document.querySelector("dialog") && !history.state?.dialog);
}

export async function newGame(page, size, level) {
  await fromMenu(page, "New game");
  await page.getByLabel(`${size}×${size}`, { exact: true }).click();
  await page.locator(".card", { hasText: level }).first().click();
  await page.waitForSelector("dialog", { state: "detached" });
}

/** The solution of a 9x9 line, by plain backtracking. */
export function solve(puzzle) {
  const grid = [...puzzle];
  const unitsOf = (cell) => [
    Math.floor(cell / 9),
    cell % 9,
    Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3),
  ];
  const sees = (cell, other) => unitsOf(cell).some((unit, kind) => unit === unitsOf(other)[kind]);
  const peers = grid.map((_, cell) => [...grid.keys()].filter((other) => sees(cell, other)));
  const search = () => {
    const cell = grid.indexOf(".");
    if (cell < 0) return true;
    for (const digit of [..."123456789"].filter((each) => peers[cell].every((peer) => grid[peer] !== each))) {
      grid[cell] = digit;
      if (search()) return true;
    }
    grid[cell] = ".";
    return false;
  };
  return search() && grid.join("");
}

/** Types a whole 9x9 solution from the top left, without waiting for the page. */
export async function typeSolution(page, solution) {
  await press(page, "Control+Home");
  for (const [cell, digit] of [...solution].entries()) {
    await press(page, digit, "ArrowRight");
    if (cell % 9 === 8) await press(page, "ArrowDown");
  }
}

/** Taps each empty cell and then its key, without waiting for the page. */
export async function tapSolution(page, puzzle, solution) {
  const centresOf = (locator) =>
    locator.evaluateAll((all) =>
      all
        .map((each) => each.getBoundingClientRect())
        .map((box) => [box.x + box.width / 2, box.y + box.height / 2]),
    );
  const [places, keys] = await Promise.all([cells(page), page.locator(".key:visible")].map(centresOf));
  for (const [cell, digit] of [...solution].entries()) {
    if (puzzle[cell] !== ".") continue;
    await page.touchscreen.tap(...places[cell]);
    await page.touchscreen.tap(...keys[digit - 1]);
  }
}
