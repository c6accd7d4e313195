// Starts Firefox or WebKit, and sends it WebDriver's commands. Playwright drives only its own builds of them.
//
// Each starter takes an empty folder to be the browser's home, and a signal that ends it. It gives
// `send(command, parameters)`, and `print()`, which prints the page to a file and gives that PDF.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import path from "node:path";
import { promisify } from "node:util";
import { eventually } from "../browser/harness.js";

const run = promisify(execFile);

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** The program leads a process group, so that the signal also ends whatever it starts. */
async function start(program, args, { env, signal, stdio = "ignore" }) {
  const child = spawn(program, args, { env, stdio, detached: true, cwd: env.HOME });
  await once(child, "spawn");
  signal.addEventListener("abort", () => child.exitCode === null && process.kill(-child.pid, "SIGKILL"));
  return child;
}

function environment(home) {
  return { PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8" };
}

/** Firefox speaks WebDriver through Marionette: each message is its length, a colon and JSON. */
function marionette(socket) {
  const waiting = new Map();
  let received = Buffer.alloc(0);
  socket.on("data", (chunk) => {
    received = Buffer.concat([received, chunk]);
    for (let colon; (colon = received.indexOf(":")) > 0;) {
      const end = colon + 1 + Number(received.subarray(0, colon));
      if (received.length < end) return;
      const { 1: id, 2: error, 3: result } = JSON.parse(received.subarray(colon + 1, end));
      received = received.subarray(end);
      waiting.get(id)?.(error, result);
    }
  });
  socket
    .on("error", () => {})
    .on("close", () => waiting.forEach((settle) => settle({ message: "Firefox ended" })));
  return (command, parameters = {}) =>
    new Promise((resolve, reject) => {
      const id = waiting.size;
      waiting.set(id, (error, result) => (error ? reject(new Error(error.message)) : resolve(result?.value)));
      const message = JSON.stringify([0, id, `WebDriver:${command}`, parameters]);
      socket.write(`${Buffer.byteLength(message)}:${message}`);
    });
}

export async function startFirefox(home, signal) {
  const pdf = path.join(home, "sheets.pdf");
  const preferences = {
    "marionette.port": 0,
    // The site is at 127.0.0.1, and Firefox has no business anywhere else.
    "network.dns.disabled": true,
    "intl.accept_languages": "en-GB",
    "print.always_print_silent": true,
    print_printer: "Mozilla Save to PDF",
    "print.printer_Mozilla_Save_to_PDF.print_to_file": true,
    "print.printer_Mozilla_Save_to_PDF.print_to_filename": pdf,
    "print.printer_Mozilla_Save_to_PDF.print_paper_id": "iso_a4",
  };
  const lines = Object.entries(preferences).map(
    (pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`,
  );
  await writeFile(path.join(home, "user.js"), lines.join(""));
  const args = ["--headless", "--marionette", "--no-remote", "--profile", home];
  await start(process.env.FIREFOX ?? "firefox-esr", args, { env: environment(home), signal });
  const readPort = () => readFile(path.join(home, "MarionetteActivePort"), "utf8");
  await eventually(readPort, /\d/);
  const send = marionette(connect(Number(await readPort()), "127.0.0.1"));
  await send("NewSession");
  return {
    send,
    async print() {
      await send("ExecuteScript", { script: "window.print()", args: [] });
      return finished(pdf);
    },
  };
}

const WEBDRIVER_PATHS = {
  Navigate: "url",
  Refresh: "refresh",
  Back: "back",
  ExecuteScript: "execute/sync",
  PerformActions: "actions",
};

/** WebKitGTK has no headless mode, so it gets a virtual screen. */
export async function startWebKit(home, signal) {
  const env = { ...environment(home), GTK_PRINT_BACKENDS: "file", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const screenArgs = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1366x900x24"];
  const screen = await start("Xvfb", screenArgs, { env, signal, stdio: ["ignore", "pipe", "ignore"] });
  env.DISPLAY = `:${Number(await once(screen.stdout, "data"))}`;
  const port = await freePort();
  await start("WebKitWebDriver", [`--port=${port}`], { env, signal });
  const call = async (route, parameters) => {
    const request = parameters && { method: "POST", body: JSON.stringify(parameters) };
    const response = await fetch(`http://127.0.0.1:${port}/${route}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await eventually(async () => (await call("status")).ready, true);
  const { sessionId } = await call("session", { capabilities: {} });
  return {
    send: (command, parameters = {}) => call(`session/${sessionId}/${WEBDRIVER_PATHS[command]}`, parameters),
    // Under WebDriver, WebKit has no command that prints and ignores `window.print`. Its own Ctrl+P works.
    async print() {
      const pdf = path.join(home, "output.pdf");
      const pressIn = (title, ...keys) => {
        const find = ["search", "--onlyvisible", "--name", title, "windowfocus", "--sync"];
        return run("xdotool", [...find, "key", ...keys], { env, signal }).then(
          () => true,
          () => false,
        );
      };
      await eventually(() => pressIn("ninefold", "ctrl+p"), true);
      // The dialog's only printer is Print to File. It may not be listed yet when the first keys come.
      await eventually(async () => {
        await pressIn("^Print$", "Tab", "Home", "alt+p");
        return existsSync(pdf);
      }, true);
      return finished(pdf);
    },
  };
}

async function finished(pdf) {
  await eventually(async () => (await readFile(pdf, "latin1")).slice(-8), /%%EOF/);
  return readFile(pdf);
}
