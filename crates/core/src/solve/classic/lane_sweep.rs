//! One sweep of the batch kernel, over as many puzzles as a vector has lanes.

use std::hint::black_box;

use fearless_simd::prelude::*;

use super::axis::{AlongColumns, AlongRows, Axis};
use super::triad::{ALL_DIGITS, CandidateSets, SOLVED_SUM, place_hidden, take_solved};
use super::unroll::unroll;

/// One bit for each lane in each state. A lane may be in several; the first one counts.
#[derive(Default)]
pub(super) struct SweepOutcome {
    pub(super) failed: u64,
    /// Its sets add up as a solution's do.
    pub(super) full: u64,
    pub(super) stuck: u64,
}

#[inline(always)]
pub(super) fn sweep<S: Simd>(simd: S, cells: &mut [S::u16s; 81]) -> SweepOutcome {
    let (none, all) = (S::u16s::splat(simd, 0), S::u16s::splat(simd, ALL_DIGITS));
    let mut rows = SweepTotals {
        present: all,
        smallest: all,
        sum: none,
    };
    for band in 0..3 {
        narrow_band::<S, _, AlongRows>(&mut cells[band * 27..], &mut rows);
    }
    let mut columns = SweepTotals {
        present: rows.present,
        smallest: all,
        sum: none,
    };
    for stack in 0..3 {
        narrow_band::<S, _, AlongColumns>(&mut cells[stack * 3..], &mut columns);
    }
    SweepOutcome {
        failed: (columns.present.simd_ne(all) | columns.smallest.simd_eq(none)).to_bitmask(),
        full: columns.sum.simd_eq(SOLVED_SUM).to_bitmask(),
        stuck: columns.sum.simd_eq(rows.sum).to_bitmask(),
    }
}

/// One bit for each lane whose units all hold every digit. A full lane is then solved.
#[inline(always)]
pub(super) fn complete_lanes<S: Simd>(simd: S, cells: &[S::u16s; 81]) -> u64 {
    let mut present = S::u16s::splat(simd, ALL_DIGITS);
    let mut columns = [S::u16s::splat(simd, 0); 9];
    for band in cells.as_chunks::<27>().0 {
        let held = unroll!(9, |triad| band[3 * triad]
            | band[3 * triad + 1]
            | band[3 * triad + 2]);
        unroll!(3, |at| {
            present &= held[3 * at] | held[3 * at + 1] | held[3 * at + 2];
            present &= held[at] | held[at + 3] | held[at + 6];
        });
        unroll!(9, |column| columns[column] |=
            band[column] | band[column + 9] | band[column + 18]);
    }
    unroll!(9, |column| present &= columns[column]);
    present.simd_eq(ALL_DIGITS).to_bitmask()
}

struct SweepTotals<V> {
    /// The digits that every line and box could hold.
    present: V,
    smallest: V,
    sum: V,
}

/// Applies the triad rule to the band, or the stack, whose first cell is `cells[0]`.
///
/// The half of a sweep that finds solved cells leaves hidden singles to the other half. That takes
/// a few more sweeps, but each is cheaper by more.
#[inline(always)]
fn narrow_band<S: Simd, V: CandidateSets<S>, A: Axis>(
    cells: &mut [V],
    totals: &mut SweepTotals<V>,
) {
    let cells = &mut cells[..=2 * A::LINE_STRIDE + 8 * A::CELL_STRIDE];
    let held = unroll!(9, |triad| {
        let [x, y, z] = triad_cells::<A>(triad);
        let may = cells[x] | cells[y] | cells[z];
        let mut solved = V::splat(may.token(), 0);
        if A::FINDS_SOLVED {
            (solved, [cells[x], cells[y], cells[z]]) =
                take_solved::<S, V>([cells[x], cells[y], cells[z]]);
        }
        (may, solved)
    });
    // Without this the compiler keeps all 27 cells, and spills them, instead of loading them again.
    black_box(&mut *cells);
    let must = unroll!(9, |triad| {
        let [a, b, c, d] = neighbours(triad);
        let (may, solved) = held[triad];
        let elsewhere = (held[a].0 | held[b].0) & (held[c].0 | held[d].0);
        if triad.is_multiple_of(4) {
            // These three triads lie in three different lines and boxes.
            totals.present &= may | elsewhere;
        }
        solved | (may & !elsewhere)
    });
    unroll!(9, |triad| {
        let [a, b, c, d] = neighbours(triad);
        let held_elsewhere = must[a] | must[b] | must[c] | must[d];
        let places = triad_cells::<A>(triad);
        let mut sets = unroll!(3, |at| cells[places[at]]);
        if !A::FINDS_SOLVED {
            sets = place_hidden::<S, V>(sets, must[triad]);
        }
        unroll!(3, |at| {
            let set = sets[at] & !held_elsewhere;
            cells[places[at]] = set;
            totals.sum += set;
            totals.smallest = totals.smallest.min(set);
        });
    });
}

#[inline(always)]
const fn triad_cells<A: Axis>(triad: usize) -> [usize; 3] {
    let first = triad / 3 * A::LINE_STRIDE + triad % 3 * 3 * A::CELL_STRIDE;
    [first, first + A::CELL_STRIDE, first + 2 * A::CELL_STRIDE]
}

/// The other two triads of a line, then the other two of a box.
#[inline(always)]
const fn neighbours(triad: usize) -> [usize; 4] {
    let line = triad - triad % 3;
    [
        line + (triad + 1) % 3,
        line + (triad + 2) % 3,
        (triad + 3) % 9,
        (triad + 6) % 9,
    ]
}
