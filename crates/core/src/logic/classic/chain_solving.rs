//! Whether chains solve a puzzle, which needs only some of their removals at each turn.

use super::bands::{Bands, ByDigit};
use super::board::ClassicBoard;
use super::locked;
use crate::bits::set_bits;
use crate::logic::tables::{CELLS, UNITS_OF};
use crate::logic::{Technique, TechniqueSet, price};
use crate::{Budget, GaveUp};

impl ClassicBoard {
    /// If singles, locked candidates and grouped chains solve the puzzle from here, gives the work
    /// that they take: the empty cells at each search for chains, added up.
    ///
    /// No removal keeps these from making progress that they could have made before it. So they
    /// can run in any order, and if they suffice, so does any set of techniques that has them.
    pub(crate) fn solve_by_chains(mut self, budget: &mut Budget) -> Result<Option<usize>, GaveUp> {
        use Technique::{AlternatingChain, GroupedChain};
        let mut work = 0;
        loop {
            self.place_singles(TechniqueSet::SINGLES);
            if self.empty.is_empty() {
                return Ok(Some(work));
            }
            let places = self.places();
            let (pointing, claiming) = (locked::pointing(&places), locked::claiming(&places));
            let mut removals = ByDigit::from_fn(|digit| pointing.of(digit) | claiming.of(digit));
            if removals.is_empty() {
                budget.spend(price::of_search(AlternatingChain, self.empty_count()))?;
                refute_ends(&self, &mut removals);
                work += self.empty_count();
            }
            if !removals.is_empty() {
                self.remove(&removals);
            } else if self
                .eliminate([AlternatingChain, GroupedChain], budget)?
                .is_none()
            {
                return Ok(None);
            }
        }
    }
}

/// Each end is assumed in one bit of a `u64`. Leaving out any more only makes the search weaker.
const MOST_ENDS: usize = 64;

/// A false candidate that is the only one of its cell, or of its digit in some unit.
#[derive(Clone, Copy, Default)]
struct FalseEnd {
    /// The cells whose true candidates it excludes: in its box, its row, its column and its own cell.
    excluded: [u8; 4],
    /// For each of those, all ones if the two are the ends of a strong link.
    is_linked: [i8; 4],
    digit: u8,
}

/// Finds some of the false ends that refute themselves, as in [`chains`](super::chains).
///
/// It takes no groups, assumes no other candidates, and stops after three passes over the links.
fn refute_ends(board: &ClassicBoard, removals: &mut ByDigit) {
    let (mut ends, mut count) = ([FalseEnd::default(); MOST_ENDS], 0);
    let (true_cells, [with_two, _]) = (board.true_cells(), board.cells_by_candidate_count());
    let rivals = &board.false_candidates;
    let alone = [
        ByDigit::from_fn(
            #[inline(always)]
            |digit| rivals.of(digit).alone_in_boxes(),
        ),
        ByDigit::from_fn(
            #[inline(always)]
            |digit| rivals.of(digit).alone_in_rows(),
        ),
        ByDigit::from_fn(
            #[inline(always)]
            |digit| rivals.of(digit).alone_in_columns(),
        ),
        ByDigit::from_fn(
            #[inline(always)]
            |digit| rivals.of(digit) & Bands::of(with_two),
        ),
    ];
    for (digit, true_cells) in true_cells.iter().enumerate() {
        let linked = |kind: usize| alone[kind].of(digit);
        for cell in set_bits((linked(0) | linked(1) | linked(2) | linked(3)).cells())
            .take(MOST_ENDS - count)
        {
            let [in_box, in_row, in_column] = UNITS_OF[cell].map(|unit| true_cells[unit % 32]);
            let (band, place) = (cell / 27 % 3, cell % 27);
            let is_linked = |kind: usize| -((linked(kind).0[band] >> place & 1) as i8);
            ends[count % MOST_ENDS] = FalseEnd {
                excluded: [in_box, in_row, in_column, cell as u8],
                is_linked: [is_linked(0), is_linked(1), is_linked(2), is_linked(3)],
                digit: digit as u8,
            };
            count += 1;
        }
    }
    let ends = &ends[..count];

    // By cell: the assumptions under which it lacks its true digit.
    let mut lacking = [0_u64; 256];
    let forcing = |lacking: &[u64; 256], number: usize, end: &FalseEnd| {
        (0..4).fold(1 << number, |all, kind| {
            all | lacking[usize::from(end.excluded[kind])] & i64::from(end.is_linked[kind]) as u64
        })
    };
    let mut pass = |(number, end): (usize, &FalseEnd)| {
        let assumptions = forcing(&lacking, number, end);
        end.excluded
            .iter()
            .for_each(|&cell| lacking[usize::from(cell)] |= assumptions);
    };
    ends.iter().enumerate().for_each(&mut pass);
    ends.iter().enumerate().rev().for_each(&mut pass);
    ends.iter().enumerate().for_each(&mut pass);

    // Two ends exclude each other if they exclude one true candidate in the same way.
    let (mut refuted, mut seen) = (0, [[0_u64; 4]; CELLS]);
    for (number, end) in ends.iter().enumerate() {
        let assumptions = forcing(&lacking, number, end);
        for (kind, cell) in end.excluded.into_iter().enumerate() {
            let seen = &mut seen[usize::from(cell)][kind];
            refuted |= *seen & assumptions;
            *seen |= assumptions;
        }
    }
    for end in set_bits(refuted).map(|number| ends[number]) {
        removals.insert(end.excluded[3].into(), end.digit.into());
    }
}
