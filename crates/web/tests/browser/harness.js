// Starts the site under test and Chromium, once for each process.
//
// NINEFOLD names the binary that serves the page. With NINEFOLD_SITE, the static site in that folder
// is tested instead, under a base path. CHROMIUM names the browser if it is not in PATH.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

export const isStatic = Boolean(process.env.NINEFOLD_SITE);

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
export const PHONE_SIDEWAYS = { ...PHONE, viewport: { width: 750, height: 342 } };
export const SHORT_PHONE = { ...PHONE, viewport: { width: 375, height: 553 } };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
export const SMALL_PHONE_SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };
export const DESKTOP = { viewport: { width: 1366, height: 768 } };

/** A desk, for a test that needs a server. */
export const SERVED = { ...DESKTOP, skip: isStatic && "the static site has no connection to lose" };

const BASE_PATH = "/games/sudoku/";
const TIMEOUT_MS = Number(process.env.NINEFOLD_PATIENCE_MS ?? 90_000);
const MEDIA_TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** A test can make the static site's host answer some paths in its own way, until the test ends. */
export const host = { intercept: undefined };

async function serveFolder(folder) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const name = pathname.slice(BASE_PATH.length);
    if (host.intercept?.(name, response)) return;
    const file = path.join(folder, name || "index.html");
    const content = pathname.startsWith(BASE_PATH) && (await readFile(file).catch(() => undefined));
    const type = MEDIA_TYPES[path.extname(file)] ?? "application/octet-stream";
    response.writeHead(content ? 200 : 404, { "Content-Type": type }).end(content || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}${BASE_PATH}`, stop: () => server.close() };
}

/** Runs `ninefold serve`. `output()` gives all that it has printed. */
export function serveBinary(options = ["--port", "0"], variables = {}) {
  const binary = process.env.NINEFOLD ?? "target/debug/ninefold";
  const server = spawn(binary, ["serve", ...options], { env: { ...process.env, ...variables } });
  const ended = new Promise((resolve) => server.on("exit", resolve));
  const stop = () => (server.kill(), ended);
  process.on("exit", stop);
  return new Promise((resolve, reject) => {
    let output = "";
    server.stderr.on("data", (text) => {
      const [, url] = /(http:\/\/\S+)\s.*Ctrl-C/s.exec((output += text)) ?? [];
      if (url) resolve({ url: new URL(url).href, stop, output: () => output });
    });
    server.on("error", reject).on("exit", () => reject(new Error(`${binary} ended: ${output}`)));
  });
}

/** The headless shell is the same engine without the browser's windows, which cost a second in each test. */
function findChromium() {
  const folders = process.env.PATH.split(path.delimiter);
  const inPath = ["chromium-headless-shell", "chromium"].flatMap((name) =>
    folders.map((folder) => path.join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? inPath.find(existsSync);
  assert.ok(found, "install chromium-headless-shell or chromium, or name it in CHROMIUM");
  return found;
}

export const site = await (isStatic ? serveFolder(process.env.NINEFOLD_SITE) : serveBinary());

/** A name for loopback that is not a secure context, as no address on a school's network is. */
export const PLAIN_HOST = "classroom.test";

// With no graphics card, Chromium would emulate one.
const args = ["--disable-gpu", "--disable-software-rasterizer"];
args.push("--no-proxy-server", `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`);
const browser = await chromium.launch({ executablePath: findChromium(), args });

after(async () => {
  await browser.close();
  site.stop();
});

/** A browser profile that adds to `faults` any script error, breach of the policy or request outside `url`. */
export async function openProfile(device, url, faults) {
  const context = await browser.newContext({ locale: "en-GB", reducedMotion: "reduce", ...device });
  context.setDefaultTimeout(TIMEOUT_MS);
  context.on("weberror", (event) => faults.push(event.error().stack));
  context.on("console", (message) => {
    const isNetwork = /Failed to (load resource|fetch)/.test(message.text());
    if (["error", "warning"].includes(message.type()) && !isNetwork) faults.push(message.text());
  });
  context.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
  return context;
}

/**
 * A test with a browser profile of its own. `visit(fragment)` opens a tab and waits for the page.
 * Any script error, breach of the content security policy or request to another origin fails it.
 */
export function scenario(name, { skip = false, ...device }, body) {
  test(name, { skip }, async () => {
    const faults = [];
    const context = await openProfile(device, site.url, faults);
    const visit = async (fragment = "") => {
      const page = await context.newPage();
      await page.goto(site.url + fragment);
      await page.waitForSelector("body[data-view]");
      return page;
    };
    try {
      await body(visit, context);
    } finally {
      host.intercept = undefined;
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}

/** Waits until `read` gives the expected value, or text that matches the expected pattern. */
export async function eventually(read, expected) {
  const check = expected instanceof RegExp ? assert.match : assert.deepEqual;
  const deadline = Date.now() + TIMEOUT_MS;
  for (;;) {
    try {
      return check(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 40));
    }
  }
}
