//! The formats of other programs, each of which holds some variants on one line.

mod cages;
mod forum;
mod fpuzzles;
mod jsudoku;
mod solo;
mod sudokuwiki;

use ninefold_core::grid::Grid;

use crate::read::{ReadOptions, Reader};

/// Another program's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ForeignFormat {
    /// The JSON of f-puzzles.
    FPuzzles,
    /// A link that SudokuPad opens.
    SudokuPad,
    /// A game ID of Solo.
    Solo,
    /// JSudoku's code for a killer.
    JSudoku,
    /// A link to SudokuWiki's solvers.
    SudokuWiki,
    /// The forums' string for a jigsaw or a killer.
    Forum,
}

impl ForeignFormat {
    /// The puzzle's line, if it reads back as the same puzzle. `ruleset` is its rules in prose.
    ///
    /// Each writer states what its format can, and this one test keeps them all from dropping the rest.
    pub(super) fn line(self, grid: &Grid, ruleset: impl FnOnce() -> String) -> Option<String> {
        let line = match self {
            Self::FPuzzles => fpuzzles::json(grid, ruleset()),
            Self::SudokuPad => fpuzzles::link(grid, ruleset()),
            Self::Solo => solo::id(grid),
            Self::JSudoku => jsudoku::code(grid),
            Self::SudokuWiki => sudokuwiki::link(grid)?,
            Self::Forum => forum::string(grid)?,
        };
        let record = Reader::of_text(&line, &ReadOptions::default())
            .only_record()
            .ok()?;
        let read = record.grid();
        let is_same = read.rules() == grid.rules()
            && read.values() == grid.values()
            && grid
                .shape()
                .cells()
                .all(|cell| read.allowed(cell) == grid.allowed(cell));
        is_same.then_some(line)
    }

    /// What it can hold.
    pub(super) fn scope(self) -> &'static str {
        match self {
            Self::FPuzzles | Self::SudokuPad => {
                "it needs a digit left in each cell, and a link must unpack within the limit"
            }
            Self::Solo => {
                "it holds givens, both diagonals, connected regions, and connected cages with sums that cover the grid"
            }
            Self::JSudoku => {
                "it holds 9x9 killers with sums and no givens, with both diagonals or none"
            }
            Self::SudokuWiki => {
                "it holds a 9x9 puzzle that is classic, diagonal, windoku, a jigsaw, or a killer whose connected cages cover the grid, with no givens"
            }
            Self::Forum => {
                "it holds a 9x9 puzzle that is a jigsaw, or a killer with connected cages and no givens"
            }
        }
    }
}
