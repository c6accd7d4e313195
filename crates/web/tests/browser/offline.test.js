// The host itself goes away here, because a browser's offline switch spares service workers.

import assert from "node:assert/strict";
import { DESKTOP, eventually, host, isStatic, scenario, site } from "./harness.js";
import { CLASSIC, cellSays, cells, newGame, press } from "./player.js";

const needsSite = { ...DESKTOP, skip: !isStatic && "the served page needs its server" };

/** Makes a move, waits for the site to be stored, and then takes the host away. */
async function visitOnce(address, visit, context) {
  const first = await visit(`${address}#p=${CLASSIC}`);
  await cells(first).nth(2).click();
  await press(first, "4");
  await cellSays(first, 2, /^4/);
  await eventually(() => first.evaluate(() => Boolean(navigator.serviceWorker.controller)), true);
  await first.close();

  host.intercept = (_, response) => response.destroy();
  await assert.rejects(fetch(site.url));
  await (await context.newCDPSession(await context.newPage())).send("Network.clearBrowserCache");
}

scenario("after one visit, everything works without the host", needsSite, async (visit, context) => {
  host.intercept = (name, response) =>
    name === "index.html" && response.writeHead(308, { Location: "./" }).end();
  await visitOnce("", visit, context);

  const page = await visit("index.html?from=bookmark");
  await cellSays(page, 2, /^4/);
  await press(page, "h", "h");
  await page.waitForSelector("#message[data-tone=hint] a");
  await newGame(page, 6, "Easy");
  await eventually(() => cells(page).count(), 36);
  const killer = await visit("#p=24..............&r=killer.3-1323.7-1424.5-3233.6-344344&v=2");
  await press(killer, "3");
  await cellSays(killer, 2, "3, in conflict; cage 1, sum 3, size 2");
  for (const fragment of ["#learn", "#print", "#enter"]) {
    await (await visit(fragment)).waitForSelector("#page h1");
  }
});

scenario("the host needs no folder index, and need not serve notes", needsSite, async (visit, context) => {
  host.intercept = (name, response) => /^$|\.(md|txt)$/.test(name) && response.writeHead(404).end();
  await visitOnce("index.html", visit, context);
  await cellSays(await visit("index.html"), 2, /^4/);
});
