//! A [`PackedBoard`] held in vector registers: sweeping it and judging it.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x16, u64x4};

use super::axis::{AlongColumns, AlongRows, Axis};
use super::packed_board::{BOX_LANES, CELL_OF_SLOT, PackedBoard, Values};
use super::triad::{ALL_DIGITS, SOLVED_SUM, place_hidden, take_solved};
use super::unroll::unroll;

#[derive(Clone, Copy)]
pub(super) struct VectorBoard<S: Simd>(pub(super) [u16x16<S>; 9]);

/// Where sweeping ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SweepEnd {
    Failed,
    Solved,
    Stuck,
}

impl<S: Simd> VectorBoard<S> {
    #[inline(always)]
    pub(super) fn load(simd: S, board: &PackedBoard) -> Self {
        Self(unroll!(9, |place| u16x16::from_slice(
            simd,
            &board.0[place]
        )))
    }

    /// Takes one lane of the batch kernel's cells.
    #[inline(always)]
    pub(super) fn gather(simd: S, cells: &[S::u16s; 81], lane: usize) -> Self {
        Self(unroll!(9, |place| {
            let [a, b, c, d, e, f, g, h, i] = unroll!(9, |box_| cells
                [usize::from(CELL_OF_SLOT[place][box_ + box_ / 3])][lane]);
            let sets: u16x16<S> = [a, b, c, 0, d, e, f, 0, g, h, i, 0, 0, 0, 0, 0].simd_into(simd);
            // The mask changes no set. Without a vector operation here, the compiler may keep the 81
            // cells apart and store them one by one, which slows a hard puzzle by a fifth.
            sets & ALL_DIGITS
        }))
    }

    /// Writes the digits of a solved grid.
    #[inline(always)]
    pub(super) fn write_values(&self, values: &mut Values) {
        // Each box gets four bytes: the three digits of its triad, and one that is written over.
        let rows = unroll!(3, |line| {
            let sets = self.triad::<AlongRows>(line);
            let [x, y, z] = unroll!(3, |at| (sets[at] - 1).count_ones() + 1);
            let (low, high) = (x | (y << 8)).interleave(z);
            [<[u8; 32]>::from(low.to_bytes()), high.to_bytes().into()]
        });
        unroll!(9, |row| unroll!(3, |stack| {
            let (from, to) = (row / 3 * 16 + stack * 4, row * 9 + stack * 3);
            let length = 4.min(81 - to);
            values[to..to + length]
                .copy_from_slice(&rows[row % 3].as_flattened()[from..from + length]);
        }));
    }

    #[inline(always)]
    pub(super) fn store(&self) -> PackedBoard {
        PackedBoard(unroll!(9, |place| self.0[place].into()))
    }

    /// Keeps only some candidates of a cell.
    #[inline(always)]
    pub(super) fn restrict(&mut self, cell: usize, candidates: u16) {
        self.0 = unroll!(9, |place| {
            let sets = self.0[place];
            let is_cell =
                u16x16::from_slice(sets.token(), &CELL_OF_SLOT[place]).simd_eq(cell as u16);
            is_cell.select(u16x16::splat(sets.token(), candidates), sets)
        });
    }

    /// Sweeps until the grid fails, is solved, or its columns have nothing to add.
    #[inline(always)]
    pub(super) fn settle(&mut self) -> SweepEnd {
        loop {
            let mut present = self.half_sweep::<AlongRows>();
            let before = self.box_sums();
            present &= self.half_sweep::<AlongColumns>();
            let after = self.box_sums();
            if !all_boxes(present.simd_eq(ALL_DIGITS) & self.smallest_sets().simd_ne(0)) {
                return SweepEnd::Failed;
            }
            if all_boxes(after.simd_eq(SOLVED_SUM / 9)) {
                return if self.is_solved() {
                    SweepEnd::Solved
                } else {
                    SweepEnd::Failed
                };
            }
            if all_boxes(after.simd_eq(before)) {
                return SweepEnd::Stuck;
            }
        }
    }

