use std::ops::Range;
use std::sync::OnceLock;

use crate::bits::set_bits;
use crate::grid::{Shape, Unit};

/// A grid's units and peers as tables, so that solvers and techniques need no arithmetic on boxes.
///
/// Cells are numbered in reading order. Units are numbered too: the rows, then the columns, then
/// the boxes. A *place* is a cell's index within a unit, so a place in a row is a column number and
/// a place in a column is a row number. A set of places is the bits of a `u32`.
#[derive(Debug)]
pub(crate) struct Topology {
    shape: Shape,
    side: usize,
    /// By unit, then place.
    cells: Vec<u16>,
    /// By cell: its row, column and box, each with the cell's place there.
    homes: Vec<[(u8, u8); 3]>,
    /// By cell.
    peers: Vec<Vec<u16>>,
    /// By cell, then unit: the places that see the cell.
    seen: Vec<u32>,
    /// By unit, then other unit: the places of the first that lie in the second.
    shared: Vec<u32>,
}

/// Neither side of a box can pass this, since the other is at least 2.
const MAX_BOX_SIDE: usize = Shape::MAX_SIDE / 2;

impl Topology {
    /// The tables of a shape's classic rules, built on first use.
    pub(super) fn classic(shape: Shape) -> &'static Self {
        static TABLES: [[OnceLock<Box<Topology>>; MAX_BOX_SIDE]; MAX_BOX_SIDE] =
            [const { [const { OnceLock::new() }; MAX_BOX_SIDE] }; MAX_BOX_SIDE];
        TABLES[shape.box_height() - 1][shape.box_width() - 1]
            .get_or_init(|| Box::new(Self::from_units(shape, classic_units(shape))))
    }

    /// Works out the other tables from the cells of each unit.
    fn from_units(shape: Shape, cells: Vec<u16>) -> Self {
        let side = shape.side();
        let unit_count = cells.len() / side;
        let mut homes = vec![[(0, 0); 3]; shape.cell_count()];
        for (index, &cell) in cells.iter().enumerate() {
            let (unit, place) = (index / side, index % side);
            homes[usize::from(cell)][unit / side] = (unit as u8, place as u8);
        }

        let mut seen = vec![0; shape.cell_count() * unit_count];
        let mut shared = vec![0; unit_count * unit_count];
        for (cell, cell_homes) in homes.iter().enumerate() {
            for &(unit, place) in cell_homes {
                let (unit, bit) = (usize::from(unit), 1 << place);
                for &(other, _) in cell_homes {
                    let other = usize::from(other);
                    shared[unit * unit_count + other] |= bit;
                    for peer in &cells[other * side..][..side] {
                        if usize::from(*peer) != cell {
                            seen[usize::from(*peer) * unit_count + unit] |= bit;
                        }
                    }
                }
            }
        }

        // The rows come first among the units, and hold every cell once, in reading order.
        let peers_of = |seen_by_unit: &[u32]| {
            let mut peers = Vec::new();
            for (row, &columns) in seen_by_unit[..side].iter().enumerate() {
                peers.extend(set_bits(columns).map(|column| (row * side + column) as u16));
            }
            peers
        };
        let peers = seen.chunks(unit_count).map(peers_of).collect();
        Self {
            shape,
            side,
            cells,
            homes,
            peers,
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

    /// The unit with this number.
    pub(crate) fn unit(&self, unit: usize) -> Unit {
        [Unit::Row, Unit::Column, Unit::Box][unit / self.side](unit % self.side)
    }

    /// The number of a unit. It panics if the unit is outside the grid.
    pub(crate) fn index_of(&self, unit: Unit) -> usize {
        let (kind, index) = match unit {
            Unit::Row(index) => (self.rows(), index),
            Unit::Column(index) => (self.columns(), index),
            Unit::Box(index) => (self.boxes(), index),
        };
        assert!(index < kind.len(), "unit outside the grid");
        kind.start + index
    }

    /// The cells of a unit, in reading order.
    #[inline]
    pub(crate) fn cells_of(&self, unit: usize) -> &[u16] {
        &self.cells[unit * self.side..][..self.side]
    }

    #[inline]
    pub(crate) fn cell_at(&self, unit: usize, place: usize) -> usize {
        self.cells[unit * self.side + place].into()
    }

    #[inline]
    pub(crate) fn cells_at(&self, unit: usize, places: u32) -> impl Iterator<Item = usize> + Clone {
        set_bits(places).map(move |place| self.cell_at(unit, place))
    }

    /// The row, column and box of a cell, each with the cell's place there.
    #[inline]
    pub(crate) fn homes(&self, cell: usize) -> [(usize, usize); 3] {
        let [row, column, box_] = self.homes[cell];
        let widen = |(unit, place): (u8, u8)| (unit.into(), place.into());
        [widen(row), widen(column), widen(box_)]
    }

    /// The row, column and box of a cell.
    #[inline]
    pub(crate) fn units_of(&self, cell: usize) -> [usize; 3] {
        let [(row, _), (column, _), (box_, _)] = self.homes(cell);
        [row, column, box_]
    }

    #[inline]
    pub(crate) fn box_of(&self, cell: usize) -> usize {
        self.units_of(cell)[2]
    }

    /// The other cells that share a unit with this one, in reading order.
    #[inline]
    pub(crate) fn peers(&self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        self.peers[cell].iter().map(|&peer| peer.into())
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
        self.seeing(row, other) >> place & 1 != 0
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

/// The cells of a shape's rows, columns and rectangular boxes, one unit after another.
#[expect(clippy::disallowed_methods, reason = "this defines the classic rules")]
fn classic_units(shape: Shape) -> Vec<u16> {
    let mut cells = Vec::new();
    for unit in shape.units() {
        cells.extend(shape.cells_of(unit).map(|cell| shape.index_of(cell) as u16));
    }
    cells
}
