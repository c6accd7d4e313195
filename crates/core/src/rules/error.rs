use super::{Rule, Rules, Variant};
use crate::grid::{Cell, Shape};

/// Why some regions or [`Rule`]s do not make [`Rules`].
///
/// Rules that are well formed but cannot all be kept are no error: their grid has no solution.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// A jigsaw's number of cells, which is not that of a grid.
    #[error("{0} cells do not fill a jigsaw, whose side is from 4 to 25")]
    CellCount(usize),
    /// A jigsaw's region with too few or too many cells.
    #[error("the region at {first} has {cells} cells, not {side}")]
    #[non_exhaustive]
    RegionSize {
        /// The region's first cell.
        first: Cell,
        /// How many cells it has.
        cells: usize,
        /// How many it needs.
        side: usize,
    },
    /// A rule that is malformed.
    #[error("the {}{} {flaw}", .variant.noun(), .first.map_or(String::new(), |cell| format!(" at {cell}")))]
    #[non_exhaustive]
    Rule {
        /// The rule's place in the list that was given, from 0.
        index: usize,
        /// Its kind.
        variant: Variant,
        /// Its first cell, if it has any.
        first: Option<Cell>,
        /// What is wrong with it.
        flaw: Flaw,
    },
    /// More rules than [`Rules::MAX_ADDED`].
    #[error(
        "a puzzle has at most {} cages, lines, dots and other rules",
        Rules::MAX_ADDED
    )]
    TooManyRules,
    /// More than 50 extra regions.
    #[error("a puzzle has at most {} extra regions", Rules::MAX_EXTRA_REGIONS)]
    TooManyExtraRegions,
    /// A variant that a name alone cannot add to a puzzle.
    #[error("{0} cannot be added by its name, because the puzzle must say where its clues are")]
    NeedsDrawing(Variant),
    /// A variant that is laid out from rectangular boxes, and a shape without room for it.
    #[error("{0} does not fit a {side}x{side} grid", side = .1.side())]
    DoesNotFit(Variant, Shape),
}

/// What is wrong with one [`Rule`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// It names this cell, which the grid lacks.
    #[error("has {0}, which is off the grid")]
    OffTheGrid(Cell),
    /// It names this cell twice.
    #[error("has {0} twice")]
    RepeatedCell(Cell),
    /// It has this many cells, and needs at least that many.
    #[error("has too few cells: {0}, where it needs {1}")]
    TooFewCells(usize, usize),
    /// It has this many cells, and may have at most that many.
    #[error("has too many cells: {0}, where {1} is the most")]
    TooManyCells(usize, usize),
    /// Its cells must be side by side.
    #[error("joins cells that are not side by side")]
    NotNeighbours,
    /// It has this number, which means nothing there.
    #[error("cannot have the number {0}")]
    Number(u16),
    /// An arrow's line starts outside its circle.
    #[error("does not start in its circle")]
    StartsOutsideCircle,
    /// An arrow's circle spans cells whose digits could be 10 or more.
    #[error("has a circle of several cells, which needs a grid of at most 9x9")]
    PillOnLargeGrid,
    /// A little killer's diagonal starts inside the grid.
    #[error("does not start at the edge of the grid")]
    StartsInside,
    /// It is about rectangular boxes, which a jigsaw lacks.
    #[error("needs rectangular boxes, which a jigsaw lacks")]
    NeedsBoxes,
}

impl Flaw {
    /// Checks the cells of a line, which may cross itself but not stand still.
    pub(super) fn of_line(cells: &[Cell]) -> Result<(), Self> {
        Self::of_count(cells.len(), 2, Rule::MAX_CELLS)?;
        Self::of_repeats(cells)
    }

    pub(super) fn of_count(count: usize, fewest: usize, most: usize) -> Result<(), Self> {
        if count < fewest {
            Err(Self::TooFewCells(count, fewest))
        } else if count > most {
            Err(Self::TooManyCells(count, most))
        } else {
            Ok(())
        }
    }

    /// Checks that no cell follows itself, which in sorted cells finds every repeat.
    pub(super) fn of_repeats(cells: &[Cell]) -> Result<(), Self> {
        match cells.windows(2).find(|pair| pair[0] == pair[1]) {
            Some(pair) => Err(Self::RepeatedCell(pair[0])),
            None => Ok(()),
        }
    }
}
