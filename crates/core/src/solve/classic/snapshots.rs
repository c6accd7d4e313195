//! Undoing the guesses of the batch kernel, in all lanes at once and with no stack of positions.
//!
//! Each cell keeps one snapshot: its candidates at the latest guess, and the depth of the first
//! guess at which it had just those. To go back to a guess, a cell takes its snapshot if that is no
//! deeper than the guess. Otherwise it takes all nine digits, and the next sweep removes them again.
//! A solved cell never changes, so the givens and the earlier guesses always come back.

use fearless_simd::prelude::*;

use super::packed_board::PackedBoard;
use super::triad::ALL_DIGITS;

/// A snapshot has its depth above its candidates. Depths count from 1.
const DEPTH_SHIFT: u32 = 9;

pub(super) struct Snapshots<S: Simd>([S::u16s; 81]);

impl<S: Simd> Snapshots<S> {
    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        Self([S::u16s::splat(simd, u16::MAX); 81])
    }

    /// Notes the position of these lanes, which have no empty cell, before guesses of these depths.
    #[inline(always)]
    pub(super) fn save(&mut self, cells: &[S::u16s; 81], lanes: u64, depths: S::u16s) {
        let saving = S::mask16s::from_bitmask(depths.token(), lanes);
        let depths = depths << DEPTH_SHIFT;
        for (snapshot, &cell) in self.0.iter_mut().zip(cells) {
            // One that is as deep as this guess is left from a branch that has ended.
            let is_outdated = snapshot.simd_ge(depths) | (*snapshot & ALL_DIGITS).simd_ne(cell);
            *snapshot = (saving & is_outdated).select(cell | depths, *snapshot);
        }
    }

    /// Takes these lanes back to before their guesses of these depths.
    #[inline(always)]
    pub(super) fn restore(&self, cells: &mut [S::u16s; 81], lanes: u64, depths: S::u16s) {
        let simd = depths.token();
        let all = S::u16s::splat(simd, ALL_DIGITS);
        let restored = S::mask16s::from_bitmask(simd, lanes).select(all, S::u16s::splat(simd, 0));
        let deepest = (depths << DEPTH_SHIFT) | all;
        for (cell, snapshot) in cells.iter_mut().zip(&self.0) {
            *cell |= snapshot.simd_le(deepest).select(*snapshot, all) & restored;
        }
    }

    /// What [`restore`](Self::restore) would give one lane.
    #[inline(always)]
    pub(super) fn board(&self, lane: usize, depth: usize) -> PackedBoard {
        let snapshots = self.0.each_ref().map(|snapshot| snapshot[lane]);
        board_at(&snapshots, depth)
    }
}

fn board_at(snapshots: &[u16; 81], depth: usize) -> PackedBoard {
    PackedBoard::from_fn(|cell| match snapshots[cell] {
        snapshot if usize::from(snapshot >> DEPTH_SHIFT) <= depth => snapshot & ALL_DIGITS,
        _ => ALL_DIGITS,
    })
}
