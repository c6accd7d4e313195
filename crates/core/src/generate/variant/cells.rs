//! Sets of cells, and which cells touch.

use crate::cell_set::CellSet;
use crate::generate::Random;
use crate::grid::Shape;

/// A set of the cells of a grid up to 16x16.
pub(super) type Cells = CellSet<4>;

impl Cells {
    pub(super) fn all(shape: Shape) -> Self {
        (0..shape.cell_count()).collect()
    }

    /// One of the cells, at random.
    pub(super) fn pick(self, random: &mut Random) -> Option<usize> {
        self.iter().nth(random.below(self.len()))
    }
}

/// The steps to the cells that share an edge with a cell.
pub(super) const STRAIGHT_STEPS: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

/// By cell, the cells that share an edge with it.
pub(super) struct Neighbours(Vec<Cells>);

impl Neighbours {
    pub(super) fn new(shape: Shape) -> Self {
        let of_cell = |cell| {
            let others = STRAIGHT_STEPS
                .iter()
                .filter_map(|&step| shape.step(cell, step));
            others.map(|other| shape.index_of(other)).collect()
        };
        Self(shape.cells().map(of_cell).collect())
    }

    pub(super) fn of(&self, cell: usize) -> Cells {
        self.0[cell]
    }

    /// The other cells that share an edge with some of these.
    pub(super) fn around(&self, cells: Cells) -> Cells {
        cells
            .iter()
            .fold(Cells::EMPTY, |all, cell| all | self.0[cell])
            - cells
    }

    pub(super) fn are_connected(&self, cells: Cells) -> bool {
        let mut newest = cells.first().map_or(Cells::EMPTY, Cells::only);
        let mut unreached = cells;
        while !newest.is_empty() {
            unreached = unreached - newest;
            newest = self.around(newest) & unreached;
        }
        unreached.is_empty()
    }

    /// How many edges lie between two of these cells. A more compact set has more.
    pub(super) fn inner_edges(&self, cells: Cells) -> usize {
        let ends = cells.iter().map(|cell| (self.0[cell] & cells).len());
        ends.sum::<usize>() / 2
    }
}
