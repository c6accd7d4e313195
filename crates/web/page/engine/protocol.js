// The JSON of the game's routes. This file holds only types, so no browser loads it.

/** @typedef {[height: number, width: number]} Box */

/** @typedef {object} Save A whole game, which only the engine reads. */

/**
 * @typedef {object} Content
 * @property {number | null} [digit]
 * @property {boolean} [given]
 * @property {number[]} [corner]
 * @property {number[]} [centre]
 * @property {number} [colour]
 * @property {boolean} [conflict]
 * @property {boolean} [wrong]
 * @property {boolean} [waiting] Set by the page, on an entry that has not reached the engine.
 */

/** @typedef {{auto_clear: boolean, check: boolean}} Options */

/**
 * @typedef {object} View
 * @property {Box} box
 * @property {Content[]} cells
 * @property {number[]} remaining
 * @property {number} empty
 * @property {boolean} solved
 * @property {boolean} paused
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {number} elapsed_ms
 * @property {number} hints
 * @property {number | null} mistakes
 * @property {string} link
 * @property {string} link_with_progress
 */

/**
 * @typedef {object} Action
 * @property {string} type
 * @property {number[]} [cells]
 * @property {number} [cell]
 * @property {number} [digit]
 * @property {number} [colour]
 * @property {Options} [options]
 */

/** @typedef {{action: Action, at: number}} Timed */
/** @typedef {{save: Save, view: View, level: number}} Started */
/** @typedef {{lang: string, symbols: string, names: string[]}} Voice */
/** @typedef {[cell: number, digit: number]} Candidate */
/** @typedef {{cell: number, digit: number, role: string, part: number}} Mark */
/** @typedef {{from: Candidate[], to: Candidate[], strong: boolean}} Arrow */

/**
 * @typedef {object} Drawing
 * @property {{from: number, to: number, role: string}[]} areas
 * @property {Mark[]} marks
 * @property {Arrow[]} arrows
 * @property {[from: number, to: number][]} beams
 */

/**
 * @typedef {object} Hint
 * @property {string | null} title
 * @property {string | null} lesson
 * @property {{text: string, drawing: Drawing}} look
 * @property {{text: string, drawing: Drawing}} why
 * @property {number[][] | null} candidates
 * @property {Action} action
 * @property {string} done
 */

/**
 * @typedef {object} Frame
 * @property {[cell: number, content: Content][]} changes
 * @property {string} title
 * @property {string} text Empty in the frame of the solved board.
 * @property {string | null} lesson
 * @property {boolean} shows_candidates
 * @property {Drawing} drawing
 */

/** @typedef {{box: Box, frames: Frame[]}} Walk */
/** @typedef {{id: string, level: number, technique: string | null, is_strategy: boolean}} Lesson */
/** @typedef {{size: number, levels: number[]}} Offer */

/**
 * @typedef {{box: Box, clues: number[]} & (
 *   {verdict: "unique", game: Started} |
 *   {verdict: "clash", cells: number[]} |
 *   {verdict: "none", suspects: number[]} |
 *   {verdict: "several", solutions: number[][]}
 * )} Opened
 */

/** @typedef {{line: number | null, column: number | null, cause: string}} Fault */

/**
 * @typedef {object} PrintRequest
 * @property {{link: string, level: number}[]} puzzles
 * @property {Voice} voice
 * @property {string} paper
 * @property {number | null} per_page
 * @property {string} title
 * @property {boolean} answers
 * @property {boolean} large_print
 * @property {boolean} candidates
 * @property {{names: string, pupils: number} | null} class
 */

/**
 * Each route's request and answer. Every request also carries `now`.
 * @typedef {object} Routes
 * @property {[{save: Save, actions: Timed[]}, {save: Save, view: View, refused: string | null}]} play
 * @property {[{seed: number}, Started]} welcome
 * @property {[{size: number, level: number, seed: number}, Started]} new
 * @property {[{date: string}, Started]} daily
 * @property {[object, Offer[]]} sizes
 * @property {[{link: string}, Opened]} open
 * @property {[{save: Save, voice: Voice}, Hint]} hint
 * @property {[{link: string, voice: Voice}, Walk]} explain
 * @property {[{voice: Voice}, Lesson[]]} lessons
 * @property {[{id: string, seed: number, voice: Voice}, Walk]} lesson
 * @property {[{id: string, seed: number}, Started]} practise
 * @property {[{voice: Voice}, Walk]} example
 * @property {[{text: string, file_name?: string}, {links: string[], count: number, fault: Fault | null}]} read
 * @property {[PrintRequest, {pages: string[]}]} print
 */

export {};
