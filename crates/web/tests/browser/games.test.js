// No game in progress is dropped, and each can be reached again.

import assert from "node:assert/strict";
import { DESKTOP, eventually, scenario, site } from "./harness.js";
import * as player from "./player.js";

const { CLASSIC, SMALL, button, cellSays, cells, fromMenu, line, press } = player;

const PLAYED = `534${CLASSIC.slice(3)}`;

/** Many games of the small puzzle, as the first release stored them. */
function oldGames(count, kind, moves) {
  const save = { version: 1, box: "2x2", puzzle: SMALL, solution: "1243342143122134", moves };
  const summary = { size: 4, empty: moves ? 11 : 12, elapsed: 0, solved: false, begun: Boolean(moves) };
  const common = { version: 1, kind, level: 1, link: `p=${SMALL}`, revision: 1, pending: [], save, summary };
  const entry = (_, index) => {
    const id = `${kind}-${moves.length}-${index}`;
    return [`ninefold.game.${id}`, { ...common, id, updated: index }];
  };
  return Object.fromEntries(Array.from({ length: count }, entry));
}

scenario("only games with no work in them make room for new ones", DESKTOP, async (visit, context) => {
  await player.store(context, {
    ...oldGames(45, "new", "t2.1"),
    ...oldGames(45, "new", ""),
    ...oldGames(1, "own", ""),
    ...oldGames(1, "practice", "t4.2"),
  });
  const page = await visit(`#p=${CLASSIC}`);
  await page.locator("#new").click();
  await button(page, "All 87 saved games").click();
  await eventually(() => page.locator(".games .card", { hasText: "11 to fill" }).count(), 46);
  await page.locator(".card", { hasText: "Practice" }).click();
  await cellSays(page, 2, "4");
});

scenario("a game that is put away has a button that returns to it", DESKTOP, async (visit) => {
  const page = await visit(`#p=${CLASSIC}`);
  await press(page, "4");
  await player.newGame(page, 4, "Beginner");
  await button(page, "Go back to it").click();
  await eventually(() => line(page), PLAYED);
});

scenario(
  "a new game that was undone comes back by redo, and from the saved games",
  DESKTOP,
  async (visit) => {
    const page = await visit(`#p=${CLASSIC}`);
    await press(page, "4");
    await player.newGame(page, 6, "Easy");
    const fresh = await line(page);
    for (const [key, board] of [
      ["u", PLAYED],
      ["Control+y", fresh],
      ["u", PLAYED],
      ["u", CLASSIC],
      ["Control+y", PLAYED],
    ]) {
      await press(page, key);
      await eventually(() => line(page), board);
    }
    await page.reload();
    await fromMenu(page, "Saved games");
    await page.locator(".card", { hasText: "No moves yet" }).click();
    await eventually(() => line(page), fresh);
  },
);

scenario("a saved game is deleted only on request, which can be taken back", DESKTOP, async (visit) => {
  const page = await visit(`#p=${SMALL}`);
  await press(page, "2");
  await page.goto(`${site.url}#p=${CLASSIC}`);
  await eventually(() => cells(page).count(), 81);
  const countAfterReload = async () => {
    await player.closeDialog(page);
    await page.reload();
    await fromMenu(page, "Saved games");
    await page.waitForSelector(".games");
    return page.locator(".card").count();
  };
  await fromMenu(page, "Saved games");
  await button(page, "Delete Beginner · 4×4").click();
  await button(page, "Deleted. Bring it back").click();
  assert.equal(await countAfterReload(), 2);
  await button(page, "Delete Beginner · 4×4").click();
  assert.equal(await countAfterReload(), 1);
});

scenario("opening a link again returns to the game that it started", DESKTOP, async (visit, context) => {
  const old = Object.values(oldGames(1, "continued", "p3.3_t2.1"))[0];
  await player.store(context, { [`ninefold.game.${old.id}`]: old });
  const page = await visit(`#p=${SMALL}&s=p4.2`);
  await press(page, "u");
  await cellSays(page, 2, "empty");
  await press(page, "4");
  await cellSays(page, 1, "4");
  for (const [progress, firstRow] of [
    ["", "1..."],
    ["&s=p3.3", "12.3"],
    ["&s=p4.2", "14.."],
  ]) {
    await page.goto(`${site.url}#p=${SMALL}${progress}`);
    await eventually(() => line(page), firstRow + SMALL.slice(4));
  }
});
