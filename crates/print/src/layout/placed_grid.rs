//! The measures of one grid on a page.

use ninefold_core::grid::{Cell, Shape};
use ninefold_formats::native::Symbols;

use crate::path::{PagePoint, Rect};

/// A grid's place on the page. Its border lies wholly inside the square.
#[derive(Clone, Copy)]
pub(crate) struct PlacedGrid {
    pub(crate) square: Rect,
    pub(crate) shape: Shape,
    pub(crate) symbols: Symbols,
}

impl PlacedGrid {
    /// The side of a cell.
    pub(crate) fn cell(self) -> f32 {
        (self.square.width - self.thick_line()) / self.shape.side() as f32
    }

    pub(crate) fn digit_size(self) -> f32 {
        self.cell() * self.size_in_cell()
    }

    pub(crate) fn candidate_size(self) -> f32 {
        (self.candidate_step() * self.size_in_cell() * 1.25).min(self.cell() / 4.0)
    }

    /// The candidates of a cell stand in a square of this many columns.
    pub(crate) fn candidate_columns(self) -> usize {
        (self.shape.side() - 1).isqrt() + 1
    }

    /// The size of type for each point of a cell's side. Two-figure numbers need more room.
    fn size_in_cell(self) -> f32 {
        if self.symbols == Symbols::Numbers && self.shape.side() > 9 {
            0.56
        } else {
            0.66
        }
    }

    pub(crate) fn thick_line(self) -> f32 {
        (self.square.width / self.shape.side() as f32 * 0.08).clamp(1.2, 3.2)
    }

    pub(crate) fn candidate_step(self) -> f32 {
        self.cell() * 0.88 / self.candidate_columns() as f32
    }

    pub(crate) fn origin(self) -> PagePoint {
        PagePoint {
            x: self.square.left + self.thick_line() / 2.0,
            y: self.square.top + self.thick_line() / 2.0,
        }
    }

    pub(crate) fn centre(self, cell: Cell) -> PagePoint {
        let origin = self.origin();
        PagePoint {
            x: origin.x + (cell.column() as f32 + 0.5) * self.cell(),
            y: origin.y + (cell.row() as f32 + 0.5) * self.cell(),
        }
    }
}
