// The engine as the page reaches it: over HTTP, or as WebAssembly in the static site's workers.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { DESKTOP, isStatic, scenario } from "./harness.js";

const NOW = 0;

function fromCommand(flags) {
  const binary = process.env.NINEFOLD ?? "target/debug/ninefold";
  return `p=${execFileSync(binary, ["generate", ...flags.split(" ")], { encoding: "utf8" }).trim()}`;
}

async function fromPage(page, route, request) {
  const { status, body } = await page.evaluate(
    async (message) => (await import("./engine/transport.js")).send("slow", ...message),
    [route, JSON.stringify({ ...request, now: NOW })],
  );
  assert.equal(status, 200, body);
  return JSON.parse(body).view.link;
}

scenario("a seed or a date gives the puzzle that the command gives", DESKTOP, async (visit) => {
  const page = await visit();
  // The server runs the command's own code. Only WebAssembly could differ from it by size or level.
  const levelsOfSizes = isStatic
    ? { 4: [1], 6: [1, 2, 3], 9: [1, 2, 3, 4, 5, 6], 12: [2, 4], 16: [1, 3] }
    : { 6: [2], 9: [3] };
  for (const [size, levels] of Object.entries(levelsOfSizes)) {
    for (const level of levels) {
      // The second seed does not fit the 32 bits of WebAssembly's usize.
      for (const seed of [7, 2 ** 40 + level]) {
        const flags = `--size ${size} --level ${level} --seed ${seed}`;
        assert.equal(
          await fromPage(page, "game/new", { size: +size, level, seed }),
          fromCommand(flags),
          flags,
        );
      }
    }
  }
  const date = "2027-01-01";
  assert.equal(await fromPage(page, "game/daily", { date }), fromCommand(`--level medium --daily ${date}`));
});

scenario("a cancelled request ends, and the one behind it is answered", DESKTOP, async (visit) => {
  const page = await visit();
  const outcomes = await page.evaluate(async () => {
    const { send } = await import("./engine/transport.js");
    const cancel = new AbortController();
    const large = JSON.stringify({ size: 16, level: 5, seed: 1, now: 0 });
    const requests = [send("slow", "game/new", large, cancel.signal), send("slow", "game/sizes", "{}")];
    cancel.abort();
    return (await Promise.allSettled(requests)).map(({ value, reason }) => value?.status ?? reason.name);
  });
  assert.deepEqual(outcomes, ["AbortError", 200]);
});
