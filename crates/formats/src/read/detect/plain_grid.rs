//! The fast path for drawn 9x9 grids whose nine rows are laid out alike, in digits and dots.

use ninefold_core::grid::{Grid, Shape};

use crate::location::Location;
use crate::native::Symbols;
use crate::record::{CellSpacing, Record};

/// The bytes of the longest row or rule.
const MAX_WIDTH: usize = 80;

/// The empty lines and rules that may stand between two grids.
const MAX_GAP: u64 = 4;

/// The grid that the bytes begin with, the lines up to its last row, and the bytes after those.
///
/// It is taken only if what follows shows that nothing more belongs to it.
pub(super) fn parse(bytes: &[u8], first_line: u64) -> Option<(Record, u64, &[u8])> {
    let (lines_above, mut rest) = skip_gap(bytes);
    let first = line_of(rest)?;
    let (offsets, pitch, box_gap) = layout(first)?;
    let has_rules = after_gap_line(rest.get(3 * first.len()..)?).is_some();
    let mut values = [0; 81];
    for (number, cells) in values.as_chunks_mut::<9>().0.iter_mut().enumerate() {
        if has_rules && matches!(number, 3 | 6) {
            rest = after_gap_line(rest)?;
        }
        let (row, after) = rest.split_at_checked(first.len())?;
        // No early exit, so that the loop becomes vector code.
        let is_alike = row.iter().zip(first).fold(true, |all, (&byte, &model)| {
            all & ((byte == model) | (is_cell(byte) & is_cell(model)))
        });
        if !is_alike {
            return None;
        }
        *cells = offsets.map(|offset| row[offset].saturating_sub(b'0'));
        rest = after;
    }
    let (lines_below, next) = skip_gap(rest);
    if lines_below == 0 || !begins_anew(*next.iter().find(|&&byte| byte != b' ')?) {
        return None;
    }
    let start = Location {
        line: first_line + lines_above,
        column: offsets[0] + 1,
    };
    let spacing = CellSpacing::Drawn {
        pitch,
        box_gap,
        has_rules,
    };
    let grid = Grid::from_values(Shape::CLASSIC, &values).ok()?;
    let record = Record::regular(grid, Symbols::Digits, start, spacing);
    Some((record, lines_above + if has_rules { 11 } else { 9 }, rest))
}

#[inline(always)]
fn is_cell(byte: u8) -> bool {
    byte.is_ascii_digit() | (byte == b'.')
}

/// Whether a line with this first byte begins a grid or a title. Saved moves begin with I or E.
fn begins_anew(byte: u8) -> bool {
    is_cell(byte) || byte == b'|' || (byte.is_ascii_alphabetic() && !b"IiEe".contains(&byte))
}

/// The offsets of a row's cells, the distance between two in a box, and what a border adds to it.
fn layout(row: &[u8]) -> Option<([usize; 9], u8, u8)> {
    let (mut offsets, mut count) = ([0; 9], 0);
    for (offset, &byte) in row.trim_ascii_end().iter().enumerate() {
        if is_cell(byte) {
            *offsets.get_mut(count)? = offset;
            count += 1;
        } else if !matches!(byte, b' ' | b'|') {
            return None;
        }
    }
    let pitch = offsets[1].checked_sub(offsets[0])?;
    let box_gap = offsets[3].checked_sub(offsets[2] + pitch)?;
    let is_in_place = |cell: usize| offsets[cell] == offsets[0] + cell * pitch + cell / 3 * box_gap;
    (count == 9 && (0..9).all(is_in_place)).then_some((offsets, pitch as u8, box_gap as u8))
}

/// The first line with its LF or CRLF, if it is short.
fn line_of(bytes: &[u8]) -> Option<&[u8]> {
    let end = memchr::memchr2(b'\n', b'\r', &bytes[..bytes.len().min(MAX_WIDTH)])?;
    match bytes[end..] {
        [b'\n', ..] => Some(&bytes[..end + 1]),
        [b'\r', b'\n', ..] => Some(&bytes[..end + 2]),
        _ => None,
    }
}

/// The bytes after the first line, if that is empty or a rule.
fn after_gap_line(bytes: &[u8]) -> Option<&[u8]> {
    let line = line_of(bytes)?;
    let text = line.trim_ascii();
    let is_stroke = |byte: &u8| matches!(byte, b'-' | b'=');
    let is_in_rule = |byte: &u8| is_stroke(byte) || matches!(byte, b'+' | b'|' | b' ');
    let is_rule = text.len() >= 3 && text.iter().all(is_in_rule) && text.iter().any(is_stroke);
    (text.is_empty() || is_rule).then(|| &bytes[line.len()..])
}

fn skip_gap(mut bytes: &[u8]) -> (u64, &[u8]) {
    let mut lines = 0;
    while lines < MAX_GAP
        && let Some(after) = after_gap_line(bytes)
    {
        (lines, bytes) = (lines + 1, after);
    }
    (lines, bytes)
}
