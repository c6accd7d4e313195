// The package in Chromium: through Vite's build and its development server, and with no bundler.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import path from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { build, createServer } from "vite";
import { blocks, command, setting } from "./support.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
const [EXPECTED] = command("generate --level hard --seed 7 --format json").map(
  (line) => JSON.parse(line).solution,
);

const browser = await chromium.launch({ executablePath: setting("CHROMIUM"), args: ["--disable-gpu"] });
after(() => browser.close());

function writeApp(entry) {
  const script = `import { generate, solve } from "${entry}";
    document.body.append(Object.assign(document.createElement("output"), { value: solve(generate({ level: "hard", seed: 7 })) }));`;
  writeFileSync("index.html", `<!doctype html><body><script type="module">${script}</script>`);
}

async function textAt(url, selector) {
  const page = await browser.newPage();
  const failed = new Promise((_, reject) => page.on("pageerror", reject));
  await page.goto(url);
  return Promise.race([page.locator(selector).textContent(), failed]).finally(() => page.close());
}

/** Opens the index of a folder of plain files. Gives an element's text, and the gzipped bytes of all that was loaded. */
async function visit(folder, selector) {
  let loaded = 0;
  const server = createHttpServer((request, response) => {
    const type = TYPES[path.extname(request.url)];
    if (!type) return response.writeHead(404).end();
    const body = gzipSync(readFileSync(path.join(folder, request.url)));
    loaded += body.length;
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip" }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${server.address().port}/index.html`;
  const text = await textAt(url, selector).finally(() => server.close());
  return { text, loaded };
}

async function built(entry, context) {
  writeApp(entry);
  await build({ logLevel: "warn" });
  const { text, loaded } = await visit("dist", "output");
  assert.equal(text, EXPECTED);
  context.diagnostic(`An app with ${entry} loads ${loaded} bytes.`);
  return loaded;
}

test("an app built by Vite that only generates and solves loads under 150 KB", async (context) => {
  assert.ok((await built("ninefold/classic", context)) < 150_000);
});

test("an app built by Vite can use the whole package", (context) => built("ninefold", context));

test("the manual's worker answers a message that is sent at once", async () => {
  writeFileSync("worker.ts", blocks("docs/manual/javascript.md", "ts")[0]);
  const script = `const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => document.body.append(Object.assign(document.createElement("output"), { value: data.solution }));
    worker.postMessage({ level: "hard", seed: 7 });`;
  writeFileSync("index.html", `<!doctype html><body><script type="module">${script}</script>`);
  await build({ logLevel: "warn", worker: { format: "es" } });
  assert.equal((await visit("dist", "output")).text, EXPECTED);
});

test("Vite's development server needs no settings", async () => {
  writeApp("ninefold");
  const server = await createServer({ logLevel: "warn", server: { host: "127.0.0.1", port: 0 } });
  await server.listen();
  assert.equal(await textAt(server.resolvedUrls.local[0], "output").finally(() => server.close()), EXPECTED);
});

test("the manual's page with no bundler draws a puzzle", async () => {
  writeFileSync("index.html", `<!doctype html><body>${blocks("docs/manual/javascript.md", "html")[0]}`);
  await visit(".", "body > svg");
});
