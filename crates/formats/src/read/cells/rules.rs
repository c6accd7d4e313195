//! Puts a record under the rules that its file states.

use ninefold_core::rules::{Rules, RulesError, Variant};

use crate::error::ReadError;
use crate::native::rules::RulesText;
use crate::native::{RulesFault, RulesTextError};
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

fn under(
    span: Span,
    place: &str,
    mut record: Record,
    rules: Result<Rules, RulesError>,
) -> ReadResult {
    record.set_rules(rules.map_err(|error| span.error(place, error))?);
    Ok(record)
}
