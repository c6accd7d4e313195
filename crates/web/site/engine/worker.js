// Does the engine's slow work off the page's thread.

import { loadModule } from "./module.js";

const loading = loadModule("slow");
// A failure is reported with the first request.
loading.catch(() => {});

self.onmessage = async ({ data }) => {
  try {
    postMessage((await loading)(data));
  } catch (error) {
    postMessage({ fault: String(error) });
  }
};
