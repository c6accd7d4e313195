//! Where to guess, for all lanes of the batch kernel at once.
//!
//! Each cell gets a key, and the smallest key of a lane wins. From the top, a key has 4 bits for
//! the candidates beyond two, where a solved cell wraps round to 15, then 5 bits of penalty, and 7
//! bits for the cell itself.

use fearless_simd::prelude::*;

use super::triad::CandidateSets;
use super::unroll::unroll;

const CANDIDATES_SHIFT: u32 = 12;
const PENALTY_SHIFT: u32 = 7;
const LESS_TWO_CANDIDATES: u16 = (2_u16 << CANDIDATES_SHIFT).wrapping_neg();
const MAX_OPEN_KEY: u16 = (8 << CANDIDATES_SHIFT) - 1;

/// The peers of a cell that lie in neither of its triads.
const FAR_PEERS: u16 = 16;
/// A candidate that is confined to a triad has left that triad's line already, so placing it
/// removes less. Having one counts as much as this many solved peers.
const CONFINED_PENALTY: u16 = 5;

/// How far each place of a box is from the box's first cell, in reading order.
const OFFSETS: [usize; 9] = [0, 1, 2, 9, 10, 11, 18, 19, 20];

/// The chosen cell of each lane. The lanes that matter must have no empty cell.
pub(super) struct GuessCells<S: Simd>(S::u16s);

impl<S: Simd> GuessCells<S> {
    /// The first cell with the fewest candidates.
    #[inline(always)]
    pub(super) fn first(simd: S, cells: &[S::u16s; 81]) -> Self {
        let mut keys = S::u16s::splat(simd, u16::MAX);
        for (row, cells) in (0_u16..).zip(cells.as_chunks::<9>().0) {
            let mut best = S::u16s::splat(simd, u16::MAX);
            unroll!(9, |column| {
                let key = cells[column].count_ones() << CANDIDATES_SHIFT;
                best = best.min(key + (LESS_TWO_CANDIDATES + column as u16));
            });
            keys = keys.min(best + 9 * row);
        }
        Self(keys)
    }

    /// Of the cells with the fewest candidates, the one with the most open far peers.
    ///
    /// Counting the peers in its own triads too gives the hardest puzzles half as many guesses
    /// again.
    #[inline(always)]
    pub(super) fn best(simd: S, cells: &[S::u16s; 81]) -> Self {
        let two = S::u16s::splat(simd, 2);
        // An open cell weighs 2 and a solved one 1. The weights are summed for each triad.
        let (mut rows, mut columns) = ([[two; 3]; 9], [[two; 3]; 9]);
        let mut own_keys = [[two; 9]; 9];
        for box_ in 0..9 {
            let cells = &cells[3 * OFFSETS[box_]..][..=OFFSETS[8]];
            let cells = unroll!(9, |place| cells[OFFSETS[place]]);
            let (in_rows, in_columns) = (
                confined::<S, _>(unroll!(3, |at| cells[3 * at]
                    | cells[3 * at + 1]
                    | cells[3 * at + 2])),
                confined::<S, _>(unroll!(3, |at| cells[at] | cells[at + 3] | cells[at + 6])),
            );
            let weights = unroll!(9, |place| {
                let count = cells[place].count_ones();
                let confined = cells[place] & (in_rows[place / 3] | in_columns[place % 3]);
                let key = count << CANDIDATES_SHIFT;
                let with_penalty = key + (CONFINED_PENALTY << PENALTY_SHIFT);
                own_keys[box_][place] = confined.simd_eq(0).select(key, with_penalty);
                count.min(two)
            });
            rows[box_] = unroll!(3, |at| weights[3 * at]
                + weights[3 * at + 1]
                + weights[3 * at + 2]);
            columns[box_] = unroll!(3, |at| weights[at] + weights[at + 3] + weights[at + 6]);
        }

        let mut keys = S::u16s::splat(simd, u16::MAX);
        for box_ in 0..9 {
            let [left, right] = [1, 2].map(|step| box_ - box_ % 3 + (box_ + step) % 3);
            let [above, below] = [3, 6].map(|step| (box_ + step) % 9);
            // The cell itself lies in both its triads, so its weight is taken off once too often.
            let most = S::u16s::splat(simd, 2 * FAR_PEERS - 2)
                - (rows[box_][0] + rows[box_][1] + rows[box_][2]);
            let column_keys = unroll!(3, |at| {
                let penalty = most + columns[box_][at] - columns[above][at] - columns[below][at];
                (penalty << PENALTY_SHIFT) + at as u16
            });
            unroll!(3, |row| {
                let penalty = rows[box_][row] - rows[left][row] - rows[right][row];
                let first = LESS_TWO_CANDIDATES + (3 * OFFSETS[box_] + 9 * row) as u16;
                let row_key = (penalty << PENALTY_SHIFT) + first;
                let [x, y, z] = unroll!(3, |at| own_keys[box_][3 * row + at]
                    + column_keys[at]
                    + row_key);
                keys = keys.min(x.min(y).min(z));
            });
        }
        Self(keys)
    }

    /// A lane's cell, unless all its cells are solved.
    #[inline(always)]
    pub(super) fn get(&self, lane: usize) -> Option<usize> {
        let key = self.0[lane];
        (key <= MAX_OPEN_KEY).then_some(usize::from(key) % (1 << PENALTY_SHIFT))
    }
}

/// For each of three triads that make a box, the digits that the other two cannot hold.
#[inline(always)]
fn confined<S: Simd, V: CandidateSets<S>>([x, y, z]: [V; 3]) -> [V; 3] {
    [x & !(y | z), y & !(x | z), z & !(x | y)]
}
