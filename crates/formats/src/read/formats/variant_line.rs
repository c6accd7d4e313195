//! ninefold's own line for a variant: its cells, then `~:` and its rules.

use crate::read::cells::one_line;
use crate::read::cells::variant_line::VariantLine;
use crate::read::context::{Found, ReadContext, Span};
use crate::text::{Line, Lines};

pub(super) fn read(_: &mut Lines, first: &Line, context: ReadContext) -> Option<Found> {
    let line = VariantLine::find(&first.text)?;
    let span = Span::of_line(first, context);
    Some(Found::one(1, one_line::from_variant_line(span, &line)))
}
