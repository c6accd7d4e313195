//! OpenSudoku's XML: collections, and backups with the player's entries and notes.

use ninefold_core::grid::{Digit, DigitSet, Shape};
use quick_xml::events::{BytesStart, Event};

use crate::cause::Cause;
use crate::limits::MAX_NESTING;
use crate::read::cells::size::CLASSIC_CELLS;
use crate::read::cells::{assemble, candidates, one_line};
use crate::read::context::{Found, ReadContext, ReadResult, Span};
use crate::text::words::{is_number, start_of};
use crate::text::{Line, Lines};

const ROOTS: [&str; 2] = ["opensudoku", "onegravitysudoku"];

/// A saved game has a value, notes and a flag for each cell.
const SAVED_FIELDS: usize = 3 * CLASSIC_CELLS;

/// The fields of a damaged game that are counted.
const MAX_FIELDS: usize = 1000;

/// Reads the XML document that the first line begins.
pub(super) fn read(lines: &mut Lines, first: &Line, context: ReadContext) -> Option<Found> {
    let opening = first.text.trim_start().strip_prefix('<')?;
    if !opening.starts_with("?xml") && !starts_with_root(opening.as_bytes()) {
        return None;
    }
    let closes_root = |line: &Line| {
        Ok(line
            .text
            .split("</")
            .skip(1)
            .any(|rest| starts_with_root(rest.as_bytes())))
    };
    let document = lines.take_document(closes_root);
    Some(Found::all(
        0,
        document.map_or_else(Vec::new, |document| games(&document, context)),
    ))
}

fn starts_with_root(name: &[u8]) -> bool {
    ROOTS.iter().any(|root| {
        name.get(..root.len())
            .is_some_and(|start| start.eq_ignore_ascii_case(root.as_bytes()))
    })
}

/// The games up to the end of the document, or up to a fault in its XML.
fn games(document: &Line, context: ReadContext) -> Vec<ReadResult> {
    let span = Span::of_line(document, context);
    let mut parser = quick_xml::Reader::from_str(&document.text);
    let (mut items, mut depth) = (Vec::new(), 0);
    let (offset, cause) = loop {
        let offset = parser.buffer_position() as usize;
        let (element, is_open) = match parser.read_event() {
            Ok(Event::Start(element)) => (element, true),
            Ok(Event::Empty(element)) => (element, false),
            Ok(Event::End(_)) => {
                depth -= 1;
                continue;
            }
            Ok(Event::Eof) if depth == 0 => return items,
            Ok(Event::Eof) => break (offset.saturating_sub(1), Cause::FileEndsInXml),
            Ok(_) => continue,
            Err(error) => {
                let cause = Cause::Syntax {
                    language: "XML",
                    detail: error.to_string(),
                };
                break (parser.error_position() as usize, cause);
            }
        };
        if depth == 0 && !starts_with_root(element.name().as_ref()) {
            break (offset, Cause::ForeignXml);
        }
        if depth == MAX_NESTING {
            break (offset, Cause::TooDeep("elements"));
        }
        depth += usize::from(is_open);
        let is_game = element.name().as_ref().eq_ignore_ascii_case(b"game");
        if is_game
            || element
                .try_get_attribute("data")
                .is_ok_and(|data| data.is_some())
        {
            items.push(
                game(span, &element)
                    .unwrap_or_else(|| Err(document.error_at(offset, Cause::NoGameData))),
            );
        }
    };
    items.push(Err(document.error_at(offset, cause)));
    items
}

fn game(span: Span, element: &BytesStart) -> Option<ReadResult> {
    // The value is not unescaped, so it is still a slice of the document.
    let data = element
        .attributes()
        .flatten()
        .find(|attribute| attribute.key.as_ref().eq_ignore_ascii_case(b"data"))?;
    let data = str::from_utf8(&data.value).ok()?.trim();
    Some(if data.contains('|') {
        saved_game(span, data)
    } else {
        one_line::from_text(span, data)
    })
}

/// `version: 1`, a line break, then `value|notes|editable|` for each cell. The oldest form has no
/// version.
fn saved_game(span: Span, data: &str) -> ReadResult {
    let from_version = data.split_once(':').map(|(_, rest)| rest.trim_start());
    let has_note_lists = from_version.is_none_or(|version| version.starts_with('1'));
    let mut body = from_version.map_or(data, |rest| {
        rest.trim_start_matches(|symbol: char| symbol.is_ascii_digit())
    });
    // The line break may be written as `&#10;`.
    while let Some((_, rest)) = body
        .trim_start()
        .strip_prefix("&#")
        .and_then(|rest| rest.split_once(';'))
    {
        body = rest;
    }
    let fields: Vec<&str> = body
        .trim()
        .trim_end_matches('|')
        .split('|')
        .take(MAX_FIELDS)
        .collect();
    if fields.len() != SAVED_FIELDS {
        return Err(span.error(
            data,
            Cause::SavedGameFields {
                found: fields.len(),
                needed: SAVED_FIELDS,
            },
        ));
    }
    let (mut state, mut givens, mut marks) = (Vec::new(), Vec::new(), Vec::new());
    for &[value, notes, editable] in fields.as_chunks().0 {
        state.push(value);
        givens.push(match editable {
            "0" => value,
            "1" => start_of(value),
            _ => {
                return Err(span.error(
                    editable,
                    Cause::Expected("0 or 1 for whether the cell is editable"),
                ));
            }
        });
        let digits = match notes.parse() {
            Ok(mask) if !has_note_lists && is_number(notes) => digits_of_mask(mask),
            _ => candidates::group(span, notes, Shape::CLASSIC)?,
        };
        marks.push((!digits.is_empty()).then_some(digits));
    }
    let mut record = assemble::from_givens_and_state(span, &givens, &state)?;
    record.set_marks(&marks);
    Ok(record)
}

/// Later versions store the notes as a number whose lowest bit is the digit 1.
fn digits_of_mask(mask: u16) -> DigitSet {
    (1..=9)
        .filter(|value| (mask >> (value - 1)) & 1 == 1)
        .filter_map(Digit::new)
        .collect()
}
