// A server that hosts a tournament, with a host's screen and players' devices.

import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { PHONE, PLAIN_HOST, eventually, isStatic, openProfile, serveBinary } from "./harness.js";

export const TABLET = { ...PHONE, viewport: { width: 768, height: 1024 } };
export const PROJECTOR = { viewport: { width: 1280, height: 720 } };

/** A test with a server and a data folder of its own. */
export function classroom(name, options, body) {
  test(name, { skip: isStatic && "the static site has no tournament" }, async () => {
    const folder = await mkdtemp(path.join(tmpdir(), "ninefold-"));
    const serve = (port) =>
      serveBinary(["--tournament", "--port", port, ...options], { NINEFOLD_DATA: folder });
    let server = await serve("0");
    const { port } = new URL(server.url);
    const url = `http://${PLAIN_HOST}:${port}/`;
    const [faults, profiles] = [[], []];
    const open = async (address, device = TABLET, prepare = undefined) => {
      profiles.push(await openProfile(device, url, faults));
      await prepare?.(profiles.at(-1));
      const page = await profiles.at(-1).newPage();
      await page.goto(url + address);
      return page;
    };
    try {
      await body({
        url,
        open,
        /** The latest link to the host's screen. */
        link: () =>
          server
            .output()
            .match(/host#\w+/g)
            .at(-1),
        stop: () => server.stop(),
        start: async () => (server = await serve(port)),
      });
    } finally {
      await Promise.all([...profiles.map((profile) => profile.close()), server.stop()]);
      await rm(folder, { recursive: true });
      assert.deepEqual(faults, []);
    }
  });
}

/** Presses a button with the keyboard, since a tap right after another on the same spot is dropped. */
export function choose(page, name) {
  return page.getByRole("button", { name, exact: true }).last().press("Enter");
}

export function shows(page, pattern, selector = "main") {
  return eventually(() => page.locator(selector).innerText(), pattern);
}

export async function typeNickname(page, nickname) {
  await page.getByLabel("Your nickname").fill(nickname);
  await page.keyboard.press("Enter");
}

export async function join(page, nickname) {
  await typeNickname(page, nickname);
  await choose(page, "Yes");
  await page.waitForSelector(".start");
}

/** The digits of a 4x4 board, read as a screen reader would, with 0 for an empty cell. */
export async function digits(page) {
  await page.waitForSelector(".game .key");
  const labels = (selector) => page.locator(selector).evaluateAll((all) => all.map((each) => each.ariaLabel));
  const names = await labels(".key:not([data-digit='0'])");
  const cells = await labels("[role=gridcell]");
  return cells.map((label) => names.findIndex((name) => label.endsWith(` ${name}`)) + 1);
}

/** The cells and digits that fill a 4x4 board, found by backtracking. */
export function moves(cells) {
  const units = (cell) => [cell >> 2, cell & 3, cell & 0b1010];
  const cell = cells.indexOf(0);
  if (cell < 0) return [];
  const sees = (other) => units(other).some((unit, kind) => unit === units(cell)[kind]);
  for (const digit of [1, 2, 3, 4]) {
    const fits = !cells.some((each, other) => each === digit && sees(other));
    const rest = fits && moves(cells.with(cell, digit));
    if (rest) return [[cell, digit], ...rest];
  }
}

export async function tapIn(page, [cell, digit]) {
  for (const target of [page.getByRole("gridcell").nth(cell), page.locator(`.key[data-digit="${digit}"]`)]) {
    const { x, y, width, height } = await target.boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  }
}

/** Types the rest of the solution as fast as the keys go, without waiting for any verdict. */
export async function finish(page) {
  for (const [cell, digit] of moves(await digits(page))) {
    await page.getByRole("gridcell").nth(cell).press(String(digit));
  }
  await page.waitForSelector(".medal");
}
