// Links as they arrive: cut short, escaped, or for the second time.

import assert from "node:assert/strict";
import { DESKTOP, PHONE, eventually, scenario } from "./harness.js";
import { CLASSIC, button, cellSays, cells, fromMenu, line, press, says } from "./player.js";

const WITH_PROGRESS = `p=${CLASSIC}&n=10&s=p4.2-p5.16`;

scenario("a shared link that was cut in its progress offers the clues", PHONE, async (visit) => {
  const sender = await visit(`#${WITH_PROGRESS}`);
  await fromMenu(sender, "Share");
  await sender.getByLabel("With my digits and marks").tap();
  const { hash } = new URL(await sender.getByLabel("Link", { exact: true }).inputValue());
  assert.equal(hash, `#${WITH_PROGRESS}`);

  // What is left would put the 5 in another cell.
  const page = await visit(hash.slice(0, -1));
  await says(page, ".progress", /cut short.*play from its clues/);
  await page.reload();
  await says(page, ".progress", /cut short/);
  await button(page, "Play it").tap();
  await page.waitForSelector("[data-view=play]");
  await eventually(() => line(page), CLASSIC);
});

scenario("a link opens however it was escaped, and returns to its game", DESKTOP, async (visit) => {
  const first = await visit(`#${WITH_PROGRESS}`);
  await cells(first).nth(3).click();
  await press(first, "6");
  await cellSays(first, 3, "6");
  const escaped = encodeURIComponent(WITH_PROGRESS);
  for (const link of [WITH_PROGRESS, escaped, WITH_PROGRESS.replaceAll("&", "&amp;")]) {
    const page = await visit(`#${link}`);
    await eventually(() => line(page), /^5346/);
    await page.close();
  }
  const other = await visit(`#p=${CLASSIC}&n=4&s=p2.3`);
  await eventually(() => line(other), /^53\.2/);
});
