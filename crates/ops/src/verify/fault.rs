//! Why an answer is wrong.

use std::fmt;

use ninefold_core::grid::{Breach, Cell, Clash, Grid};
use ninefold_formats::Attempt;
use serde::Serialize;

/// The first thing that is wrong with an answer, in the order of this list. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// No answer can be right, for this reason.
    NoSolution(String),
    /// The number from 1 and the text of a cell that is neither a blank nor a digit of the grid.
    Stray(usize, String),
    /// The number of cells, and the number that the puzzle has.
    Length(usize, usize),
    /// A given that is not kept.
    Given(Cell),
    /// A cell that is not filled.
    Blank(Cell),
    /// A digit twice in a unit.
    Clash(Clash),
    /// Digits that break another rule of a variant.
    Breach(Breach),
    /// A cell with a digit that the puzzle's pencil marks rule out.
    Removed(Cell),
}

/// Why an answer is wrong: the first of these that holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum FaultKind {
    /// The puzzle has no solution.
    NoSolution,
    /// The answer holds something that is neither a digit of the grid nor a blank.
    BadSymbol,
    /// It has too few cells, or too many.
    WrongLength,
    /// It does not keep a given.
    ChangedGiven,
    /// It leaves a cell blank.
    Incomplete,
    /// It is full, and breaks a rule.
    BrokenRule,
}

impl Fault {
    /// `None` for a solution. Whether the puzzle has any is not looked into.
    pub(super) fn find(puzzle: &Grid, attempt: &Attempt) -> Option<Self> {
        let (values, givens) = (attempt.values(), puzzle.values());
        if let Some((index, text)) = attempt.first_stray() {
            return Some(Self::Stray(index + 1, text.to_owned()));
        }
        let Ok(grid) = Grid::new(puzzle.rules().clone(), values) else {
            return Some(Self::Length(values.len(), givens.len()));
        };
        let cell_at = |index| puzzle.shape().cells().nth(index);
        let is_changed = |(&value, &given): (&u8, &u8)| given != 0 && value != given;
        let changed = values.iter().zip(givens).position(is_changed);
        let blank = || values.iter().position(|&value| value == 0);
        let removed = || {
            let mut digits = puzzle.is_restricted().then(|| grid.givens())?;
            digits.find(|&(cell, digit)| !puzzle.allowed(cell).contains(digit))
        };
        (changed.and_then(cell_at).map(Self::Given))
            .or_else(|| blank().and_then(cell_at).map(Self::Blank))
            .or_else(|| grid.clash().map(Self::Clash))
            .or_else(|| grid.breaches().into_iter().next().map(Self::Breach))
            .or_else(|| removed().map(|(cell, _)| Self::Removed(cell)))
    }

    /// The fault without its place.
    pub fn kind(&self) -> FaultKind {
        match self {
            Self::NoSolution(_) => FaultKind::NoSolution,
            Self::Stray(..) => FaultKind::BadSymbol,
            Self::Length(..) => FaultKind::WrongLength,
            Self::Given(_) => FaultKind::ChangedGiven,
            Self::Blank(_) => FaultKind::Incomplete,
            Self::Clash(_) | Self::Breach(_) | Self::Removed(_) => FaultKind::BrokenRule,
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSolution(reason) => write!(f, "the puzzle is at fault: {reason}"),
            Self::Stray(number, text) => {
                write!(
                    f,
                    "cell {number} is '{text}', which is no digit of the grid"
                )
            }
            Self::Length(0, _) => f.write_str("the answer is empty"),
            Self::Length(1, needed) => write!(f, "1 cell, {needed} needed"),
            Self::Length(found, needed) => write!(f, "{found} cells, {needed} needed"),
            Self::Given(cell) => write!(f, "the given in {cell} is not kept"),
            Self::Blank(cell) => write!(f, "{cell} is left blank"),
            Self::Clash(clash) => clash.fmt(f),
            Self::Breach(breach) => breach.fmt(f),
            Self::Removed(cell) => write!(f, "the digit in {cell} is not among its candidates"),
        }
    }
}

/// The id, as JSON has it.
impl fmt::Display for FaultKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
