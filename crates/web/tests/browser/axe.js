import assert from "node:assert/strict";
import axe from "axe-core";

/** The themes differ only in their colours, so the dark one needs only the rules that look at those. */
const RULES = { dark: { runOnly: ["color-contrast", "link-in-text-block"] }, light: {} };

export async function assertAccessible(page, view) {
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(axe.source);
  for (const [colorScheme, rules] of Object.entries(RULES)) {
    await page.emulateMedia({ colorScheme });
    const options = { preload: false, resultTypes: ["violations"], ...rules };
    const violations = await page.evaluate(
      async (all) => (await globalThis.axe.run(all)).violations,
      options,
    );
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
    assert.deepEqual(found, [], `${view}, ${colorScheme}: ${found}`);
  }
}
