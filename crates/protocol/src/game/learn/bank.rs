//! Positions in which each lesson is the next step. `examples/lesson_bank.rs` finds them.

use std::fmt::{self, Display};

use ninefold_core::generate::Disguise;
use ninefold_core::grid::{Digit, Grid, Puzzle};
use ninefold_core::logic::{Explainer, Hint, Position, Step};
use ninefold_core::solve::Solver;

use super::Lesson;

const BANK: &str = include_str!("bank.tsv");

/// A disguise may bring another step of the same ease to the front, and then the next is tried.
const DISGUISES: u64 = 32;

/// A position on the way through a puzzle.
///
/// It displays as it stands in the bank, parted by tabs: the clues; the clues with the entries; and
/// the candidates that were removed, each as row, column and digit.
#[derive(Clone, Debug)]
pub struct Specimen {
    puzzle: Puzzle,
    /// The clues and entries, with empty cells restricted to their candidates.
    board: Grid,
}

impl Specimen {
    /// A copy of a position.
    pub fn of(position: &Position) -> Self {
        let puzzle = position.puzzle().clone();
        let mut board = Grid::empty(puzzle.shape());
        for cell in puzzle.shape().cells() {
            match position.digit(cell) {
                None => board.restrict(cell, position.candidates(cell)),
                digit => board.set(cell, digit),
            }
        }
        Self { puzzle, board }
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
        let puzzle = Solver::new()
            .check(&fields.next()?.parse().ok()?)
            .ok()?
            .unique()?;
        let mut board: Grid = fields.next()?.parse().ok()?;
        let shape = board.shape();
        for removed in fields.next().unwrap_or_default().split_whitespace() {
            let number: usize = removed.parse().ok()?;
            let cell = shape.cell(
                (number / 100).checked_sub(1)?,
                (number / 10 % 10).checked_sub(1)?,
            )?;
            board.restrict(
                cell,
                shape.digits() - Digit::new((number % 10) as u8)?.into(),
            );
        }
        Some(Self { puzzle, board })
    }

    fn disguised(&self, seed: u64) -> Self {
        let disguise = Disguise::new(self.puzzle.shape(), seed);
        Self {
            puzzle: disguise.puzzle(&self.puzzle),
            board: disguise.grid(&self.board),
        }
    }

    /// The position with its easiest step, if that is one for this lesson.
    pub fn showing(&self, lesson: Lesson) -> Option<(Position, Step)> {
        let position = self.position();
        match Explainer::new().hint(&position) {
            Ok(Hint::Step(step)) if Lesson::at(&step, &position) == lesson => {
                Some((position, step))
            }
            _ => None,
        }
    }
}

impl Display for Specimen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shape = self.board.shape();
        let digits = Grid::from_values(shape, self.board.values()).map_err(|_| fmt::Error)?;
        write!(f, "{}\t{digits}", self.puzzle)?;
        let mut gap = '\t';
        for cell in shape.cells().filter(|&cell| digits.get(cell).is_none()) {
            for digit in (digits.candidates(cell) - self.board.allowed(cell)).iter() {
                write!(f, "{gap}{}{}{digit}", cell.row() + 1, cell.column() + 1)?;
                gap = ' ';
            }
        }
        Ok(())
    }
}

/// The positions filed under a name: a lesson's id, or `example`.
pub fn specimens(name: &str) -> Vec<Specimen> {
    BANK.lines()
        .filter_map(|line| Specimen::parse(line.strip_prefix(name)?.strip_prefix('\t')?))
        .collect()
}

/// A disguised position whose next step belongs to the lesson, with that step.
pub(super) fn draw(lesson: Lesson, seed: u64) -> Option<(Position, Step)> {
    let specimens = specimens(lesson.id());
    let specimen = specimens.get(seed.checked_rem(specimens.len() as u64)? as usize)?;
    let disguised =
        (0..DISGUISES).find_map(|turn| specimen.disguised(seed.wrapping_add(turn)).showing(lesson));
    disguised.or_else(|| specimen.showing(lesson))
}
