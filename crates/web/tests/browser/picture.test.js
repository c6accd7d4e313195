// The puzzle on screen as a picture to download.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { DESKTOP, PHONE, SERVED, scenario } from "./harness.js";
import { CLASSIC, SMALL, button, cellSays, fromMenu, press, says } from "./player.js";

async function downloaded(page, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** The side at which pictures are compared, in pixels. */
const SIDE = 360;

/** The greys of a picture as the browser shows it, in a page with no policy. */
async function greys(context, { name, bytes }) {
  const page = await context.newPage();
  const type = name.endsWith(".svg") ? "image/svg+xml" : "image/png";
  const read = async ([src, side]) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const canvas = new OffscreenCanvas(side, side).getContext("2d");
    canvas.imageSmoothingQuality = "high";
    canvas.drawImage(image, 0, 0, side, side);
    return String(canvas.getImageData(0, 0, side, side).data.filter((_, index) => index % 4 === 1));
  };
  const text = await page.evaluate(read, [`data:${type};base64,${bytes.toString("base64")}`, SIDE]);
  await page.close();
  return text.split(",").map(Number);
}

/** For each cell of a 9x9 grid, `#` if its middle has black, `+` if it has only grey, and otherwise `.`. */
function inks(picture) {
  const [size, inset] = [SIDE / 9, 10];
  const ink = (_, cell) => {
    const [left, top] = [cell % 9, Math.floor(cell / 9)].map((index) => index * size + inset);
    const row = (_, down) =>
      picture.slice((top + down) * SIDE + left, (top + down) * SIDE + left + 2 * inset);
    const darkest = Math.min(...Array.from({ length: 2 * inset }, row).flat());
    if (darkest < 60) return "#";
    return darkest < 160 ? "+" : ".";
  };
  return Array.from({ length: 81 }, ink).join("");
}

const givens = (puzzle) => puzzle.replace(/\d/g, "#");

scenario(
  "the game is downloaded as SVG and PNG, with or without my digits",
  PHONE,
  async (visit, context) => {
    const page = await visit(`#p=${CLASSIC}`);
    await press(page, "4");
    await cellSays(page, 2, "4");
    await fromMenu(page, "Share");
    const svg = await downloaded(page, "Download SVG");
    await says(page, ".share-picture .progress", /sudoku\.svg, among your downloads/);
    assert.doesNotMatch(String(svg.bytes), /<text|font/);
    assert.equal(inks(await greys(context, svg)), givens(CLASSIC));

    await page.getByLabel("Show my digits").tap();
    const png = await downloaded(page, "Download PNG");
    assert.equal(inks(await greys(context, png)), givens(`53+${CLASSIC.slice(3)}`));
    const perMetre = png.bytes.readUInt32BE(png.bytes.indexOf("pHYs") + 4);
    assert.equal(Math.round(perMetre * 0.0254), 300);
  },
);

scenario("the PNG of a variant looks like its SVG", { ...DESKTOP, locale: "es" }, async (visit, context) => {
  const page = await visit(`#p=${SMALL}&r=killer.3-1112~thermo.424344~kropki.w-2122&v=2`);
  await button(page, "Compartir").click();
  const svg = await greys(context, await downloaded(page, "Descargar SVG"));
  const png = await greys(context, await downloaded(page, "Descargar PNG"));
  const dark = svg.filter((grey) => grey < 128).length;
  const different = svg.filter((grey, index) => Math.abs(grey - png[index]) > 128).length;
  assert.ok(different < dark / 100, `${different} of ${dark}`);
});

scenario("a picture that the server did not send can be asked for again", SERVED, async (visit) => {
  const page = await visit(`#p=${SMALL}`);
  await button(page, "Share").click();
  await page.route("**/game/picture", (route) => route.abort(), { times: 1 });
  await button(page, "Download PNG").click();
  await page.waitForSelector(".share-picture [data-tone=bad]");
  assert.equal((await downloaded(page, "Download PNG")).name, "sudoku.png");
});
