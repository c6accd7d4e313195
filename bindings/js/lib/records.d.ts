// The keys of the records. `cargo xtask describe` writes this file from the Rust types in crates/ops: change those.

/** A hint, and every step on offer. */
export interface AllHints {
  /** What to do. */
  conclusion: string;
  hint: HintKind;
  /** Where to look. */
  look: string;
  /** The wrong entry, or the candidate that was wrongly removed. */
  mistake?: Candidate | null;
  step?: Step | null;
  /** The steps, easiest first, starting with the hint's own. It is empty if the hint is not a step. */
  steps: Step[];
  /** The reasoning. */
  text: string;
}

/** A digit in a cell. */
export interface Candidate {
  /** From 1. */
  column: number;
  /** The digit's number, whatever the symbols. */
  digit: number;
  /** From 1. */
  row: number;
}

/** A cell. */
export interface Cell {
  /** From 1. */
  column: number;
  /** From 1. */
  row: number;
}

/** A link of a chain, between two candidates or groups of them. */
export interface ChainLink {
  from: Candidate[];
  /** A strong link has at least one true end, and a weak one has at most one. */
  strong: boolean;
  to: Candidate[];
  /** It is null for a link inside a cell, or through a cage or a chess move. */
  unit: Unit | null;
}

/** What a check found. */
export interface Checked {
  /** The number of clues. */
  clues: number;
  /** Why the grid is not a puzzle, in English. It is absent when the solution is unique. */
  error?: string | null;
  /** Whether the solution is unique and no clue can go. */
  minimal: boolean;
}

/** How a supposed digit breaks the rules. */
export type Contradiction = {cell: Cell, kind: "no-candidate"} | {digit: number, kind: "no-place", unit: Unit} | {clue: StepClue, kind: "broken-clue"};

/** The number of solutions, which may be 0. */
export interface Counted {
  /** The number of solutions, or the limit. */
  count: number;
  /** Whether the count stopped at the limit, so that there may be more. */
  reached_limit: boolean;
}

/** The puzzles that are not disguises of earlier ones. */
export interface DedupeReply {
  /** Where each stands in the request's `puzzles`, from 0. */
  indexes: number[];
  /** One record for each. */
  puzzles: PuzzleJson[];
  /** The warnings of the reader, in English, such as that a key is not understood. It is absent if there are none. */
  warnings?: string[];
}

/** A cell in which two solutions differ. */
export interface Difference {
  /** From 1. */
  column: number;
  /** The cell's digit in each solution. */
  digits: [number, number];
  /** From 1. */
  row: number;
}

/** The steps in full or, with `compact`, in short. */
export type ExplainReply = {allowed?: (string | null)[], box?: string, entries?: number[], marks?: (string | null)[], puzzle: string, rules?: string, status: RecordStatus, warnings?: string[]} & (Explanation | SeveralSolutions | NoAnswer) | {allowed?: (string | null)[], box?: string, entries?: number[], marks?: (string | null)[], puzzle: string, rules?: string, status: RecordStatus, warnings?: string[]} & (Trace | SeveralSolutions | NoAnswer);

/** The way through a puzzle. */
export interface Explanation {
  /** Whether the steps reach the solution. With few techniques they may not. */
  complete: boolean;
  /** The cells of the solution. */
  solution: string;
  /** The steps, in order. */
  steps: Step[];
}

/** Why an answer is wrong: the first of these that holds. */
export type FaultKind = "no-solution" | "bad-symbol" | "wrong-length" | "changed-given" | "incomplete" | "broken-rule";

/** New puzzles. */
export interface GenerateReply {
  /** One record for each. */
  puzzles: ({allowed?: (string | null)[], box?: string, clues: number, entries?: number[], level: number, marks?: (string | null)[], puzzle: string, rules?: string, solution: string, status: RecordStatus})[];
  /** The seed that makes them again. */
  seed: number;
}

/** A hint with the words of its three stages. */
export interface Hint {
  /** What to do. */
  conclusion: string;
  hint: HintKind;
  /** Where to look. */
  look: string;
  /** The wrong entry, or the candidate that was wrongly removed. */
  mistake?: Candidate | null;
  step?: Step | null;
  /** The reasoning. */
  text: string;
}

