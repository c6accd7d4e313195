// Node gives each file a process of its own, in which starting Playwright and Chromium takes longer than
// most tests. So `npm test` runs two files, which share all the browser tests between them.

import { readdirSync, statSync } from "node:fs";

const FOLDER = new URL("../browser/", import.meta.url);

/** Takes every other file by size, so that the halves take about as long. */
export function importHalf(half) {
  const names = readdirSync(FOLDER).filter((name) => name.endsWith(".test.js"));
  const files = names.map((name) => new URL(name, FOLDER));
  files.sort((one, other) => statSync(other).size - statSync(one).size);
  const imports = files.filter((_, index) => index % 2 === half - 1).map((file) => `import "${file}";`);
  // As one module, they all declare their tests before the first has ended, which would close the browser.
  return import(`data:text/javascript,${encodeURIComponent(imports.join(""))}`);
}
