// One first visit, for `cargo xtask bench web`. After "figures:" it prints the bytes received until
// the first move shows, then the median and 95th percentile of the milliseconds from key to board.

import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { DESKTOP, isStatic, scenario, site } from "../browser/harness.js";
import { cells, contents } from "../browser/player.js";

const MOVES = 100;

/** Between moves: less than a fast typist takes, and enough for the last one to be painted. */
const PAUSE_MS = 50;

let received = 0;

/** A proxy sees the workers' requests too. For the static site it compresses, as a host would. */
const meter = createServer(async (request, response) => {
  if (!request.url.startsWith(site.url)) return response.destroy();
  const outgoing = forward(request.url, { method: request.method, headers: request.headers });
  const [reply] = await once(request.pipe(outgoing), "response");
  const content = await buffer(reply);
  const body = isStatic ? gzipSync(content) : content;
  const headers = { ...reply.headers, ...(isStatic && { "content-encoding": "gzip" }) };
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  received += `HTTP/1.1 200 OK\r\n${lines.join("")}\r\n`.length + body.length;
  response.writeHead(reply.statusCode, headers).end(body);
});
await once(meter.listen(0, "127.0.0.1").unref(), "listening");
const proxy = { server: `http://127.0.0.1:${meter.address().port}` };

async function selectEmptyCell(page) {
  const empty = (await contents(page)).findIndex((text) => !text.startsWith("clue"));
  await cells(page).nth(empty).click();
}

/** This listener must come before the page's own, which may finish the move at once. */
function noteKeys() {
  addEventListener("keydown", (event) => (globalThis.pressed = event.timeStamp), true);
}

/** From the key's event until the board's picture has changed and been laid out. */
async function timeMove(page, digit) {
  await page.evaluate(() => {
    globalThis.delay = new Promise((resolve) => {
      const picture = document.querySelector("#stage .contents");
      new MutationObserver((_, observer) => {
        observer.disconnect();
        picture.getBoundingClientRect();
        resolve(performance.now() - globalThis.pressed);
      }).observe(picture, { childList: true, subtree: true });
    });
  });
  await page.keyboard.press(String(digit));
  return page.evaluate(() => globalThis.delay);
}

let bytes;

scenario("the bytes to the first move", { ...DESKTOP, proxy }, async (visit, context) => {
  // The service worker fetches the rest of the site later, and no move waits for that.
  await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
  const page = await visit();
  await selectEmptyCell(page);
  await timeMove(page, 1);
  bytes = received;
});

scenario("the delay of a move", DESKTOP, async (visit, context) => {
  await context.addInitScript(noteKeys);
  const page = await visit();
  await selectEmptyCell(page);
  const delays = [];
  for (let move = 0; move < MOVES; move++) {
    await page.waitForTimeout(PAUSE_MS);
    delays.push(await timeMove(page, (move % 9) + 1));
  }
  delays.sort((one, other) => one - other);
  console.log("figures:", [bytes, delays[MOVES * 0.5], delays[MOVES * 0.95]].join(" "));
});
