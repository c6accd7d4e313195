//! What the entries ask of the tiles that hold them.

use std::cmp::Reverse;
use std::collections::HashSet;

use ninefold_core::rules::Variant;

use super::entries_each;
use super::placed_grid::GridForm;
use crate::entry::PrintEntry;
use crate::error::PrintError;
use crate::options::PrintOptions;
use crate::qr::LinkCode;

pub(super) struct TileNeeds {
    /// Each form that an entry has, the largest first. There is at least one.
    pub(super) forms: Vec<GridForm>,
    /// The same for the entries that show candidates.
    pub(super) forms_with_candidates: Vec<GridForm>,
    pub(super) has_captions: bool,
    pub(super) code_side: Option<f32>,
}

impl TileNeeds {
    pub(super) fn of(entries: &[PrintEntry], options: &PrintOptions) -> Result<Self, PrintError> {
        let with_candidates = entries
            .iter()
            .filter(|entry| options.candidates || entry.grid().is_restricted());
        let code_side = |base| largest_code_side(base, entries, options);
        Ok(Self {
            forms: distinct_forms(entries.iter(), options),
            forms_with_candidates: distinct_forms(with_candidates, options),
            has_captions: entries.iter().any(|entry| entry.puzzle().is_some()),
            code_side: options.qr_base.as_deref().map(code_side).transpose()?,
        })
    }

    /// The needs of puzzles of these variants, in place of blank grids.
    pub(super) fn for_puzzles_of(mut self, variants: &[Variant]) -> Self {
        for form in self.forms.iter_mut().chain(&mut self.forms_with_candidates) {
            *form = GridForm::new(form.shape, variants, form.symbols);
        }
        self.has_captions = true;
        self
    }
}

fn distinct_forms<'a>(
    entries: impl Iterator<Item = &'a PrintEntry>,
    options: &PrintOptions,
) -> Vec<GridForm> {
    let mut forms = Vec::new();
    for form in entries.map(|entry| GridForm::of(entry.rules(), options)) {
        if !forms.contains(&form) {
            forms.push(form);
        }
    }
    forms.sort_by_key(|form| Reverse(form.shape.side()));
    forms
}

fn largest_code_side(
    base: &str,
    entries: &[PrintEntry],
    options: &PrintOptions,
) -> Result<f32, PrintError> {
    // Links of one shape and length give codes of one size.
    let mut measured = HashSet::new();
    let mut largest: f32 = 0.0;
    for (index, entry) in entries.iter().enumerate() {
        let link = LinkCode::link_to(entry.grid());
        if measured.insert((entry.shape(), link.len())) {
            let number = index % entries_each(entries, options) + 1;
            let error = if entry.rules().is_classic() {
                PrintError::LinkTooLong(number)
            } else {
                PrintError::RulesTooLong(number)
            };
            largest = largest.max(LinkCode::new(base, &link).ok_or(error)?.side());
        }
    }
    Ok(largest)
}
