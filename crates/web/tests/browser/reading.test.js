import assert from "node:assert/strict";
import { DESKTOP, PHONE, eventually, scenario } from "./harness.js";
import { button, changeSettings, fromMenu, line, press, says } from "./player.js";

scenario(
  "the rules are offered until the first move, and speak of the symbols in use",
  DESKTOP,
  async (visit) => {
    const page = await visit();
    const offer = page.getByRole("link", { name: /Read the rules/ });
    await offer.click();
    await says(page, ".lead", /the digits 1 to 9/);
    await says(page, "figcaption", /each digit once.*These are its clues.*r4c7.*box 1 is at the top left/);
    await says(page, "figure:has-text('Numbers of boxes') text", "1 2 3 4 5 6 7 8 9");
    await changeSettings(page, "Figures");
    await says(page, ".lead", /the 9 symbols/);
    await says(page, "figure:has-text('Numbers of boxes') text", "1 2 3 4 5 6 7 8 9");

    await page.getByRole("link", { name: "Back to the game" }).click();
    await offer.waitFor();
    await press(page, "1");
    await offer.waitFor({ state: "detached" });
    await page.reload();
    await says(page, "#message", /Choose a cell/);
    assert.equal(await offer.count(), 0);
  },
);

scenario("Back and a reload keep the scroll, the example and the slide", PHONE, async (visit) => {
  const page = await visit("#learn");
  const lesson = page.locator("[data-lesson=pointing]");
  const first = await line(lesson);
  await button(lesson, "Another example").tap();
  await eventually(async () => (await line(lesson)) === first, false);
  await button(lesson, "Next").tap();
  await button(lesson, "Practise this").scrollIntoViewIfNeeded();
  const place = async () => [
    await lesson.locator(".counter").textContent(),
    await line(lesson),
    await page.evaluate(() => Math.round(scrollY)),
  ];
  const left = await place();
  assert.ok(left[0].startsWith("2/") && left[2] > 1000);

  for (const goBack of [() => page.goBack(), () => button(page, "Back to the lesson").tap()]) {
    await button(lesson, "Practise this").tap();
    await page.waitForSelector(".practice");
    await goBack();
    await eventually(place, left);
  }
  await page.reload();
  await eventually(place, left);

  await fromMenu(page, "Strategies");
  await eventually(place, [left[0].replace("2/", "1/"), first, 0]);
});

scenario("a whole solution goes on at its step after a look at a lesson", DESKTOP, async (visit) => {
  const page = await visit("#example");
  await button(page, "Next").press("Enter");
  await press(page, "Enter");
  await page.locator(".caption a").click();
  await page.waitForSelector(".neighbours");
  await page.goBack();
  await says(page, ".counter", /^3\/\d\d/);
});
