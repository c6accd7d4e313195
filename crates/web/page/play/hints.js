// A hint in three stages: where to look, why, and then the move.

/** @import { HintSlide, StagedHint } from "../engine/protocol.js" */
import { annotate } from "../board/drawing.js";
import { spoken } from "../board/spoken.js";
import { locale } from "../board/symbols.js";
import { ask } from "../engine/ask.js";
import { byId } from "../ui/dom.js";
import { announce, explain } from "../ui/notices.js";
import { say } from "../ui/words.js";
import { showTip } from "./commands.js";
import { Reason } from "./reason.js";
import { session } from "./session.js";
import { playState, showMessage } from "./state.js";

/** @type {{hint: StagedHint, reason?: Reason} | undefined} It has a reason from the second stage on. */
let shown;

new ResizeObserver(() => shown?.reason?.fit()).observe(byId("play"));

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
  if (shown?.reason) return carryOut(shown.hint);
  if (shown) return showWhy(shown.hint);

  const search = new AbortController();
  const cancel = () => {
    search.abort();
    close();
  };
  playState.hint = { candidates: null, next: "tool-hint", close: cancel };
  showMessage("hint", say("hint-thinking"));
  const hint = await ask("hint", { save: game.save, locale: locale() }, search.signal);
  session.act({ type: "count_hint", advised: hint.action });
  showLook(hint);
}

/** @param {StagedHint} hint */
function showLook(hint) {
  shown = { hint };
  draw(hint.look, "hint-after-look");
  showMessage("hint", hint.look.text);
  announce(`${spoken(hint.look.text)} ${say("hint-press-look")}`);
}

/** @param {StagedHint} hint */
function showWhy(hint) {
  const count = hint.why.length;
  /** @type {(slide: HintSlide, index: number) => void} */
  const onSlide = (slide, index) => {
    draw(slide, "hint-after-why");
    const [isFirst, isLast] = [index === 0, index + 1 === count];
    const sentences = [
      isFirst && hint.title && `${hint.title}.`,
      count > 1 && say("hint-part", { number: index + 1, count }),
      slide.text,
      isLast && slide.conclusion,
      isLast && say("hint-press-why"),
    ];
    announce(spoken(sentences.filter(Boolean).join(" ")));
  };
  const reason = new Reason(hint, { onSlide, onMove: advance });
  shown = { hint, reason };
  reason.open();
}

/**
 * @param {HintSlide} slide
 * @param {string} next What the hint's tool is then called.
 */
function draw({ candidates, drawing }, next) {
  playState.hint = { candidates, next, close };
  playState.render();
  annotate(playState.board, drawing);
}

/** @param {StagedHint} hint */
async function carryOut(hint) {
  close();
  session.act(hint.action);
  await session.settled();
  if (!session.view?.empty) return;
  const hadFocus = playState.board.grid.contains(document.activeElement);
  if (hint.target !== null) playState.board.select(hint.target);
  if (hadFocus) playState.board.focus();
  // The conclusion about a mistake is an order, which would read as if it were still to be carried out.
  const outcome = hint.action.type === "deduce" ? hint.done : say("hint-corrected");
  showMessage("news", outcome);
  announce(spoken(outcome));
}

function close() {
  if (byId("message").contains(document.activeElement)) playState.board.focus();
  shown = playState.hint = undefined;
  annotate(playState.board);
  showTip();
  playState.render();
}
