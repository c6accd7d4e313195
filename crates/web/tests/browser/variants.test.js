// Variant puzzles: choosing, opening, drawing, speaking and keeping them.

import assert from "node:assert/strict";
import { assertAccessible } from "./axe.js";
import { DESKTOP, PHONE, eventually, isStatic, scenario } from "./harness.js";
import { button, cellSays, cells, changeSettings, closeDialog, fixture, fromMenu } from "./player.js";
import { key, line, press, says, store } from "./player.js";

const KILLER = "p=................&r=killer.6-111222.5-1314.6-2131.5-2324.5-3233.9-344344.4-4142&v=2";
const KILLER_SOLUTION = "3241413224131324";

const MIXED =
  "p=2................3..................&r=anti-king~even-odd.e-13.e-24.o-25.o-44.o-52" +
  "~whisper.424132.6162635253~arrow.334344.65665645&v=2";

const fpuzzles = (rules) => JSON.stringify({ size: 4, grid: Array(4).fill([{}, {}, {}, {}]), ...rules });

const sums = (page) => page.locator(".board:visible .sums text").count();

scenario("a killer is played to its end, and its time is kept apart", PHONE, async (visit) => {
  const page = await visit(`#${KILLER}`);
  await cellSays(page, 2, "empty; cage 2, sum 5, size 2");
  await cells(page).nth(2).tap();
  await says(page, ".combinations li", "1 4  2 3 ");
  await assertAccessible(page, "a killer");
  await key(page, 4).tap();
  await says(page, ".combinations li", "1 4 ");
  await cells(page).nth(3).tap();
  await key(page, 2).tap();
  await cellSays(page, 2, /^4, in conflict/);
  await says(page, ".combinations", /no combination fits/);

  await page.reload();
  await cellSays(page, 3, /^2, in conflict; cage 2/);
  for (const [cell, digit] of [...KILLER_SOLUTION].entries()) {
    await cells(page).nth(cell).tap();
    await press(page, digit);
  }
  await says(page, "dialog", /You solved it\. \w+, Killer 4×4\./);
  await closeDialog(page);
  await fromMenu(page, "Statistics");
  await says(page, "dialog tbody th", /^\w+ · Killer 4×4$/);
});

scenario("the rules are named, stated and spoken, in numbers", DESKTOP, async (visit) => {
  const page = await visit();
  await changeSettings(page, "Letters");
  await page.evaluate((link) => (location.hash = link), MIXED);
  await says(page, ".undrawn", "Anti-king");
  await cellSays(page, 0, "clue 2");
  await cellSays(page, 21, "empty; odd cell; arrow 1, cell 2 of 2");
  await cells(page).nth(14).click();
  await press(page, "Alt+k");
  await says(page, "#speech", "circle of arrow 1. row 3 column 3: empty");
  // The rest of its row, column and box, and three more cells that touch it at a corner.
  assert.equal(await page.locator("#stage .peer").count(), 12 + 3);
  await button(page, "Read this puzzle’s rules").click();
  await says(
    page,
    "#cover-rules",
    /touch, even at a corner.*grey square.*green line differ by at least 3.*arrow/,
  );
  await assertAccessible(page, "a variant's rules");
  await fromMenu(page, "New game");
  await page.locator(".card").first().click();
  await eventually(async () => await key(page, 1).textContent(), "A");
});

scenario("a new game's variant is remembered, and only its own sizes are offered", PHONE, async (visit) => {
  const page = await visit();
  await fromMenu(page, "New game");
  await page.getByLabel("Kind of puzzle").selectOption("Anti-king");
  await says(page, "dialog .choice span", /^6×6 9×9/);
  await page.getByLabel("Kind of puzzle").selectOption("Jigsaw");
  await page.getByLabel("6×6").tap();
  await says(page, "dialog .card", /Daily puzzle\s*Classic · /);
  await assertAccessible(page, "the chooser");
  await page.locator(".card").first().tap();
  await says(page, "#kind", "Jigsaw 6×6");
  await cellSays(page, 0, /; region 1$/);
  await page.reload();
  await fromMenu(page, "New game");
  assert.equal(await page.getByLabel("Kind of puzzle").inputValue(), "jigsaw");
});

scenario("the editor keeps pasted rules until it is cleared, and refuses others", DESKTOP, async (visit) => {
  const page = await visit("#enter");
  const paste = (text) => page.getByLabel(/^Paste/).fill(text);
  await paste(fpuzzles({ sandwichsum: [{ cell: "R0C1", value: "5" }] }));
  await says(page, ".progress", /sandwich/);
  await paste(fpuzzles({ killercage: [{ cells: ["R1C1", "R1C2"], value: "3" }] }));
  await says(page, ".progress", /several solutions/);
  await cells(page).first().click();
  await press(page, "4");
  await page.reload();
  await button(page, "Check").click();
  await says(page, ".progress", "It has no solution: the underlined clues break a rule (Killer).");
  await assertAccessible(page, "the editor with a cage");
  await button(page, "Clear the board").click();
  await eventually(() => sums(page), 0);
  await button(page, "Undo").click();
  await eventually(() => sums(page), 1);
});

scenario("sharing, printing, hints and the solution's steps keep the cages", DESKTOP, async (visit) => {
  const page = await visit(`#${KILLER}`);
  await press(page, "h", "h");
  await says(page, "#message .reason", /cage|add up/i);
  await fromMenu(page, "Share");
  assert.equal(new URL(await page.getByLabel("Link", { exact: true }).inputValue()).hash, `#${KILLER}`);
  await closeDialog(page);
  await fromMenu(page, "Watch it solved");
  await page.waitForSelector(".walkthrough");
  assert.equal(await sums(page), 7);
  await page.getByRole("link", { name: "Print" }).click();
  await says(page, ".sheets", /dashed cage/);
});

scenario(
  "a variant's code loads only for a variant, and its board waits for it",
  { ...DESKTOP, skip: isStatic && "the static site stores all its files" },
  async (visit, context) => {
    const asked = [];
    context.on("request", (request) => asked.push(request.url()));
    const page = await visit();
    assert.doesNotMatch(asked.join(), /variant/);
    await page.evaluate((link) => (location.hash = link), KILLER);
    await eventually(() => sums(page), 7);

    await context.route("**/variant/**", (route) => route.abort());
    await page.reload();
    await says(page, "#notices", /connection is lost/);
    assert.equal(await cells(page).count(), 0);
    await context.unrouteAll();
    await eventually(() => sums(page), 7);
  },
);

scenario("storage of version 3 opens, with its rules", DESKTOP, async (visit, context) => {
  await store(context, fixture("storage-3"));
  const page = await visit();
  await eventually(() => line(page), "..4.............");
  assert.equal(await sums(page), 7);
  await fromMenu(page, "Statistics");
  await says(page, "dialog tbody th", /^\w+ · 4×4 \w+ · Killer 4×4$/);
  await eventually(async () => sums(await visit("#enter")), 7);
});

scenario("a backup of version 3 is imported, with its rules", DESKTOP, async (visit) => {
  const page = await visit();
  await fromMenu(page, "Settings");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Import").click()]);
  await chooser.setFiles(new URL("fixtures/backup-3.json", import.meta.url).pathname);
  await says(page, "dialog .progress", /Results added: 2/);
  await closeDialog(page);
  await fromMenu(page, "Saved games");
  await page.locator(".card", { hasText: "Killer 4×4" }).click();
  await eventually(() => line(page), "..4.............");
  assert.equal(await sums(page), 7);
});
