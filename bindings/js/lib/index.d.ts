// The entry `ninefold`. Each function does what the command of the same name does.

import type {
  BoxOption,
  BudgetOption,
  Cells,
  ClassicGenerateOptions,
  CountOption,
  Puzzle,
  SeedOption,
} from "./common.js";
import type * as Keys from "./records.js";

export { NinefoldError } from "./common.js";
export type { Cells, ErrorCode, LevelName, Puzzle } from "./common.js";
export type { Candidate, Cell, Step } from "./records.js";

/** The keys that state a puzzle in a record. */
type PuzzleKeys = Omit<Keys.PuzzleJson, "entries" | "marks">;

/** A puzzle with its rules and, for a hint or a picture, a player's progress. */
export interface PuzzleObject extends Omit<PuzzleKeys, "puzzle"> {
  /** The givens. */
  puzzle: string | Cells;
  /** The player's digits. The cells of the givens may be blank or filled. */
  entries?: string | Cells;
  /** For each cell, the candidates that the player noted, such as `"147"`, or null if there is no note. */
  marks?: readonly (string | null)[];
}

/** A string in any format that the commands read, numbers, or an object such as `generate` returns. */
export type PuzzleInput = string | Cells | PuzzleObject;

/** The record that the command writes with `--format json`. */
type RecordOf<Answer, Status = "ok"> = PuzzleKeys & { status: Status } & Answer;

export type Checked = RecordOf<Keys.Checked, "none" | "unique" | "several">;
export type Rating = RecordOf<Extract<Keys.Rating, { hardest: unknown }>>;
export type Explanation = RecordOf<Keys.Explanation>;
export type Trace = RecordOf<Keys.Trace>;
export type Hint = RecordOf<Keys.Hint>;
export type AllHints = RecordOf<Keys.AllHints>;
export type Verified = RecordOf<Keys.Verified, "right" | "wrong">;

export interface ReadOptions extends BoxOption {
  /** A variant's rules, as a record has them beside `puzzle`. */
  rules?: string;
  /** Variants to add that need no drawing, such as `"diagonal"` or `["windoku", "anti-knight"]`. */
  variant?: string | readonly string[];
}

export interface SearchOptions extends ReadOptions, BudgetOption {}

export interface SolveOptions extends SearchOptions {
  /** Give any one solution, which is faster. */
  any?: boolean;
}

interface LanguageOption {
  /** The language of the sentences. The default is English. */
  lang?: "en" | "es" | "ca";
}

export interface StepOptions extends SearchOptions, LanguageOption {
  /** Use only these: technique ids, levels or families. */
  techniques?: string | readonly string[];
}

export interface GenerateOptions extends ClassicGenerateOptions {
  /** The variants that the puzzle is of, such as `"killer"` or `["jigsaw", "diagonal"]`. */
  variant?: string | readonly string[];
  /** A grid, or a drawing in `x` and `.`, on whose filled cells the clues stand. */
  pattern?: string;
}

export interface SvgOptions extends ReadOptions, LanguageOption {
  /** What stands for the digits, unless the rules need numbers. */
  symbols?: "numbers" | "digits" | "hex" | "letters" | "colours" | "figures";
  /** Show the candidates of the empty cells. */
  candidates?: boolean;
}

/** The cells of the solution or, of several, the smallest. It is null if there is none. */
export function solve(puzzle: PuzzleInput, options?: SolveOptions): string | null;

/** What `solve` gives for each puzzle. Classic 9x9 puzzles are solved side by side, which is faster. */
export function solveMany(puzzles: Iterable<PuzzleInput>, options?: SolveOptions): (string | null)[];

/** The solutions in lexicographic order. Each is searched for when it is taken. */
export function solutions(
  puzzle: PuzzleInput,
  options?: SearchOptions & { limit?: number | bigint },
): Generator<string, void>;

/** The number of solutions, up to the limit. */
export function count(puzzle: PuzzleInput, options: SearchOptions & { limit: number }): number;
/** The number of solutions. It is a bigint only if a number cannot hold it exactly. */
export function count(
  puzzle: PuzzleInput,
  options?: SearchOptions & { limit?: number | bigint },
): number | bigint;

/** Whether the solution is unique, and every clue needed. */
export function check(puzzle: PuzzleInput, options?: SearchOptions): Checked;

/** One figure alone, which is faster. */
export function rate<Figure extends "level" | "se" | "effort">(
  puzzle: PuzzleInput,
  options: SearchOptions & { only: Figure },
): RecordOf<Figure extends "se" ? Keys.SeRating : Pick<Rating, Figure>>;
/** How hard a puzzle is. */
export function rate(puzzle: PuzzleInput, options?: SearchOptions): Rating;

/** Each step's technique, placements and eliminations, with no words. */
export function explain(puzzle: PuzzleInput, options: StepOptions & { compact: true }): Trace;
/** The whole path that a person would take. */
export function explain(puzzle: PuzzleInput, options?: StepOptions & { compact?: false }): Explanation;

/** A hint, and every step on offer, easiest first. */
export function hint(puzzle: PuzzleInput, options: StepOptions & { all: true }): AllHints;
/** The next step, or the first mistake. */
export function hint(puzzle: PuzzleInput, options?: StepOptions & { all?: false }): Hint;

/** A new puzzle with one solution. */
export function generate(options?: GenerateOptions): Puzzle;

/** New puzzles, all different. */
export function generateMany(options?: GenerateOptions & CountOption): Puzzle[];

/** The minlex form, which all disguises of a classic puzzle share. */
export function canon(puzzle: PuzzleInput, options?: BoxOption & BudgetOption): string;

/** The puzzles, as they came, that are disguises neither of earlier ones nor of any in `against`. */
export function dedupe<Input extends PuzzleInput>(
  puzzles: Iterable<Input>,
  options?: BoxOption & BudgetOption & { against?: Iterable<PuzzleInput> },
): Input[];

/** Disguised copies, each as a line. */
export function shuffle(puzzle: PuzzleInput, options?: ReadOptions & SeedOption & CountOption): string[];

/** A minimal puzzle made of some of the clues, as a line. */
export function minimize(puzzle: PuzzleInput, options?: SearchOptions & SeedOption): string;

/** Whether an answer solves the puzzle, and which of its cells are wrong. */
export function verify(puzzle: PuzzleInput, answer: string | Cells, options?: SearchOptions): Verified;

/** A picture of the grid and its entries, as an `<svg>` element that needs no font. */
export function svg(puzzle: PuzzleInput, options?: SvgOptions): string;
