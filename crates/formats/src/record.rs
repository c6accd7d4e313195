use std::sync::Arc;

use ninefold_core::grid::{Cell, Digit, DigitSet, Grid};
use ninefold_core::rules::Rules;

use crate::location::Location;
use crate::native::{Progress, Symbols};
use crate::table::Row;
use crate::warning::ReadWarning;

/// One puzzle as a file has it. Its givens may clash.
#[derive(Clone, Debug)]
pub struct Record {
    grid: Grid,
    line: u64,
    column: u32,
    symbols: Symbols,
    spacing: CellSpacing,
    details: Option<Arc<RecordDetails>>,
}

/// Where the cells are, relative to the first, when [`RecordDetails`] does not list them.
#[derive(Clone, Copy, Debug)]
pub(crate) enum CellSpacing {
    /// One character after another.
    Adjacent,
    /// A 9x9 grid with one row a line. A border between boxes adds `box_gap` to the `pitch` of the
    /// cells, and a line between bands if it `has_rules`.
    Drawn {
        pitch: u8,
        box_gap: u8,
        has_rules: bool,
    },
    /// A list on one line, in which the end of a row adds `row_gap` to the `pitch` of the cells.
    Listed { pitch: u8, row_gap: u8 },
}

impl CellSpacing {
    /// The judge's 9x9 layout.
    pub(crate) const BOXED: Self = Self::Drawn {
        pitch: 2,
        box_gap: 2,
        has_rules: true,
    };
}

/// What few records have. It is apart so that a batch of plain puzzles stays small, and in an `Arc`,
/// which is freed out of line, so that dropping one stays cheap.
#[derive(Clone, Debug, Default)]
struct RecordDetails {
    locations: Vec<Location>,
    progress: Option<Progress>,
    warnings: Vec<ReadWarning>,
    row: Option<Row>,
    answer: String,
}

/// A grid that comes from no file, as if it were a line in digits.
impl From<Grid> for Record {
    #[inline]
    fn from(grid: Grid) -> Self {
        let start = Location::start_of(1);
        Self::regular(grid, Symbols::Digits, start, CellSpacing::Adjacent)
    }
}

impl Record {
    /// A record whose cells are evenly spaced from `start` on.
    #[inline]
    pub(crate) fn regular(
        grid: Grid,
        symbols: Symbols,
        start: Location,
        spacing: CellSpacing,
    ) -> Self {
        let column = u32::try_from(start.column).unwrap_or(u32::MAX);
        Self {
            grid,
            line: start.line,
            column,
            symbols,
            spacing,
            details: None,
        }
    }

    /// A record with one location for each cell.
    pub(crate) fn scattered(grid: Grid, symbols: Symbols, locations: Vec<Location>) -> Self {
        debug_assert_eq!(locations.len(), grid.shape().cell_count());
        let record = Self::regular(grid, symbols, locations[0], CellSpacing::Adjacent);
        Self {
            details: Some(Arc::new(RecordDetails {
                locations,
                ..RecordDetails::default()
            })),
            ..record
        }
    }

    /// Restricts each empty cell whose candidates lack a digit that its peers leave open.
    ///
    /// A variant keeps every restriction, since its candidates take too long to find cell by cell.
    pub(crate) fn restrict(&mut self, candidates: &[Option<DigitSet>]) {
        for (cell, &digits) in self.grid.shape().cells().zip(candidates) {
            if let Some(digits) = digits
                && (!self.grid.rules().is_classic()
                    || !(self.grid.candidates(cell) - digits).is_empty())
            {
                self.grid.restrict(cell, digits);
            }
        }
    }

    /// Puts the clues under rules for their size.
    pub(crate) fn set_rules(&mut self, rules: Rules) {
        self.set_clues(self.grid.clone().with_rules(rules));
    }

    /// Replaces the clues by others of the same size, whose boxes may differ.
    pub(crate) fn set_clues(&mut self, clues: Grid) {
        let has_other_boxes = clues.shape() != self.grid.shape();
        self.grid = clues;
        if has_other_boxes && let Some(old) = self.progress().cloned() {
            let mut progress = Progress::new(self.grid.shape());
            for cell in old.shape().cells() {
                progress.set_entry(cell, old.entry(cell));
                progress.set_marks(cell, old.marks_in(cell));
            }
            self.set_progress(progress);
        }
    }

    pub(crate) fn grid_mut(&mut self) -> &mut Grid {
        &mut self.grid
    }

    /// Takes the player's entries from the cells of a later state that are not givens.
    pub(crate) fn set_entries(&mut self, state: &[u8]) {
        let mut progress = self.take_progress();
        for (cell, &value) in self.grid.shape().cells().zip(state) {
            let is_given = self.grid.get(cell).is_some();
            progress.set_entry(cell, Digit::new(value).filter(|_| !is_given));
        }
        self.set_progress(progress);
    }

    /// Takes the player's marks for the cells that are still empty. The list may end early.
    pub(crate) fn set_marks(&mut self, marks: &[Option<DigitSet>]) {
        let state = self.state();
        let mut progress = self.take_progress();
        for (index, cell) in state.shape().cells().enumerate() {
            let digits = marks.get(index).copied().flatten();
            progress.set_marks(cell, digits.filter(|_| state.get(cell).is_none()));
        }
        self.set_progress(progress);
    }

