use std::ops::Range;
use std::sync::OnceLock;

use super::bits::{bits, has};
use crate::grid::{Layout, Shape, Unit};

/// How a shape's cells and units meet, as masks of places.
///
/// Cells and units are numbered as in [`Layout`]. A *place* is a cell's index within a unit, so a
/// place in a row is a column number and a place in a column is a row number.
#[derive(Debug)]
pub(crate) struct Geometry {
    shape: Shape,
    side: usize,
    layout: &'static Layout,
    /// By unit, then place.
    cells: Vec<u16>,
    /// By cell: its row, column and box, each with the cell's place there.
    homes: Vec<[(u8, u8); 3]>,
    /// By cell, then unit: the places that see the cell.
    seen: Vec<u32>,
    /// By unit, then other unit: the places of the first that lie in the second.
    shared: Vec<u32>,
}

impl Geometry {
    /// The tables of a shape, built on first use.
    pub(crate) fn of(shape: Shape) -> &'static Self {
        const SIDES: usize = Shape::MAX_SIDE / 2;
        static TABLES: [OnceLock<Geometry>; SIDES * SIDES] =
            [const { OnceLock::new() }; SIDES * SIDES];
        TABLES[(shape.box_height() - 1) * SIDES + shape.box_width() - 1]
            .get_or_init(|| Self::build(shape))
    }

    fn build(shape: Shape) -> Self {
        let (side, layout) = (shape.side(), Layout::of(shape));
        let units = layout.unit_count();
        let mut homes = vec![[(0, 0); 3]; shape.cell_count()];
        let mut seen = vec![0; shape.cell_count() * units];
        let mut shared = vec![0; units * units];
        for unit in 0..units {
            for (place, cell) in layout
                .cells_of(unit)
                .iter()
                .map(|&cell| usize::from(cell))
                .enumerate()
            {
                homes[cell][unit / side] = (unit as u8, place as u8);
                for &peer in layout.peers(cell) {
                    seen[usize::from(peer) * units + unit] |= 1 << place;
                }
                for other in layout.units_of(cell) {
                    shared[unit * units + usize::from(other)] |= 1 << place;
                }
            }
        }
        let cells = (0..units)
            .flat_map(|unit| layout.cells_of(unit))
            .copied()
            .collect();
        Self {
            shape,
            side,
            layout,
            cells,
            homes,
            seen,
            shared,
        }
    }

    #[inline]
    pub(crate) fn shape(&self) -> Shape {
        self.shape
    }

    #[inline]
    pub(crate) fn side(&self) -> usize {
        self.side
    }

    #[inline]
    pub(crate) fn cells(&self) -> Range<usize> {
        0..self.homes.len()
    }

    #[inline]
    pub(crate) fn units(&self) -> Range<usize> {
        0..3 * self.side
    }

    #[inline]
    pub(crate) fn rows(&self) -> Range<usize> {
        0..self.side
    }

    #[inline]
    pub(crate) fn columns(&self) -> Range<usize> {
        self.side..2 * self.side
    }

    /// The rows, then the columns.
    #[inline]
    pub(crate) fn lines(&self) -> Range<usize> {
        0..2 * self.side
    }

    #[inline]
    pub(crate) fn boxes(&self) -> Range<usize> {
        2 * self.side..3 * self.side
    }

    /// Boxes, then columns, then rows: the order in which Sudoku Explainer looks at units.
    #[inline]
    pub(crate) fn scan_order(&self) -> impl Iterator<Item = usize> + use<> {
        self.boxes().chain(self.columns()).chain(self.rows())
    }

    /// The columns for a row, and the rows for a column.
    #[inline]
    pub(crate) fn lines_across(&self, line: usize) -> Range<usize> {
        if line < self.side {
            self.columns()
        } else {
            self.rows()
        }
    }

    pub(crate) fn unit(&self, unit: usize) -> Unit {
        [Unit::Row, Unit::Column, Unit::Box][unit / self.side](unit % self.side)
    }

    #[inline]
    pub(crate) fn cell_at(&self, unit: usize, place: usize) -> usize {
        self.cells[unit * self.side + place].into()
    }

    #[inline]
    pub(crate) fn cells_at(&self, unit: usize, places: u32) -> impl Iterator<Item = usize> + Clone {
        bits(places).map(move |place| self.cell_at(unit, place))
    }

    /// The row, column and box of a cell, each with the cell's place there.
    #[inline]
    pub(crate) fn homes(&self, cell: usize) -> [(usize, usize); 3] {
        let [row, column, block] = self.homes[cell];
        let widen = |(unit, place): (u8, u8)| (unit.into(), place.into());
        [widen(row), widen(column), widen(block)]
    }

    /// The row, column and box of a cell.
    #[inline]
    pub(crate) fn units_of(&self, cell: usize) -> [usize; 3] {
        let [(row, _), (column, _), (block, _)] = self.homes(cell);
        [row, column, block]
    }

    #[inline]
    pub(crate) fn box_of(&self, cell: usize) -> usize {
        self.units_of(cell)[2]
    }

    /// The other cells that share a unit with this one, in reading order.
    #[inline]
    pub(crate) fn peers(&self, cell: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        self.layout.peers(cell).iter().map(|&peer| peer.into())
    }

    /// The places of a unit that see a cell. No cell sees itself.
    #[inline]
    pub(crate) fn seeing(&self, unit: usize, cell: usize) -> u32 {
        self.seen[cell * 3 * self.side + unit]
    }

    /// Whether two different cells share a unit.
    #[inline]
    pub(crate) fn sees(&self, cell: usize, other: usize) -> bool {
        let (row, place) = self.homes(cell)[0];
        has(self.seeing(row, other), place)
    }

    /// The places of `unit` that also lie in `other`.
    #[inline]
    pub(crate) fn shared(&self, unit: usize, other: usize) -> u32 {
        self.shared[unit * 3 * self.side + other]
    }

    /// The units that hold all of these cells.
    pub(crate) fn common_units(
        &self,
        cells: impl Iterator<Item = usize> + Clone,
    ) -> impl Iterator<Item = usize> {
        let units = cells
            .clone()
            .next()
            .into_iter()
            .flat_map(|first| self.units_of(first));
        units.filter(move |unit| cells.clone().all(|cell| self.units_of(cell).contains(unit)))
    }
}
