//! What the steps of variants have in common: the digits that are known, and what is left for the rest.

use ninefold_core::grid::{Cell, DigitSet};
use ninefold_core::logic::{Candidate, Part, Role, Step};

use super::Narrator;
use super::phrases::{AND, OR, part, parts};

impl Narrator {
    /// That these cells hold these digits, if there are any.
    pub(super) fn facts<'a>(
        &self,
        filled: impl IntoIterator<Item = &'a Candidate>,
    ) -> Option<String> {
        let facts: Vec<String> = filled
            .into_iter()
            .map(|&one| self.statement(&[one], true))
            .collect();
        (!facts.is_empty()).then(|| self.list(AND, facts))
    }

    /// That a cell can only hold these digits.
    pub(super) fn options(&self, (cell, digits): (Cell, DigitSet)) -> String {
        say!(
            self,
            "step-options",
            "cell" = self.cell(cell),
            "values" = self.values(OR, digits)
        )
    }

    /// The digits that a step uses, and the candidates of some cells.
    pub(super) fn known(&self, step: &Step, options: Vec<(Cell, DigitSet)>) -> Option<String> {
        let options = options.into_iter().map(|cell| self.options(cell));
        let facts = Vec::from_iter(self.facts(filled(step)).into_iter().chain(options));
        (!facts.is_empty()).then(|| say!(self, "why-known", "facts" = facts.join("; ")))
    }

    /// A message about the digits that a step leaves the cells that it changes.
    pub(super) fn room(&self, id: &str, step: &Step) -> String {
        let mut groups: Vec<(DigitSet, Vec<Cell>)> = Vec::new();
        for (cell, digits) in pattern(step)
            .into_iter()
            .filter(|&(cell, _)| changes(step, cell))
        {
            match groups.iter_mut().find(|(known, _)| *known == digits) {
                Some((_, cells)) => cells.push(cell),
                None => groups.push((digits, vec![cell])),
            }
        }
        let clause = |(digits, cells)| {
            say!(
                self,
                "step-room",
                "values" = self.digits(OR, digits),
                "cells" = self.cells(AND, cells)
            )
        };
        say!(
            self,
            id,
            "side" = self.rules.shape().side(),
            "room" = Vec::from_iter(groups.into_iter().map(clause)).join("; ")
        )
    }

    /// Where the digit goes that has just been shown to be needed, and what follows.
    pub(super) fn required(&self, places: &Part, step: &Step) -> String {
        let cells = places.cells();
        let count = cells.len();
        let place = say!(
            self,
            "why-required",
            "count" = count,
            "cells" = self.cells(OR, cells)
        );
        match count {
            1 => place,
            _ => [place, self.sees_all(count, step)].join(" "),
        }
    }

    /// What the ways to fill a few cells have in common.
    pub(super) fn ways(&self, step: &Step) -> String {
        let Some(places) = part(step, Role::On) else {
            return self.room("why-ways", step);
        };
        let needed = say!(
            self,
            "why-ways-required",
            "digit" = self.digits(AND, step.digits())
        );
        [needed, self.required(places, step)].join(" ")
    }

    /// That some of a step's cells must differ, if two of them are peers.
    pub(super) fn differ(&self, step: &Step) -> Option<String> {
        let cells = part(step, Role::Pattern)?.cells();
        let mut peers = cells.iter().flat_map(|&cell| self.rules.peers(cell));
        let has_peers = peers.any(|peer| cells.contains(&peer));
        has_peers.then(|| say!(self, "why-ways-differ", "shared" = self.shared()))
    }
}

/// The digits on the board that a step uses.
pub(super) fn filled(step: &Step) -> impl Iterator<Item = &Candidate> {
    parts(step, Role::Blocker).flat_map(Part::candidates)
}

/// Each cell of a step's pattern, with the digits that it keeps.
pub(super) fn pattern(step: &Step) -> Vec<(Cell, DigitSet)> {
    part(step, Role::Pattern).map(by_cell).unwrap_or_default()
}

pub(super) fn by_cell(part: &Part) -> Vec<(Cell, DigitSet)> {
    let cells = part
        .candidates()
        .chunk_by(|one, other| one.cell() == other.cell());
    cells
        .map(|own| (own[0].cell(), own.iter().map(|one| one.digit()).collect()))
        .collect()
}

pub(super) fn changes(step: &Step, cell: Cell) -> bool {
    let mut changed = step.placements().iter().chain(step.eliminations());
    changed.any(|changed| changed.cell() == cell)
}

/// Some sentences, less those that are absent.
pub(super) fn passage(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}
