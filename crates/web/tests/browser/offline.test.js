// A file of its own, because it stops the server: a browser's offline switch spares service workers.

import assert from "node:assert/strict";
import { DESKTOP, eventually, isStatic, scenario, site } from "./harness.js";
import { CLASSIC, cellSays, cells, newGame, press } from "./player.js";

const needsSite = { ...DESKTOP, skip: !isStatic && "the served page needs its server" };

scenario("after one visit, everything works without the host", needsSite, async (visit, context) => {
  const first = await visit(`#p=${CLASSIC}`);
  await cells(first).nth(2).click();
  await press(first, "4");
  await cellSays(first, 2, /^4/);
  await eventually(() => first.evaluate(() => Boolean(navigator.serviceWorker.controller)), true);
  await first.close();

  site.stop();
  await assert.rejects(fetch(site.url));
  await (await context.newCDPSession(await context.newPage())).send("Network.clearBrowserCache");

  const page = await visit("index.html?from=bookmark");
  await cellSays(page, 2, /^4/);
  await press(page, "h", "h");
  await page.waitForSelector("#message a");
  await newGame(page, 6, "Easy");
  await eventually(() => cells(page).count(), 36);
  for (const fragment of ["#learn", "#print", "#enter"]) {
    await (await visit(fragment)).waitForSelector("#page h1");
  }
});
