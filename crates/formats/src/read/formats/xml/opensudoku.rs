//! OpenSudoku's XML: collections, and backups with the player's entries and notes.

use ninefold_core::grid::{DigitSet, Shape};

use super::document::Vocabulary;
use crate::cause::Cause;
use crate::read::cells::size::CLASSIC_CELLS;
use crate::read::cells::{assemble, candidates, one_line};
use crate::read::context::{ReadResult, Span};
use crate::text::markup::Tag;
use crate::text::words::{is_number, start_of};

/// The fields of a damaged game that are counted.
const MAX_FIELDS: usize = 1000;

pub(super) struct OpenSudoku;

impl Vocabulary for OpenSudoku {
    fn open(&mut self, span: Span, tag: Tag) -> Vec<ReadResult> {
        vec![match tag.get("cells_data").or_else(|| tag.get("data")) {
            Some(data) if data.contains('|') => saved_game(span, data),
            Some(data) => one_line::from_text(span, data),
            None if tag.name.eq_ignore_ascii_case("game") => {
                Err(span.error(tag.name, Cause::NoGameData))
            }
            None => return Vec::new(),
        }]
    }
}

/// `version: 1`, a line break, then the fields of each cell. The oldest form has no version.
///
/// | Version | The fields of a cell |
/// |---|---|
/// | 1 to 3 | `value\|marks\|editable\|` |
/// | 4 | `value\|marks\|other marks\|editable\|` |
/// | 5 | `value\|marks\|other marks\|colour\|editable\|` |
fn saved_game(span: Span, data: &str) -> ReadResult {
    let (version, mut body) = data.split_once(':').map_or(("1", data), |(_, rest)| {
        let rest = rest.trim_start();
        rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count())
    });
    let (width, kinds_of_marks) = match version {
        "1" | "2" | "3" => (3, 1),
        "4" => (4, 2),
        "5" => (5, 2),
        _ => return Err(span.error(version, Cause::NewerSavedGame(version.to_owned()))),
    };
    // The line break may be written as `&#10;`.
    while let Some((_, rest)) = body
        .trim_start()
        .strip_prefix("&#")
        .and_then(|rest| rest.split_once(';'))
    {
        body = rest;
    }
    let needed = width * CLASSIC_CELLS;
    let mut fields: Vec<&str> = body
        .trim()
        .trim_end_matches('|')
        .split('|')
        .take(MAX_FIELDS)
        .collect();
    if fields.len() > needed {
        // Version 2 may double the bar after the marks.
        fields.retain(|field| !field.is_empty());
    }
    if fields.len() != needed {
        return Err(span.error(
            data,
            Cause::SavedGameFields {
                found: fields.len(),
                needed,
            },
        ));
    }
    let (mut state, mut givens, mut marks) = (Vec::new(), Vec::new(), Vec::new());
    for cell in fields.chunks(width) {
        let (value, editable) = (cell[0], cell[width - 1]);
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
        let mut digits = DigitSet::EMPTY;
        for &notes in &cell[1..=kinds_of_marks] {
            // Version 1 lists the digits.
            let more = match notes.parse() {
                Ok(mask) if version != "1" && is_number(notes) => candidates::digits_of_mask(mask),
                _ => candidates::group(span, notes, Shape::CLASSIC)?,
            };
            more.iter().for_each(|digit| digits.insert(digit));
        }
        marks.push((!digits.is_empty()).then_some(digits));
    }
    let mut record = assemble::from_givens_and_state(span, &givens, &state)?;
    record.set_marks(&marks);
    Ok(record)
}
