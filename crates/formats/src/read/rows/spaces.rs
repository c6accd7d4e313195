//! Grids whose blanks are spaces, so that a cell is known only by its column.

use ninefold_core::grid::Shape;

use super::Row;
use super::block::Member;
use super::labels::Labels;
use crate::input::Lines;
use crate::read::cells::{self, Symbol};
use crate::read::passage::{Passage, characters};
use crate::read::{Context, Found};

/// Reads nine lines of digits and spaces, with no frame, all exactly 9 or 17 characters long.
pub(super) fn unframed(lines: &mut Lines, start: usize, context: Context) -> Option<Found> {
    let first = lines.peek(start)?;
    let pitch = [(9, 1), (17, 2)]
        .into_iter()
        .find(|&(length, _)| first.text.len() == length)?
        .1;
    let is_row = |text: &str| {
        let is_in_place = |(column, byte): (usize, u8)| {
            byte == b' ' || matches!(byte, b'1'..=b'9') && column % pitch == 0
        };
        text.len() == first.text.len() && text.bytes().enumerate().all(is_in_place)
    };
    let peek = |index| lines.peek_if_sent(index).filter(|line| is_row(&line.text));
    let rows = (start..start + 9).map(peek).collect::<Option<Vec<_>>>()?;
    let cells: Vec<&str> = rows
        .iter()
        .flat_map(|row| characters(&row.text).step_by(pitch))
        .collect();
    let blanks = cells.iter().filter(|&&cell| cell == " ").count();
    // Small full grids with trailing spaces would fit too, but they have no 7, 8 or 9.
    let is_grid = blanks > 0 && cells.iter().any(|cell| matches!(*cell, "7" | "8" | "9"));
    is_grid.then(|| {
        Found::one(
            start + 9,
            cells::record(Passage::new(&rows, context), &cells, None),
        )
    })
}

/// The character columns of a row's bars.
fn bar_columns(row: &Row) -> Vec<usize> {
    row.bars
        .iter()
        .map(|&bar| row.line.position(bar).column)
        .collect()
}

/// Whether the rows have bars below one another and no sign for a blank, and some cell seems to be missing.
pub(super) fn may_apply(rows: &[Member]) -> bool {
    let spacing = |row: &Row| {
        bar_columns(row)
            .windows(2)
            .map(|pair| pair[1] - pair[0])
            .collect::<Vec<_>>()
    };
    let first = spacing(&rows[0].row);
    let is_filled = |word: &str| {
        word.len() <= 5
            && word.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && Symbol::of(word) != Symbol::Zero
    };
    let labels = Labels::of(rows);
    let is_markdown = first.len() >= 4
        && rows
            .iter()
            .all(|member| member.row.bars.len() == first.len() + 1);
    !first.is_empty()
        && (is_markdown || rows.iter().all(|member| spacing(&member.row) == first))
        && rows.iter().all(|member| {
            labels
                .strip(&member.row)
                .all(|word| is_filled(word) && (word.len() < 3 || !word.contains('0')))
        })
}

/// The cells of these rows, if they are a whole grid.
pub(super) fn cells(rows: &[Member]) -> Option<Vec<&str>> {
    let (side, labels) = (rows.len(), Labels::of(rows));
    Shape::with_side(side).ok()?;
    let segments: Vec<Vec<Vec<&str>>> = rows
        .iter()
        .map(|member| segments(&member.row, labels))
        .collect();
    let last = segments[0].len() - 1;
    // Without a frame, the first and last boxes lie outside the bars.
    let is_used = |index: usize| last == 2 || segments.iter().any(|row| !row[index].is_empty());
    let used: Vec<usize> = (0..=last)
        .filter(|&index| index != 0 && index != last || is_used(index))
        .collect();
    let per_segment = side
        .is_multiple_of(used.len())
        .then_some(side / used.len())?;
    let mut cells = Vec::new();
    for (member, segments) in rows.iter().zip(&segments) {
        let bars = bar_columns(&member.row);
        for &index in &used {
            let inner = index.clamp(1, last - 1);
            let width = bars[inner] - bars[inner - 1] - 1;
            let start = match index {
                0 => bars[0] as isize - width as isize,
                _ => bars[index - 1] as isize + 1,
            };
            cells.extend(slots(
                &member.row,
                &segments[index],
                start,
                width,
                per_segment,
                side,
            )?);
        }
    }
    Some(cells)
}

/// The words before the first bar, between each two, and after the last.
fn segments(row: &Row, labels: Labels) -> Vec<Vec<&str>> {
    let mut segments = vec![Vec::new(); row.bars.len() + 1];
    for word in labels.strip(row) {
        let offset = row.line.offset_of(word).unwrap_or(0);
        segments[row.bars.partition_point(|&bar| bar < offset)].push(word);
    }
    segments
}

/// The `count` cells of a segment that begins in column `start`, if its words sit where cells would.
fn slots<'a>(
    row: &'a Row,
    words: &[&'a str],
    start: isize,
    width: usize,
    count: usize,
    side: usize,
) -> Option<Vec<&'a str>> {
    let blank_at = row
        .line
        .text
        .char_indices()
        .nth(start.max(1) as usize - 1)
        .map_or(row.line.text.len(), |(offset, _)| offset);
    let mut slots = vec![&row.line.text[blank_at..blank_at]; count];
    if count == 1 {
        return (words.len() <= 1).then(|| words.first().map_or(slots, |&word| vec![word]));
    }
    // Where the first cell ends, and how far apart the cells are.
    let (first, pitch) = match width {
        _ if width == count => (0, 1),
        _ if width == 2 * count + 1 => (1, 2),
        _ if width == 2 * count - 1 && count > 2 => (0, 2),
        _ if width == 3 * count => (1, 3),
        _ if width == 3 * count + 1 && side > 9 => (2, 3),
        _ => return None,
    };
    let cells = words.iter().flat_map(|&word| {
        if pitch == 1 {
            characters(word).collect()
        } else {
            vec![word]
        }
    });
    for cell in cells {
        let end = row.line.position(row.line.offset_of(cell)?).column + cell.len() - 1;
        let place = usize::try_from(end as isize - start - first)
            .ok()
            .filter(|place| place % pitch == 0)?;
        *slots.get_mut(place / pitch)? = cell;
    }
    Some(slots)
}
