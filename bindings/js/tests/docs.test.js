// The docs' examples print what their comments say, and pass the type checker as a user's code would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import ts from "typescript";
import { blocks } from "./support.js";

const PAGES = ["README.md", "bindings/js/README.md", "docs/manual/javascript.md"];
const examples = PAGES.flatMap((page) => blocks(page, "js"));

function typeErrors(sources, resolution) {
  const files = sources.map(
    (source, index) => (writeFileSync(`typed-${index}.ts`, source), `typed-${index}.ts`),
  );
  const { options } = ts.convertCompilerOptionsFromJson({
    strict: true,
    target: "es2022",
    types: [],
    ...resolution,
  });
  const errors = ts.getPreEmitDiagnostics(ts.createProgram(files, options));
  return errors.map(
    (error) => `${error.file?.fileName}: ${ts.flattenDiagnosticMessageText(error.messageText, " ")}`,
  );
}

test("the examples print what they show", () => {
  assert.ok(examples.length >= 5);
  for (const example of examples) {
    const shown = Array.from(example.matchAll(/console\.log\(.*\); \/\/ (.*)/g), (match) => `${match[1]}\n`);
    const printed = execFileSync(process.execPath, ["--input-type=module"], {
      input: example,
      encoding: "utf8",
    });
    assert.equal(printed, shown.join(""));
  }
});

test("the types take the examples, and refuse mistakes", () => {
  const mistakes = `
    import { count, explain, generate, rate, solve } from "ninefold";
    const [n, level, se]: [number, number, number | null] = [count("", { limit: 2 }), rate("").level, rate("", { only: "se" }).se];
    const technique: string = explain(generate()).steps[0].technique;
    const options = { only: "se", budget: 9 } as const;
    // @ts-expect-error
    rate("", options).level;
    // @ts-expect-error
    generate({ level: "hardest" });
    // @ts-expect-error
    solve("").length;`;
  assert.deepEqual(typeErrors([...examples, mistakes], { module: "nodenext" }), []);
  assert.deepEqual(typeErrors([mistakes], { module: "esnext", moduleResolution: "bundler" }), []);
});
