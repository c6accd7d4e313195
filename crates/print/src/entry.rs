use ninefold_core::grid::{Grid, Puzzle, Shape};
use ninefold_core::logic::Level;

/// One grid to print: a puzzle with its level, or an empty grid.
#[derive(Clone, Debug)]
pub struct Entry(Content);

#[derive(Clone, Debug)]
enum Content {
    Puzzle(Puzzle, Level),
    Blank(Grid),
}

impl Entry {
    /// A puzzle, captioned with its number and this level.
    pub fn new(puzzle: Puzzle, level: Level) -> Self {
        Self(Content::Puzzle(puzzle, level))
    }

    /// An empty grid, which has no caption and no answer.
    pub fn blank(shape: Shape) -> Self {
        Self(Content::Blank(Grid::empty(shape)))
    }

    pub(crate) fn grid(&self) -> &Grid {
        match &self.0 {
            Content::Puzzle(puzzle, _) => puzzle.grid(),
            Content::Blank(grid) => grid,
        }
    }

    pub(crate) fn shape(&self) -> Shape {
        self.grid().shape()
    }

    pub(crate) fn puzzle(&self) -> Option<(&Puzzle, Level)> {
        match &self.0 {
            Content::Puzzle(puzzle, level) => Some((puzzle, *level)),
            Content::Blank(_) => None,
        }
    }

    pub(crate) fn level(&self) -> Option<Level> {
        self.puzzle().map(|(_, level)| level)
    }
}
