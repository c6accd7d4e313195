// How far the learner has come with each lesson.

import { read, write } from "./storage.js";

/**
 * @typedef {object} LessonProgress
 * @property {number} solved How many of its exercises ended in a right move.
 * @property {number} unaided How many of those at the first attempt, and with no help.
 */

/** @typedef {Record<string, LessonProgress>} Lessons By the lesson's id. */

/** @param {{lessons: Lessons}} stored */
export function areLessons({ lessons }) {
  return Object.values(lessons).every(({ solved, unaided }) => [solved, unaided].every(Number.isSafeInteger));
}

export function readProgress() {
  return read("lessons", areLessons)?.lessons ?? {};
}

/** @param {string} id */
export function progressOf(id) {
  return readProgress()[id] ?? { solved: 0, unaided: 0 };
}

/**
 * @param {string} id
 * @param {boolean} isUnaided
 */
export function countSolved(id, isUnaided) {
  const { solved, unaided } = progressOf(id);
  mergeProgress({ [id]: { solved: solved + 1, unaided: unaided + Number(isUnaided) } });
}

/** @param {Lessons} others Each count that is higher than the stored one takes its place. */
export function mergeProgress(others) {
  const lessons = readProgress();
  for (const [id, { solved, unaided }] of Object.entries(others)) {
    lessons[id] = {
      solved: Math.max(solved, lessons[id]?.solved ?? 0),
      unaided: Math.max(unaided, lessons[id]?.unaided ?? 0),
    };
  }
  write("lessons", { lessons });
}
