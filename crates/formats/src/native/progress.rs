//! What a player has added to a puzzle's clues.

use ninefold_core::grid::{Cell, Digit, DigitSet, Grid, Puzzle, Shape};
use ninefold_core::logic::Position;

use super::cells::restriction;
use super::moves::{self, COLOURS, Change, Edit, MarkedGrid, Move, NotationError};

/// What a player has added to the clues, with no history. It may be wrong.
///
/// Files, links and games all exchange this type. A method that takes a cell panics if the cell is
/// outside the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    shape: Shape,
    cells: Vec<CellProgress>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct CellProgress {
    entry: Option<Digit>,
    centre: CentreMarks,
    corner: DigitSet,
    /// 0 is no colour.
    colour: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum CentreMarks {
    /// The cell shows the pencil marks that are its clue, if it has any.
    #[default]
    Untouched,
    /// The player holds that only these digits can go here. A file may say that none can.
    Candidates(DigitSet),
    /// The player erased the marks that are the cell's clue, which rules nothing out.
    Erased,
}

impl Progress {
    /// No progress.
    pub fn new(shape: Shape) -> Self {
        Self {
            shape,
            cells: vec![CellProgress::default(); shape.cell_count()],
        }
    }

    /// What shows on a marked grid beyond its clues. Marks that an entry hides are left out.
    pub fn shown_on(grid: &MarkedGrid, clues: &Grid) -> Self {
        let shape = clues.shape();
        let progress_in = |cell| {
            let shown = grid.at(cell);
            let mut progress = CellProgress {
                entry: shown.digit.filter(|_| clues.get(cell).is_none()),
                colour: shown.colour,
                ..CellProgress::default()
            };
            if shown.digit.is_none() {
                progress.corner = shown.corner;
                progress.centre = match shown.centre {
                    marks if marks == restriction(clues, cell).unwrap_or_default() => {
                        CentreMarks::Untouched
                    }
                    marks if marks.is_empty() => CentreMarks::Erased,
                    marks => CentreMarks::Candidates(marks),
                };
            }
            progress
        };
        Self {
            shape,
            cells: shape.cells().map(progress_in).collect(),
        }
    }

    /// The shape of the puzzle.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Whether the player has added nothing.
    pub fn is_empty(&self) -> bool {
        self.cells
            .iter()
            .all(|cell| *cell == CellProgress::default())
    }

    /// Enters a digit in a cell that has no given, or takes the entry away.
    pub fn set_entry(&mut self, cell: Cell, entry: Option<Digit>) {
        self.cells[self.shape.index_of(cell)].entry = entry;
    }

    /// Notes the candidates of an empty cell, or takes the note away.
    pub fn set_marks(&mut self, cell: Cell, marks: Option<DigitSet>) {
        self.cells[self.shape.index_of(cell)].centre =
            marks.map_or(CentreMarks::Untouched, CentreMarks::Candidates);
    }

    /// Takes away all that was added to a cell.
    pub fn clear(&mut self, cell: Cell) {
        self.cells[self.shape.index_of(cell)] = CellProgress::default();
    }

    /// The digit that the player entered in a cell.
    pub fn entry(&self, cell: Cell) -> Option<Digit> {
        self.at(cell).entry
    }

    /// The digits that the player entered, in reading order.
    pub fn entries(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.shape
            .cells()
            .filter_map(|cell| Some((cell, self.entry(cell)?)))
    }

    /// The candidates noted in a cell.
    pub fn marks_in(&self, cell: Cell) -> Option<DigitSet> {
        match self.at(cell).centre {
            CentreMarks::Candidates(digits) => Some(digits),
            CentreMarks::Untouched | CentreMarks::Erased => None,
        }
    }

    /// The candidates noted in empty cells, in reading order. Cells with no note are left out.
    pub fn marks(&self) -> impl Iterator<Item = (Cell, DigitSet)> {
        self.shape
            .cells()
            .filter_map(|cell| Some((cell, self.marks_in(cell)?)))
    }

    /// Whether there are corner marks or colours, which a link holds and no file does.
    pub fn has_annotations(&self) -> bool {
        self.cells
            .iter()
            .any(|cell| !cell.corner.is_empty() || cell.colour != 0)
    }

    /// Where the player stands, as hints and explanations start from it.
    pub fn position(&self, puzzle: &Puzzle) -> Position {
        let mut position = Position::new(puzzle);
        for (cell, digit) in self.entries() {
            position.enter(cell, Some(digit));
        }
        for (cell, digits) in self.marks() {
            position.keep_only(cell, digits);
        }
        position
    }

    /// The moves that lead here from the bare clues: one, or none if there is nothing to change.
    pub fn to_moves(&self, clues: &Grid) -> Vec<Move> {
        let mut edits = Move::new();
        let mut add = |change, applies: &dyn Fn(Cell) -> bool| {
            let cells = self.shape.cells().filter(|&cell| applies(cell));
            edits.extend(Edit::of_cells(change, cells.collect()));
        };
        let start = MarkedGrid::new(clues);
        let before = |cell| start.at(cell).centre;
        let after = |cell| match self.at(cell).centre {
            CentreMarks::Untouched => before(cell),
            CentreMarks::Candidates(digits) => digits,
            CentreMarks::Erased => DigitSet::EMPTY,
        };
        for digit in self.shape.digits().iter() {
            add(Change::Put(digit), &|cell| self.entry(cell) == Some(digit));
            add(Change::AddCorner(digit), &|cell| {
                self.at(cell).corner.contains(digit)
            });
            add(Change::AddCentre(digit), &|cell| {
                (after(cell) - before(cell)).contains(digit)
            });
            add(Change::RemoveCentre(digit), &|cell| {
                (before(cell) - after(cell)).contains(digit)
            });
        }
        for colour in 1..=COLOURS {
            add(Change::Paint(colour), &|cell| {
                self.at(cell).colour == colour
            });
        }
        if edits.is_empty() {
            Vec::new()
        } else {
            vec![edits]
        }
    }

    /// The value of a link's `s`.
    pub(super) fn to_notation(&self, clues: &Grid) -> String {
        moves::write(self.shape, &self.to_moves(clues))
    }

    /// Reads the value of a link's `s`. A restart is refused, since it would set a clock.
    pub(super) fn from_notation(clues: &Grid, text: &str) -> Result<Self, NotationError> {
        let mut grid = MarkedGrid::new(clues);
        for (index, edits) in moves::read(clues.shape(), text)?.iter().enumerate() {
            if edits.iter().any(|edit| matches!(edit, Edit::Restart(_))) {
                return Err(NotationError::Move(index + 1));
            }
            grid.apply(clues, edits);
        }
        Ok(Self::shown_on(&grid, clues))
    }

    fn at(&self, cell: Cell) -> &CellProgress {
        &self.cells[self.shape.index_of(cell)]
    }
}
