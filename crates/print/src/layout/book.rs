use std::collections::HashSet;

use crate::entry::PrintEntry;
use crate::paper::INCH;

/// Leaves out repeats, and sorts by level, then by size and then by variant. Equals keep their order.
pub(super) fn arrange(mut entries: Vec<PrintEntry>) -> Vec<PrintEntry> {
    let mut seen = HashSet::new();
    entries.retain(|entry| seen.insert(entry.grid().clone()));
    entries.sort_by_cached_key(|entry| {
        (
            entry.level(),
            entry.shape().side(),
            entry.rules().variants(),
        )
    });
    entries
}

/// The least inside margin that print-on-demand services ask of a book with so many pages.
pub(super) fn gutter(pages: usize) -> f32 {
    match pages {
        ..=150 => 0.375 * INCH,
        151..=300 => 0.5 * INCH,
        _ => 0.625 * INCH,
    }
}
