use super::constraint::Constraint;
use super::kinds::{
    Arrow, Cage, ChessMove, Diagonal, DisjointGroups, Dot, ExtraRegion, LittleKiller, Negative,
    Palindrome, Parity, RegionSumLine, Renban, Thermometer, Whisper,
};
use super::{Decoration, Flaw, Rules, Variant};
use crate::grid::{Cell, Shape, Unit};

/// One thing that a variant puzzle asks besides its rows, columns and boxes.
///
/// [`Rules::with`] checks it against a grid.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// A long diagonal holds every digit once.
    Diagonal(Diagonal),
    /// Some cells hold every digit once.
    ExtraRegion(ExtraRegion),
    /// The cells at the same place in each rectangular box hold every digit once.
    DisjointGroups,
    /// Cells that are this move apart differ.
    Anti(ChessMove),
    /// A cell is even, or odd.
    Parity(Parity),
    /// Some cells differ, and may have to add up to a sum.
    Cage(Cage),
    /// Digits rise along a line.
    Thermometer(Thermometer),
    /// Two neighbours have a difference, a ratio or a sum.
    Dot(Dot),
    /// Neighbours without a dot are not related as a dot would say.
    Negative(Negative),
    /// Digits next to each other on a line are far apart.
    Whisper(Whisper),
    /// A line reads the same from both ends.
    Palindrome(Palindrome),
    /// A line adds up to the number in its circle.
    Arrow(Arrow),
    /// A line holds a run of consecutive digits, in any order.
    Renban(Renban),
    /// A diagonal adds up to a number outside the grid.
    LittleKiller(LittleKiller),
    /// The boxes cut a line into parts of equal sum.
    RegionSumLine(RegionSumLine),
}

/// What each kind of rule says about itself.
pub(super) trait Kind {
    fn variant(&self) -> Variant;

    /// The cells that it names, or that its drawing covers.
    fn cells(&self, _shape: Shape) -> Vec<Cell> {
        Vec::new()
    }

    /// Checks all but that its cells are inside the grid.
    fn check(&self, _rules: &Rules) -> Result<(), Flaw> {
        Ok(())
    }

    /// The units that it adds, each with its cells in reading order.
    fn units(&self, _rules: &Rules) -> Vec<(Unit, Vec<Cell>)> {
        Vec::new()
    }

    /// Reports what it asks besides its units.
    fn constrain(&self, _rules: &Rules, _add: &mut dyn FnMut(Constraint)) {}

    fn draw(&self, _rules: &Rules, _add: &mut dyn FnMut(Decoration)) {}
}

impl Rule {
    /// The most cells that one rule may name.
    pub(super) const MAX_CELLS: usize = 100;

    pub(super) fn kind(&self) -> &dyn Kind {
        match self {
            _ if crate::IS_MINIMAL_BUILD => unreachable!("this build makes no rule"),
            Self::Diagonal(kind) => kind,
            Self::ExtraRegion(kind) => kind,
            Self::DisjointGroups => &DisjointGroups,
            Self::Anti(kind) => kind,
            Self::Parity(kind) => kind,
            Self::Cage(kind) => kind,
            Self::Thermometer(kind) => kind,
            Self::Dot(kind) => kind,
            Self::Negative(kind) => kind,
            Self::Whisper(kind) => kind,
            Self::Palindrome(kind) => kind,
            Self::Arrow(kind) => kind,
            Self::Renban(kind) => kind,
            Self::LittleKiller(kind) => kind,
            Self::RegionSumLine(kind) => kind,
        }
    }

    /// The name of puzzles that have such a rule.
    pub fn variant(&self) -> Variant {
        self.kind().variant()
    }

    /// The cells that the rule is about, on a grid of this size. A line has them in its own order.
    ///
    /// A rule that holds all over the grid, such as anti-knight, has none.
    pub fn cells(&self, shape: Shape) -> Vec<Cell> {
        self.kind().cells(shape)
    }

    /// Sorts the cells whose order means nothing, so that equal rules compare equal.
    pub(super) fn sort_cells(&mut self) {
        match self {
            Self::ExtraRegion(ExtraRegion { cells })
            | Self::Cage(Cage { cells, .. })
            | Self::Arrow(Arrow { circle: cells, .. }) => cells.sort_unstable(),
            Self::Dot(Dot { cells, .. }) => cells.sort_unstable(),
            _ => {}
        }
    }
}
