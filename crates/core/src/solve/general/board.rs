//! Candidates as bit masks, and the placing of singles.

use super::at_most_one;
use crate::bits::lowest;
use crate::grid::{Grid, Layout, Shape};

/// A stack of boards. Each is the one below it with one more guess, and all singles placed.
pub(super) struct Boards {
    shape: Shape,
    layout: &'static Layout,
    /// For each board, every cell's candidates (none once it is filled), then every unit's missing digits.
    masks: Vec<u32>,
    /// Shared by all boards: an entry is right for any board on which that cell is filled.
    values: Vec<u8>,
    singles: Vec<u16>,
}

/// The board has no solution.
pub(super) struct Contradiction;

impl Boards {
    /// A stack whose one board is ready for [`enter_givens`](Self::enter_givens).
    pub(super) fn new(grid: &Grid) -> Self {
        let shape = grid.shape();
        let layout = Layout::of(shape);
        let mut masks = Vec::with_capacity(4 * (shape.cell_count() + layout.unit_count()));
        masks.extend((0..shape.cell_count()).map(|cell| grid.allowed_at(cell).bits()));
        masks.resize(
            shape.cell_count() + layout.unit_count(),
            shape.digits().bits(),
        );
        let singles = Vec::with_capacity(shape.cell_count());
        Self {
            shape,
            layout,
            masks,
            values: grid.values().to_vec(),
            singles,
        }
    }

    pub(super) fn enter_givens(&mut self) -> Result<(), Contradiction> {
        let mut board = self.board(0);
        board.enter_givens()?;
        board.place_singles()
    }

    /// The candidates of each cell on the board at this depth. A filled cell has none.
    #[inline]
    pub(super) fn candidates(&self, depth: usize) -> &[u32] {
        &self.masks[depth * self.stride()..][..self.shape.cell_count()]
    }

    /// The cells' values, which are a solution when the newest board is full.
    pub(super) fn values(&self) -> &[u8] {
        &self.values
    }

    /// Makes the board at `depth + 1` by putting a digit, given as a bit, on the board at `depth`.
    pub(super) fn guess(
        &mut self,
        depth: usize,
        cell: usize,
        digit: u32,
    ) -> Result<(), Contradiction> {
        let stride = self.stride();
        self.masks.truncate((depth + 1) * stride);
        self.masks.extend_from_within(depth * stride..);
        let mut board = self.board(depth + 1);
        board.cells[cell] = digit;
        board.singles.push(cell as u16);
        board.place_singles()
    }

    #[inline]
    fn board(&mut self, depth: usize) -> Board<'_> {
        let start = depth * self.stride();
        let (cells, missing) = self.masks[start..].split_at_mut(self.shape.cell_count());
        self.singles.clear();
        Board {
            layout: self.layout,
            cells,
            missing,
            values: &mut self.values,
            singles: &mut self.singles,
        }
    }

    #[inline]
    fn stride(&self) -> usize {
        self.shape.cell_count() + self.layout.unit_count()
    }
}

/// The board being worked on.
struct Board<'a> {
    layout: &'a Layout,
    cells: &'a mut [u32],
    missing: &'a mut [u32],
    values: &'a mut [u8],
    /// Cells left with one candidate, or none, and not yet filled.
    singles: &'a mut Vec<u16>,
}

impl Board<'_> {
    /// Goes through the units' masks, which is much cheaper than visiting each given's peers.
    fn enter_givens(&mut self) -> Result<(), Contradiction> {
        for cell in (0..self.cells.len()).filter(|&cell| self.values[cell] != 0) {
            let digit = std::mem::take(&mut self.cells[cell]);
            for unit in self.layout.units_of(cell).map(usize::from) {
                if self.missing[unit] & digit == 0 {
                    return Err(Contradiction);
                }
                self.missing[unit] ^= digit;
            }
        }
        for cell in (0..self.cells.len()).filter(|&cell| self.values[cell] == 0) {
            let [row, column, box_] = self
                .layout
                .units_of(cell)
                .map(|unit| self.missing[usize::from(unit)]);
            self.cells[cell] &= row & column & box_;
            if at_most_one(self.cells[cell]) {
                self.singles.push(cell as u16);
            }
        }
        Ok(())
    }

    fn place_singles(&mut self) -> Result<(), Contradiction> {
        self.place_naked_singles()?;
        let (mut unit, mut unchanged) = (0, 0);
        while unchanged < self.missing.len() {
            unchanged += 1;
            if self.missing[unit] != 0 && self.find_hidden_singles(unit)? {
                self.place_naked_singles()?;
                unchanged = 0;
            }
            unit = if unit + 1 == self.missing.len() {
                0
            } else {
                unit + 1
            };
        }
        Ok(())
    }

    fn place_naked_singles(&mut self) -> Result<(), Contradiction> {
        while let Some(cell) = self.singles.pop().map(usize::from) {
            let digit = std::mem::take(&mut self.cells[cell]);
            if digit == 0 {
                return Err(Contradiction);
            }
            self.values[cell] = lowest(digit) as u8 + 1;
            for unit in self.layout.units_of(cell) {
                self.missing[usize::from(unit)] &= !digit;
            }
            for &peer in self.layout.peers(cell) {
                let candidates = &mut self.cells[usize::from(peer)];
                if *candidates & digit != 0 {
                    *candidates ^= digit;
                    if *candidates == 0 {
                        return Err(Contradiction);
                    } else if at_most_one(*candidates) {
                        self.singles.push(peer);
                    }
                }
            }
        }
        Ok(())
    }

    /// Turns a unit's hidden singles into naked ones, and says whether there were any.
    #[inline]
    fn find_hidden_singles(&mut self, unit: usize) -> Result<bool, Contradiction> {
        let cells = self.layout.cells_of(unit);
        let (mut once, mut twice) = (0, 0);
        for &cell in cells {
            twice |= once & self.cells[usize::from(cell)];
            once |= self.cells[usize::from(cell)];
        }
        if once != self.missing[unit] {
            return Err(Contradiction);
        } else if once == twice {
            return Ok(false);
        }
        for &cell in cells {
            let hidden = self.cells[usize::from(cell)] & !twice;
            if !at_most_one(hidden) {
                return Err(Contradiction);
            } else if hidden != 0 {
                self.cells[usize::from(cell)] = hidden;
                self.singles.push(cell);
            }
        }
        Ok(true)
    }
}
