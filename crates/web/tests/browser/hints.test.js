// How hints are drawn and read. The crate `protocol` tests what they draw, over thousands of hints.

import assert from "node:assert/strict";
import { DESKTOP, SHORT_PHONE, eventually, scenario } from "./harness.js";
import { CLASSIC, button, changeSettings, contents, lessonLink, line, press, says } from "./player.js";

async function openReason(page) {
  await press(page, "?", "?");
  await page.waitForSelector(".hint");
}

/** Calls `read` on each part of the open reason. */
async function eachPart(page, read) {
  const next = page.locator(".stepped .hint-steps .square").last();
  await read();
  while ((await next.count()) && (await next.isEnabled())) {
    await next.press("Enter");
    await read();
  }
}

/** Runs in the page. Gives the cell and the text of each shape on a 9x9 board. */
function placed(shapes) {
  return shapes.map((shape) => {
    const { x, y, width, height } = shape.getBBox();
    const [row, column] = [y + height / 2, x + width / 2].map((at) => Math.floor(at / 100) + 1);
    return `r${row}c${column} ${shape.textContent}`.trim();
  });
}

const shapes = (page, selector) => page.locator(`#play ${selector}`).evaluateAll(placed);

scenario(
  "on a short phone each part of a reason fits, with the conclusion",
  { ...SHORT_PHONE, locale: "es" },
  async (visit) => {
    for (const id of ["hidden-single-line", "finned-jellyfish", "grouped-loop", "als-xy-wing", "trial"]) {
      const page = await visit(lessonLink(id));
      await openReason(page);
      await eachPart(page, async () => {
        const { text, hidden, bottom } = await page.locator("#message-text").evaluate((box) => ({
          text: box.textContent,
          hidden: box.scrollHeight - box.clientHeight,
          bottom: box.getBoundingClientRect().bottom,
        }));
        assert.match(text, /Por tanto/);
        assert.ok(hidden === 0 && bottom <= 553, `${hidden} px are hidden of ${text}`);
      });
      assert.ok(await button(page, "Hazlo").isVisible());
      await page.close();
    }
  },
);

scenario(
  "a chain is read link by link, back and forth, and its move made once",
  SHORT_PHONE,
  async (visit) => {
    const page = await visit(lessonLink("xy-chain"));
    const digits = await line(page);
    await page.locator("#hint").click();
    await says(page, "#message", /Follow what happens/);
    const [, cell, digit] = /if (r\dc\d) is not (\d)/.exec(await page.textContent("#message"));
    assert.deepEqual(await shapes(page, ".badge"), [`${cell} ${digit}`]);
    assert.ok((await page.locator("#play .mark").count()) > 50, "the first stage shows the candidates");

    await button(page, "Why?").click();
    const arrows = () => page.locator("#play .arrow").count();
    await eventually(arrows, 2);
    await press(page, "Enter");
    await eventually(arrows, 4);
    await button(page, "Previous part of the reason").click();
    await eventually(arrows, 2);

    const [, removed, row, column] = /So remove (\d) from r(\d)c(\d)/.exec(
      await page.textContent(".conclusion"),
    );
    const { x, y } = await button(page, "Do it").boundingBox();
    for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + 20, y + 20);
    await says(page, "#message[data-tone=news]", /So remove/);
    const marks = (await contents(page))[(row - 1) * 9 + (column - 1)];
    assert.ok(/\d/.test(marks) && !marks.includes(removed), marks);
    assert.equal(await line(page), digits);
    assert.ok(await page.locator("#play .keys").isVisible());
  },
);

scenario(
  "a single in a line names the box that blocks it, and crosses every other cell",
  DESKTOP,
  async (visit) => {
    const page = await visit(lessonLink("hidden-single-line"));
    await openReason(page);
    await says(page, "#message", /In column 1, only one cell can hold 6\..* box 7 \(at r7c2\).* So r6c1 /);
    assert.deepEqual((await shapes(page, ".cross")).sort(), ["r2c1", "r4c1", "r7c1"]);
  },
);

scenario(
  "a trial shows its two candidates, its contradiction and the right digit",
  DESKTOP,
  async (visit) => {
    const page = await visit(lessonLink("trial"));
    await openReason(page);
    await says(page, "#message", /r8c3 can only be 4 or 8/);
    assert.deepEqual((await shapes(page, ".badge")).sort(), ["r8c3 4", "r8c3 8"]);
    let struck = [];
    await eachPart(page, async () => {
      if (/impossible/.test(await page.textContent("#message")))
        struck = await shapes(page, ".badge:has(.strike)");
    });
    assert.ok(struck.length > 0);
    await says(page, "#message", /r8c3 is not 8, and must be 4/);
    assert.deepEqual(await shapes(page, ".badge.place"), ["r8c3 4"]);
  },
);

