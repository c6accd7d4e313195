use std::collections::HashSet;

use ninefold_core::generate::Disguise;

use crate::entry::PrintEntry;
use crate::error::PrintError;

/// A 4x4 solution has 96 or 192 disguises, and this many tries all but surely find the last of them.
const TRIES: usize = 4_000;

/// Each pupil's copies of the puzzles in turn. No two copies of a puzzle have the same answer.
pub(super) fn copies(
    originals: &[PrintEntry],
    pupils: usize,
    seed: u64,
) -> Result<Vec<PrintEntry>, PrintError> {
    // The odd factor spreads the seeds, so that packs with neighbouring seeds share no disguise.
    let mut disguise_seed = seed.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let mut answers = HashSet::new();
    let mut copies = Vec::with_capacity(originals.len() * pupils);
    for pupil in 0..pupils {
        for (index, original) in originals.iter().enumerate() {
            let (puzzle, level) = original.puzzle().ok_or(PrintError::Blank)?;
            let copy = (0..TRIES).find_map(|_| {
                disguise_seed = disguise_seed.wrapping_add(1);
                let copy = Disguise::new(puzzle.shape(), disguise_seed).puzzle(puzzle);
                answers
                    .insert((index, copy.solution().clone()))
                    .then_some(copy)
            });
            let copy = copy.ok_or(PrintError::FewDisguises {
                number: index + 1,
                copies: pupil,
            })?;
            copies.push(PrintEntry::new(copy, level));
        }
    }
    Ok(copies)
}
