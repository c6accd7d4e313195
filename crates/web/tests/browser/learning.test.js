import assert from "node:assert/strict";
import { assertAccessible } from "./axe.js";
import { DESKTOP, PHONE, SMALL_PHONE, SMALL_PHONE_SIDEWAYS, scenario, site } from "./harness.js";
import { button, cells, fromMenu, key, lessonLink, line, press, says, solve } from "./player.js";

const SIX = [
  "The only place in a box",
  "The only digit for a cell",
  "List what is missing",
  "A digit confined to one line",
  "Pairs and triples",
  "Try one of two, and check it",
];

/** Presses Next to the end, and gives every caption on the way. */
function stepThrough(walkthrough) {
  return button(walkthrough, "Next").evaluate((next) => {
    const caption = next.closest(".narration").querySelector(".caption");
    const captions = [caption.textContent];
    while (!next.ariaDisabled && captions.length < 200) {
      next.click();
      captions.push(caption.textContent);
    }
    return captions;
  });
}

scenario("the rules lead to six strategies, each stepped through on a board", PHONE, async (visit) => {
  const page = await visit();
  await fromMenu(page, "Rules");
  await says(page, "figcaption", /Each row.*Each column.*Each box/);
  await says(page, "#page article", /Playing here.*Strategies.*Killer/);
  await page.locator(".banner").tap();
  await says(page, ".walkthrough h2", SIX.map((title, index) => `${index + 1} ${title}`).join(" "));
  for (const walkthrough of await page.locator(".walkthrough").all()) {
    const captions = await stepThrough(walkthrough);
    assert.ok(new Set(captions).size >= 3);
    assert.match(captions.at(-1), /So /);
    assert.ok((await walkthrough.locator(".tile.place, .badge.remove").count()) > 0);
  }
  assert.ok((await page.locator(".lesson-list a").count()) > 40);
});

for (const device of [SMALL_PHONE, SMALL_PHONE_SIDEWAYS]) {
  const { width, height } = device.viewport;
  scenario(`at ${width}x${height} a step shows its board and its words together`, device, async (visit) => {
    const page = await visit("#learn/hidden-single-box");
    await button(page, "Next").tap();
    await says(page, ".counter", "2/3");
    await says(page, ".eyebrow", "Beginner · Hidden single in a box");
    for (const part of [".walkthrough .board", ".caption"]) {
      const box = await page.locator(part).boundingBox();
      assert.ok(box.y >= 0 && box.y + box.height <= height, part);
    }
  });
}

scenario("the whole example uses the six and ends in a congratulation", DESKTOP, async (visit) => {
  const page = await visit("#example");
  const puzzle = await line(page);
  const captions = await stepThrough(page);
  assert.match(captions.pop(), /Congratulations/);
  assert.deepEqual([...new Set(captions.map((caption) => caption[0]))].sort(), [..."123456"]);
  assert.equal(await line(page), solve(puzzle));
});

scenario("a lesson has more examples, and a hint with arrows leads to it", DESKTOP, async (visit) => {
  const page = await visit("#learn");
  await page.getByRole("link", { name: "XY-Chain" }).click();
  await says(page, "h1:visible", "XY-Chain");
  const first = await line(page);
  await button(page, "Another example").click();
  await says(page, ".progress", "");
  assert.notEqual(await line(page), first);

  await page.goto(site.url + lessonLink("xy-chain"));
  await page.waitForSelector("[data-view=play]");
  await press(page, "h", "h");
  await page.waitForSelector("#play .arrow.weak");
  assert.ok((await page.locator("#play .badge.remove").count()) > 0);
  await page.locator("#message").getByRole("link", { name: "XY-Chain" }).click();
  await says(page, "h1:visible", "XY-Chain");
});

scenario("a killer's page leads to an exercise and to a game", PHONE, async (visit) => {
  const page = await visit("#rules");
  await page.getByRole("link", { name: /^Killer/ }).tap();
  await says(page, ".course .lead", /dashed cage add up/);
  await assertAccessible(page, "a variant's page");
  await page.getByRole("link", { name: "Last cell of a cage" }).tap();
  await button(page, "Practise this").tap();

  await says(page, ".practice .about", /place one digit/);
  await page.reload();
  await says(page, ".practice .about", /place one digit/);
  const labels = await cells(page).evaluateAll((all) => all.map((cell) => cell.ariaLabel));
  const facts = labels.map((label) => /: \D*?(\d?);.*cage (\d+), sum (\d+)/.exec(label).slice(1).map(Number));
  const cageOf = ([, cage]) => facts.filter(([, other]) => other === cage);
  const last = facts.findIndex((fact) => !fact[0] && cageOf(fact).filter(([digit]) => !digit).length === 1);
  const rest = cageOf(facts[last]).reduce((sum, [digit]) => sum - digit, facts[last][2]);
  await cells(page).nth(last).tap();
  await key(page, (rest % 9) + 1).tap();
  await says(page, ".feedback", /^Not right/);
  await key(page, rest).tap();
  await says(page, ".caption", /^Right!/);
  await assertAccessible(page, "a killer's exercise");

  await button(page, "Back to the lesson").tap();
  await page.getByRole("link", { name: "All lessons: Killer" }).tap();
  await says(page, ".lesson-list .tally", "1");
  await button(page, "Play an easy one").tap();
  await says(page, "#kind", /Killer/);
  await page.locator("#pause").tap();
  await page.getByRole("link", { name: "How to solve a killer" }).tap();
  await says(page, "#page h1", "Killer: rules and lessons");
});
