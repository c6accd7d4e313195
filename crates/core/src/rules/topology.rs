use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::Rules;
use super::rules::MAX_BOX_SIDE;
use crate::bits::set_bits;
use crate::grid::{Shape, Unit};

/// A grid's units and peers as tables, so that solvers and techniques need no arithmetic on boxes.
///
/// Cells are numbered in reading order. Units are numbered too: the rows, the columns, the boxes
/// or regions, then a variant's extra units. A *place* is a cell's index within a unit, so a place in
/// a row is a column number and a place in a column is a row number. A set of places is the bits of
/// a `u32`.
#[derive(Debug)]
pub(crate) struct Topology {
    shape: Shape,
    side: usize,
    /// By unit.
    names: Vec<Unit>,
    /// By unit, then place.
    cells: Vec<u16>,
    /// By cell: its row, column and box, each with the cell's place there.
    homes: Vec<[(u8, u8); 3]>,
    /// By cell: its extra units, likewise.
    extra_homes: Vec<Vec<(u8, u8)>>,
    /// By cell.
    peers: Vec<Vec<u16>>,
    /// By cell, then unit: the places that see the cell.
    seen: Vec<u32>,
    /// By unit, then other unit: the places of the first that lie in the second.
    shared: Vec<u32>,
}

impl Topology {
    /// The tables of a shape's classic rules, built on first use.
    pub(super) fn classic(shape: Shape) -> &'static Arc<Self> {
        static TABLES: [[OnceLock<Arc<Topology>>; MAX_BOX_SIDE]; MAX_BOX_SIDE] =
            [const { [const { OnceLock::new() }; MAX_BOX_SIDE] }; MAX_BOX_SIDE];
        TABLES[shape.box_height() - 1][shape.box_width() - 1]
            .get_or_init(|| Arc::new(Self::new(Rules::classic_ref(shape))))
    }

    pub(super) fn new(rules: &Rules) -> Self {
        let shape = rules.shape();
        let side = shape.side();
        let box_kind = if rules.regions().is_some() {
            Unit::Region
        } else {
            Unit::Box
        };
        let kinds = [Unit::Row, Unit::Column, box_kind];
        let mut names: Vec<Unit> = kinds.iter().flat_map(|kind| (0..side).map(kind)).collect();
        let mut cells = vec![0; 3 * side * side];
        let mut filled = [0; Shape::MAX_SIDE];
        let mut homes = Vec::with_capacity(shape.cell_count());
        for (index, cell) in shape.cells().enumerate() {
            let (row, column, box_) = (cell.row(), cell.column(), rules.box_index(cell));
            let own = [
                (row, column),
                (side + column, row),
                (2 * side + box_, filled[box_]),
            ];
            filled[box_] += 1;
            own.iter()
                .for_each(|&(unit, place)| cells[unit * side + place] = index as u16);
            homes.push(own.map(|(unit, place)| (unit as u8, place as u8)));
        }
        let mut extra_homes = vec![Vec::new(); shape.cell_count()];
        for (name, members) in rules.extra_units() {
            for (place, cell) in members.into_iter().enumerate() {
                cells.push(shape.index_of(cell) as u16);
                extra_homes[shape.index_of(cell)].push((names.len() as u8, place as u8));
            }
            names.push(name);
        }

        let unit_count = names.len();
        let all_homes = |cell: usize| {
            let all = homes[cell].iter().chain(&extra_homes[cell]);
            all.map(|&(unit, place): &(u8, u8)| (usize::from(unit), 1_u32 << place))
        };
        let mut seen = vec![0; shape.cell_count() * unit_count];
        let mut shared = vec![0; unit_count * unit_count];
        for cell in 0..shape.cell_count() {
            for (unit, _) in all_homes(cell) {
                for (other, place) in all_homes(cell) {
                    shared[other * unit_count + unit] |= place;
                }
            }
        }
        for (cell, seen_by_unit) in seen.chunks_mut(unit_count).enumerate() {
            for (own, _) in all_homes(cell) {
                for (unit, places) in seen_by_unit.iter_mut().enumerate() {
                    *places |= shared[unit * unit_count + own];
                }
            }
        }
        for constraint in rules.constraints().iter().flatten() {
            for &cell in constraint.peers() {
                for (unit, place) in constraint.peers().iter().flat_map(|&peer| all_homes(peer)) {
                    seen[cell * unit_count + unit] |= place;
                }
            }
        }
        for cell in 0..shape.cell_count() {
            all_homes(cell).for_each(|(unit, place)| seen[cell * unit_count + unit] &= !place);
        }

        // The rows come first among the units, and hold every cell once, in reading order.
        let peers_of = |seen_by_unit: &[u32]| {
            let mut peers = Vec::with_capacity(4 * side);
            for (row, &columns) in seen_by_unit[..side].iter().enumerate() {
                peers.extend(set_bits(columns).map(|column| (row * side + column) as u16));
            }
            peers
        };
        let peers = seen.chunks(unit_count).map(peers_of).collect();
        Self {
            shape,
            side,
            names,
            cells,
            homes,
            extra_homes,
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
        0..self.names.len()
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

    /// The units besides rows, columns and boxes or regions.
    #[inline]
    pub(crate) fn extra_units(&self) -> Range<usize> {
        3 * self.side..self.names.len()
    }

    /// Boxes, columns and rows, the order in which Sudoku Explainer looks at units; then any others.
    #[inline]
    pub(crate) fn scan_order(&self) -> impl Iterator<Item = usize> + use<> {
        let usual = self.boxes().chain(self.columns()).chain(self.rows());
        usual.chain(self.extra_units())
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
        self.names[unit]
    }

    /// The number of a unit. It panics if the unit is outside the grid.
    pub(crate) fn index_of(&self, unit: Unit) -> usize {
        let (kind, index) = match unit {
            Unit::Row(index) => (self.rows(), index),
            Unit::Column(index) => (self.columns(), index),
            Unit::Box(index) | Unit::Region(index) => (self.boxes(), index),
            _ => (self.extra_units(), 0),
        };
        let mut units = kind.skip(index);
        units
            .find(|&number| self.names[number] == unit)
            .expect("unit outside the grid")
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

    /// The units of a cell besides those three, each with the cell's place there.
    #[inline]
    pub(crate) fn extra_homes(&self, cell: usize) -> impl Iterator<Item = (usize, usize)> + Clone {
        self.extra_homes[cell]
            .iter()
            .map(|&(unit, place)| (unit.into(), place.into()))
    }

    /// Every unit of a cell.
    #[inline]
    pub(crate) fn all_units_of(&self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        let extra = self.extra_homes(cell).map(|(unit, _)| unit);
        self.units_of(cell).into_iter().chain(extra)
    }

    #[inline]
    pub(crate) fn box_of(&self, cell: usize) -> usize {
        self.units_of(cell)[2]
    }

    /// The other cells that must differ from this one, in reading order.
    #[inline]
    pub(crate) fn peers(&self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        self.peers[cell].iter().map(|&peer| peer.into())
    }

    /// The places of a unit that see a cell. No cell sees itself.
    #[inline]
    pub(crate) fn seeing(&self, unit: usize, cell: usize) -> u32 {
        self.seen[cell * self.names.len() + unit]
    }

    /// Whether two cells are peers.
    #[inline]
    pub(crate) fn sees(&self, cell: usize, other: usize) -> bool {
        let (row, place) = self.homes(cell)[0];
        self.seeing(row, other) >> place & 1 != 0
    }

    /// The places of `unit` that also lie in `other`.
    #[inline]
    pub(crate) fn shared(&self, unit: usize, other: usize) -> u32 {
        self.shared[unit * self.names.len() + other]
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
            .flat_map(|first| self.all_units_of(first));
        units.filter(move |&unit| cells.clone().all(|cell| self.is_in(cell, unit)))
    }

    #[inline]
    pub(crate) fn is_in(&self, cell: usize, unit: usize) -> bool {
        if unit < 3 * self.side {
            self.units_of(cell).contains(&unit)
        } else {
            self.extra_homes(cell).any(|(own, _)| own == unit)
        }
    }
}
