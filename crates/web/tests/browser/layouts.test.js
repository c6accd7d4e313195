// Keyboards other than QWERTY. A key is its place and what it types there.

import assert from "node:assert/strict";
import { DESKTOP, scenario } from "./harness.js";
import { CLASSIC, cellSays, changeSettings, says } from "./player.js";

/** Says whether the page took the key from the browser. */
function strike(page, code, key, modifiers = {}) {
  const event = { code, key, bubbles: true, cancelable: true, ...modifiers };
  return page.evaluate(
    (init) => !document.activeElement.dispatchEvent(new KeyboardEvent("keydown", init)),
    event,
  );
}

const CONTROL = { ctrlKey: true };

const LAYOUTS = {
  Russian: {
    z: ["KeyZ", "я"],
    y: ["KeyY", "н"],
    c: ["KeyC", "с"],
    hint: ["KeyH", "р"],
    four: ["Digit4", "4"],
  },
  QWERTZ: {
    z: ["KeyY", "z"],
    y: ["KeyZ", "y"],
    c: ["KeyC", "c"],
    hint: ["Minus", "?"],
    four: ["Digit4", "4"],
  },
  AZERTY: {
    z: ["KeyW", "z"],
    y: ["KeyY", "y"],
    c: ["KeyC", "c"],
    hint: ["KeyM", "?"],
    four: ["Digit4", "'"],
  },
};

scenario("the shortcuts work on Russian, QWERTZ and AZERTY keys", DESKTOP, async (visit) => {
  const page = await visit(`#p=${CLASSIC}`);
  const mode = ".modes [aria-pressed=true] span";
  for (const [name, { z, y, c, hint, four }] of Object.entries(LAYOUTS)) {
    await strike(page, ...four);
    await cellSays(page, 2, "4");
    for (const [keys, expected] of [
      [z, "empty"],
      [y, "4"],
      [z, "empty"],
    ]) {
      await strike(page, ...keys, CONTROL);
      await cellSays(page, 2, expected);
    }
    await strike(page, ...c);
    await says(page, mode, "Centre");
    // On AZERTY the letter Z moves up, as W does elsewhere.
    await strike(page, ...(name === "AZERTY" ? ["KeyZ", "w"] : z));
    await says(page, mode, "Digit");
    await strike(page, ...hint);
    await says(page, "#message", /Look at/);
  }
});

scenario(
  "letters are typed on Russian keys, and none takes Ctrl from the browser",
  DESKTOP,
  async (visit) => {
    const page = await visit(`#p=${CLASSIC}`);
    await changeSettings(page, "Letters");
    await strike(page, "KeyD", "в");
    await cellSays(page, 2, "D");
    await strike(page, "KeyZ", "я", CONTROL);
    for (const letter of "adntw")
      assert.equal(await strike(page, `Key${letter.toUpperCase()}`, letter, CONTROL), false);
    await strike(page, "Digit2", "2", CONTROL);
    await cellSays(page, 2, "empty, candidates B");
  },
);
