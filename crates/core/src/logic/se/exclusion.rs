//! Aligned pair and triplet exclusion.
//!
//! A way to fill the base cells is struck out if it repeats a digit in two that see each other, or uses
//! up the candidates of an *excluder*: a small cell that sees them all.

use std::array::from_fn;
use std::hint::select_unpredictable;

use super::bitboard::Bitboard;
use super::group::CandidateGroup;
use super::step::{SeEffect, SeStep};
use crate::bits::{has_several, lowest, set_bits};
use crate::logic::tables::{EVERY_CELL, PEERS, in_several, seeing_several};

/// Two cells have at most this many peers in common.
const MAX_EXCLUDERS: usize = 13;

pub(super) fn aligned_pair(board: &Bitboard) -> Option<SeStep> {
    let small = board.two_candidate_cells();
    let mut suspects = Vec::new();
    for cell in set_bits(base_cells(board, small)) {
        suspects.extend(
            set_bits(emptied_by(board, cell, small))
                .map(|other| (cell.max(other), cell.min(other))),
        );
    }
    suspects.sort_unstable();
    let effect = suspects.into_iter().find_map(|(second, first)| {
        let excluders = small & PEERS[first] & PEERS[second];
        if !has_several(excluders) {
            return None;
        }
        exclude_from_pair(board, [first, second], excluders)
    })?;
    Some(SeStep { tenths: 62, effect })
}

/// The cells that some digit in this cell leaves with no candidate, once its `small` peers are filled.
fn emptied_by(board: &Bitboard, cell: usize, small: u128) -> u128 {
    let mut emptied = 0;
    for digit in set_bits(board.digits(cell)) {
        let filled = small & PEERS[cell] & board.places(digit);
        if filled == 0 {
            continue;
        }
        let mut cleared = [0; 9];
        cleared[digit] = PEERS[cell];
        for peer in set_bits(filled) {
            cleared[(board.digits(peer) & !(1 << digit)).trailing_zeros() as usize] |= PEERS[peer];
        }
        emptied |= !(0..9).fold(0, |left, digit| {
            left | board.places(digit) & !cleared[digit]
        });
    }
    emptied & board.empty_cells() & !(1 << cell)
}

/// Looks only at triplets in which a base cell or an excluder is among the `changed` cells.
pub(super) fn aligned_triplet(board: &Bitboard, changed: u128) -> Option<SeStep> {
    let small = board.cells_with_over::<1>() & !board.cells_with_over::<3>();
    let bases = base_cells(board, small);
    // By digit, and then for no digit.
    let holders: [u128; 10] = from_fn(|digit| {
        if digit < 9 {
            board.places(digit)
        } else {
            EVERY_CELL
        }
    });
    // A triplet gives the same result whichever of its cells comes last.
    let is_repeat = |first: usize, second: usize, third: usize| {
        let could_be_last = |cell: usize, other: usize| {
            small >> cell & 1 != 0 && PEERS[cell] & (1 << other | 1 << third) != 0
        };
        third < second && could_be_last(second, first)
            || third < first && could_be_last(first, second)
    };
    let effect = pairs(bases).find_map(|(first, second)| {
        let common = small & PEERS[first] & PEERS[second];
        let is_new = changed & (common | 1 << first | 1 << second) != 0;
        let thirds = if is_new { small } else { small & changed };
        let thirds = thirds & (PEERS[first] | PEERS[second]) & !(1 << first | 1 << second);
        if !has_several(common) || thirds == 0 {
            return None;
        }
        let available = board.digits(first) | board.digits(second);
        // An excluder can be used up if the third cell has its one digit that the others lack.
        let threats = set_bits(common).map(|excluder| {
            let lacking = board.digits(excluder) & !available;
            PEERS[excluder]
                & holders[lowest(lacking | 1 << 9)]
                & select_unpredictable(has_several(lacking), 0, EVERY_CELL)
        });
        // What a lone excluder would remove, a subset, wing or simple chain has removed already.
        let thirds = thirds & in_several(threats);
        let near_first = set_bits(thirds & PEERS[first]);
        let near_second = set_bits(thirds & PEERS[second] & !PEERS[first]);
        near_first
            .chain(near_second)
            .filter(|&third| !is_repeat(first, second, third))
            .find_map(|third| {
                exclude_from_triplet(board, [first, second, third], common & PEERS[third])
            })
    })?;
    Some(SeStep { tenths: 75, effect })
}

fn base_cells(board: &Bitboard, small: u128) -> u128 {
    board.empty_cells() & seeing_several(small)
}

/// Pairs of cells by increasing mask.
fn pairs(cells: u128) -> impl Iterator<Item = (usize, usize)> {
    set_bits(cells).flat_map(move |second| {
        set_bits(cells & ((1 << second) - 1)).map(move |first| (first, second))
    })
}

/// The digit that a cell may not take once another holds it: that digit if they are peers, else none.
fn clash(cell: usize, other: usize, digit: usize) -> u16 {
    ((PEERS[cell] >> other & 1) as u16) << digit
}

/// The digits that one more base cell may not take, when the others hold the `used` ones.
fn excluded(excluders: &[u16], used: u16) -> u16 {
    excluders.iter().fold(0, |excluded, digits| {
        let left = digits & !used;
        let last = select_unpredictable(has_several(left), 0, left);
        excluded | select_unpredictable(left == 0, u16::MAX, last)
    })
}

/// The candidates of each excluder.
fn list<'a>(board: &Bitboard, excluders: u128, room: &'a mut [u16; MAX_EXCLUDERS]) -> &'a [u16] {
    let mut count = 0;
    for cell in set_bits(excluders) {
        room[count] = board.digits(cell);
        count += 1;
    }
    &room[..count]
}

fn exclude_from_pair(board: &Bitboard, base: [usize; 2], excluders: u128) -> Option<SeEffect> {
    let room = &mut [0; MAX_EXCLUDERS];
    let excluders = list(board, excluders, room);
    let mut possible = [0; 2];
    for digit in set_bits(board.digits(base[0])) {
        let last = board.digits(base[1])
            & !clash(base[0], base[1], digit)
            & !excluded(excluders, 1 << digit);
        possible[0] |= u16::from(last != 0) << digit;
        possible[1] |= last;
    }
    removing_the_rest(board, base, possible)
}

fn exclude_from_triplet(board: &Bitboard, base: [usize; 3], excluders: u128) -> Option<SeEffect> {
    let room = &mut [0; MAX_EXCLUDERS];
    let excluders = list(board, excluders, room);
    let mut possible = [0; 3];
    for first in set_bits(board.digits(base[0])) {
        for second in set_bits(board.digits(base[1]) & !clash(base[0], base[1], first)) {
            let clashes = clash(base[0], base[2], first) | clash(base[1], base[2], second);
            let last =
                board.digits(base[2]) & !clashes & !excluded(excluders, 1 << first | 1 << second);
            possible[0] |= u16::from(last != 0) << first;
            possible[1] |= u16::from(last != 0) << second;
            possible[2] |= last;
        }
    }
    removing_the_rest(board, base, possible)
}

fn removing_the_rest<const N: usize>(
    board: &Bitboard,
    base: [usize; N],
    possible: [u16; N],
) -> Option<SeEffect> {
    if base.map(|cell| board.digits(cell)) == possible {
        return None;
    }
    SeEffect::removing(
        base.into_iter()
            .zip(possible)
            .flat_map(|(cell, kept)| CandidateGroup::cell(cell).members(board.digits(cell) & !kept))
            .collect(),
    )
}
