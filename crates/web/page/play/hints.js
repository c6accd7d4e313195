// A hint in three stages: where to look, why, and then the move.

/** @import { Hint } from "../engine/protocol.js" */
import { annotate } from "../board/drawing.js";
import { spoken } from "../board/speech.js";
import { voice } from "../board/symbols.js";
import { ask } from "../engine/ask.js";
import { byId, html } from "../ui/dom.js";
import { announce, explain } from "../ui/notices.js";
import { say } from "../ui/words.js";
import { showTip } from "./commands.js";
import { session } from "./session.js";
import { table, talk } from "./table.js";

/** @type {{hint: Hint, stage: "look" | "why"} | undefined} */
let shown;

/** Presses take turns, so three quick ones still go through the three stages. */
let turn = Promise.resolve();

export function advance() {
  turn = turn.then(nextStage).catch((error) => {
    close();
    if (error.name === "AbortError") return;
    talk("news", explain(error));
    announce(explain(error));
  });
}

async function nextStage() {
  if (session.isOffline) throw new Error("offline");
  await session.settled();
  const { game, view } = session;
  if (!game || !view || view.solved || view.paused) return;
  if (shown?.stage === "why") return carryOut(shown.hint);
  if (shown) return show(shown.hint, "why");

  const search = new AbortController();
  const cancel = () => {
    search.abort();
    close();
  };
  table.hint = { candidates: null, next: "tool-hint", close: cancel };
  talk("hint", say("hint-thinking"));
  const hint = await ask("hint", { save: game.save, voice: voice() }, search.signal);
  session.act({ type: "count_hint" });
  show(hint, "look");
}

/**
 * @param {Hint} hint
 * @param {"look" | "why"} stage
 */
function show(hint, stage) {
  const { text, drawing } = hint[stage];
  const isWhy = stage === "why";
  shown = { hint, stage };
  table.hint = { candidates: isWhy ? hint.candidates : null, next: `hint-after-${stage}`, close };
  table.render();
  annotate(table.board, drawing);
  const title = isWhy && hint.title;
  talk(
    "hint",
    title && html("a", { href: `#learn/${hint.lesson}`, title: say("hint-lesson") }, title),
    title && " ",
    text,
  );
  announce([title && `${title}.`, spoken(text), say(`hint-press-${stage}`)].filter(Boolean).join(" "));
}

/** @param {Hint} hint */
async function carryOut(hint) {
  close();
  session.act(hint.action);
  await session.settled();
  if (!session.view?.empty) return;
  const target = hint.why.drawing.marks.at(-1);
  const hadFocus = table.board.grid.contains(document.activeElement);
  if (target) table.board.select(target.cell);
  if (hadFocus) table.board.focus();
  talk("news", hint.done);
  announce(spoken(hint.done));
}

function close() {
  if (document.activeElement === byId("dismiss")) table.board.focus();
  shown = table.hint = undefined;
  annotate(table.board);
  showTip();
  table.render();
}
