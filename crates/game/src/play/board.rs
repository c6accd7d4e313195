use ninefold_core::grid::{Cell, Digit, DigitSet, Grid, Shape};

use super::edit::{Change, Edit};

/// What the player has written in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Square {
    pub digit: Option<Digit>,
    pub corner: DigitSet,
    pub centre: DigitSet,
    pub colour: u8,
}

/// The position after some moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Board {
    shape: Shape,
    pub squares: Vec<Square>,
    /// The milliseconds played before the last restart.
    pub restarted_at: u64,
}

impl Board {
    /// Clues that are pencil marks start as centre marks.
    pub fn new(clues: &Grid) -> Self {
        let shape = clues.shape();
        let square = |cell| match (clues.get(cell), clues.allowed(cell)) {
            (None, centre) if centre != shape.digits() => Square { centre, ..Square::default() },
            (digit, _) => Square { digit, ..Square::default() },
        };
        Self { shape, squares: shape.cells().map(square).collect(), restarted_at: 0 }
    }

    pub fn at(&self, cell: Cell) -> &Square {
        &self.squares[self.shape.index_of(cell)]
    }

    fn at_mut(&mut self, cell: Cell) -> &mut Square {
        &mut self.squares[self.shape.index_of(cell)]
    }

    /// The digits that the clues and the entries around a cell leave for it.
    pub fn legal(&self, clues: &Grid, cell: Cell) -> DigitSet {
        clues.allowed(cell) - self.shape.peers(cell).filter_map(|peer| self.at(peer).digit).collect()
    }

    pub fn has_wrong_digit(&self, solution: &Grid) -> bool {
        let mut pairs = self.squares.iter().zip(solution.values());
        pairs.any(|(square, &answer)| square.digit.is_some_and(|digit| digit.get() != answer))
    }

    pub fn apply(&mut self, clues: &Grid, edits: &[Edit]) {
        for edit in edits {
            match edit {
                Edit::Cells(change, cells) => {
                    cells.iter().for_each(|&cell| self.change(clues, *change, cell))
                }
                Edit::Fill => self.fill(clues),
                Edit::Restart(played) => *self = Self { restarted_at: *played, ..Self::new(clues) },
            }
        }
    }

    fn change(&mut self, clues: &Grid, change: Change, cell: Cell) {
        let square = self.at_mut(cell);
        match change {
            Change::Paint(colour) => square.colour = colour,
            _ if clues.get(cell).is_some() => {}
            Change::Put(digit) => square.digit = Some(digit),
            Change::PutAndClear(digit) => {
                square.digit = Some(digit);
                for peer in self.shape.peers(cell) {
                    let peer = self.at_mut(peer);
                    peer.corner.remove(digit);
                    peer.centre.remove(digit);
                }
            }
            Change::EraseDigit => square.digit = None,
            Change::AddCorner(digit) => square.corner.insert(digit),
            Change::RemoveCorner(digit) => square.corner.remove(digit),
            Change::AddCentre(digit) => square.centre.insert(digit),
            Change::RemoveCentre(digit) => square.centre.remove(digit),
            Change::EraseMarks => (square.corner, square.centre) = Default::default(),
        }
    }

    /// Gathers each unit's digits once, so that a save full of fills still replays fast.
    fn fill(&mut self, clues: &Grid) {
        let shape = self.shape;
        let mut taken = vec![DigitSet::EMPTY; shape.cell_count()];
        for unit in shape.units() {
            let digits: DigitSet = shape.cells_of(unit).filter_map(|cell| self.at(cell).digit).collect();
            for index in shape.cells_of(unit).map(|cell| shape.index_of(cell)) {
                taken[index] = taken[index] | digits;
            }
        }
        for ((cell, square), taken) in shape.cells().zip(&mut self.squares).zip(taken) {
            if square.digit.is_none() {
                square.centre = clues.allowed(cell) - taken;
            }
        }
    }
}