    /// Applies the triad rule to all rows or all columns. Returns the digits that every one of
    /// those lines, and every box, could hold beforehand.
    #[inline(always)]
    fn half_sweep<A: Axis>(&mut self) -> u16x16<S> {
        let may = unroll!(3, |line| self.union::<A>(line));
        let mut present = may[0] | may[1] | may[2];
        let narrowed = unroll!(3, |line| {
            let rest_of_line = rest_of_line::<S, A>(may[line]);
            present &= may[line] | rest_of_line;
            let elsewhere = rest_of_line & (may[(line + 1) % 3] | may[(line + 2) % 3]);
            let confined = may[line] & !elsewhere;
            let cells = place_hidden::<S, _>(self.triad::<A>(line), confined);
            if A::FINDS_SOLVED {
                let (solved, cells) = take_solved::<S, _>(cells);
                (confined | solved, cells)
            } else {
                (confined, cells)
            }
        });
        let must = unroll!(3, |line| narrowed[line].0);
        unroll!(3, |line| {
            let held_elsewhere =
                rest_of_line::<S, A>(must[line]) | must[(line + 1) % 3] | must[(line + 2) % 3];
            unroll!(3, |at| self.0[places::<A>(line)[at]] =
                narrowed[line].1[at] & !held_elsewhere)
        });
        present
    }

    #[inline(always)]
    pub(super) fn triad<A: Axis>(&self, line: usize) -> [u16x16<S>; 3] {
        let [x, y, z] = places::<A>(line);
        [self.0[x], self.0[y], self.0[z]]
    }

    #[inline(always)]
    pub(super) fn union<A: Axis>(&self, line: usize) -> u16x16<S> {
        let [x, y, z] = self.triad::<A>(line);
        x | y | z
    }

    #[inline(always)]
    pub(super) fn box_sums(&self) -> u16x16<S> {
        let [a, b, c, d, e, f, g, h, i] = self.0;
        (a + b + c) + (d + e + f) + (g + h + i)
    }

    #[inline(always)]
    fn smallest_sets(&self) -> u16x16<S> {
        let [a, b, c, d, e, f, g, h, i] = self.0;
        a.min(b).min(c).min(d.min(e).min(f)).min(g.min(h).min(i))
    }

    /// Whether a grid with no empty cell, whose sets add up to [`SOLVED_SUM`], keeps the rules.
    ///
    /// If every unit has every digit, that sum leaves no room for a second candidate anywhere.
    #[inline(always)]
    pub(super) fn is_solved(&self) -> bool {
        let rows = unroll!(3, |line| self.union::<AlongRows>(line));
        let columns = unroll!(3, |line| self.union::<AlongColumns>(line));
        let mut present = rows[0] | rows[1] | rows[2];
        unroll!(3, |line| {
            present &= rows[line] | rest_of_line::<S, AlongRows>(rows[line]);
            present &= columns[line] | rest_of_line::<S, AlongColumns>(columns[line]);
        });
        all_boxes(present.simd_eq(ALL_DIGITS))
    }
}

/// The places in a box of one of its three rows, or columns.
#[inline(always)]
const fn places<A: Axis>(line: usize) -> [usize; 3] {
    if A::IS_ROWS {
        [line * 3, line * 3 + 1, line * 3 + 2]
    } else {
        [line, line + 3, line + 6]
    }
}

#[inline(always)]
fn all_boxes<S: Simd>(mask: impl SimdMask<S>) -> bool {
    mask.to_bitmask() & BOX_LANES == BOX_LANES
}

#[inline(always)]
pub(super) fn rest_of_line<S: Simd, A: Axis>(sets: u16x16<S>) -> u16x16<S> {
    next_box::<S, A, 1>(sets) | next_box::<S, A, 2>(sets)
}

/// Gives each box the lane of the box `STEPS` further along its band (rows) or stack (columns).
#[inline(always)]
pub(super) fn next_box<S: Simd, A: Axis, const STEPS: usize>(vector: u16x16<S>) -> u16x16<S> {
    let simd = vector.token();
    if !A::IS_ROWS {
        let bands: u64x4<S> = vector.bitcast();
        let [a, b, c] = unroll!(3, |band| bands[(band + STEPS) % 3]);
        return u64x4::from_slice(simd, &[a, b, c, bands[3]]).bitcast();
    }
    let bytes = const {
        let mut bytes = [0; 32];
        let mut byte = 0;
        while byte < 32 {
            let stack = byte / 2 % 4;
            let next = if stack < 3 {
                (stack + STEPS) % 3
            } else {
                stack
            };
            bytes[byte] = (byte % 16 - stack * 2 + next * 2) as u8;
            byte += 1;
        }
        bytes
    };
    vector.swizzle_dyn_within_blocks(u8x32::from_slice(simd, &bytes))
}
