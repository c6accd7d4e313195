use std::collections::BTreeSet;

use ninefold_core::grid::{Cell, Shape};

/// The cursor, and any other cells that the next action applies to.
#[derive(Clone, Debug)]
pub(super) struct Selection {
    pub cursor: Cell,
    others: BTreeSet<Cell>,
}

impl Selection {
    pub fn only(cursor: Cell) -> Self {
        Self {
            cursor,
            others: BTreeSet::new(),
        }
    }

    pub fn extend_to(&mut self, cell: Cell) {
        self.others
            .insert(std::mem::replace(&mut self.cursor, cell));
        self.others.remove(&cell);
    }

    /// Adds a cell, or takes it out again.
    pub fn toggle(&mut self, cell: Cell) {
        if cell == self.cursor {
            self.cursor = self.others.pop_last().unwrap_or(cell);
        } else if !self.others.remove(&cell) {
            self.extend_to(cell);
        }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        cell == self.cursor || self.others.contains(&cell)
    }

    pub fn is_several(&self) -> bool {
        !self.others.is_empty()
    }

    pub fn indexes(&self, shape: Shape) -> Vec<usize> {
        self.others
            .iter()
            .chain([&self.cursor])
            .map(|&cell| shape.index_of(cell))
            .collect()
    }
}
