/** @import { DialogControls } from "./index.js" */
import { beginNew, listSizes } from "../play/begin.js";
import { openDialog } from "../play/commands.js";
import { session } from "../play/session.js";
import { addResult, bestOf, listResults } from "../store/results.js";
import { Progress, button, sizeName } from "../ui/controls.js";
import { html, set } from "../ui/dom.js";
import { medal, totals } from "../ui/ornaments.js";
import { clockText, say } from "../ui/words.js";

/** @param {DialogControls} host */
export function solved({ close, signal }) {
  const { game, view } = session;
  if (!game || !view) return [];
  const {
    id,
    level,
    kind,
    date,
    summary: { size },
  } = game;
  const { elapsed_ms: elapsed, hints, mistakes } = view;
  if (kind !== "practice") addResult({ id, size, level, elapsed, hints, whole: kind !== "continued", date });
  const alike = listResults().filter((result) => result.size === size && result.level === level);
  const isBest = alike.length > 1 && bestOf(alike)?.id === id;

  const progress = new Progress(signal);
  const another = () =>
    progress.run("chooser-making", async (task) => {
      const offered = (await listSizes()).find((each) => each.size === size);
      if (!offered?.levels.includes(level)) return openDialog("chooser");
      await beginNew(size, level, task);
      close();
    });
  return [
    medal(),
    html(
      "p",
      {},
      say(isBest ? "solved-best" : "solved-text", { level: say(`level-${level}`), size: sizeName(size) }),
    ),
    totals([
      [say("solved-time"), clockText(elapsed)],
      [say("solved-hints"), hints],
      [say("solved-mistakes"), mistakes ?? 0],
    ]),
    html(
      "div",
      { class: "actions" },
      set(button(say("solved-another"), another, { kind: "primary" }), { autofocus: true }),
      button(say("solved-choose"), () => openDialog("chooser")),
    ),
    progress.element,
  ];
}