scenario("the button for the next link stays under the pointer", DESKTOP, async (visit) => {
  const page = await visit(lessonLink("w-wing"));
  const next = page.locator(".hint-steps .square").last();
  const tops = new Set();
  await openReason(page);
  await eachPart(page, async () => tops.add((await next.boundingBox()).y));
  assert.equal(tops.size, 1);
});

scenario("an arrow to a group ends on one of its candidates", DESKTOP, async (visit) => {
  const page = await visit(lessonLink("empty-rectangle"));
  await openReason(page);
  await eachPart(page, async () => {
    const gaps = await page.locator("#play .arrow .head").evaluateAll((heads) => {
      const badges = [...document.querySelectorAll("#play .badge rect")].map((badge) => badge.getBBox());
      const gap = (tip, { x, y, width }) => Math.hypot(tip.x - x - width / 2, tip.y - y - width / 2) / width;
      return heads.map((head) => Math.min(...badges.map((badge) => gap(head.getPointAtLength(0), badge))));
    });
    assert.ok(gaps.length > 0 && gaps.every((gap) => gap < 0.6), String(gaps));
  });
  assert.ok((await page.locator("#play .band").count()) > 0);
});

scenario("each group has its letter in its cells, and a colour of its own", DESKTOP, async (visit) => {
  const page = await visit(lessonLink("als-xy-wing"));
  await openReason(page);
  const groups = [...(await page.textContent("#message")).matchAll(/([ABC]) is ([^(]+)\(/g)];
  const named = groups.flatMap(([, name, cells]) => cells.match(/r\dc\d/g).map((cell) => `${cell} ${name}`));
  assert.deepEqual(await shapes(page, ".group-name"), named);
  const colours = await page
    .locator(".group-name")
    .evaluateAll((all) => all.map((name) => getComputedStyle(name).fill));
  assert.deepEqual([groups.length, new Set(colours).size], [3, 3]);
});

scenario("where colours are the symbols, a hint adds no colour of its own", DESKTOP, async (visit) => {
  const page = await visit(`#p=${CLASSIC}`);
  await changeSettings(page, "Colours");
  await openReason(page);
  const inks = await page
    .locator("#play :is(.area, .outline, .ring, .cross, .sight-line, .tile > rect)")
    .evaluateAll((all) =>
      all.map((shape) => getComputedStyle(shape)).flatMap(({ fill, stroke }) => [fill, stroke]),
    );
  assert.ok(inks.length > 8);
  for (const ink of inks) assert.match(ink, /^(none|rgb\((\d+), \2, \2\))$/);
  const [, colour] = /hold (\w+)/.exec(await page.textContent("#message"));
  const fillOf = (parent) => parent.locator(".swatch").evaluate((swatch) => getComputedStyle(swatch).fill);
  assert.equal(
    await fillOf(page.locator(".tile.place")),
    await fillOf(button(page, new RegExp(`^${colour}`))),
  );
});

scenario("Spanish gives a figure its article", { ...DESKTOP, locale: "es" }, async (visit) => {
  const page = await visit("#p=.243342143122134");
  await page.evaluate(async () => (await import("./board/symbols.js")).useSymbols("figures"));
  await openReason(page);
  await says(page, "#message", /solo falta el círculo\..* es el círculo\./);
});

scenario(
  "on a short phone a solution's step shows its board and its conclusion",
  SHORT_PHONE,
  async (visit) => {
    const page = await visit("#example");
    for (let step = 0; step < 3; step++) {
      await button(page, "Next").evaluate((next) => next.scrollIntoView());
      await button(page, "Next").click();
      for (const part of [".walkthrough .board", ".caption .conclusion"]) {
        const { y, height } = await page.locator(part).boundingBox();
        assert.ok(y >= 0 && y + height <= 553, part);
      }
    }
  },
);

scenario(
  "an open reason still fits after a visit to its lesson and a turn of the phone",
  SHORT_PHONE,
  async (visit) => {
    const page = await visit(lessonLink("x-wing"));
    await openReason(page);
    await page.locator("#message").getByRole("link", { name: "X-Wing" }).click();
    await says(page, "h1:visible", "X-Wing");
    await page.setViewportSize({ width: 640, height: 360 });
    await page.goBack();
    await page.waitForSelector(".hint.tall");
    await eventually(
      () => page.locator("#message-text").evaluate((box) => box.scrollHeight - box.clientHeight),
      0,
    );
    await changeSettings(page, "Letters");
    await eventually(() => page.locator("#play :is(.hint, .badge)").count(), 0);
  },
);
