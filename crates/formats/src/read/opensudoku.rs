//! OpenSudoku's XML: collections, and backups with the player's entries and notes.

use ninefold_core::grid::{Digit, DigitSet, Shape};
use quick_xml::events::{BytesStart, Event};

use super::passage::{Passage, is_number};
use super::{Context, Found, Item, candidates, cells, document, line};
use crate::input::{Line, Lines};
use crate::limits::MAX_NESTING;

const ROOTS: [&str; 2] = ["opensudoku", "onegravitysudoku"];

fn has_tag(text: &str, opening: &str) -> bool {
    text.split(opening)
        .skip(1)
        .any(|rest| is_root(rest.as_bytes()))
}

fn is_root(name: &[u8]) -> bool {
    ROOTS.iter().any(|root| {
        name.get(..root.len())
            .is_some_and(|start| start.eq_ignore_ascii_case(root.as_bytes()))
    })
}

/// Reads the XML document that the first line begins.
pub(super) fn read(lines: &mut Lines, first: &Line, context: Context) -> Option<Found> {
    let opening = first.text.trim_start().strip_prefix('<')?;
    if !opening.starts_with("?xml") && !is_root(opening.as_bytes()) {
        return None;
    }
    let document = document::gather(lines, |line| Ok(has_tag(&line.text, "</")));
    Some(Found {
        lines: 0,
        items: document.map_or_else(Vec::new, |document| games(&document, context)),
    })
}

fn games(document: &Line, context: Context) -> Vec<Item> {
    let passage = Passage::of_line(document, context);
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
            Ok(Event::Eof) => {
                break (
                    offset.saturating_sub(1),
                    "the file ends before the XML does".to_owned(),
                );
            }
            Ok(_) => continue,
            Err(error) => {
                break (
                    parser.error_position() as usize,
                    format!("bad XML: {:.100}", error.to_string()),
                );
            }
        };
        if depth == 0 && !is_root(element.name().as_ref()) {
            break (offset, "this XML is not an OpenSudoku file".to_owned());
        }
        if depth == MAX_NESTING {
            break (
                offset,
                format!("elements are nested deeper than {MAX_NESTING}"),
            );
        }
        depth += usize::from(is_open);
        let is_game = element.name().as_ref().eq_ignore_ascii_case(b"game");
        if is_game
            || element
                .try_get_attribute("data")
                .is_ok_and(|data| data.is_some())
        {
            items.push(game(passage, &element).unwrap_or_else(|| {
                Err(document.error(offset, "the game has no readable data attribute"))
            }));
        }
    };
    items.push(Err(document.error(offset, cause)));
    items
}

fn game(passage: Passage, element: &BytesStart) -> Option<Item> {
    let mut attributes = element.attributes();
    let data = attributes
        .by_ref()
        .flatten()
        .find(|attribute| attribute.key.as_ref().eq_ignore_ascii_case(b"data"))?;
    let data = str::from_utf8(&data.value).ok()?.trim();
    Some(if data.contains('|') {
        saved_game(passage, data)
    } else {
        line::from_text(passage, data)
    })
}

/// `version: 1`, a line break, then `value|notes|editable|` for each cell. The oldest form has no version.
fn saved_game(passage: Passage, data: &str) -> Item {
    let versioned = data.split_once(':').map(|(_, rest)| rest.trim_start());
    let has_note_lists = versioned.is_none_or(|rest| rest.starts_with('1'));
    let mut body = versioned.map_or(data, |rest| {
        rest.trim_start_matches(|symbol: char| symbol.is_ascii_digit())
    });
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
        .take(1000)
        .collect();
    if fields.len() != 3 * 81 {
        return Err(passage.error(
            data,
            format!(
                "the saved game has {} fields, {} needed",
                fields.len(),
                3 * 81
            ),
        ));
    }
    let (mut state, mut givens, mut marks) = (Vec::new(), Vec::new(), Vec::new());
    for &[value, notes, editable] in fields.as_chunks().0 {
        state.push(value);
        givens.push(match editable {
            "0" => value,
            "1" => &value[..0],
            _ => {
                return Err(
                    passage.error(editable, "expected 0 or 1 for whether the cell is editable")
                );
            }
        });
        let digits = match notes.parse() {
            Ok(mask) if !has_note_lists && is_number(notes) => digits_of_mask(mask),
            _ => candidates::group(passage, notes, Shape::CLASSIC)?,
        };
        marks.push((!digits.is_empty()).then_some(digits));
    }
    let mut record = cells::record(passage, &givens, None)?;
    record.set_entries(cells::record(passage, &state, None)?.grid().values());
    record.set_marks(&marks);
    Ok(record)
}

/// Later versions store the notes as a number whose lowest bit is the digit 1.
fn digits_of_mask(mask: u16) -> DigitSet {
    (1..=9)
        .filter(|value| mask >> (value - 1) & 1 == 1)
        .filter_map(Digit::new)
        .collect()
}
