use super::triad::ALL_DIGITS;
use super::unroll::for_each_cell;
use crate::grid::{DigitSet, Grid, Shape};

/// The cells of a 9x9 grid in reading order, with 0 for a blank.
pub(crate) type Values = [u8; 81];

/// The candidates of one 9x9 grid, laid out for vector code.
///
/// There is one vector of 16 lanes for each of the nine places in a box, and the box picks the
/// lane:
///
/// ```text
/// lane  0 1 2 3   4 5 6 7   8 9 10 11   12..16
/// box   1 2 3 -   4 5 6 -   7 8  9  -   -
/// ```
///
/// So a triad is three whole vectors, and the rest of its line is a rotation of lanes. The unused
/// lanes are always 0.
#[derive(Clone)]
#[repr(align(32))]
pub(super) struct PackedBoard(pub(super) [[u16; 16]; 9]);

/// One bit for each lane that holds a box.
pub(super) const BOX_LANES: u64 = 0x777;

/// Each cell's vector and lane.
const SLOTS: [(u8, u8); 81] = {
    let mut slots = [(0, 0); 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        slots[cell as usize] = (row % 3 * 3 + column % 3, row / 3 * 4 + column / 3);
        cell += 1;
    }
    slots
};

/// Each slot's cell.
pub(super) const CELL_OF_SLOT: [[u16; 16]; 9] = {
    let mut cells = [[0; 16]; 9];
    let mut cell = 0;
    while cell < 81 {
        cells[SLOTS[cell].0 as usize][SLOTS[cell].1 as usize] = cell as u16;
        cell += 1;
    }
    cells
};

/// The candidates of a cell with each value. It has 256 entries so that no index needs a check.
pub(super) const CANDIDATES_OF_VALUE: [u16; 256] = {
    let mut table = [ALL_DIGITS; 256];
    let mut value = 1;
    while value <= 9 {
        table[value] = 1 << (value - 1);
        value += 1;
    }
    table
};

impl PackedBoard {
    pub(super) fn of(grid: &Grid) -> Self {
        match grid.unrestricted_9x9_values() {
            Some(givens) => Self::of_givens(givens),
            None => Self::from_fn(|cell| grid.allowed_at(cell).bits() as u16),
        }
    }

    pub(super) fn of_givens(givens: &Values) -> Self {
        Self::from_fn(|cell| CANDIDATES_OF_VALUE[usize::from(givens[cell])])
    }

    #[inline(always)]
    pub(super) fn from_fn(candidates: impl Fn(usize) -> u16) -> Self {
        let mut board = Self([[0; 16]; 9]);
        for_each_cell(|cell| board.set(cell, candidates(cell)));
        board
    }

    #[inline(always)]
    pub(super) fn get(&self, cell: usize) -> u16 {
        let (vector, lane) = SLOTS[cell];
        self.0[usize::from(vector)][usize::from(lane)]
    }

    #[inline(always)]
    pub(super) fn set(&mut self, cell: usize, candidates: u16) {
        let (vector, lane) = SLOTS[cell];
        self.0[usize::from(vector)][usize::from(lane)] = candidates;
    }

    /// Takes the lowest candidate out of a cell, and returns it.
    #[inline(always)]
    pub(super) fn take_lowest(&mut self, cell: usize) -> u16 {
        let candidates = self.get(cell);
        let rest = candidates & candidates.wrapping_sub(1);
        self.set(cell, rest);
        candidates ^ rest
    }

    /// Splits the solutions in two. Those with the cell's lowest candidate go to the returned
    /// board.
    pub(super) fn split(&mut self, cell: usize) -> Self {
        let lowest = self.take_lowest(cell);
        let mut first = self.clone();
        first.set(cell, lowest);
        first
    }

    /// Like [`split`](Self::split), but the first part also stands for the digits that are
    /// interchangeable with the lowest. Each part comes with the number that it stands for.
    pub(super) fn split_up_to_relabelling(mut self, cell: usize) -> [(Self, u128); 2] {
        let candidates = self.get(cell);
        let alike = self.interchangeable_with(candidates & candidates.wrapping_neg());
        let first = self.split(cell);
        self.set(cell, candidates & !alike);
        [(first, alike.count_ones().into()), (self, 1)]
    }

    /// The digits that are candidates in just the same cells as this one, itself included.
    /// Exchanging any two of them turns a solution into a solution.
    pub(super) fn interchangeable_with(&self, digit: u16) -> u16 {
        (0..81)
            .map(|cell| self.get(cell))
            .fold(ALL_DIGITS, |alike, set| {
                alike & if set & digit == 0 { !set } else { set }
            })
    }

    pub(super) fn is_open(&self, cell: usize) -> bool {
        self.get(cell).count_ones() > 1
    }

    pub(super) fn first_open_cell(&self) -> Option<usize> {
        (0..81).find(|&cell| self.is_open(cell))
    }

    /// The same candidates, for the general solver.
    pub(super) fn to_grid(&self) -> Grid {
        let mut grid = Grid::empty(Shape::CLASSIC);
        for (index, cell) in Shape::CLASSIC.cells().enumerate() {
            grid.restrict(cell, DigitSet::from_bits(self.get(index).into()));
        }
        grid
    }
}
