import assert from "node:assert/strict";
import { DESKTOP, scenario } from "./harness.js";

/** Runs in the page. Gives the cells of a 4x4 whose middles lie inside the outline of these. */
async function enclosed(cells) {
  const { Layout } = await import("./board/layout.js");
  const { outlineOf } = await import("./board/outline.js");
  const layout = new Layout({ side: 4 });
  const outline = new Path2D(outlineOf(layout, cells));
  const canvas = document.createElement("canvas").getContext("2d");
  return layout.cells.filter((cell) => {
    const { x, y } = layout.centreOf(cell);
    return canvas.isPointInPath(outline, x, y);
  });
}

scenario("a shaded area covers its own cells and no others, whatever its form", DESKTOP, async (visit) => {
  const page = await visit();
  const areas = {
    cell: [5],
    row: [4, 5, 6, 7],
    diagonal: [0, 5, 10, 15],
    zigzag: [1, 2, 4, 5],
    ring: [0, 1, 2, 4, 6, 8, 9, 10],
  };
  for (const [name, cells] of Object.entries(areas))
    assert.deepEqual(await page.evaluate(enclosed, cells), cells, name);
});
