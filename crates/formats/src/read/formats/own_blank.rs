//! Grids with a blank of their own, such as `#`, `+` or `o`, whose lines would pass for comments,
//! rules or words. Only a whole grid with no clash is taken, so that a real comment stays one.

use crate::read::cells::assemble;
use crate::read::cells::size::{CLASSIC_CELLS, COMMON_SIDES};
use crate::read::cells::symbol::is_plain_cell;
use crate::read::context::{Found, ReadContext, Span};
use crate::text::words::characters;
use crate::text::{Line, Lines};

/// The bytes of the longest such line: 81 cells with separators.
const MAX_LENGTH: usize = 500;

/// The empty lines and rules that may stand between two rows.
const MAX_GAP: usize = 3;

pub(super) fn read(lines: &mut Lines, first: &Line, context: ReadContext) -> Option<Found> {
    let mark = mark_of(first)?;
    let width = cells(first).len();
    let (rows, end) = if width == CLASSIC_CELLS {
        (vec![first.clone()], 1)
    } else {
        // Other sides have boxes of two shapes, which only the readers of rows tell from the bars.
        let has_square_boxes = width.isqrt().pow(2) == width;
        let is_known =
            COMMON_SIDES.contains(&width) && (has_square_boxes || !first.text.contains('|'));
        if !is_known || context.is_one_a_line {
            return None;
        }
        gather(lines, width, mark)?
    };
    let all: Vec<&str> = rows.iter().flat_map(cells).collect();
    let record = assemble::from_cells(Span::new(&rows, context), &all, None).ok()?;
    let is_sound = record.grid().clue_count() > 0 && record.grid().clash().is_none();
    is_sound.then(|| Found::one(end, Ok(record)))
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | '|')
}

/// The one sign of the line that is neither a digit nor a usual blank, or else its one letter.
fn mark_of(line: &Line) -> Option<char> {
    if line.text.len() > MAX_LENGTH {
        return None;
    }
    let others = || {
        line.text
            .chars()
            .filter(|&symbol| !is_separator(symbol) && !symbol.is_ascii_digit())
    };
    let sign = others().find(|symbol| !symbol.is_ascii_alphabetic());
    let mark = sign
        .or_else(|| others().next())
        .filter(|&mark| !is_plain_cell(mark))?;
    let is_digit = |symbol: char| sign.is_some() && symbol.is_ascii_alphabetic();
    others()
        .all(|symbol| symbol == mark || is_digit(symbol))
        .then_some(mark)
}

fn cells(line: &Line) -> Vec<&str> {
    let words = || {
        line.text
            .split(is_separator)
            .filter(|word| !word.is_empty())
    };
    if words().count() > 9 && words().all(|word| word.chars().count() <= 2) {
        words().collect()
    } else {
        words().flat_map(characters).collect()
    }
}

/// The rows of the grid, and the index of the line after them.
fn gather(lines: &mut Lines, side: usize, mark: char) -> Option<(Vec<Line>, usize)> {
    let is_row = |line: &Line| {
        let is_full = || {
            line.text
                .chars()
                .all(|symbol| is_separator(symbol) || symbol.is_ascii_alphanumeric())
        };
        line.text.len() <= MAX_LENGTH
            && (mark_of(line) == Some(mark) || is_full())
            && cells(line).len() == side
    };
    let is_gap = |line: &Line| {
        line.text
            .chars()
            .all(|symbol| is_separator(symbol) || "-+=".contains(symbol))
    };
    let (mut rows, mut next, mut gap) = (Vec::new(), 0, 0);
    while rows.len() < side {
        let line = lines.peek(next)?;
        next += 1;
        if is_row(&line) {
            rows.push(line);
            gap = 0;
        } else if is_gap(&line) && gap < MAX_GAP {
            gap += 1;
        } else {
            return None;
        }
    }
    // With one row too many, a first row of marks alone is a banner.
    let mut is_row_at = |index| lines.peek_if_sent(index).is_some_and(|line| is_row(&line));
    let has_extra_row = is_row_at(next) && !is_row_at(next + 1);
    (!has_extra_row).then_some((rows, next))
}
