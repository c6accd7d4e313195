// A hint in three stages: where to look, why, and then the move.

/** @import { StagedHint } from "../engine/protocol.js" */
import { annotate } from "../board/drawing.js";
import { spoken } from "../board/spoken.js";
import { locale } from "../board/symbols.js";
import { ask } from "../engine/ask.js";
import { byId, html } from "../ui/dom.js";
import { announce, explain } from "../ui/notices.js";
import { say } from "../ui/words.js";
import { showTip } from "./commands.js";
import { session } from "./session.js";
import { playState, showMessage } from "./state.js";

/** @type {{hint: StagedHint, stage: "look" | "why"} | undefined} */
let shown;

/** Presses take turns, so three quick ones still go through the three stages. */
let turn = Promise.resolve();

export function advance() {
  turn = turn.then(nextStage).catch((error) => {
    close();
    if (error.name === "AbortError") return;
    showMessage("news", explain(error));
    announce(explain(error));
  });
}

async function nextStage() {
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
  playState.hint = { candidates: null, next: "tool-hint", close: cancel };
  showMessage("hint", say("hint-thinking"));
  const hint = await ask("hint", { save: game.save, locale: locale() }, search.signal);
  session.act({ type: "count_hint", advised: hint.action });
  show(hint, "look");
}

/**
 * @param {StagedHint} hint
 * @param {"look" | "why"} stage
 */
function show(hint, stage) {
  const { text, drawing } = hint[stage];
  const isWhy = stage === "why";
  shown = { hint, stage };
  playState.hint = { candidates: isWhy ? hint.candidates : null, next: `hint-after-${stage}`, close };
  playState.render();
  annotate(playState.board, drawing);
  const title = isWhy && hint.title;
  showMessage(
    "hint",
    title && html("a", { href: `#learn/${hint.lesson}`, title: say("hint-lesson") }, title),
    title && " ",
    text,
  );
  announce([title && `${title}.`, spoken(text), say(`hint-press-${stage}`)].filter(Boolean).join(" "));
}

/** @param {StagedHint} hint */
async function carryOut(hint) {
  close();
  session.act(hint.action);
  await session.settled();
  if (!session.view?.empty) return;
  const target = hint.why.drawing.marks.at(-1);
  const hadFocus = playState.board.grid.contains(document.activeElement);
  if (target) playState.board.select(target.cell);
  if (hadFocus) playState.board.focus();
  showMessage("news", hint.done);
  announce(spoken(hint.done));
}

function close() {
  if (document.activeElement === byId("dismiss")) playState.board.focus();
  shown = playState.hint = undefined;
  annotate(playState.board);
  showTip();
  playState.render();
}
