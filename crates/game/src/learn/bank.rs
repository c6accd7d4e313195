//! Positions in which each lesson is the next step. `examples/lesson_bank` finds them.

use std::fmt::{self, Display};

use ninefold_core::generate::Disguise;
use ninefold_core::grid::{Digit, Grid, Puzzle};
use ninefold_core::logic::{Candidate, Explainer, Hint, Position};
use ninefold_core::solve::Solver;
use ninefold_formats::native::{Symbols, cells_text, parse_clues, rules_text};

use super::exercise::Exercise;
use super::lesson::Lesson;
use super::strategies::strategy_path;

const BANKS: [&str; 2] = [include_str!("bank.tsv"), include_str!("variant_bank.tsv")];

/// The name under which the bank holds the puzzle of the [`worked_example`].
pub const WORKED_EXAMPLE: &str = "example";

/// A disguise may bring another step of the same ease to the front, and then the next is tried.
const DISGUISES: u64 = 32;

/// A position on the way through a puzzle.
///
/// It displays as it stands in the bank, separated by tabs: the givens, and after a space any
/// rules; the givens with the entries; and the candidates that were removed, each as row, column
/// and digit.
#[derive(Clone, Debug)]
pub struct BankPosition {
    puzzle: Puzzle,
    /// The givens and entries, with empty cells restricted to their candidates.
    board: Grid,
}

impl BankPosition {
    /// A copy of a position.
    pub fn of(position: &Position) -> Self {
        let puzzle = position.puzzle().clone();
        let mut board = Grid::empty(puzzle.shape()).with_rules(puzzle.rules().clone());
        for cell in puzzle.shape().cells() {
            match position.digit(cell) {
                None => board.restrict(cell, position.candidates(cell)),
                digit => board.set(cell, digit),
            }
        }
        Self { puzzle, board }
    }

    /// Whether a candidate is gone that no digit on the board rules out.
    pub fn has_eliminations(&self) -> bool {
        !self.eliminations().is_empty()
    }

    /// The same digits, with every candidate that no peer's digit rules out.
    pub fn without_eliminations(&self) -> Self {
        Self {
            puzzle: self.puzzle.clone(),
            board: self.digits(),
        }
    }

    fn eliminations(&self) -> Vec<Candidate> {
        let plain = self.without_eliminations().position();
        let removed_from = |cell| {
            let removed = plain.candidates(cell) - self.board.allowed(cell);
            removed.iter().map(move |digit| Candidate::new(cell, digit))
        };
        self.puzzle.shape().cells().flat_map(removed_from).collect()
    }

    /// The givens and entries, with no cell restricted.
    fn digits(&self) -> Grid {
        let mut digits = self.puzzle.grid().clone();
        for (cell, digit) in self.board.givens() {
            digits.set(cell, Some(digit));
        }
        digits
    }

    /// The position.
    pub fn position(&self) -> Position {
        let mut position = Position::new(&self.puzzle);
        for cell in self.puzzle.shape().cells() {
            position.enter(cell, self.board.get(cell));
            position.keep_only(cell, self.board.allowed(cell));
        }
        position
    }

    fn parse(fields: &str) -> Option<Self> {
        let mut fields = fields.split('\t');
        let first = fields.next()?;
        let (givens, rules) = first.split_once(' ').unwrap_or((first, ""));
        let clues = parse_clues(givens, None, rules).ok()?;
        let puzzle = Solver::new().check(&clues).ok()?.unique()?;
        let mut board = parse_clues(fields.next()?, None, rules).ok()?;
        let shape = board.shape();
        for removed in fields.next().unwrap_or_default().split_whitespace() {
            let &[row, column, digit] = removed.as_bytes() else {
                return None;
            };
            let index = |byte: u8| byte.checked_sub(b'1').map(usize::from);
            let cell = shape.cell(index(row)?, index(column)?)?;
            let digit = Digit::new(digit.checked_sub(b'0')?)?;
            board.restrict(cell, shape.digits() - digit.into());
        }
        Some(Self { puzzle, board })
    }

    /// The copy that a seed picks.
    pub fn disguised(&self, seed: u64) -> Self {
        let disguise = Disguise::new(self.puzzle.shape(), seed);
        Self {
            puzzle: disguise.puzzle(&self.puzzle),
            board: disguise.grid(&self.board),
        }
    }

    /// The position with its easiest step, if that is one for this lesson.
    pub fn showing(&self, lesson: Lesson) -> Option<Exercise> {
        let position = self.position();
        match Explainer::new().hint(&position) {
            Ok(Hint::Step(step)) if Lesson::at(&step, &position) == lesson => {
                Some(Exercise { position, step })
            }
            _ => None,
        }
    }
}

impl Display for BankPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = |grid| cells_text(grid, Symbols::Digits);
        let (clues, digits) = (self.puzzle.grid(), self.digits());
        let first = format!("{} {}", cells(clues), rules_text(clues.rules()));
        write!(f, "{}\t{}", first.trim_end(), cells(&digits))?;
        let mut gap = '\t';
        for removed in self.eliminations() {
            let (cell, digit) = (removed.cell(), removed.digit());
            write!(f, "{gap}{}{}{digit}", cell.row() + 1, cell.column() + 1)?;
            gap = ' ';
        }
        Ok(())
    }
}

/// The positions filed under a name: the id of a lesson or a course, or [`WORKED_EXAMPLE`].
pub fn bank_positions(name: &str) -> Vec<BankPosition> {
    BANKS
        .into_iter()
        .flat_map(str::lines)
        .filter_map(|line| BankPosition::parse(line.strip_prefix(name)?.strip_prefix('\t')?))
        .collect()
}

/// Every step of a puzzle that needs all six strategies and nothing else, each with its strategy.
pub fn worked_example() -> Option<Vec<(Lesson, Exercise)>> {
    strategy_path(&bank_positions(WORKED_EXAMPLE).first()?.puzzle)
}

impl Lesson {
    /// An exercise for each of the lesson's [`cases`](Self::cases), or `None` if the bank lacks one.
    pub fn examples(self, seed: u64) -> Option<Vec<Exercise>> {
        let cases = self.cases().into_iter();
        cases.map(|case| pick_exercise(case, seed)).collect()
    }

    /// An exercise for one of the lesson's cases. The seed picks the case, the position and its disguise.
    pub fn practice(self, seed: u64) -> Option<Exercise> {
        let cases = self.cases();
        let count = cases.len() as u64;
        pick_exercise(cases[(seed % count) as usize], seed / count)
    }
}

/// A disguised position whose next step belongs to the lesson.
fn pick_exercise(lesson: Lesson, seed: u64) -> Option<Exercise> {
    let positions = bank_positions(lesson.id());
    let position = &positions[seed.checked_rem(positions.len() as u64)? as usize];
    (0..DISGUISES)
        .find_map(|turn| position.disguised(seed.wrapping_add(turn)).showing(lesson))
        .or_else(|| position.showing(lesson))
}
