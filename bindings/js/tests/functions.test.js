// What only the entry `ninefold` has.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as ninefold from "ninefold";
import { HARD, HARD_SOLVED, SMALL, SOLVED, command, refuses, rowsOf } from "./support.js";

const { canon, count, dedupe, generate, hint, minimize, shuffle, solutions, solve, solveMany, svg, verify } =
  ninefold;

const MEDIUM = String(generate({ level: "medium", seed: 1 }));
const KILLER = String(generate({ variant: "killer", size: 6, seed: 1 }));

test("records are those of the command", () => {
  const calls = [["check"], ["rate"], ["rate", { only: "se" }], ["explain"], ["explain", { compact: true }]];
  calls.push(
    ["hint", { lang: "ca" }],
    ["hint", { all: true }],
    ["explain", { techniques: ["singles", "pairs"] }],
  );
  for (const puzzle of [MEDIUM, KILLER]) {
    for (const [name, options = {}] of calls) {
      const flags = Object.entries(options).map(([key, value]) =>
        value === true ? ` --${key}` : ` --${key} ${value}`,
      );
      const [line] = command(`${name} --format json${flags.join("")}`, puzzle);
      assert.deepEqual(ninefold[name](puzzle, options), JSON.parse(line));
    }
  }
});

test("lines are those of the command", () => {
  assert.deepEqual([KILLER], command("generate --variant killer --size 6 --seed 1"));
  assert.deepEqual(shuffle(KILLER, { count: 3, seed: 9 }), command("shuffle --count 3 --seed 9", KILLER));
  assert.deepEqual([minimize(HARD_SOLVED, { seed: 9 })], command("minimize --seed 9", HARD_SOLVED));
  assert.deepEqual([canon(HARD)], command("canon", HARD));
});

test("every format is read, and rules can be added", () => {
  for (const format of ["grid", "sdk", "json", "fpuzzles"]) {
    assert.equal(solve(command(`convert --format ${format}`, HARD).join("\n")), HARD_SOLVED);
  }
  const [cells, rules] = KILLER.split("~:");
  assert.equal(solve(rowsOf(cells), { rules }), solve(KILLER));
  assert.equal(count(".".repeat(16), { variant: ["diagonal"] }), 48);
  refuses(() => solve(`${HARD}\n${HARD}`), "bad-puzzle", /./);
  refuses(() => solve(HARD.replace("36", "3\u20ac")), "bad-puzzle", /^1:13: /);
});

test("counts are exact, as the published ones are", () => {
  assert.equal(count(".".repeat(16)), 288);
  assert.equal(count(".".repeat(81)), 6670903752021072936960n);
  assert.equal(count(".".repeat(81), { limit: 2 }), 2);
  refuses(() => count(".".repeat(256), { budget: 1000 }), "gave-up", /budget/);
});

test("solutions come in order, and only as they are taken", () => {
  const all = [...solutions(".".repeat(16))];
  assert.equal(new Set(all).size, 288);
  assert.deepEqual(all, all.toSorted());
  assert.deepEqual([...solutions(SMALL)], [SOLVED]);
  assert.deepEqual([...solutions("11..............")], []);
  const [first] = solutions(".".repeat(81));
  assert.match(first, /^123456789456789123789123456/);
  refuses(() => solutions("hello"), "bad-puzzle", /./);
});

test("many puzzles keep their order across batches, and an error names its index", () => {
  const puzzles = shuffle(MEDIUM, { count: 2500, seed: 1 });
  puzzles.splice(2100, 0, "11..............", KILLER, rowsOf(SMALL));
  assert.deepEqual(
    solveMany(new Set(puzzles)),
    puzzles.map((puzzle) => solve(puzzle)),
  );
  refuses(() => solveMany(puzzles.with(2200, "hello")), "bad-puzzle", /^puzzles\[2200\]: /);
  refuses(() => solveMany(HARD), "bad-puzzle", /an array/);
  assert.deepEqual(solveMany([]), []);
});

