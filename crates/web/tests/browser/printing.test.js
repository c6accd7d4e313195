import assert from "node:assert/strict";
import { DESKTOP, SMALL_PHONE, eventually, scenario } from "./harness.js";
import { CLASSIC, SMALL, button, fixture, press, says, store } from "./player.js";

/** Prints, and gives the size of each page in whole points. */
async function paperOf(page) {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  const boxes = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
  return boxes.map(([, width, height]) => `${Math.round(width)}x${Math.round(height)}`);
}

const sheets = (page) => page.locator(".sheets:not(.stale) > svg").allTextContents();

scenario("the present puzzle prints with its answer, one sheet a page", DESKTOP, async (visit, context) => {
  await context.addInitScript(() => (globalThis.print = () => (document.title = "printed")));
  const page = await visit(`#p=${CLASSIC}`);
  await press(page, "Control+p");
  await says(page, ".progress", "2 pages.");
  assert.ok((await sheets(page))[0].includes(CLASSIC.replaceAll(".", "")));
  assert.deepEqual(await paperOf(page), ["595x842", "595x842"]);
  await button(page, "Print").click();
  await eventually(() => page.title(), "printed");
});

scenario("a sheet of several keeps its puzzles when the layout changes", DESKTOP, async (visit) => {
  const page = await visit("#print");
  await page.getByLabel("Several").click();
  await page.getByLabel("Size").selectOption("6×6");
  await page.getByLabel("Puzzles a page").selectOption("2");
  await says(page, ".progress", "3 pages.");
  const before = await sheets(page);
  assert.match(before[2], /Answers/);
  await page.getByLabel("Paper").selectOption("Letter");
  await says(page, ".progress", "3 pages.");
  assert.deepEqual(await sheets(page), before);
  assert.deepEqual(await paperOf(page), Array(3).fill("612x792"));
  await button(page, "Other puzzles").click();
  await says(page, ".progress", "3 pages.");
  assert.notDeepEqual(await sheets(page), before);
});

scenario("a class pack of killers has cages and rules on every sheet", DESKTOP, async (visit) => {
  const page = await visit("#print");
  await page.getByLabel("Class pack").click();
  await page.getByLabel("Kind of puzzle").selectOption("Killer");
  await page.getByLabel("Size").selectOption("6×6");
  await says(page, ".progress", /^\d+ pages/);
  // The form's 20 pupils are more than a killer has disguises.
  const pupils = (await sheets(page)).filter((text) => text.includes("Name"));
  assert.equal(pupils.length, 20);
  assert.ok(pupils.every((text) => text.includes("dashed cage")));
  assert.equal(await page.locator(".sheets > svg path[stroke-dasharray]").count(), 2 * 4 * 20);
});

scenario("a class pack names each pupil, and a bad layout is explained", DESKTOP, async (visit) => {
  const page = await visit("#print");
  await page.getByLabel("Class pack").click();
  await page.getByLabel("Names, one a line").fill("Name\tYear\nNúria\t4\n<b>Pau</b>\t4\n");
  await says(page, ".progress", "3 pages.");
  const [first, second] = await sheets(page);
  assert.ok(first.includes("Núria") && second.includes("<b>Pau</b>"));
  await page.getByLabel("Paper").selectOption("A5");
  await page.getByLabel("Puzzles a page").selectOption("6");
  await page.getByLabel("Large print").check();
  await says(page, ".progress", /too small to read/);
});

scenario("a class list shows its names, and its columns can be chosen", SMALL_PHONE, async (visit) => {
  const page = await visit("#print");
  const names = () => page.locator(".found-names li").allTextContents();
  const list = page.getByLabel("Names, one a line");
  const rows = "Year 4\nSurname\tForename\tEmail\nField\tNora\tnora@example.org\nRiera\tPau\tpau@example.org";
  await page.getByLabel("Class pack").click();
  await page.getByLabel("Size").selectOption("4×4");
  await list.fill(rows);
  await eventually(names, ["Field Nora", "Riera Pau"]);
  await says(page, ".found-names .note", "Line 1 is left out: Year 4");

  const surname = page.getByRole("checkbox", { name: "Surname" });
  await surname.uncheck();
  await eventually(names, ["Nora", "Pau"]);
  await surname.check();
  await eventually(names, ["Nora Field", "Pau Riera"]);
  await eventually(async () => (await sheets(page))[1] ?? "", /Pau Riera/);
  assert.doesNotMatch((await sheets(page)).join(), /@/);

  await list.fill(`${rows}\nGil\tAna`);
  await eventually(names, ["Nora Field", "Pau Riera", "Ana Gil"]);
  await list.fill("Bo\tLi");
  await eventually(names, ["Bo Li"]);
  await list.fill('Bo\n"Cy\nDi');
  await says(page, ".progress", /quotation mark on line 2/);
});

scenario("a class pack and its key come out the same after a reload", DESKTOP, async (visit) => {
  const page = await visit("#print");
  await page.getByLabel("Class pack").click();
  await page.getByLabel("Size").selectOption("6×6");
  await page.getByLabel("Paper").selectOption("Letter");
  await page.getByLabel("Title").fill("Year 4");
  await page.getByLabel("Names, one a line").fill("Núria\nPau");
  await says(page, ".progress", "3 pages.");
  const pack = await sheets(page);

  await page.getByLabel("Several").click();
  await button(page, "Other puzzles").click();
  await page.getByLabel("Class pack").click();
  await page.reload();
  await eventually(() => sheets(page), pack);
  assert.equal(await page.getByLabel("Names, one a line").inputValue(), "Núria\nPau");
  assert.deepEqual(await paperOf(page), Array(3).fill("612x792"));

  const game = await visit(`#p=${CLASSIC}`);
  await press(game, "Control+p");
  await eventually(async () => (await sheets(game))[0]?.includes(CLASSIC.replaceAll(".", "")), true);
  await game.getByLabel("Class pack").click();
  await eventually(() => sheets(game), pack);
});

scenario("an address can name the puzzle to print", DESKTOP, async (visit) => {
  const page = await visit(`#print/p=${CLASSIC}`);
  await says(page, ".progress", "2 pages.");
  assert.ok((await sheets(page))[0].includes(CLASSIC.replaceAll(".", "")));
  await says(await visit("#print/p=1..............."), ".progress", /exactly one solution/);
});

scenario("a pack in storage of version 2 opens with its own puzzle", DESKTOP, async (visit, context) => {
  await store(context, fixture("storage-2"));
  const page = await visit("#print");
  await says(page, ".progress", "3 pages.");
  assert.match((await sheets(page))[1], /Year 4.*Pau|Pau.*Year 4/s);
  assert.deepEqual(await paperOf(page), Array(3).fill("420x595"));
  const stored = await page.evaluate(() => Object.entries(localStorage).filter(([key]) => /print/.test(key)));
  assert.deepEqual(
    stored.flatMap(([, text]) => JSON.parse(text).links ?? []),
    [`p=${SMALL}`],
  );
});
