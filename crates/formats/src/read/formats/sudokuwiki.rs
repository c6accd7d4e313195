//! SudokuWiki's packed strings, alone or in a link. Each has two characters for each cell.
//!
//! | Form | Base | A cell's number |
//! |---|---|---|
//! | 162 characters | 32 | The bits of its candidates, shifted left by one. The low bit marks a given |
//! | `S9B`, then 162 | 36 | 1 to 9 for a given, 10 to 18 for an entry, or 18 and its candidates' bits |

use ninefold_core::grid::Shape;

use crate::cause::Cause;
use crate::native::Symbols;
use crate::read::cells::candidates::digits_of_mask;
use crate::read::cells::size::{CLASSIC_CELLS, choose_shape};
use crate::read::cells::split::fields;
use crate::read::cells::{assemble, variant};
use crate::read::context::{Found, ReadContext, ReadResult, Span};
use crate::text::{Line, Lines};

const LENGTH: usize = 2 * CLASSIC_CELLS;
const ALL_CANDIDATES: u16 = 0x1ff;

/// A cell's given, entry and bits of candidates, each of which may be 0.
type PackedCell = (u8, u8, u16);

pub(super) fn read(_: &mut Lines, first: &Line, context: ReadContext) -> Option<Found> {
    let span = Span::of_line(first, context);
    let item = fields(&first.text).find_map(|field| {
        let before = &first.text[..first.offset_of(field)];
        from_field(span, before, field.trim_end_matches('.'))
    })?;
    Some(Found::one(1, item))
}

fn from_field(span: Span, before: &str, field: &str) -> Option<ReadResult> {
    let is_in_link = before.ends_with("bd=") || before.ends_with("BD=");
    if !(is_in_link || field.len() >= LENGTH)
        || !field.bytes().all(|byte| byte.is_ascii_alphanumeric())
    {
        return None;
    }
    let (header, rest) = field.split_at_checked(3)?;
    let refusal = |rule| Some(Err(span.error(field, Cause::variant("the link", rule))));
    let is_headed = is_in_link || rest.len() == LENGTH;
    let item = match header.to_ascii_uppercase().as_str() {
        "S9B" if is_headed && rest.len() != LENGTH => {
            return Some(Err(
                span.error(field, Cause::Expected("162 characters after S9B"))
            ));
        }
        "S9B" if is_headed => record(span, rest, version_b),
        "X9B" if is_headed => return refusal("diagonal"),
        "J9B" if is_in_link => return refusal("jigsaw"),
        "L9B" if is_in_link => return refusal("killer"),
        _ if field.len() != LENGTH => return None,
        _ if is_in_link => record(span, field, version_a),
        // Two puzzles that were joined have this length too, but no letters.
        _ if field.contains(char::is_alphabetic) => Ok(record(span, field, version_a).ok()?),
        _ => return None,
    };
    let address = before
        .rsplit(char::is_whitespace)
        .next()
        .filter(|_| is_in_link);
    match address.and_then(|address| variant::in_link(address, span.context.variants)) {
        Some(rule) => refusal(rule),
        None => Some(item),
    }
}

fn version_a(pair: &str) -> Option<PackedCell> {
    let number = u16::from_str_radix(pair, 32).ok()?;
    let (bits, is_given) = (number >> 1, number & 1 == 1);
    let digit = bits
        .is_power_of_two()
        .then(|| bits.trailing_zeros() as u8 + 1);
    match digit {
        Some(digit) if is_given => Some((digit, 0, 0)),
        Some(digit) => Some((0, digit, 0)),
        None => (!is_given).then_some((0, 0, bits)),
    }
}

fn version_b(pair: &str) -> Option<PackedCell> {
    match u16::from_str_radix(pair, 36).ok()? {
        given @ 0..=9 => Some((given as u8, 0, 0)),
        entry @ 10..=18 => Some((0, entry as u8 - 9, 0)),
        number => (number - 18 <= ALL_CANDIDATES).then_some((0, 0, number - 18)),
    }
}

fn record(span: Span, text: &str, unpack: fn(&str) -> Option<PackedCell>) -> ReadResult {
    let pairs: Vec<&str> = (0..CLASSIC_CELLS)
        .map(|index| &text[2 * index..][..2])
        .collect();
    let (mut givens, mut entries, mut marks) = (Vec::new(), Vec::new(), Vec::new());
    for &pair in &pairs {
        let (given, entry, bits) = unpack(pair).ok_or_else(|| {
            span.error(
                pair,
                Cause::Meaningless {
                    symbol: pair.to_owned(),
                    format: "a SudokuWiki link",
                },
            )
        })?;
        givens.push(given);
        entries.push(entry);
        marks.push((bits != 0).then(|| digits_of_mask(bits)));
    }
    let shape = choose_shape(span, text, 9, Some(Shape::CLASSIC))?;
    // With no givens, the candidates are all that defines the puzzle.
    let has_givens = givens.iter().any(|&given| given != 0);
    let values = if has_givens { &givens } else { &entries };
    let mut record = assemble::from_values(span, &pairs, shape, values, Symbols::Digits)?;
    if !has_givens {
        record.restrict(&marks);
    }
    record.set_entries(&entries);
    record.set_marks(&marks);
    Ok(record)
}
