//! Whether one grid is the solution, or a later state, of another.

use ninefold_core::grid::Grid;

/// Whether `later` keeps every given of `earlier`.
pub(crate) fn extends(later: &Grid, earlier: &Grid) -> bool {
    later.values().len() == earlier.values().len()
        && earlier
            .values()
            .iter()
            .zip(later.values())
            .all(|(&given, &value)| given == 0 || given == value)
}

#[inline]
pub(crate) fn is_full(grid: &Grid) -> bool {
    // No early exit, so that the loop becomes vector code.
    grid.values()
        .iter()
        .fold(true, |is_full, &value| is_full & (value != 0))
}

/// Whether `full` fills in the blanks of `puzzle`.
pub(crate) fn completes(full: &Grid, puzzle: &Grid) -> bool {
    is_full(full) && !is_full(puzzle) && extends(full, puzzle)
}

/// Whether `full` is a solution of `puzzle`.
pub(crate) fn solves(full: &Grid, puzzle: &Grid) -> bool {
    let is_allowed = |(cell, digit)| puzzle.allowed(cell).contains(digit);
    let keeps_rules = || {
        let full = full.clone().with_rules(puzzle.rules().clone());
        full.clash().is_none() && full.breaches().is_empty()
    };
    let has_rules_of_its_own = !full.rules().is_classic() && full.rules() != puzzle.rules();
    completes(full, puzzle)
        && !has_rules_of_its_own
        && keeps_rules()
        && full.givens().all(is_allowed)
}
