//! The fast path: 9x9 puzzles in digits, taken straight from the buffer.

use std::cell::Cell;

use ninefold_core::grid::{Grid, Shape};

use crate::location::Location;
use crate::native::Symbols;
use crate::read::cells::candidates::removed_candidate;
use crate::read::cells::compare::is_full;
use crate::read::cells::variant::{equal_neighbours, has_runs_of_labels};
use crate::read::context::{CsvHeader, ReadResult};
use crate::read::formats::json::PlainJson;
use crate::record::{CellSpacing, Record};
use crate::text::Lines;

/// The longest id before a puzzle that this path knows, such as a short hash.
const MAX_ID: usize = 16;

/// The bytes of the longest line of JSON that this path takes.
const MAX_JSON_LINE: usize = 16 << 10;

/// The digit that each place holds in a row of a wrapped 729-character string.
const OWN_PLACES: [u8; 81] = {
    let mut digits = [0; 81];
    let mut index = 0;
    while index < 81 {
        digits[index] = (index % 9) as u8 + 1;
        index += 1;
    }
    digits
};

/// The grid of 81 digits and dots. Whatever might be candidates instead is left to the slow path.
#[inline(always)]
fn classic(text: &[u8; 81]) -> Option<Grid> {
    // Any other byte becomes a value that the grid refuses.
    let mut values = [0; 81];
    for (value, &byte) in values.iter_mut().zip(text) {
        *value = if byte == b'.' {
            0
        } else {
            byte.wrapping_sub(b'0')
        };
    }
    // The first cells nearly always settle it.
    if !is_out_of_place(&values[..16]) && !is_out_of_place(&values) {
        return None;
    }
    Grid::from_values(Shape::CLASSIC, &values).ok()
}

/// The record of a text that is nothing but 81 digits and dots. It needs no [`Reader`](crate::Reader),
/// which takes longer to set up than this does to read.
#[inline]
pub fn read_plain_line(text: &str) -> Option<Record> {
    classic(text.as_bytes().try_into().ok()?).map(Record::from)
}

#[inline(always)]
fn is_out_of_place(values: &[u8]) -> bool {
    // No early exit, so that the loop becomes vector code.
    values
        .iter()
        .zip(&OWN_PLACES)
        .fold(false, |any, (&value, &own)| {
            any | (value != 0) & (value != own)
        })
}

/// Appends what `parse` finds at the start of the buffer, again and again, until the batch has this
/// length.
///
/// `parse` gives a grid, the bytes before it on its line, and the bytes after that line.
#[inline(always)]
fn read(
    lines: &mut Lines,
    batch: &mut Vec<ReadResult>,
    end: usize,
    parse: impl Fn(&[u8]) -> Option<(Grid, usize, &[u8])>,
) {
    let Some((bytes, first_line)) = lines.raw() else {
        return;
    };
    let (mut rest, mut line) = (bytes, first_line);
    while batch.len() < end {
        // With the room made first, a record is built in its place rather than copied there.
        if batch.len() == batch.capacity() {
            batch.reserve(1);
        } else if let Some((grid, offset, after)) = parse(rest) {
            batch.push(Ok(Record::regular(
                grid,
                Symbols::Digits,
                Location {
                    line,
                    column: offset + 1,
                },
                CellSpacing::Adjacent,
            )));
            line += 1;
            rest = after;
        } else if let Some(after) = after_ending(rest) {
            (rest, line) = (after, line + 1);
        } else {
            break;
        }
    }
    let length = bytes.len() - rest.len();
    lines.advance_raw(length, line - first_line);
}

#[inline(always)]
fn after_ending(bytes: &[u8]) -> Option<&[u8]> {
    match bytes {
        [b'\n', after @ ..] | [b'\r', b'\n', after @ ..] => Some(after),
        _ => None,
    }
}

/// Reads puzzles that have a line to themselves, or share it with an id before or a note after.
///
/// Returns whether any of them may be a full grid. That costs less here than in a second pass.
pub(super) fn read_lines(lines: &mut Lines, batch: &mut Vec<ReadResult>, end: usize) -> bool {
    let may_be_full = Cell::new(false);
    let start = batch.len();
    read(lines, batch, end, |bytes| {
        let (text, rest) = bytes.split_first_chunk::<81>()?;
        let after = after_ending(rest)?;
        if ends_filled(text) {
            if has_runs_of_labels(text) {
                return None;
            }
            may_be_full.set(true);
        }
        Some((classic(text)?, 0, after))
    });
    if let Some(Ok(last)) = batch[start..].last()
        && may_go_on(lines, last.line())
    {
        batch.pop();
        lines.unread_raw(81);
    }
    read(lines, batch, end, annotated);
    may_be_full.get()
}

/// Whether the last 16 cells have no blank. Regions may count from 0, but that one is at the top.
#[inline(always)]
fn ends_filled(text: &[u8; 81]) -> bool {
    // Both blanks, `.` and `0`, sort before the digits.
    let last = text[81 - 16..].iter();
    last.fold(true, |all, &byte| all & (byte > b'0'))
}

/// Whether the puzzle on this line may be a jigsaw, whose regions are on the next.
fn may_go_on(lines: &mut Lines, line: u64) -> bool {
    let is_cut = lines.is_running_low();
    let next = lines.raw().filter(|&(_, next)| next == line + 1);
    next.is_some_and(|(bytes, _)| match bytes.first_chunk() {
        Some(text) => ends_filled(text) && has_runs_of_labels(text),
        None => is_cut,
    })
}

fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b':')
}

