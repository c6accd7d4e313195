//! Links of f-puzzles and SudokuPad that hold the JSON, packed.

use percent_encoding::percent_decode_str;

use super::puzzle;
use super::unpack::unpack;
use crate::cause::Cause;
use crate::read::context::{Found, ReadContext, ReadResult, Span};
use crate::read::formats::json::members::JsonMembers;
use crate::text::{Line, Lines};

/// What the packed text follows in a link.
const PREFIXES: [&str; 4] = ["load=", "load%3D", "fpuzzles", "fpuz"];

/// How the packed text of any object begins.
const START: &str = "N4";

/// How it begins when a key follows the brace at once. This is sure enough to need no prefix.
const USUAL_START: &str = "N4Ig";

/// Reads the first such link on the line.
pub(in crate::read::formats) fn read_packed(
    _: &mut Lines,
    first: &Line,
    context: ReadContext,
) -> Option<Found> {
    let text = first.text.as_str();
    let (start, _) = text.match_indices(START).find(|&(at, _)| {
        let before = &text[..at];
        PREFIXES.iter().any(|prefix| before.ends_with(prefix))
            || text[at..].starts_with(USUAL_START)
                && before.trim_matches([' ', '\t', '"', '\'']).is_empty()
    })?;
    let span = Span::of_line(first, context);
    Some(Found::one(1, from_packed(span, &text[start..])))
}

/// The packed text says where it ends, so anything may follow it. It has no places of its own, so
/// all are that of its start.
fn from_packed(span: Span, packed: &str) -> ReadResult {
    let at_start = |cause| span.error(packed, cause);
    let json = Line::new(1, unpack(percent_decode_str(packed)).map_err(at_start)?);
    let read = JsonMembers::of_whole(&json.text)
        .and_then(|members| puzzle::read(Span::of_line(&json, span.context), &members))
        .ok_or_else(|| at_start(Cause::Expected("the JSON of f-puzzles in the link")))?;
    span.placed_at(packed, read)
}
