//! Guesses which columns hold the pupils' names.

use std::collections::BTreeSet;

use super::cell::looks_like_name;
use super::heading::{ListHeading, NamePart};
use super::row::ListRow;

/// The most columns that are weighed as parts of one name.
const MAX_PARTS: usize = 8;

/// With no headings to go by: a first name and two surnames.
pub(super) const MAX_UNHEADED_PARTS: usize = 3;

/// A column is a group or the like if it has so many rows for each different value.
const ROWS_PER_GROUP: usize = 5;

/// Values that show a column to be no surname.
const CODES: &str = "m f h x y n male female boy girl yes no si sí true false student pupil";

/// The columns in the order of the list.
pub(super) fn name_columns(header: Option<&ListRow>, rows: &[ListRow]) -> Vec<usize> {
    let headed = header.map_or(Vec::new(), |header| by_headings(header, rows));
    if headed.is_empty() {
        by_values(header, rows)
    } else {
        headed
    }
}

#[derive(Clone, Copy)]
struct HeadedColumn {
    index: usize,
    part: NamePart,
    is_preferred: bool,
}

fn by_headings(header: &ListRow, rows: &[ListRow]) -> Vec<usize> {
    let headed = |(index, cell): (usize, &String)| {
        let ListHeading::Name {
            part,
            is_preferred,
            is_certain,
        } = ListHeading::of(cell)?
        else {
            return None;
        };
        // "Student" may head numbers. A heading that comes again further on is a parent's.
        let has_names = values(rows, index).any(|cell| cell.contains(char::is_alphabetic));
        let is_repeat = header.cells[..index.saturating_sub(1)].contains(cell);
        let is_used = has_names && !is_repeat && (is_certain || holds_names(rows, index));
        is_used.then_some(HeadedColumn {
            index,
            part,
            is_preferred,
        })
    };
    let cells = header.cells.iter().enumerate();
    let found: Vec<HeadedColumn> = cells.filter_map(headed).take(MAX_PARTS).collect();

    let has = |part| found.iter().any(|column| column.part == part);
    let has_official =
        |part| (found.iter()).any(|column| column.part == part && !column.is_preferred);
    let is_spare = |column: &HeadedColumn| match column.part {
        NamePart::First if column.is_preferred => {
            has_official(NamePart::First) || has(NamePart::Rest)
        }
        NamePart::Rest => has_official(NamePart::First) && has(NamePart::Last),
        part => column.is_preferred && has_official(part),
    };
    let needed = found.iter().filter(|column| !is_spare(column));
    let mut columns: Vec<usize> = needed.map(|column| column.index).collect();

    // "Full name" beside "Surname" would give the surname twice.
    for part in columns.clone().into_iter().rev() {
        if (columns.iter()).any(|&whole| whole != part && is_within(rows, part, whole)) {
            columns.retain(|&column| column != part);
        }
    }
    // One heading may be merged across the first name and the surname.
    if let [only] = columns[..]
        && header.cell(only + 1).is_empty()
        && values(rows, only + 1).count() == values(rows, only).count()
        && continues_name(rows, only + 1)
    {
        columns.push(only + 1);
    }
    columns
}

/// The first column that looks like names, and those right after it that do too.
fn by_values(header: Option<&ListRow>, rows: &[ListRow]) -> Vec<usize> {
    let width = rows.iter().map(ListRow::width).max().unwrap_or(0);
    let heading = |column| header.map_or("", |header| header.cell(column));
    let is_free = |&column: &usize| ListHeading::of(heading(column)) != Some(ListHeading::Other);
    let free = || (0..width).filter(is_free);
    let has_letters =
        |&column: &usize| values(rows, column).any(|cell| cell.contains(char::is_alphabetic));
    let first = (free().find(|&column| holds_names(rows, column)))
        .or_else(|| free().find(has_letters))
        .or_else(|| free().find(|&column| values(rows, column).next().is_some()));
    let Some(first) = first else {
        return Vec::new();
    };
    let later = (first + 1..width)
        .filter(|&column| values(rows, column).next().is_some())
        .take_while(|column| is_free(column) && continues_name(rows, *column));
    [first]
        .into_iter()
        .chain(later)
        .take(MAX_UNHEADED_PARTS)
        .collect()
}

fn values(rows: &[ListRow], column: usize) -> impl Iterator<Item = &str> {
    let cells = rows.iter().map(move |row| row.cell(column));
    cells.filter(|cell| !cell.is_empty())
}

fn holds_names(rows: &[ListRow], column: usize) -> bool {
    let names = values(rows, column).filter(|cell| looks_like_name(cell));
    let names = names.count();
    names > 0 && 2 * names >= values(rows, column).count()
}

fn continues_name(rows: &[ListRow], column: usize) -> bool {
    let different: BTreeSet<String> = values(rows, column).map(str::to_lowercase).collect();
    let is_code = |value: &String| CODES.split(' ').any(|code| code == value);
    let is_group = different.len() * ROWS_PER_GROUP <= values(rows, column).count();
    holds_names(rows, column) && !is_group && !different.iter().all(is_code)
}

/// Whether, in every row, the words of one column are among those of another.
fn is_within(rows: &[ListRow], part: usize, whole: usize) -> bool {
    let words = |row: &ListRow, column| -> BTreeSet<String> {
        let words = row.cell(column).split([' ', ',']);
        words
            .filter(|word| !word.is_empty())
            .map(str::to_lowercase)
            .collect()
    };
    rows.iter()
        .all(|row| words(row, part).is_subset(&words(row, whole)))
}
