use std::fmt;

use ninefold_core::grid::{Cell, Digit, DigitSet, Grid};

use crate::Alphabet;
use crate::native::Progress;

/// A place in a text. Lines and columns count from 1, and a column is a character. It displays as `3:14`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The line.
    pub line: u64,
    /// The character within the line.
    pub column: usize,
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}

/// One puzzle as a file has it. Its givens may clash.
#[derive(Clone, Debug)]
pub struct Record {
    grid: Grid,
    line: u64,
    column: u32,
    alphabet: Alphabet,
    layout: Layout,
    details: Option<Box<Details>>,
}

/// Where the cells are, relative to the first, when [`Details`] does not list them.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Layout {
    /// One character after another.
    Line,
    /// The judge's 9x9 layout.
    Boxed,
}

/// What few records have. It is boxed so that a batch of plain puzzles stays small.
#[derive(Clone, Debug, Default)]
struct Details {
    positions: Vec<Position>,
    progress: Option<Progress>,
}

impl Record {
    #[inline]
    pub(crate) fn regular(grid: Grid, alphabet: Alphabet, start: Position, layout: Layout) -> Self {
        let column = u32::try_from(start.column).unwrap_or(u32::MAX);
        Self {
            grid,
            line: start.line,
            column,
            alphabet,
            layout,
            details: None,
        }
    }

    /// A record with one position for each cell.
    pub(crate) fn scattered(grid: Grid, alphabet: Alphabet, positions: Vec<Position>) -> Self {
        debug_assert_eq!(positions.len(), grid.shape().cell_count());
        let record = Self::regular(grid, alphabet, positions[0], Layout::Line);
        Self {
            details: Some(Box::new(Details {
                positions,
                progress: None,
            })),
            ..record
        }
    }

    /// Restricts each empty cell whose candidates lack a digit that its peers leave open.
    pub(crate) fn restrict(&mut self, candidates: &[Option<DigitSet>]) {
        for (cell, &digits) in self.grid.shape().cells().zip(candidates) {
            if let Some(digits) = digits
                && !(self.grid.candidates(cell) - digits).is_empty()
            {
                self.grid.restrict(cell, digits);
            }
        }
    }

    pub(crate) fn grid_mut(&mut self) -> &mut Grid {
        &mut self.grid
    }

    /// Takes the player's entries from the cells of a later state that are not givens.
    pub(crate) fn set_entries(&mut self, state: &[u8]) {
        let clues = self.grid.clone();
        self.update_progress(|progress| {
            for (cell, &value) in clues.shape().cells().zip(state) {
                let entry = Digit::new(value).filter(|_| clues.get(cell).is_none());
                progress.set_entry(cell, entry);
            }
        });
    }

    /// Takes the player's marks for the cells that are still empty.
    pub(crate) fn set_marks(&mut self, marks: &[Option<DigitSet>]) {
        let state = self.state();
        self.update_progress(|progress| {
            for (cell, marks) in state.shape().cells().zip(marks) {
                progress.set_marks(cell, marks.filter(|_| state.get(cell).is_none()));
            }
        });
    }

    pub(crate) fn update_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        let shape = self.grid.shape();
        let details = self.details.get_or_insert_default();
        let progress = details.progress.get_or_insert_with(|| Progress::new(shape));
        change(progress);
        details.progress.take_if(|progress| progress.is_empty());
    }

    /// The clues with the player's entries filled in as if they were givens.
    pub fn state(&self) -> Grid {
        let mut state = self.grid.clone();
        for (cell, digit) in self.progress().into_iter().flat_map(Progress::entries) {
            state.set(cell, Some(digit));
        }
        state
    }

    /// The clues: the givens, and restrictions where removed candidates are clues too.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The clues, without the rest.
    #[inline]
    pub fn into_grid(self) -> Grid {
        self.grid
    }

    /// The line of the first cell.
    #[inline]
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The symbols that the file wrote the digits in.
    #[inline]
    pub fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    /// The player's entries and marks, if the file has any.
    pub fn progress(&self) -> Option<&Progress> {
        self.details.as_ref()?.progress.as_ref()
    }

    /// Where the file has this cell.
    ///
    /// # Panics
    ///
    /// If the cell is outside the grid.
    pub fn position_of(&self, cell: Cell) -> Position {
        let index = self.grid.shape().index_of(cell);
        let listed = self
            .details
            .as_ref()
            .and_then(|details| details.positions.get(index));
        let (down, right) = match self.layout {
            Layout::Line => (0, index),
            Layout::Boxed => (
                cell.row() + cell.row() / 3,
                2 * (cell.column() + cell.column() / 3),
            ),
        };
        let regular = Position {
            line: self.line + down as u64,
            column: self.column as usize + right,
        };
        listed.copied().unwrap_or(regular)
    }
}
