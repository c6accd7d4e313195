// Measures what a browser printed, with Poppler.

import { execFileSync } from "node:child_process";

/** For each page of a PDF, its width, its longest level line, which is a grid's side, and how far down that is. */
export function measure(pdf) {
  // At 72 dots an inch, a pixel is a point.
  let images = execFileSync("pdftoppm", ["-gray", "-r", "72", "-"], { input: pdf, maxBuffer: 1 << 26 });
  const pages = [];
  while (images.length > 0) {
    const [header, ...size] = /^P5\s(\d+)\s(\d+)\s255\s/.exec(images.toString("latin1", 0, 32));
    const [width, height] = size.map(Number);
    const end = header.length + width * height;
    let run = 0;
    const runs = Uint16Array.from(
      images.subarray(header.length, end),
      (grey) => (run = grey < 128 ? run + 1 : 0),
    );
    const grid = runs.reduce((longest, each) => Math.max(longest, each));
    pages.push({ width, grid, top: Math.floor(runs.findIndex((each) => each > grid * 0.9) / width) });
    images = images.subarray(end);
  }
  return pages;
}