/// A puzzle with an id before it or a note after it.
#[inline]
fn annotated(bytes: &[u8]) -> Option<(Grid, usize, &[u8])> {
    let id = bytes
        .iter()
        .take(MAX_ID)
        .take_while(|byte| byte.is_ascii_hexdigit())
        .count();
    let offset = if is_separator(*bytes.get(id)?) {
        id + 1
    } else {
        0
    };
    let (text, rest) = bytes[offset..].split_first_chunk()?;
    let grid = classic(text)?;
    let (note, ending) = rest.split_at(memchr::memchr2(b'\n', b'\r', rest)?);
    // A full grid may be the solution of a later field. A note may be a variant's rules.
    let is_plain = match *note {
        [b':', ref rest @ ..] if may_be_removed_candidates(rest) => false,
        [] => offset > 0,
        [_, b'~', ..] => false,
        [separator, ref rest @ ..] if rest.len() >= 81 => {
            is_separator(separator)
                && !may_be_regions(&rest[..81])
                && !may_hold_puzzle(rest, separator)
        }
        [separator, ..] => is_separator(separator),
    };
    (is_plain && !is_full(&grid)).then_some((grid, offset, after_ending(ending)?))
}

/// Whether the note has a word as long as a puzzle, other than a solution.
#[inline]
fn may_hold_puzzle(mut note: &[u8], separator: u8) -> bool {
    while let Some((start, after)) = note.split_first_chunk::<81>() {
        // No early exit, so that the loop becomes vector code.
        let is_full = (start.iter()).fold(true, |all, byte| all & matches!(byte, b'1'..=b'9'));
        if is_full {
            note = after;
        } else if let Some(last) = memchr::memrchr2(separator, b' ', start) {
            note = &note[last + 1..];
        } else {
            return true;
        }
    }
    false
}

/// A jigsaw's regions have many equal neighbours, and a solution has next to none.
#[inline]
fn may_be_regions(note: &[u8]) -> bool {
    equal_neighbours(note) > 81 / 3
}

fn may_be_removed_candidates(note: &[u8]) -> bool {
    let mut words = note.trim_ascii_start().split(|byte| b" :".contains(byte));
    words.next().and_then(removed_candidate).is_some()
}

/// Reads the records of a CSV collection whose quotes, if any, wrap whole fields.
pub(super) fn read_records(
    lines: &mut Lines,
    batch: &mut Vec<ReadResult>,
    end: usize,
    header: &CsvHeader,
) {
    let (Some(column), true) = (header.puzzle_column, header.rule_columns.is_empty()) else {
        return;
    };
    read(lines, batch, end, |bytes| {
        let mut offset = 0;
        for _ in 0..column {
            let field = &bytes[offset..];
            let is_end = |&byte: &u8| byte == header.delimiter || !matches!(byte, b' '..=b'~');
            let length = field.iter().position(is_end)?;
            let is_closed = field[0] != b'"'
                || length > 1 && field[length - 1] == b'"' && field[length - 2] != b'"';
            offset += (field[length] == header.delimiter && is_closed).then_some(length + 1)?;
        }
        let quotes = usize::from(*bytes.get(offset)? == b'"');
        let (text, rest) = bytes[offset + quotes..].split_first_chunk()?;
        let grid = classic(text).filter(|grid| !is_full(grid))?;
        let rest = rest.strip_prefix(&b"\""[..quotes])?;
        let after = match *rest.first()? == header.delimiter {
            true => after_record(rest)?,
            false => after_ending(rest)?,
        };
        Some((grid, offset + quotes, after))
    });
}

/// The bytes after this line, unless a quoted field is still open at its end.
#[inline(always)]
fn after_record(mut bytes: &[u8]) -> Option<&[u8]> {
    let mut is_quoted = false;
    loop {
        bytes = &bytes[memchr::memchr3(b'\n', b'\r', b'"', bytes)?..];
        match bytes {
            [b'"', rest @ ..] => (bytes, is_quoted) = (rest, !is_quoted),
            _ => return after_ending(bytes).filter(|_| !is_quoted),
        }
    }
}

/// Like [`read`], for records of any layout.
///
/// `parse` is told the number of the first line. It gives a record, the lines that it took, and the
/// bytes after them.
pub(super) fn read_with(
    lines: &mut Lines,
    batch: &mut Vec<ReadResult>,
    end: usize,
    mut parse: impl FnMut(&[u8], u64) -> Option<(Record, u64, &[u8])>,
) {
    let Some((bytes, first_line)) = lines.raw() else {
        return;
    };
    let (mut rest, mut line) = (bytes, first_line);
    while batch.len() < end {
        if let Some(after) = after_ending(rest) {
            (rest, line) = (after, line + 1);
        } else if let Some((record, count, after)) = parse(rest, line) {
            batch.push(Ok(record));
            (rest, line) = (after, line + count);
        } else {
            break;
        }
    }
    let length = bytes.len() - rest.len();
    lines.advance_raw(length, line - first_line);
}

/// Reads JSON Lines. `is_reported` tells the unknown keys that need no further warning.
pub(super) fn read_json_lines(
    lines: &mut Lines,
    batch: &mut Vec<ReadResult>,
    end: usize,
    json: &mut PlainJson,
    is_reported: &dyn Fn(&str) -> bool,
) {
    read_with(lines, batch, end, |bytes, line| {
        if !matches!(bytes.first()?, b'{' | b'[' | b'"') {
            return None;
        }
        let length = memchr::memchr2(b'\n', b'\r', &bytes[..bytes.len().min(MAX_JSON_LINE)])?;
        let after = after_ending(&bytes[length..])?;
        Some((json.parse(&bytes[..length], line, is_reported)?, 1, after))
    });
}
