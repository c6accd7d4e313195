//! XY-Wings and XYZ-Wings, by pivot, then first pincer, then second pincer.

use super::bitboard::Bitboard;
use super::step::{SeEffect, SeStep};
use crate::bits::{has_several, lowest, set_bits};
use crate::logic::tables::{PEERS, in_several};

pub(super) fn xy(board: &Bitboard) -> Option<SeStep> {
    let pairs = board.two_candidate_cells();
    let effect = set_bits(pairs).find_map(|pivot| {
        let places = set_bits(board.digits(pivot)).map(|digit| board.places(digit));
        let with_one = places.fold(0, |cells, places| cells ^ places);
        wing(board, pivot, pairs & with_one, u128::MAX)
    })?;
    Some(SeStep { tenths: 42, effect })
}

pub(super) fn xyz(board: &Bitboard) -> Option<SeStep> {
    let pairs = board.two_candidate_cells();
    let triples = board.cells_with_over::<2>() & !board.cells_with_over::<3>();
    let effect = set_bits(triples).find_map(|pivot| {
        let places = set_bits(board.digits(pivot)).map(|digit| board.places(digit));
        wing(board, pivot, pairs & in_several(places), PEERS[pivot])
    })?;
    Some(SeStep { tenths: 44, effect })
}

/// Removes the digit that two pincers share from those `targets` that see both.
#[inline]
fn wing(board: &Bitboard, pivot: usize, pincers: u128, targets: u128) -> Option<SeEffect> {
    let mut rest = pincers & PEERS[pivot];
    while has_several(rest) {
        let first = lowest(rest);
        rest &= rest - 1;
        for second in set_bits(rest) {
            let (one, other) = (board.digits(first), board.digits(second));
            let shared = one & other;
            if shared.is_power_of_two() && (one ^ other) & !board.digits(pivot) == 0 {
                let cells = targets & PEERS[first] & PEERS[second];
                if cells & board.places(lowest(shared)) != 0 {
                    return board.clearing(cells, shared);
                }
            }
        }
    }
    None
}