    /// Marks every candidate that the filled cells leave, except these. With none, it marks
    /// nothing.
    pub(crate) fn mark_all_except(&mut self, removed: &[(Cell, Digit)]) {
        if removed.is_empty() {
            return;
        }
        let state = self.state();
        let marks_in = |cell| {
            let removed_here = removed.iter().filter(|&&(place, _)| place == cell);
            Some(state.candidates(cell) - removed_here.map(|&(_, digit)| digit).collect())
        };
        self.set_marks(&state.shape().cells().map(marks_in).collect::<Vec<_>>());
    }

    pub(crate) fn set_progress(&mut self, progress: Progress) {
        self.details_mut().progress = (!progress.is_empty()).then_some(progress);
    }

    /// Keeps warnings with the record, so that they are given only if it is.
    pub(crate) fn add_warnings(&mut self, warnings: &mut Vec<ReadWarning>) {
        if !warnings.is_empty() {
            self.details_mut().warnings.append(warnings);
        }
    }

    pub(crate) fn has_warnings(&self) -> bool {
        self.details
            .as_ref()
            .is_some_and(|details| !details.warnings.is_empty())
    }

    /// The record with every cell and warning at one place, for a file that holds it packed.
    pub(crate) fn moved_to(self, place: Location) -> Self {
        let mut details = Arc::unwrap_or_clone(self.details.unwrap_or_default());
        details.locations = vec![place; self.grid.shape().cell_count()];
        details
            .warnings
            .iter_mut()
            .for_each(|warning| warning.location = place);
        Self {
            details: Some(Arc::new(details)),
            ..Self::regular(self.grid, self.symbols, place, CellSpacing::Adjacent)
        }
    }

    /// The warnings of a record from [`read_json`](crate::read::read_json). A [`Reader`](crate::Reader)
    /// has taken those of its own records.
    pub fn take_warnings(&mut self) -> Vec<ReadWarning> {
        let take = |details: &mut RecordDetails| std::mem::take(&mut details.warnings);
        self.details
            .as_mut()
            .map(Arc::make_mut)
            .map(take)
            .unwrap_or_default()
    }

    fn details_mut(&mut self) -> &mut RecordDetails {
        Arc::make_mut(self.details.get_or_insert_default())
    }

    fn take_progress(&mut self) -> Progress {
        let progress = self
            .details
            .as_mut()
            .and_then(|details| Arc::make_mut(details).progress.take());
        progress.unwrap_or_else(|| Progress::new(self.grid.shape()))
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

    /// A record of another grid of the same size, in the place and symbols of this one.
    #[must_use]
    pub fn with_grid(&self, grid: Grid) -> Self {
        let start = self.location_of(Cell::new(0, 0));
        Self::regular(grid, self.symbols, start, CellSpacing::Adjacent)
    }

    /// The same record, as if its digits had been written in other symbols.
    #[must_use]
    pub fn with_symbols(self, symbols: Symbols) -> Self {
        Self { symbols, ..self }
    }

    /// The line of the first cell.
    #[inline]
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The symbols that the file wrote the digits in.
    #[inline]
    pub fn symbols(&self) -> Symbols {
        self.symbols
    }

    /// The player's entries and marks, if the file has any.
    pub fn progress(&self) -> Option<&Progress> {
        self.details.as_ref()?.progress.as_ref()
    }

    /// The line that it was read from, if [`keep_rows`](crate::ReadOptions::keep_rows) asked for that.
    pub fn row(&self) -> Option<&Row> {
        self.details.as_ref()?.row.as_ref()
    }

    pub(crate) fn set_row(&mut self, row: Option<Row>) {
        self.details_mut().row = row;
    }

    /// The text of the answer that is to be scored. It is empty until one is set.
    pub fn answer(&self) -> &str {
        self.details.as_ref().map_or("", |details| &details.answer)
    }

    /// Pairs the puzzle with an answer.
    pub fn set_answer(&mut self, answer: String) {
        self.details_mut().answer = answer;
    }

    /// Where the file has this cell.
    ///
    /// # Panics
    ///
    /// If the cell is outside the grid.
    pub fn location_of(&self, cell: Cell) -> Location {
        let index = self.grid.shape().index_of(cell);
        if let Some(&listed) = self
            .details
            .as_ref()
            .and_then(|details| details.locations.get(index))
        {
            return listed;
        }
        let (down, right) = match self.spacing {
            CellSpacing::Adjacent => (0, index),
            CellSpacing::Drawn {
                pitch,
                box_gap,
                has_rules,
            } => (
                cell.row() + usize::from(has_rules) * (cell.row() / 3),
                usize::from(pitch) * cell.column() + usize::from(box_gap) * (cell.column() / 3),
            ),
            CellSpacing::Listed { pitch, row_gap } => (
                0,
                usize::from(pitch) * index + usize::from(row_gap) * cell.row(),
            ),
        };
        Location {
            line: self.line + down as u64,
            column: self.column as usize + right,
        }
    }
}
