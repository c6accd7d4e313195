//! The 9x9 grid as constant tables. A set of cells is a `u128`, and a set of digits a `u16`.

use crate::bits::set_bits;

pub(crate) const CELLS: usize = 81;
pub(super) const EVERY_CELL: u128 = (1 << CELLS) - 1;

/// The box, row and column of each cell. As everywhere, units count rows, then columns, then boxes.
pub(super) static UNITS_OF: [[usize; 3]; CELLS] = {
    let mut table = [[0; 3]; CELLS];
    let mut cell = 0;
    while cell < CELLS {
        let (row, column) = (cell / 9, cell % 9);
        table[cell] = [18 + row / 3 * 3 + column / 3, row, 9 + column];
        cell += 1;
    }
    table
};

/// The cells of each unit.
pub(super) static UNIT_CELLS: [u128; 27] = {
    let mut table = [0; 27];
    let mut index = 0;
    while index < CELLS * 3 {
        let cell = index / 3;
        table[UNITS_OF[cell][index % 3]] |= 1 << cell;
        index += 1;
    }
    table
};

/// The 20 cells that each cell sees.
pub(super) static PEERS: [u128; CELLS] = {
    let mut table = [0; CELLS];
    let mut cell = 0;
    while cell < CELLS {
        let [box_, row, column] = UNITS_OF[cell];
        table[cell] = (UNIT_CELLS[box_] | UNIT_CELLS[row] | UNIT_CELLS[column]) & !(1 << cell);
        cell += 1;
    }
    table
};

/// The cells that see every one of these.
pub(super) fn seeing_all(cells: u128) -> u128 {
    set_bits(cells).fold(EVERY_CELL, |seeing, cell| seeing & PEERS[cell])
}

/// The cells that are in two or more of these sets.
#[inline]
pub(super) fn in_several(sets: impl Iterator<Item = u128>) -> u128 {
    sets.fold((0, 0), |(once, twice), set| {
        (once | set, twice | once & set)
    })
    .1
}

/// The cells that see two or more of these.
pub(super) fn seeing_several(cells: u128) -> u128 {
    in_several(set_bits(cells).map(|cell| PEERS[cell]))
}

/// The units that hold all of these cells: box, then row, then column. There must be a cell.
pub(super) fn units_holding(cells: u128) -> impl Iterator<Item = u128> + Clone {
    let units = UNITS_OF[cells.trailing_zeros() as usize];
    units
        .into_iter()
        .map(|unit| UNIT_CELLS[unit])
        .filter(move |unit| cells & !unit == 0)
}

/// The subsets of one size, by increasing value of their mask.
pub(super) fn subsets(set: u128, size: u32) -> impl Iterator<Item = u128> {
    let all = std::iter::successors(Some(0), move |&subset: &u128| {
        Some(subset.wrapping_sub(set) & set).filter(|&next| next != 0)
    });
    all.filter(move |subset| subset.count_ones() == size)
}
