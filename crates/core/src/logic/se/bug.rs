//! The bivalue universal grave (BUG), types 1 to 4.

use super::bitboard::Bitboard;
use super::candidate::SeCandidate;
use super::group::{CandidateGroup, SCANNED_UNITS, count};
use super::step::{SeEffect, SeStep};
use crate::bits::{has_several, lowest, set_bits};
use crate::logic::tables::{seeing_all, subsets, units_holding};

pub(super) fn bug(board: &Bitboard) -> Option<SeStep> {
    let grave = without_extras(board)?;
    let cells = board.cells_with_over::<2>();
    let extras = set_bits(cells).fold(0, |extras, cell| {
        extras | board.digits(cell) & !grave.digits(cell)
    });
    let rated = |tenths| move |effect| SeStep { tenths, effect };

    if cells.is_power_of_two() {
        return board.clearing(cells, !extras).map(rated(56));
    }
    if extras.is_power_of_two() {
        let type_2 = board.clearing(seeing_all(cells), extras);
        return type_2
            .or_else(|| type_4(&grave, cells, extras))
            .map(rated(57));
    }
    type_4(&grave, cells, extras)
        .map(rated(57))
        .or_else(|| type_3(board, cells, extras))
}

/// The board less its extras, if that leaves two candidates in each cell and two places in each unit.
fn without_extras(board: &Bitboard) -> Option<Bitboard> {
    let crowded = board.cells_with_over::<2>();
    let mut grave = board.clone();
    let is_paired = |mask: u16| matches!(count(mask), 0 | 2);
    for (unit, cells) in SCANNED_UNITS.iter().enumerate() {
        for digit in 0..9 {
            if !is_paired(board.mask(CandidateGroup::unit(unit, digit))) {
                let suspects = board.places(digit) & cells & crowded;
                if suspects == 0 {
                    return None;
                }
                if !has_several(suspects) {
                    grave.remove(SeCandidate::new(lowest(suspects), digit));
                }
            }
        }
    }
    let is_grave = crowded != 0
        && grave.two_candidate_cells() == board.empty_cells()
        && grave.masks().iter().all(|&mask| is_paired(mask));
    is_grave.then_some(grave)
}

/// Two cells of a unit share a digit that has no other place there.
fn type_4(grave: &Bitboard, cells: u128, extras: u16) -> Option<SeEffect> {
    let shared = set_bits(cells).fold(!extras, |shared, cell| shared & grave.digits(cell));
    let applies =
        cells.count_ones() == 2 && shared.is_power_of_two() && units_holding(cells).count() > 0;
    if !applies {
        return None;
    }
    grave.clearing(cells, !shared)
}

/// The extras count as one cell of a naked set.
fn type_3(board: &Bitboard, cells: u128, extras: u16) -> Option<SeStep> {
    units_holding(cells).find_map(|unit| {
        let rest = board.empty_cells() & unit & !cells;
        (2..=6).find_map(|size| {
            subsets(rest, size - 1).find_map(|others| {
                let digits = board.digits_of_any(others);
                let is_set = digits.count_ones() == size && extras & !digits == 0;
                if !is_set {
                    return None;
                }
                let effect = board.clearing(rest & !others, digits)?;
                Some(SeStep {
                    tenths: 56 + size as u8,
                    effect,
                })
            })
        })
    })
}
