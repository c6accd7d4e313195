//! Where to guess.

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use super::axis::{AlongColumns, AlongRows, Axis};
use super::packed_board::CELL_OF_SLOT;
use super::triad::CandidateSets;
use super::unroll::unroll;
use super::vector_board::{VectorBoard, next_box, rest_of_line};

// A cell's key is, from the top: 2 bits that rise as its candidates fall from four to two, 7 bits
// of score, and 7 bits for the cell itself. Comparisons give -1 for true, so the terms are
// subtracted.
const FEWNESS_SHIFT: u32 = 14;
const SCORE_SHIFT: u32 = 7;
/// Keeps every open cell's key above 0.
const BASE_KEY: u16 = 64 << SCORE_SHIFT;
/// A digit shared with a two-candidate peer counts as much as four open cells.
const LINK_SHIFT: u32 = SCORE_SHIFT + 2;

/// With so few open cells, choosing well saves less than it costs.
const NEARLY_SOLVED: u16 = 38;

impl<S: Simd> VectorBoard<S> {
    /// The cell where a guess should have the most consequences, or `None` if no cell is open.
    ///
    /// Of the cells with the fewest candidates it prefers one whose units have many open cells, and
    /// whose digits also stand in two-candidate peers, which the guess would solve.
    #[inline(always)]
    pub(super) fn best_cell(&self) -> Option<usize> {
        let simd = self.0[0].token();
        let beyond_one = unroll!(9, |place| self.0[place].without_lowest());
        let solved = Self(unroll!(9, |place| beyond_one[place].if_empty()));
        let beyond_two = unroll!(9, |place| beyond_one[place].without_lowest());
        let up_to_two = unroll!(9, |place| beyond_two[place].if_empty());
        let pairs = Self(unroll!(9, |place| self.0[place]
            & up_to_two[place]
            & !solved.0[place]));

        if solved.open_cells() <= NEARLY_SOLVED
            && let Some(cell) = pairs.first_nonempty()
        {
            return Some(cell);
        }

        let (row_links, column_links) = (
            pairs.held_nearby::<AlongRows>(),
            pairs.held_nearby::<AlongColumns>(),
        );
        let (rows, columns) = (
            solved.unit_sums::<AlongRows>(),
            solved.unit_sums::<AlongColumns>(),
        );
        let mut best = u16x16::splat(simd, 0);
        unroll!(9, |place| {
            let (row, column) = (place / 3, place % 3);
            let links = row_links[row] | column_links[column];
            let linked = (self.0[place] & links).if_empty() - (self.0[place] & !links).if_empty();
            let fewness = up_to_two[place] + beyond_two[place].without_lowest().if_empty();
            let key = u16x16::from_slice(simd, &CELL_OF_SLOT[place])
                + BASE_KEY
                + rows[row]
                + columns[column]
                + (linked << LINK_SHIFT)
                - (fewness << FEWNESS_SHIFT);
            best = best.max(key & !solved.0[place]);
        });
        let best = best.reduce_max();
        (best != 0).then_some(usize::from(best) % (1 << SCORE_SHIFT))
    }

    /// Of a board that holds -1 in each solved cell. The unused lanes count as solved.
    #[inline(always)]
    fn open_cells(&self) -> u16 {
        self.box_sums().reduce_sum().wrapping_add(9 * 16)
    }

    #[inline(always)]
    fn first_nonempty(&self) -> Option<usize> {
        let simd = self.0[0].token();
        let mut first = u16x16::splat(simd, u16::MAX);
        unroll!(9, |place| {
            first = first
                .min(u16x16::from_slice(simd, &CELL_OF_SLOT[place]) | self.0[place].if_empty());
        });
        Some(usize::from(first.reduce_min())).filter(|&cell| cell < 81)
    }

    /// For each triad, the digits in the other triads of its line and box.
    #[inline(always)]
    fn held_nearby<A: Axis>(&self) -> [u16x16<S>; 3] {
        let held = unroll!(3, |line| self.union::<A>(line));
        unroll!(3, |line| rest_of_line::<S, A>(held[line])
            | held[(line + 1) % 3]
            | held[(line + 2) % 3])
    }

    /// For each triad, the sum over its line plus the sum over its box, as a score.
    #[inline(always)]
    fn unit_sums<A: Axis>(&self) -> [u16x16<S>; 3] {
        let sums = unroll!(3, |line| {
            let [x, y, z] = self.triad::<A>(line);
            x + y + z
        });
        let box_ = sums[0] + sums[1] + sums[2];
        unroll!(3, |line| {
            let sum = sums[line];
            (box_ + sum + next_box::<S, A, 1>(sum) + next_box::<S, A, 2>(sum)) << SCORE_SHIFT
        })
    }
}
