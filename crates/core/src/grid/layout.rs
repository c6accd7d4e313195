use std::sync::OnceLock;

use super::Shape;

/// A shape's units as tables, so that solvers and techniques need no arithmetic on boxes.
///
/// Cells are indexes in reading order. Units are indexes into [`Shape::units`].
#[derive(Debug)]
pub(crate) struct Layout {
    unit_cells: Vec<Vec<u16>>,
    cell_units: Vec<[u8; 3]>,
    peers: Vec<Vec<u16>>,
}

/// Neither side of a box can pass this, since the other is at least 2.
const MAX_BOX_SIDE: usize = Shape::MAX_SIDE / 2;

impl Layout {
    /// The tables of a shape, built on first use.
    pub(crate) fn of(shape: Shape) -> &'static Self {
        static LAYOUTS: [[OnceLock<Layout>; MAX_BOX_SIDE]; MAX_BOX_SIDE] =
            [const { [const { OnceLock::new() }; MAX_BOX_SIDE] }; MAX_BOX_SIDE];
        LAYOUTS[shape.box_height() - 1][shape.box_width() - 1].get_or_init(|| Self::build(shape))
    }

    fn build(shape: Shape) -> Self {
        let unit_cells: Vec<Vec<u16>> = shape
            .units()
            .map(|unit| {
                shape
                    .cells_of(unit)
                    .map(|cell| shape.index_of(cell) as u16)
                    .collect()
            })
            .collect();
        let mut cell_units = vec![[0; 3]; shape.cell_count()];
        let mut peers = vec![Vec::new(); shape.cell_count()];
        for (unit, cells) in unit_cells.iter().enumerate() {
            for &cell in cells {
                cell_units[usize::from(cell)][unit / shape.side()] = unit as u8;
                peers[usize::from(cell)].extend(cells.iter().filter(|&&other| other != cell));
            }
        }
        for list in &mut peers {
            list.sort_unstable();
            list.dedup();
        }
        Self {
            unit_cells,
            cell_units,
            peers,
        }
    }

    #[inline]
    pub(crate) fn unit_count(&self) -> usize {
        self.unit_cells.len()
    }

    /// The cells of a unit, in reading order.
    #[inline]
    pub(crate) fn cells_of(&self, unit: usize) -> &[u16] {
        &self.unit_cells[unit]
    }

    /// The row, column and box of a cell.
    #[inline]
    pub(crate) fn units_of(&self, cell: usize) -> [u8; 3] {
        self.cell_units[cell]
    }

    /// The other cells that share a unit with this one, in reading order.
    #[inline]
    pub(crate) fn peers(&self, cell: usize) -> &[u16] {
        &self.peers[cell]
    }
}
