//! Candidates as bit masks, and the placing of singles.

use std::sync::Arc;

use crate::bits::{has_several, lowest};
use crate::grid::{Grid, Shape};
use crate::rules::Topology;

/// A stack of boards. Each is the one below it with one more guess, and all singles placed.
pub(super) struct BoardStack {
    shape: Shape,
    topology: Arc<Topology>,
    /// For each board, every cell's candidates (none once it is filled), then every unit's missing
    /// digits.
    masks: Vec<u32>,
    /// Shared by all boards: an entry is right for any board on which that cell is filled.
    values: Vec<u8>,
    singles: Vec<u16>,
}

/// The board has no solution.
pub(super) struct DeadEnd;

impl BoardStack {
    /// A stack whose one board is ready for [`enter_givens`](Self::enter_givens).
    pub(super) fn new(grid: &Grid) -> Self {
        let shape = grid.shape();
        let topology = grid.rules().topology();
        let mut masks = Vec::with_capacity(4 * (shape.cell_count() + topology.units().len()));
        masks.extend((0..shape.cell_count()).map(|cell| grid.allowed_at(cell).bits()));
        masks.resize(
            shape.cell_count() + topology.units().len(),
            shape.digits().bits(),
        );
        let singles = Vec::with_capacity(shape.cell_count());
        Self {
            shape,
            topology: topology.clone(),
            masks,
            values: grid.values().to_vec(),
            singles,
        }
    }

    pub(super) fn enter_givens(&mut self) -> Result<(), DeadEnd> {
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
    pub(super) fn guess(&mut self, depth: usize, cell: usize, digit: u32) -> Result<(), DeadEnd> {
        let stride = self.stride();
        self.masks.truncate((depth + 1) * stride);
        self.masks.extend_from_within(depth * stride..);
        let mut board = self.board(depth + 1);
        board.cells[cell] = digit;
        board.singles.push(cell as u16);
        board.place_singles()
    }

    #[inline]
    fn board(&mut self, depth: usize) -> TopBoard<'_> {
        let start = depth * self.stride();
        let (cells, missing) = self.masks[start..].split_at_mut(self.shape.cell_count());
        self.singles.clear();
        TopBoard {
            topology: &self.topology,
            cells,
            missing,
            values: &mut self.values,
            singles: &mut self.singles,
        }
    }

    #[inline]
    fn stride(&self) -> usize {
        self.shape.cell_count() + self.topology.units().len()
    }
}

/// The board being worked on.
struct TopBoard<'a> {
    topology: &'a Topology,
    cells: &'a mut [u32],
    missing: &'a mut [u32],
    values: &'a mut [u8],
    /// Cells left with one candidate, or none, and not yet filled.
    singles: &'a mut Vec<u16>,
}

impl TopBoard<'_> {
    /// Goes through the units' masks, which is much cheaper than visiting each given's peers.
    fn enter_givens(&mut self) -> Result<(), DeadEnd> {
        for cell in (0..self.cells.len()).filter(|&cell| self.values[cell] != 0) {
            let digit = std::mem::take(&mut self.cells[cell]);
            for unit in self.topology.units_of(cell) {
                if self.missing[unit] & digit == 0 {
                    return Err(DeadEnd);
                }
                self.missing[unit] ^= digit;
            }
        }
        for cell in (0..self.cells.len()).filter(|&cell| self.values[cell] == 0) {
            for unit in self.topology.units_of(cell) {
                self.cells[cell] &= self.missing[unit];
            }
            if !has_several(self.cells[cell]) {
                self.singles.push(cell as u16);
            }
        }
        Ok(())
    }

    fn place_singles(&mut self) -> Result<(), DeadEnd> {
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

    fn place_naked_singles(&mut self) -> Result<(), DeadEnd> {
        while let Some(cell) = self.singles.pop().map(usize::from) {
            let digit = std::mem::take(&mut self.cells[cell]);
            if digit == 0 {
                return Err(DeadEnd);
            }
            self.values[cell] = lowest(digit) as u8 + 1;
            for unit in self.topology.units_of(cell) {
                self.missing[unit] &= !digit;
            }
            for peer in self.topology.peers(cell) {
                let candidates = &mut self.cells[peer];
                if *candidates & digit != 0 {
                    *candidates ^= digit;
                    if *candidates == 0 {
                        return Err(DeadEnd);
                    } else if !has_several(*candidates) {
                        self.singles.push(peer as u16);
                    }
                }
            }
        }
        Ok(())
    }

    /// Turns a unit's hidden singles into naked ones, and says whether there were any.
    #[inline]
    fn find_hidden_singles(&mut self, unit: usize) -> Result<bool, DeadEnd> {
        let cells = self.topology.cells_of(unit);
        let (mut once, mut twice) = (0, 0);
        for &cell in cells {
            twice |= once & self.cells[usize::from(cell)];
            once |= self.cells[usize::from(cell)];
        }
        if once != self.missing[unit] {
            return Err(DeadEnd);
        } else if once == twice {
            return Ok(false);
        }
        for &cell in cells {
            let hidden = self.cells[usize::from(cell)] & !twice;
            if has_several(hidden) {
                return Err(DeadEnd);
            } else if hidden != 0 {
                self.cells[usize::from(cell)] = hidden;
                self.singles.push(cell);
            }
        }
        Ok(true)
    }
}