test("dedupe keeps puzzles as they came", () => {
  const rows = rowsOf(HARD);
  const puzzles = [rows, ...shuffle(HARD, { count: 3 }), MEDIUM];
  assert.deepEqual(dedupe(puzzles), [rows, MEDIUM]);
  assert.deepEqual(dedupe(puzzles, { against: shuffle(MEDIUM) }), [rows]);
  refuses(() => dedupe([HARD], { against: [HARD, KILLER] }), "bad-puzzle", /^against\[1\]: .*killer/);
});

test("verify says which cells are wrong", () => {
  assert.equal(verify(SMALL, rowsOf(SOLVED)).status, "right");
  const { status, wrong_cells } = verify(SMALL, "1243342143122144");
  assert.deepEqual([status, wrong_cells], ["wrong", [{ row: 4, column: 3 }]]);
});

test("a pattern fixes where the clues stand", () => {
  const drawn = (cells) => cells.replace(/\d/g, "x");
  const pattern = drawn(String(generate({ level: 1, seed: 1 })));
  assert.equal(drawn(generate({ pattern, seed: 1 }).puzzle), pattern);
  refuses(() => generate({ pattern: "x".padEnd(81, ".") }), "bad-option", /17/);
});

test("reasoning needs exactly one solution", () => {
  refuses(() => hint("11.............."), "no-solution", /r1c1/);
  refuses(() => ninefold.rate(".".repeat(16)), "several-solutions", /several/);
  refuses(() => ninefold.explain(HARD, { budget: 5 }), "gave-up", /budget/);
  refuses(() => hint(SMALL, { lang: "fr" }), "bad-option", /^lang/);
});

test("a player's entries count in each form of a grid", () => {
  const board = "14....2..3.....4";
  const rows = rowsOf(board);
  for (const entries of [
    board,
    rows,
    Uint8Array.from(rows.flat()),
    rows.flat().map((digit) => digit || null),
  ]) {
    assert.deepEqual(hint({ puzzle: SMALL, entries }).mistake, { row: 1, column: 2, digit: 4 });
  }
  refuses(
    () => hint({ puzzle: SMALL, entries: rows.flat().with(1, 5) }),
    "bad-puzzle",
    /^expected .*entries/,
  );
});

test("what a puzzle is read without goes to the console, but not twice running", (context) => {
  const { mock } = context.mock.method(console, "warn", () => {});
  hint({ ...generate(), entries: Array(81).fill(0) });
  solveMany(Array(3).fill({ puzzle: SMALL, variant: "diagonl" }));
  hint({ puzzle: SMALL, entries: [0, 4] }, { rules: "thermo.1112" });
  const keys = mock.calls.map((call) => call.arguments[0].match(/^ninefold: "(\w+)"/)[1]);
  assert.deepEqual(keys, ["variant", "entries"]);
});

test("a new line keeps tall boxes and removed candidates", () => {
  const tall = generate({ box: "3x2", seed: 1 });
  assert.equal(solve(minimize(tall)), tall.solution);
  assert.equal(ninefold.check(shuffle(tall)[0]).box, "3x2");
  const restricted = { puzzle: "1.....2..3......", allowed: Array(16).fill(null).with(15, "4") };
  assert.equal(count(minimize(restricted)), 1);
  assert.equal(count(shuffle(restricted)[0]), 1);
});

test("a picture shows the entries, for any rules", () => {
  const jigsaw = generate({ variant: "jigsaw", size: 5, seed: 1 });
  assert.ok(svg({ ...jigsaw, entries: jigsaw.solution }).length > svg(jigsaw).length);
  assert.notEqual(svg({ puzzle: SMALL, entries: Array(16).fill(0) }), svg(SMALL));
  refuses(() => svg(SMALL, { symbols: "runes" }), "bad-option", /^symbols/);
});
