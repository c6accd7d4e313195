//! The boxes that a grid's borders draw.

use ninefold_core::grid::Shape;

use super::group::{Gap, GroupMember};
use super::row::TextRow;
use super::words::is_heavy_bar;
use crate::cause::Cause;
use crate::error::ReadError;
use crate::read::cells::size::most_common;
use crate::read::context::Span;

/// How strongly two neighbours in a row are separated. An earlier field outweighs a later one.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Separation {
    has_heavy_bar: bool,
    bars: usize,
    /// It counts only in a row with no bars.
    distance: usize,
}

fn separations(row: &TextRow, cells: &[&str]) -> Vec<Separation> {
    let end = |cell: &str| row.line.offset_of(cell) + cell.len();
    let separation = |pair: &[&str]| {
        // From end to end, since numbers are aligned to the right.
        let between = end(pair[0])..end(pair[1]);
        let text = &row.line.text[between.clone()];
        Separation {
            has_heavy_bar: text.contains(is_heavy_bar),
            bars: row.bars.iter().filter(|bar| between.contains(bar)).count(),
            distance: if row.bars.is_empty() {
                text.chars().count()
            } else {
                0
            },
        }
    };
    cells.windows(2).map(separation).collect()
}

/// The places of the strongest separations, counted from 1, unless all are equally strong.
fn strongest<T: PartialOrd>(separations: &[T]) -> Vec<usize> {
    let is_strongest = |&place: &usize| {
        separations
            .iter()
            .all(|other| *other <= separations[place - 1])
    };
    let places: Vec<usize> = (1..=separations.len()).filter(is_strongest).collect();
    if places.len() == separations.len() {
        Vec::new()
    } else {
        places
    }
}

/// The distance between evenly spaced borders.
fn period(places: &[usize], side: usize) -> Option<usize> {
    let &first = places.first()?;
    (side.is_multiple_of(first) && places.iter().copied().eq((first..side).step_by(first)))
        .then_some(first)
}

/// The shape that the bars, spacing and rules show, if they show one.
pub(super) fn shape(
    span: Span,
    rows: &[GroupMember],
    cells: &[&str],
) -> Result<Option<Shape>, ReadError> {
    let side = rows.len();
    let borders: Vec<Vec<usize>> = rows
        .iter()
        .zip(cells.chunks(side))
        .map(|(member, cells)| strongest(&separations(&member.row, cells)))
        .collect();
    let is_crooked = |(member, places): &(&GroupMember, &Vec<usize>)| {
        let has_borders = !member.row.bars.is_empty() && !places.is_empty();
        has_borders && period(places, side).is_none() && **places != borders[0]
    };
    // A few crooked rows are slips, but half of them are a jigsaw.
    if rows.iter().zip(&borders).filter(is_crooked).count() * 2 >= side {
        return Err(span.error(cells[0], Cause::variant("the crooked border", "jigsaw")));
    }
    let Some(width) = most_common(borders.iter().map(|places| period(places, side))).flatten()
    else {
        return Ok(shape_from_rules(rows));
    };
    let has_rules = rows[1..].iter().any(|member| member.gap == Gap::Rule);
    match band_height(rows) {
        Some(height) if height * width != side && has_rules && span.context.boxes.is_none() => {
            Err(span.error(
                cells[0],
                Cause::BordersMakeNoBoxes {
                    height,
                    width,
                    side,
                },
            ))
        }
        _ => Ok(Shape::new(side / width, width).ok()),
    }
}

fn band_height(rows: &[GroupMember]) -> Option<usize> {
    let gaps: Vec<Gap> = rows[1..].iter().map(|member| member.gap).collect();
    period(&strongest(&gaps), rows.len())
}

/// The shape that the rules or empty lines between bands show.
pub(super) fn shape_from_rules(rows: &[GroupMember]) -> Option<Shape> {
    let (side, height) = (rows.len(), band_height(rows)?);
    // One stray empty line in the middle would pass for a border, so large grids need a rule there.
    let is_stray = side > 6 && height * 2 == side && rows[height].gap == Gap::Space;
    Shape::new(height, side / height).ok().filter(|_| !is_stray)
}

/// Refuses rules that do not divide the rows evenly, since a row is then missing or repeated
/// somewhere.
pub(super) fn check_rules(rows: &[GroupMember]) -> Result<(), ReadError> {
    let side = rows.len();
    let rules: Vec<usize> = (1..side)
        .filter(|&index| rows[index].gap == Gap::Rule)
        .collect();
    let is_below_every_row = rules.len() + 1 == side;
    // A Markdown table must have a header, so its first row may serve as one.
    let is_below_header = rules == [1] && rows[0].row.bars.len() + 1 >= side;
    let is_band_height =
        |height: usize| side.is_multiple_of(height) && rules.iter().all(|rule| rule % height == 0);
    match rules.first() {
        Some(&first)
            if !is_below_every_row && !is_below_header && !(2..=side / 2).any(is_band_height) =>
        {
            Err(rows[first].row.line.error(Cause::UnevenBands))
        }
        _ => Ok(()),
    }
}
