//! KSudoku's saved games: the givens as letters, and the player's moves as a history.

use ninefold_core::grid::{Digit, DigitSet};
use ninefold_core::rules::Variant;

use super::document::{Vocabulary, markup_of};
use crate::cause::Cause;
use crate::native::Symbols;
use crate::read::cells::size::{choose_shape, length_error, side_of};
use crate::read::cells::{assemble, rules};
use crate::read::context::{ReadResult, Span};
use crate::record::Record;
use crate::text::markup::{Markup, Tag};
use crate::text::words::characters;

pub(super) struct KSudoku;

impl Vocabulary for KSudoku {
    fn open(&mut self, _: Span, _: Tag) -> Vec<ReadResult> {
        Vec::new()
    }

    fn close(&mut self, span: Span, name: &str, element: &str) -> Vec<ReadResult> {
        Vec::from_iter(
            name.eq_ignore_ascii_case("game")
                .then(|| game(span, element)),
        )
    }
}

fn game(span: Span, element: &str) -> ReadResult {
    let (mut record, mut inside) = (None, "");
    let (mut moves, mut diagonals) = (Vec::new(), None);
    for markup in markup_of(element) {
        match markup {
            Markup::Open(tag) => {
                inside = tag.name;
                if inside.eq_ignore_ascii_case("graph")
                    && let Some((sign, rule)) = variant(tag)
                {
                    if rule != Variant::Diagonal.id() {
                        return Err(span.error(sign, Cause::variant(format!("'{sign:.30}'"), rule)));
                    }
                    diagonals = Some(sign);
                }
                moves.extend(saved_move(tag));
            }
            Markup::Text(text) if inside.eq_ignore_ascii_case("values") => {
                record = Some(givens(span, text)?)
            }
            _ => {}
        }
    }
    let mut record =
        record.ok_or_else(|| span.error(element, Cause::Expected("the puzzle's <values>")))?;
    replay(&mut record, &moves);
    match diagonals {
        Some(sign) => rules::with_variant(span, sign, record, Variant::Diagonal),
        None => Ok(record),
    }
}

/// The name by which the graph asks for other rules, and those rules.
fn variant<'a>(graph: Tag<'a>) -> Option<(&'a str, &'static str)> {
    let specific = graph
        .get("specific-type")
        .filter(|name| !name.eq_ignore_ascii_case("plain"));
    let sign = specific.or(graph
        .get("type")
        .filter(|name| !name.eq_ignore_ascii_case("sudoku")))?;
    let rule = match sign.to_ascii_lowercase().as_str() {
        "xsudoku" => "diagonal",
        "jigsaw" | "aztec" => "jigsaw",
        "samurai" | "tinysamurai" => "samurai",
        "killersudoku" => "killer",
        "mathdoku" => "Mathdoku",
        "roxdoku" => "Roxdoku",
        _ => "custom shape",
    };
    Some((sign, rule))
}

/// `_` is a blank, and `b` is 1.
fn givens(span: Span, text: &str) -> ReadResult {
    let count = text.chars().count();
    let side = side_of(count).ok_or_else(|| length_error(span, text, count))?;
    let cells: Vec<&str> = characters(text).collect();
    let value = |&cell: &&str| match cell.as_bytes()[0].to_ascii_lowercase() {
        b'_' => Ok(0),
        letter @ b'b'..=b'z' if usize::from(letter - b'a') <= side => Ok(letter - b'a'),
        _ => Err(span.error(cell, Cause::meaningless(cell, "this KSudoku game"))),
    };
    let values = cells.iter().map(value).collect::<Result<Vec<u8>, _>>()?;
    let shape = choose_shape(span, text, side, None)?;
    assemble::from_values(span, &cells, shape, &values, Symbols::Digits)
}

/// A move sets the entry or the marks of the cell with some index, and clears the other.
fn saved_move(tag: Tag) -> Option<(usize, u8, DigitSet)> {
    if !tag.name.eq_ignore_ascii_case("simple-event") {
        return None;
    }
    let flags = tag
        .get("markers")
        .unwrap_or_default()
        .bytes()
        .zip(1..=u8::MAX);
    let marks = flags
        .filter(|&(flag, _)| flag != b'0')
        .filter_map(|(_, digit)| Digit::new(digit));
    let entry = tag.get("value").and_then(|value| value.parse().ok());
    Some((
        tag.get("index")?.parse().ok()?,
        entry.unwrap_or(0),
        marks.collect(),
    ))
}

fn replay(record: &mut Record, moves: &[(usize, u8, DigitSet)]) {
    let (side, count) = (record.grid().shape().side(), record.grid().values().len());
    let (mut entries, mut marks) = (vec![0; count], vec![None; count]);
    for &(index, entry, digits) in moves {
        let is_in_range = |value: u8| usize::from(value) <= side;
        if index < count
            && is_in_range(entry)
            && digits.iter().all(|digit| is_in_range(digit.get()))
        {
            (entries[index], marks[index]) = (entry, (!digits.is_empty()).then_some(digits));
        }
    }
    record.set_entries(&entries);
    record.set_marks(&marks);
}
