//! Puts a record under the rules that its file states.

use ninefold_core::grid::Shape;
use ninefold_core::rules::{Cage, Rule, Rules, RulesError, Variant};

use super::assemble;
use super::size::{CLASSIC_CELLS, choose_shape};
use crate::cause::Cause;
use crate::error::ReadError;
use crate::native::rules::RulesText;
use crate::native::{RulesFault, RulesTextError, Symbols};
use crate::read::context::{ReadResult, Span};
use crate::record::Record;

/// ninefold's own text for some rules, as a slice of the input.
pub(crate) struct WrittenRules<'a> {
    text: &'a str,
    rules: RulesText<'a>,
}

impl<'a> WrittenRules<'a> {
    /// Whether the value of a key or a column named `rules` is such text, and not words about them.
    pub(crate) fn are_in(name: &str, value: &str) -> bool {
        let has_clues = || value.trim_end_matches('.').contains(['.', '~']);
        name.eq_ignore_ascii_case("rules")
            && value.starts_with(|symbol: char| symbol.is_ascii_alphabetic())
            && value.chars().all(RulesText::allows)
            && (RulesText::first_variant(value).is_some() || has_clues())
    }

    pub(crate) fn parse(span: Span, text: &'a str) -> Result<Self, ReadError> {
        let rules = RulesText::parse(text).map_err(|error| placed(span, text, error))?;
        Ok(Self { text, rules })
    }

    /// The span in which to read the cells.
    pub(crate) fn for_cells<'s>(&self, span: Span<'s>) -> Span<'s> {
        span.with_boxes(self.rules.boxes())
    }

    pub(crate) fn apply(&self, span: Span, mut record: Record) -> ReadResult {
        let clues = self.rules.apply(record.grid().clone());
        record.set_clues(clues.map_err(|error| placed(span, self.text, error))?);
        Ok(record)
    }
}

fn placed(span: Span, text: &str, error: RulesTextError) -> ReadError {
    span.error(&text[error.span], error.fault)
}

/// A 9x9 record without givens, whose cells are at these places.
pub(crate) fn blank_9x9(span: Span, places: &[&str]) -> ReadResult {
    let shape = choose_shape(span, places[0], 9, Some(Shape::CLASSIC))?;
    assemble::from_values(span, places, shape, &[0; CLASSIC_CELLS], Symbols::Digits)
}

/// The record with a variant that needs no drawing. `sign` is what asks for it.
pub(crate) fn with_variant(span: Span, sign: &str, record: Record, variant: Variant) -> ReadResult {
    let rules = record.grid().rules().with_variant(variant);
    under(span, sign, record, rules)
}

/// The record as a jigsaw, with a label for each cell, which the text `map` states.
pub(crate) fn with_regions(span: Span, map: &str, record: Record, labels: &[u8]) -> ReadResult {
    let (found, needed) = (labels.len(), record.grid().values().len());
    if found != needed {
        return Err(span.error(map, RulesFault::JigsawSize { found, needed }));
    }
    let added = record.grid().rules().added().iter().cloned();
    let rules = Rules::jigsaw(labels).and_then(|jigsaw| jigsaw.with(added));
    under(span, map, record, rules)
}

/// What a cage is that has no sum.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sumless {
    Malformed,
    Allowed,
}

/// The record as a killer. Each cell has the label of its cage, and the cage's sum or else 0.
pub(crate) fn with_cages(
    span: Span,
    text: &str,
    record: Record,
    cells: &[(usize, u16)],
    sumless: Sumless,
) -> ReadResult {
    let mut cages: Vec<(usize, Cage)> = Vec::new();
    for (cell, &(label, sum)) in record.grid().shape().cells().zip(cells) {
        let sum = (sum > 0).then_some(sum);
        match cages.iter_mut().find(|(own, _)| *own == label) {
            None => cages.push((
                label,
                Cage {
                    cells: vec![cell],
                    sum,
                },
            )),
            Some((_, cage)) if cage.sum.and(sum).is_some() => {
                return Err(span.error(text, Cause::CageWithTwoSums(cage.cells[0])));
            }
            Some((_, cage)) => {
                cage.cells.push(cell);
                cage.sum = cage.sum.or(sum);
            }
        }
    }
    if sumless == Sumless::Malformed
        && let Some((_, cage)) = cages.iter().find(|(_, cage)| cage.sum.is_none())
    {
        return Err(span.error(text, Cause::CageWithoutSum(cage.cells[0])));
    }
    // One cell with no sum is how these formats leave a cell out of every cage.
    cages.retain(|(_, cage)| cage.sum.is_some() || cage.cells.len() > 1);
    let cages = cages.into_iter().map(|(_, cage)| Rule::Cage(cage));
    let rules = record.grid().rules().with(cages);
    under(span, text, record, rules)
}

/// For each cell, the index of the first cell that it is connected to by neighbours that are joined.
pub(crate) fn connected(side: usize, are_joined: impl Fn(usize, usize) -> bool) -> Vec<usize> {
    let mut labels: Vec<usize> = (0..side * side).collect();
    for cell in 0..side * side {
        let left = (cell % side > 0).then(|| cell - 1);
        for earlier in [left, cell.checked_sub(side)].into_iter().flatten() {
            let (low, high) = (
                labels[earlier].min(labels[cell]),
                labels[earlier].max(labels[cell]),
            );
            if low != high && are_joined(earlier, cell) {
                labels
                    .iter_mut()
                    .filter(|label| **label == high)
                    .for_each(|label| *label = low);
            }
        }
    }
    labels
}

fn under(
    span: Span,
    place: &str,
    mut record: Record,
    rules: Result<Rules, RulesError>,
) -> ReadResult {
    record.set_rules(rules.map_err(|error| span.error(place, error))?);
    Ok(record)
}
