// Digits from a keyboard, read by physical key so that every layout works.

import { style } from "./symbols.js";

/** How long the 1 of 12 waits for its 2. */
const SECOND_KEY_MS = 700;

/** @typedef {"corner" | "centre" | undefined} Modifier */

/** @param {number} side */
export function lettersAreDigits(side) {
  return side > 9 || style === "letters";
}

/** @param {Event} event Whether it belongs to a form field or a dialog, rather than to the board. */
export function isElsewhere({ target, defaultPrevented }) {
  const isField = target instanceof Element && target.matches("input, textarea, select");
  return defaultPrevented || isField || Boolean(document.querySelector("dialog[open]"));
}

/**
 * The letter that a key types. Where it types no Latin one, as in Russian, the letter at its place on QWERTY.
 * @param {KeyboardEvent} event
 */
export function letterOf({ key, code }) {
  const letter = /^[ -~]$/.test(key) ? key : code.replace("Key", "");
  return /^[a-z]$/i.test(letter) ? letter.toLowerCase() : "";
}

/** @param {KeyboardEvent} event */
function numberKey(event) {
  const [, pad, numeral] = /^(Digit|Numpad)(\d)$/.exec(event.code) ?? [];
  const typesNumeral = /^\d$/.test(event.key);
  if (!pad) return typesNumeral ? { number: Number(event.key), isShifted: false } : undefined;
  // Windows hides Shift from the number pad, and sends the key's other meaning.
  const isShiftedPad = pad === "Numpad" && !typesNumeral;
  if (isShiftedPad && !event.shiftKey && !event.getModifierState("NumLock")) return undefined;
  // On AZERTY, Shift is only how a numeral is typed.
  return {
    number: Number(numeral),
    isShifted: isShiftedPad || (event.shiftKey && (pad === "Numpad" || !typesNumeral)),
  };
}

/**
 * @param {KeyboardEvent} event
 * @param {number} side
 */
function letterKey(event, side) {
  const letter = letterOf(event);
  // With Ctrl a letter is never a digit: browsers keep Ctrl+N, T and W, and the last closes the game.
  if (!letter || !lettersAreDigits(side) || event.ctrlKey || event.metaKey) return undefined;
  const number = parseInt(letter, 36) - (style === "letters" ? 9 : 0);
  return number <= side ? { number, isShifted: event.shiftKey } : undefined;
}

export class Typing {
  /** @type {{number: number, modifier: Modifier, timer: number} | undefined} */
  #begun;

  /**
   * @param {(digit: number, modifier: Modifier) => void} onDigit Gets 0 for an erasure.
   * @param {AbortSignal} [signal]
   */
  constructor(onDigit, signal) {
    this.onDigit = onDigit;
    addEventListener("pointerdown", () => this.finish(), { capture: true, signal });
  }

  /**
   * Says whether the key was a digit.
   * @param {KeyboardEvent} event
   * @param {number} side
   */
  read(event, side) {
    if (["Shift", "Control", "Meta"].includes(event.key)) return false;
    const isControl = event.ctrlKey || event.metaKey;
    const numeral = event.altKey ? undefined : numberKey(event);
    const typed = event.altKey ? undefined : (numeral ?? letterKey(event, side));
    const twoKeys = numeral && this.#begun ? this.#begun.number * 10 + numeral.number : Infinity;
    const isSecondKey = twoKeys <= side;
    if (this.#begun && isSecondKey) this.#begun.number = twoKeys;
    this.finish();
    if (!typed) return false;
    // Ctrl+0 is the browser's own, to undo a zoom.
    if (isControl && typed.number === 0 && !isSecondKey) return false;
    event.preventDefault();
    if (isSecondKey || typed.number > side) return true;
    const marking = typed.isShifted ? "corner" : undefined;
    const modifier = isControl ? "centre" : marking;
    const mayGetSecondKey = numeral && typed.number > 0 && typed.number * 10 <= side;
    if (mayGetSecondKey) {
      this.#begun = { number: typed.number, modifier, timer: setTimeout(() => this.finish(), SECOND_KEY_MS) };
    } else this.onDigit(typed.number, modifier);
    return true;
  }

  /** Enters the number that was waiting for a second numeral. */
  finish() {
    if (!this.#begun) return;
    const { number, modifier, timer } = this.#begun;
    this.#begun = undefined;
    clearTimeout(timer);
    this.onDigit(number, modifier);
  }
}