/** What a hint says. */
export type HintKind = "step" | "wrong-entry" | "wrongly-removed" | "stuck" | "solved";

/** One hint or, with `all`, every step too. */
export type HintReply = {allowed?: (string | null)[], box?: string, entries?: number[], marks?: (string | null)[], puzzle: string, rules?: string, status: RecordStatus, warnings?: string[]} & (AllHints | SeveralSolutions | NoAnswer) | {allowed?: (string | null)[], box?: string, entries?: number[], marks?: (string | null)[], puzzle: string, rules?: string, status: RecordStatus, warnings?: string[]} & (Hint | SeveralSolutions | NoAnswer);

/** Several solutions in one record. */
export interface Listed {
  /** Whether the list stopped at the limit, so that there may be more. */
  reached_limit: boolean;
  /** The solutions, in lexicographic order. */
  solutions: string[];
}

/** A minimal puzzle with the same solution. */
export interface Minimized {
  /** The number of givens that are left. */
  clues: number;
  /** The givens that are left. The record's rules, boxes and removed candidates apply to them too. */
  minimized: string;
}

/** The form that all disguises of a puzzle share. */
export interface Minlex {
  /** How many ways of moving the cells give the same puzzle again, once its digits are relabelled. At least 1. */
  automorphisms: number;
  /** The cells of the minlex form, always as 1-9 and then A-P. No release changes it. */
  minlex: string;
}

/** Why there is no answer. */
export interface NoAnswer {
  /** The cause, in English. It names givens that clash or break a rule, if there are any. */
  error: string;
}

/** The candidates that play one role in a pattern. */
export interface Part {
  candidates: Candidate[];
  /** The role's id. */
  role: string;
}

/** A puzzle. Any command or route reads these keys back as the same puzzle. */
export interface PuzzleJson {
  /** For a puzzle with pencil marks as clues: the digits that each cell may hold, such as `"147"`. A given, and a cell that may hold any digit, have null. */
  allowed?: (string | null)[];
  /** The height and width of a box, such as `3x2`. Without it, the boxes are the usual wide ones. */
  box?: string;
  /** For a saved position: the digit that the player entered in each cell, or 0. */
  entries?: number[];
  /** For a saved position: the candidates that the player noted in each cell, or null. */
  marks?: (string | null)[];
  /** The cells in reading order, with `.` for a blank. */
  puzzle: string;
  /** A variant's rules, such as `diagonal~killer.17-1112`. Without it, the rules are classic. */
  rules?: string;
}

/** The figures that were asked for. */
export type Rating = {effort: number, hardest: string | null, level: number, se: number | null, se_diamond: number | null, se_is_lower_bound: boolean, se_pearl: number | null} | {level: number} | SeRating | {effort: number};

/** How the work on a puzzle ended. `check` says `none`, `unique` or `several` in place of the first three, and `verify` says `right` or `wrong`. */
export type RecordStatus = "ok" | "no solution" | "several solutions" | "gave up" | "invalid" | "none" | "unique" | "several" | "right" | "wrong";

/** A number on the Sudoku Explainer scale. */
export interface SeRating {
  /** The Sudoku Explainer number. It is null unless the puzzle is a classic 9x9. */
  se: number | null;
  /** ED: the first step. It is null if `se` is, or the budget ran out before that. */
  se_diamond: number | null;
  /** Whether the budget ran out, so that the true number may be higher. */
  se_is_lower_bound: boolean;
  /** EP: the hardest step up to the first placement. It is null if `se` is, or the budget ran out before that. */
  se_pearl: number | null;
}

/** The proof that a grid has more than one solution. */
export interface SeveralSolutions {
  difference: Difference;
  /** The cause, in English. */
  error: string;
  /** Two of the solutions. */
  solutions: [string, string];
  /** The difference, as a sentence. */
  text: string;
}

