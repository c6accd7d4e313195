// What both entries must do alike.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import * as full from "ninefold";
import * as classic from "ninefold/classic";
import { HARD, HARD_SOLVED, SMALL, SOLVED, command, refuses, rowsOf } from "./support.js";

for (const [name, { solve, generate, generateMany, NinefoldError }] of Object.entries({ full, classic })) {
  describe(name, () => {
    test("a puzzle is a string, rows or one array", () => {
      const rows = rowsOf(HARD);
      const withNulls = rows.map((row) => row.map((value) => value || null));
      const forms = [
        HARD,
        HARD.replaceAll(".", "0"),
        `\ufeff${HARD}\r\n`,
        HARD.replace(/.{9}/g, "$&\n"),
        rows,
      ];
      forms.push(withNulls, rows.flat(), Uint8Array.from(rows.flat()), { puzzle: HARD });
      forms.push(rows.map((row) => Int32Array.from(row)));
      for (const form of forms) assert.equal(solve(form), HARD_SOLVED);
      assert.equal(solve(SMALL), SOLVED);
    });

    test("no solution is null, and of several the smallest is given", () => {
      assert.equal(solve("11.............."), null);
      const loose = [HARD.slice(0, 40).padEnd(81, "."), ".".repeat(36), `..5${".".repeat(78)}`];
      assert.deepEqual(
        loose.map((cells) => solve(cells)),
        loose.map((cells) => command("solve", cells)[0]),
      );
    });

    test("a seed gives the command's puzzles, at every level and on other grids", () => {
      const requests = [1, 2, 3, 4, 5, 6].map((level) => ({ level, seed: 7 }));
      requests.push(
        { size: 4, seed: 2n ** 64n - 1n },
        { size: 12, level: "medium", seed: 1 },
        { box: "3x2", seed: 3 },
      );
      requests.push(
        { technique: "x-wing", symmetry: "mirror", seed: 5 },
        { daily: "2026-03-14" },
        { clues: 30, seed: 1 },
      );
      for (const request of requests) {
        const flags = Object.entries(request).map(([key, value]) => `--${key} ${value}`);
        const records = command(`generate --count 3 --format json ${flags.join(" ")}`).map((line) =>
          JSON.parse(line),
        );
        const puzzles = generateMany({ ...request, count: 3 });
        assert.deepEqual(
          puzzles.map((puzzle) => ({ ...puzzle, status: "ok" })),
          records,
        );
        assert.equal(String(generate(request)), records[0].puzzle);
        assert.equal(solve(JSON.parse(JSON.stringify(puzzles[2]))), records[2].solution);
      }
    });

    test("a puzzle keeps its boxes beside an option that is left undefined", () => {
      const tall = generate({ box: "3x2", seed: 1 });
      assert.equal(solve(tall, { box: undefined }), tall.solution);
    });

    test("without a seed, puzzles differ", () => {
      assert.notEqual(String(generate()), String(generate()));
    });

    test("what is no puzzle is refused, and the engine goes on working", () => {
      const rows = rowsOf(SMALL);
      const wrong = [
        undefined,
        null,
        7,
        true,
        {},
        [],
        "",
        "hello",
        HARD.slice(1),
        "\ud800".repeat(16),
        () => 1,
      ];
      wrong.push(rows.slice(1), [[1], ...rows.slice(1)], rows.flat().slice(1), "1".repeat(5_000_000));
      for (const cell of [5, 1.5, 300, NaN, true, {}]) wrong.push([[cell, 0, 0, 0], ...rows.slice(1)]);
      const circular = {};
      wrong.push(Object.assign(circular, { puzzle: circular }));
      for (const puzzle of wrong) refuses(() => solve(puzzle), "bad-puzzle", /./);
      assert.throws(() => solve(""), NinefoldError);
      assert.equal(solve(SMALL), SOLVED);
    });

    test("a wrong option is refused by its name", () => {
      refuses(() => generate({ difficulty: "hard" }), "bad-option", /no option "difficulty".* level/);
      refuses(() => generate("hard"), "bad-option", /an object/);
      refuses(() => generate({ level: "hardest" }), "bad-option", /^level: .*beginner/);
      refuses(() => generate({ size: 4, level: 6 }), "bad-option", /4x4 has no master/);
      refuses(() => generate({ size: 7 }), "bad-option", /side 7/);
      refuses(() => generate({ minimal: "no" }), "bad-option", /^minimal: expected true or false/);
      refuses(() => generate({ clues: [20] }), "bad-option", /^clues/);
      refuses(() => generateMany({ count: 1e9 }), "bad-option", /^count: .* 1000000/);
      for (const seed of [-1, 1.5, NaN, "7", 2 ** 53, 2n ** 64n])
        refuses(() => generate({ seed }), "bad-option", /^seed/);
      assert.equal(
        String(generate({ seed: 1, level: undefined, size: null })),
        String(generate({ seed: 1 })),
      );
    });

    test("giving up is not the same as no solution", () => {
      refuses(() => solve(HARD, { budget: 1 }), "gave-up", /./);
      refuses(() => generate({ level: 6, seed: 1, budget: 1 }), "gave-up", /./);
    });
  });
}

test("the classic entry never drops a rule, or takes hexadecimal 0 for a blank", () => {
  const killer = full.generate({ variant: "killer", size: 4, seed: 1 });
  refuses(() => classic.solve(killer), "bad-puzzle", /classic/);
  refuses(() => classic.solve(String(killer)), "bad-puzzle", /classic/);
  refuses(() => classic.solve({ puzzle: SMALL, variant: "diagonal" }), "bad-puzzle", /classic/);
  refuses(() => classic.solve(SMALL, { variant: "diagonal" }), "bad-option", /variant/);
  refuses(() => classic.generate({ variant: "killer" }), "bad-option", /variant/);
  refuses(() => classic.solve("0".padEnd(256, ".")), "bad-puzzle", /no '0'/);
});
