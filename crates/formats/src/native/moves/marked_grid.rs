use ninefold_core::grid::{Cell, Digit, DigitSet, Grid, Shape};

use super::edit::{Change, Edit, Move};
use crate::native::cells::restriction;

/// All that one cell holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MarkedCell {
    /// The given or the entry.
    pub digit: Option<Digit>,
    /// The corner marks, which stay beneath an entry.
    pub corner: DigitSet,
    /// The centre marks, which stay beneath an entry.
    pub centre: DigitSet,
    /// 0 is no colour.
    pub colour: u8,
}

/// A puzzle after some moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkedGrid {
    shape: Shape,
    cells: Vec<MarkedCell>,
    restarted_at: u64,
}

impl MarkedGrid {
    /// The grid before any move. Clues that are pencil marks start as centre marks.
    pub fn new(clues: &Grid) -> Self {
        let shape = clues.shape();
        let start = |cell| MarkedCell {
            digit: clues.get(cell),
            centre: restriction(clues, cell).unwrap_or_default(),
            ..MarkedCell::default()
        };
        Self {
            shape,
            cells: shape.cells().map(start).collect(),
            restarted_at: 0,
        }
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> &[MarkedCell] {
        &self.cells
    }

    /// The milliseconds played before the last restart.
    pub fn restarted_at(&self) -> u64 {
        self.restarted_at
    }

    /// One cell.
    ///
    /// # Panics
    ///
    /// If the cell is outside the grid.
    pub fn at(&self, cell: Cell) -> &MarkedCell {
        &self.cells[self.shape.index_of(cell)]
    }

    fn at_mut(&mut self, cell: Cell) -> &mut MarkedCell {
        &mut self.cells[self.shape.index_of(cell)]
    }

    /// The digits that the clues and the entries around a cell leave for it.
    pub fn legal(&self, clues: &Grid, cell: Cell) -> DigitSet {
        clues.allowed(cell)
            - clues
                .rules()
                .peers(cell)
                .filter_map(|peer| self.at(peer).digit)
                .collect()
    }

    /// Whether any digit differs from the solution's.
    pub fn has_wrong_digit(&self, solution: &Grid) -> bool {
        let mut pairs = self.cells.iter().zip(solution.values());
        pairs.any(|(marked, &answer)| marked.digit.is_some_and(|digit| digit.get() != answer))
    }

    /// Makes a move.
    pub fn apply<'a>(&mut self, clues: &Grid, edits: impl IntoIterator<Item = &'a Edit>) {
        for edit in edits {
            match edit {
                Edit::Cells(change, cells) => cells
                    .iter()
                    .for_each(|&cell| self.change(clues, *change, cell)),
                Edit::Fill => self.fill(clues),
                Edit::Restart(played) => {
                    *self = Self {
                        restarted_at: *played,
                        ..Self::new(clues)
                    }
                }
            }
        }
    }

    /// Makes many moves. It goes over the whole grid at most twice: for the last restart and the last fill.
    pub fn replay(&mut self, clues: &Grid, moves: &[Move]) {
        let edits: Vec<&Edit> = moves.iter().flatten().collect();
        let is_restart = |edit: &&Edit| matches!(edit, Edit::Restart(_));
        let start = edits.iter().rposition(is_restart).unwrap_or(0);
        let mut runs = edits[start..].split(|edit| **edit == Edit::Fill).peekable();
        self.apply(clues, runs.next().unwrap_or_default().iter().copied());
        while let Some(run) = runs.next() {
            if runs.peek().is_none() {
                self.fill(clues);
            } else {
                // The next fill overwrites this one, except in the cells that get a digit meanwhile.
                for &cell in run.iter().flat_map(|edit| edit.entered_cells()) {
                    if self.at(cell).digit.is_none() {
                        self.at_mut(cell).centre = self.legal(clues, cell);
                    }
                }
            }
            self.apply(clues, run.iter().copied());
        }
    }

    fn change(&mut self, clues: &Grid, change: Change, cell: Cell) {
        let marked = self.at_mut(cell);
        match change {
            Change::Paint(colour) => marked.colour = colour,
            _ if clues.get(cell).is_some() => {}
            Change::Put(digit) => marked.digit = Some(digit),
            Change::PutAndClear(digit) => {
                marked.digit = Some(digit);
                for peer in clues.rules().peers(cell) {
                    let peer = self.at_mut(peer);
                    peer.corner.remove(digit);
                    peer.centre.remove(digit);
                }
            }
            Change::EraseDigit => marked.digit = None,
            Change::AddCorner(digit) => marked.corner.insert(digit),
            Change::RemoveCorner(digit) => marked.corner.remove(digit),
            Change::AddCentre(digit) => marked.centre.insert(digit),
            Change::RemoveCentre(digit) => marked.centre.remove(digit),
            Change::EraseMarks => (marked.corner, marked.centre) = Default::default(),
        }
    }

    fn fill(&mut self, clues: &Grid) {
        if clues.rules().is_classic() {
            return self.fill_by_units(clues);
        }
        for cell in self.shape.cells() {
            if self.at(cell).digit.is_none() {
                self.at_mut(cell).centre = self.legal(clues, cell);
            }
        }
    }

    /// Where all peers share a unit, it is quicker to gather each unit's digits once.
    fn fill_by_units(&mut self, clues: &Grid) {
        let (shape, rules) = (self.shape, clues.rules());
        let mut taken = vec![DigitSet::EMPTY; shape.cell_count()];
        for unit in rules.units() {
            let digits: DigitSet = rules
                .cells_of(unit)
                .filter_map(|cell| self.at(cell).digit)
                .collect();
            for index in rules.cells_of(unit).map(|cell| shape.index_of(cell)) {
                taken[index] = taken[index] | digits;
            }
        }
        for ((cell, marked), taken) in shape.cells().zip(&mut self.cells).zip(taken) {
            if marked.digit.is_none() {
                marked.centre = clues.allowed(cell) - taken;
            }
        }
    }
}
