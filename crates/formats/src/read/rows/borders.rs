//! The boxes that a grid's borders draw.

use ninefold_core::grid::Shape;

use super::block::{Gap, Member};
use super::most_common;
use super::row::is_heavy_bar;
use crate::ReadError;
use crate::read::passage::Passage;
use crate::read::variant;

/// The places of the strongest partings, counted from 1, unless all are equally strong.
fn strongest<T: PartialOrd + Copy>(partings: &[T]) -> Vec<usize> {
    let Some(most) = partings
        .iter()
        .copied()
        .reduce(|most, next| if next > most { next } else { most })
    else {
        return Vec::new();
    };
    let places: Vec<usize> = (1..)
        .zip(partings)
        .filter(|(_, parting)| **parting == most)
        .map(|(place, _)| place)
        .collect();
    if places.len() == partings.len() {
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

/// How strongly each two neighbours in a row are parted: by heavy bars, by bars, and by distance.
fn partings(member: &Member, cells: &[&str]) -> Vec<(bool, usize, usize)> {
    let line = &member.row.line;
    let end = |cell: &str| line.offset_of(cell).map_or(0, |offset| offset + cell.len());
    let parting = |pair: &[&str]| {
        let between = line
            .text
            .get(end(pair[0])..end(pair[1]))
            .unwrap_or_default();
        let bars = member
            .row
            .bars
            .iter()
            .filter(|bar| (end(pair[0])..end(pair[1])).contains(bar))
            .count();
        (
            between.contains(is_heavy_bar),
            bars,
            if member.row.bars.is_empty() {
                between.chars().count()
            } else {
                0
            },
        )
    };
    cells.windows(2).map(parting).collect()
}

/// The shape that the bars, spacing and rules show, if they show one.
pub(super) fn shape(
    passage: Passage,
    rows: &[Member],
    cells: &[&str],
) -> Result<Option<Shape>, ReadError> {
    let side = rows.len();
    let borders: Vec<Vec<usize>> = rows
        .iter()
        .zip(cells.chunks(side))
        .map(|(member, cells)| strongest(&partings(member, cells)))
        .collect();
    let is_crooked = |(member, places): &(&Member, &Vec<usize>)| {
        !member.row.bars.is_empty()
            && !places.is_empty()
            && period(places, side).is_none()
            && **places != borders[0]
    };
    if rows.iter().zip(&borders).filter(is_crooked).count() * 2 >= side {
        return Err(passage.error(cells[0], variant::refusal("the crooked border", "jigsaw")));
    }
    let width = most_common(borders.iter().map(|places| period(places, side))).flatten();
    let has_rules = rows[1..].iter().any(|member| member.gap == Gap::Rule);
    match (band_height(rows), width) {
        (Some(height), Some(width))
            if height * width != side && has_rules && passage.context.options.boxes.is_none() =>
        {
            let cause = format!(
                "borders every {height} rows and {width} columns do not make boxes of {side} cells; pass --box"
            );
            Err(passage.error(cells[0], cause))
        }
        (_, Some(width)) => Ok(Shape::new(side / width, width).ok()),
        (_, None) => Ok(from_rules(rows)),
    }
}

fn band_height(rows: &[Member]) -> Option<usize> {
    let gaps: Vec<Gap> = rows[1..].iter().map(|member| member.gap).collect();
    period(&strongest(&gaps), rows.len())
}

/// The shape that the rules or empty lines between bands show. One stray empty line in the middle would pass
/// for a border, so large grids need rules.
pub(super) fn from_rules(rows: &[Member]) -> Option<Shape> {
    let (side, height) = (rows.len(), band_height(rows)?);
    let is_stray = side > 6 && height * 2 == side && rows[height].gap == Gap::Space;
    Shape::new(height, side / height).ok().filter(|_| !is_stray)
}

/// Refuses rules that do not part the rows evenly, since a row is then missing or repeated somewhere.
pub(super) fn check_rules(rows: &[Member]) -> Result<(), ReadError> {
    let rules: Vec<usize> = (1..rows.len())
        .filter(|&index| rows[index].gap == Gap::Rule)
        .collect();
    let is_band_height = |height: usize| {
        rows.len().is_multiple_of(height) && rules.iter().all(|rule| rule % height == 0)
    };
    match rules.first() {
        Some(&first)
            if rules.len() + 1 < rows.len() && !(2..=rows.len() / 2).any(is_band_height) =>
        {
            Err(rows[first]
                .row
                .line
                .error(0, "the rules do not part the rows into equal bands"))
        }
        _ => Ok(()),
    }
}
