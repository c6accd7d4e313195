// One visit to the game in Firefox and in WebKit. Chromium prints the same sheet, for comparison.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { DESKTOP, eventually, scenario, site } from "../browser/harness.js";
import { CLASSIC, SOLUTION, says } from "../browser/player.js";
import { startFirefox, startWebKit } from "./drivers.js";
import { measure } from "./paper.js";

const ARROW_RIGHT = "\uE014";
const ARROW_DOWN = "\uE015";

const A4_WIDTH = 595;

/** WebKitGTK keeps a quarter of an inch free on each side, whatever the page asks for. */
const BROWSERS = {
  Firefox: { start: startFirefox, scale: 1 },
  WebKit: { start: startWebKit, scale: (A4_WIDTH - 36) / A4_WIDTH },
};

/** The same puzzle and answer as a PDF that the command writes, which no browser has laid out. */
const EXPECTED = measure(
  execFileSync(
    process.env.NINEFOLD ?? "target/debug/ninefold",
    ["print", "-", "--answers", "--paper", "a4", "--output", "-"],
    { input: CLASSIC, stdio: "pipe" },
  ),
);

function assertFillsA4(pdf, scale) {
  const pages = measure(pdf);
  console.log(`The grid is ${pages[0].grid} pt wide, and the command's is ${EXPECTED[0].grid}.`);
  assert.equal(pages.length, EXPECTED.length);
  for (const [index, { width, grid, top }] of pages.entries()) {
    const expected = EXPECTED[index];
    const found = JSON.stringify({ width, grid, top, expected });
    assert.ok(Math.abs(width - A4_WIDTH) <= 1 && Math.abs(grid - expected.grid * scale) <= 3, found);
    assert.ok(Math.abs(top - expected.top * scale - (A4_WIDTH * (1 - scale)) / 2) <= 3, found);
  }
}

/** A player, who has a mouse and a keyboard. */
function playerOf(send) {
  const run = (script, ...args) =>
    send("ExecuteScript", { script: `return (${script})(...arguments)`, args });
  const read = (selector, property) =>
    run(
      (all, key) => [...document.querySelectorAll(all)].map((each) => each[key]).join("\n"),
      selector,
      property,
    );
  const perform = (type, actions) => send("PerformActions", { actions: [{ id: type, type, actions }] });
  return {
    sees: (selector, text) => eventually(() => read(selector, "textContent"), text),
    seesBoard: (line) =>
      eventually(async () => {
        const labels = (await read("#play [role=gridcell]", "ariaLabel")).split("\n");
        return labels.map((label) => /: (?:clue )?(\d)/.exec(label)?.[1] ?? ".").join("");
      }, line),
    types: (keys) =>
      perform(
        "key",
        [...keys].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
      ),
    async clicks(selector) {
      const [x, y] = await run((one) => {
        const element = document.querySelector(one);
        element.scrollIntoView({ block: "nearest" });
        const box = element.getBoundingClientRect();
        return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
      }, selector);
      const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      await perform("pointer", [{ type: "pointerMove", x, y }, ...press]);
    },
  };
}

async function visit({ send, print }, t, scale) {
  const player = playerOf(send);
  await send("Navigate", { url: `${site.url}#p=${CLASSIC}` });
  await player.seesBoard(CLASSIC);

  await t.test("a move made with the mouse survives a reload", async () => {
    await player.clicks("#play [role=gridcell]:nth-child(4)");
    await player.clicks('#play .key[data-digit="6"]');
    const moved = `53.6${CLASSIC.slice(4)}`;
    await player.seesBoard(moved);
    await send("Refresh");
    await player.seesBoard(moved);
  });

  await t.test("a hint is worded and drawn", async () => {
    await player.types("h");
    await player.sees("#message", /Look at/);
    await player.types("h");
    await player.sees("#message[data-tone=hint] a", /single|cell/i);
    await player.sees("#play .picture .coordinates", /9/);
  });

  await t.test("the game is won with the keyboard, and Back closes the congratulation", async () => {
    await player.clicks("#play [role=gridcell]");
    const keys = [...SOLUTION].map(
      (digit, cell) =>
        (CLASSIC[cell] === "." && cell !== 3 ? digit : "") + ARROW_RIGHT + (cell % 9 === 8 ? ARROW_DOWN : ""),
    );
    await player.types(keys.join(""));
    await player.sees("dialog h2", /Congratulations/);
    await send("Back");
    await player.sees("dialog", "");
    await player.seesBoard(SOLUTION);
  });

  await t.test("the puzzle fills a sheet of A4", async () => {
    await send("Navigate", { url: `${site.url}#print` });
    await player.sees(".printing .progress", "2 pages.");
    assertFillsA4(await print(), scale);
  });
}

for (const [name, { start, scale }] of Object.entries(BROWSERS)) {
  test(`in ${name}`, { timeout: 300_000 }, async (t) => {
    const home = await mkdtemp(path.join(tmpdir(), "ninefold-"));
    const life = new AbortController();
    // Ctrl-C does not reach the browser, which has a process group of its own.
    process.once("SIGINT", () => life.abort());
    t.after(async () => {
      life.abort();
      await rm(home, { recursive: true, force: true, maxRetries: 5 });
    });
    await visit(await start(home, life.signal), t, scale);
  });
}

scenario("in Chromium the puzzle fills a sheet of A4", DESKTOP, async (open) => {
  const page = await open(`#p=${CLASSIC}`);
  await page.goto(`${site.url}#print`);
  await says(page, ".progress", "2 pages.");
  assertFillsA4(await page.pdf({ preferCSSPageSize: true }), 1);
});
