import assert from "node:assert/strict";
import { DESKTOP, eventually, isStatic, scenario, site } from "./harness.js";
import { SMALL, button, closeDialog, press, says } from "./player.js";

const CLASSROOM = "http://192.168.1.20:8099/";

scenario("links and QR codes have the address that others can open", DESKTOP, async (visit, context) => {
  await context.route("**/addresses.json", (route) => route.fulfill({ json: [CLASSROOM] }));
  const page = await visit(`#p=${SMALL}`);
  await button(page, "Share").click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  assert.equal(link, `${isStatic ? site.url : CLASSROOM}#p=${SMALL}`);
  await closeDialog(page);

  const asked = [];
  page.on("request", (request) => request.url().endsWith("/print") && asked.push(request.postDataJSON()));
  const shapes = () => page.locator(".sheets:not(.stale) > svg:first-child *").count();
  await press(page, "Control+p");
  await says(page, ".progress", "2 pages.");
  const plain = await shapes();
  await page.getByLabel("A QR code").check();
  await eventually(async () => (await shapes()) > plain, true);
  if (!isStatic) assert.equal(asked.at(-1).qr, CLASSROOM);
});
