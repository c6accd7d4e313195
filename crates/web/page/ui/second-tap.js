// When a tap covers, moves or removes the control that it hit, a second tap would land on whatever took its
// place. That one is dropped.

/** Nobody answers something new sooner than this. */
const REACTION_MS = 500;

/** How far apart the two taps may be, in pixels. */
const REACH = { mouse: 6, finger: 32 };

/** @type {{tap: PointerEvent, control: Element, goneAt: number} | undefined} */
let first;
let isDropping = false;

const watcher = new MutationObserver(() => {
  if (!first) return;
  const { x, y, width, height } = first.control.getBoundingClientRect();
  if (first.control.contains(document.elementFromPoint(x + width / 2, y + height / 2))) return;
  first.goneAt = performance.now();
  watcher.disconnect();
});

/** @param {Event} event */
function controlOf(event) {
  const target = /** @type {Element} */ (event.target);
  return target.closest("button, a, label, .board") ?? target;
}

/** @param {MouseEvent} event */
function isSecond(event) {
  if (!first || event.timeStamp > first.goneAt + REACTION_MS) return false;
  const { tap, control } = first;
  const isNear =
    Math.hypot(event.x - tap.x, event.y - tap.y) < REACH[tap.pointerType === "mouse" ? "mouse" : "finger"];
  // A button that was only drawn again, such as Next, may be tapped as fast as one likes.
  return isNear && !control.isEqualNode(controlOf(event));
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {PointerEvent} tap */
function onPress(tap) {
  isDropping = isSecond(tap);
  if (isDropping) return drop(tap);
  first = { tap, control: controlOf(tap), goneAt: -Infinity };
  watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
}

export function ignoreSecondTaps() {
  addEventListener("pointerdown", onPress, true);
  // The change may come while the finger is down. A click from a key has no `detail`.
  addEventListener("click", (event) => event.detail && (isDropping || isSecond(event)) && drop(event), true);
  // What changes after a key is not the tap's doing.
  addEventListener("keydown", () => (first = undefined), true);
}
