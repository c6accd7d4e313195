/** @import { DialogControls } from "../ui/dialog.js" */
import { beginNew, listSizes } from "../play/begin.js";
import { openDialog } from "../play/commands.js";
import { session } from "../play/session.js";
import { bestOf } from "../store/records.js";
import { listResults } from "../store/results.js";
import { Progress, button, sizeName } from "../ui/controls.js";
import { html, set } from "../ui/dom.js";
import { medal, totals } from "../ui/ornaments.js";
import { clockText, say } from "../ui/words.js";

/** @param {DialogControls} host */
export function solved({ close, signal }) {
  const { game, view } = session;
  if (!game || !view) return [];
  const { id, level, variants = [] } = game;
  const { size } = game.summary;
  const { elapsed_ms: elapsed, hints, mistakes, aided } = view;
  const isAlike = (/** @type {{size: number, variants?: string[]}} */ other) =>
    other.size === size && String(other.variants ?? "") === String(variants);
  const alike = listResults().filter((result) => isAlike(result) && result.level === level);
  // A game that is solved again keeps the result of its first time.
  const counts = alike.some((result) => result.id === id && result.elapsed === elapsed);
  const record = bestOf(alike.filter((result) => result.id !== id));
  const seconds = (/** @type {number} */ milliseconds) => Math.floor(milliseconds / 1000);
  const isBest = counts && !aided && record && seconds(elapsed) < seconds(record.elapsed);

  const progress = new Progress(signal);
  const another = () =>
    progress.run("chooser-making", async (task) => {
      const offered = (await listSizes()).find(isAlike);
      if (!offered?.levels.includes(level)) return openDialog("chooser");
      await beginNew(offered, level, task);
      close();
    });
  return [
    medal(),
    html(
      "p",
      {},
      say(isBest ? "solved-best" : "solved-text", {
        level: say(`level-${level}`),
        size: sizeName(size, variants),
      }),
    ),
    totals([
      [say("solved-time"), clockText(elapsed)],
      [say("solved-hints"), hints],
      [say("solved-mistakes"), mistakes ?? 0],
    ]),
    (aided || !counts) && html("p", { class: "note" }, say(counts ? "solved-aided" : "solved-uncounted")),
    html(
      "div",
      { class: "actions" },
      set(button(say("solved-another"), another, { kind: "primary" }), { autofocus: true }),
      button(say("solved-choose"), () => openDialog("chooser")),
    ),
    progress.element,
  ];
}