/** Disguised copies. */
export interface ShuffleReply {
  /** One record for each. */
  puzzles: ({allowed?: (string | null)[], box?: string, copy: number, entries?: number[], marks?: (string | null)[], puzzle: string, rules?: string, status: RecordStatus})[];
  /** The seed that makes them again. */
  seed: number;
  /** The warnings of the reader, in English, such as that a key is not understood. It is absent if there are none. */
  warnings?: string[];
}

/** One solution or, with `all`, the list. */
export type SolveReply = {allowed?: (string | null)[], box?: string, entries?: number[], marks?: (string | null)[], puzzle: string, rules?: string, status: RecordStatus, warnings?: string[]} & (Solved | SeveralSolutions | NoAnswer) | {allowed?: (string | null)[], box?: string, entries?: number[], marks?: (string | null)[], puzzle: string, rules?: string, status: RecordStatus, warnings?: string[]} & (Listed | SeveralSolutions | NoAnswer);

/** One solution. */
export interface Solved {
  /** The cells of the solution, in the puzzle's symbols. Of several it is the smallest, unless any will do. */
  solution: string;
  /** Whether it is the only solution. It is absent when any solution will do. */
  unique?: boolean | null;
}

/** A step with its words, and all that is needed to draw it. */
export interface Step {
  /** The cells of the pattern. */
  cells: Cell[];
  /** The cages, lines and dots that the step rests on. It is absent if there are none. */
  clues?: StepClue[];
  /** The units that cross those and cover the pattern. */
  cover_units: Unit[];
  /** The digits of the pattern. */
  digits: number[];
  /** The candidates that the step removes. */
  eliminations: Candidate[];
  /** The first level that needs the technique. */
  level: number;
  /** The links of a chain, in order. A hidden single in a variant has one for each cell that no row or column rules out. */
  links: ChainLink[];
  /** Where to look. */
  look: string;
  /** The technique's name. */
  name: string;
  /** The pattern's candidates, by the role that they play. */
  parts: Part[];
  /** The digits that the step places. */
  placements: Candidate[];
  /** The sum that the rule of 45 gives, or else that of each cage. It is absent if there are none. */
  sums?: StepSum[];
  /** The technique's id, which is never translated. */
  technique: string;
  /** The reasoning. */
  text: string;
  trial?: Trial | null;
  /** The units that the pattern lies in. */
  units: Unit[];
}

/** A cage, a line, a dot or a mark, or two neighbours under a negative rule. */
export interface StepClue {
  /** In reading order. */
  cells: Cell[];
  /** The id of its variant, such as `killer` or `thermo`. */
  variant: string;
}

/** Some cells, less some others, that come to a total. */
export interface StepSum {
  added: Cell[];
  /** The sets of digits that are left for the empty cells of a cage, if the step lists them. */
  combinations: number[][];
  /** The other sets that the candidates allow, but that the step rules out. */
  ruled_out: number[][];
  subtracted: Cell[];
  total: number;
}

/** The way through a puzzle, in short. */
export interface Trace {
  /** Whether the steps reach the solution. With few techniques they may not. */
  complete: boolean;
  /** Each step as words with spaces between them: its technique's id, then `r1c2=5` for each digit that it places and `r1c2<>5` for each candidate that it removes. */
  steps: string[];
}

/** A supposed digit, and what follows from it. */
export interface Trial {
  consequences: Step[];
  contradiction: Contradiction | null;
  supposed: Candidate;
}

/** A row, a column, a box, or a unit of a variant. */
export interface Unit {
  /** `row`, `column`, `box`, `region`, `diagonal`, `extra-region` or `disjoint-group`. */
  kind: string;
  /** From 1. */
  number: number;
}

/** The score of an answer. */
export interface Verified {
  /** The number of the puzzle's cells that have no given. */
  blanks: number;
  /** It is absent when the answer is right. */
  cause?: FaultKind | null;
  /** How many of those hold the digit of the solution or, of several, of the one nearest to the answer. */
  cells_right: number;
  /** The cause and its place, in English. It is absent when the answer is right. */
  error?: string | null;
  /** The other blanks, and the givens that the answer does not keep. */
  wrong_cells: Cell[];
}
