import assert from "node:assert/strict";
import { assertAccessible } from "./axe.js";
import {
  DESKTOP,
  PHONE,
  PHONE_SIDEWAYS,
  SMALL_PHONE_SIDEWAYS,
  eventually,
  isStatic,
  scenario,
} from "./harness.js";
import * as player from "./player.js";

const { CLASSIC, SMALL, button, cells, closeDialog, fromMenu, press, says } = player;

const sameWhenStatic = isStatic && "the static site has the same markup and styles";

async function turnTo(page, fragment, selector) {
  await page.evaluate((hash) => (globalThis.location.hash = hash), fragment);
  await page.waitForSelector(selector);
}

/** Each address, and what shows once it has loaded. */
const PAGES = {
  rules: ".figures",
  learn: ".lesson-list",
  "learn/x-wing": ".neighbours",
  "practise/x-wing/1": ".practice",
  example: ".caption a",
  print: ".sheets svg",
  "p=11..............": ".editor",
  [`steps/p=${CLASSIC}`]: ".caption a",
  "steps/p=1": ".notice",
};

async function assertNoWider(page, fragment) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, fragment);
}

scenario(
  "on a phone axe finds nothing in any view or theme, and no page is too wide",
  PHONE,
  async (visit) => {
    const page = await visit(`#p=${SMALL}`);
    await press(page, "f", "1", "h", "h");
    await page.waitForSelector(".ring.wrong");
    await press(page, "u");
    await says(page, "#message", /Undone/);
    await press(page, "h", "h");
    await page.waitForSelector("#message[data-tone=hint] a");
    await assertAccessible(page, "a hint");
    await press(page, "p");
    await page.waitForSelector("#cover:visible");
    await assertAccessible(page, "the pause");
    await press(page, "p");
    await cells(page).first().waitFor();
    await page.keyboard.type("h".repeat(36));
    await page.waitForSelector(".dialog-solved");
    await assertAccessible(page, "the congratulation");
    await closeDialog(page);
    await button(page, "Menu").click();
    await page.waitForSelector(".dialog-menu");
    await assertAccessible(page, "the menu");
    await closeDialog(page);
    for (const dialog of [
      "New game",
      "Saved games",
      "Share",
      "Statistics",
      "Settings",
      "Keys and gestures",
    ]) {
      await fromMenu(page, dialog);
      await page.waitForSelector("dialog:not(.dialog-menu)");
      await assertAccessible(page, dialog);
      await closeDialog(page);
    }
    for (const [fragment, selector] of Object.entries(PAGES)) {
      await turnTo(page, fragment, selector);
      await assertAccessible(page, fragment);
      await assertNoWider(page, fragment);
    }
  },
);

// A desk has the same markup and colours, but shows the header's links and a few more buttons.
scenario(
  "on a desk axe finds nothing in the game or the header, and no page is too wide",
  { ...DESKTOP, skip: sameWhenStatic },
  async (visit) => {
    const page = await visit(`#p=${SMALL}`);
    await press(page, "f", "h", "h");
    await page.waitForSelector("#message[data-tone=hint] a");
    await assertAccessible(page, "a hint");
    for (const [fragment, selector] of Object.entries(PAGES)) {
      await turnTo(page, fragment, selector);
      if (fragment === "rules") await assertAccessible(page, fragment);
      await assertNoWider(page, fragment);
    }
  },
);

for (const device of [PHONE, PHONE_SIDEWAYS, SMALL_PHONE_SIDEWAYS, DESKTOP]) {
  const { width, height } = device.viewport;
  scenario(
    `at ${width}x${height} the board and a long hint fit together`,
    { ...device, locale: "es", skip: sameWhenStatic },
    async (visit) => {
      const page = await visit(player.lessonLink("trial"));
      await press(page, "h", "h");
      await page.waitForSelector("#message[data-tone=hint] a");
      const boxesOf = (selector) =>
        page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
      const parts = await boxesOf("#play :is(.board, .message, .tools, .keys, .bar):visible");
      for (const part of parts) {
        assert.ok(part.left >= 0 && part.top >= 0 && part.right <= width && part.bottom <= height);
        const overlaps = (other) =>
          other.left < part.right &&
          part.left < other.right &&
          other.top < part.bottom &&
          part.top < other.bottom;
        assert.equal(parts.filter(overlaps).length, 1);
      }
      const [board] = await boxesOf("#play .board");
      assert.ok(board.width > 0.85 * Math.min(width, height));
      for (const key of await boxesOf("#play button:visible"))
        assert.ok(key.width >= 44 && key.height >= 44, JSON.stringify(key));
      const scrolled = await page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]);
      assert.deepEqual(scrolled, [width, height]);
    },
  );
}

scenario("a game can be finished by speech alone", DESKTOP, async (visit) => {
  const page = await visit(`#p=${SMALL}`);
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
  assert.equal(await focused(), "row 1, column 2: empty");
  await press(page, "ArrowLeft");
  assert.equal(await focused(), "row 1, column 1: clue 1");
  await press(page, "ArrowDown", "Alt+r");
  await says(page, "#speech", "row 2: empty, empty, 2, empty");
  await press(page, "Alt+c");
  await says(page, "#speech", "column 1: 1, empty, empty, empty");

  for (let left = 12; left > 0; left -= 1) {
    await press(page, "?");
    await says(page, "#speech", /^Look at .* Ask again to hear why/);
    await press(page, "?");
    await says(page, "#speech", /Ask again to make the move/);
    const speech = await page.textContent("#speech");
    assert.doesNotMatch(speech, /r\dc\d/);
    const [, row, column, digit] = /So row (\d), column (\d) is (\d)/.exec(speech);
    await press(page, "Control+Home", ...Array(row - 1).fill("s"), ...Array(column - 1).fill("d"), digit);
    await says(page, "#speech", left > 1 ? `row ${row}, column ${column}: ${digit}` : /^Solved in/);
  }
  await page.getByRole("dialog", { name: "Congratulations!" }).waitFor();
});

scenario(
  "the language follows the browser, and can be switched",
  { ...DESKTOP, locale: "ca-ES" },
  async (visit) => {
    const page = await visit(`#p=${SMALL}`);
    await press(page, "?");
    await says(page, "#message", /Mira la caixa/);
    await button(page, "Configuració").click();
    await page.getByLabel("Español").click();
    await says(page, "dialog h2", "Ajustes");
    await page.reload();
    await player.cellSays(page, 1, "vacía");
    assert.equal(await page.getAttribute("html", "lang"), "es");
    await turnTo(page, "learn/pointing", ".neighbours");
    await says(page, ".walkthrough", /Una cifra confinada.*Mira dónde/);
  },
);

scenario(
  "the theme can be chosen, zoom is allowed, and motion is reduced on request",
  DESKTOP,
  async (visit) => {
    const page = await visit(`#p=${SMALL}`);
    const isDark = () =>
      page.evaluate(() => parseInt(getComputedStyle(document.documentElement).backgroundColor.slice(4)) < 64);
    assert.equal(await isDark(), false);
    await player.changeSettings(page, "Dark");
    await eventually(isDark, true);
    assert.doesNotMatch(
      await page.getAttribute("meta[name=viewport]", "content"),
      /maximum-scale|user-scalable/,
    );
    await button(page, "Menu").click();
    const animation = () =>
      page.locator("dialog").evaluate((dialog) => getComputedStyle(dialog).animationName);
    assert.equal(await animation(), "none");
    await page.emulateMedia({ reducedMotion: "no-preference" });
    assert.equal(await animation(), "rise");
  },
);
