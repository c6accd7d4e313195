use super::cell::{looks_like_name, tidy};

/// The most rows that hold anything.
pub(super) const MAX_LIST_ROWS: usize = 5_000;

/// The columns that are read. Any after these are ignored.
pub const MAX_LIST_COLUMNS: usize = 256;

/// A row of a class list that holds something.
#[derive(Debug)]
pub(super) struct ListRow {
    /// Where it starts, from 1.
    pub line: usize,
    pub cells: Vec<String>,
    /// For each cell, whether a comma and a space came before it.
    after_space: Vec<bool>,
    has_commas: bool,
}

impl ListRow {
    /// `None` if every cell is blank. `has_commas` says that commas separated the cells.
    pub fn new<'a>(
        line: usize,
        cells: impl IntoIterator<Item = &'a str>,
        has_commas: bool,
    ) -> Option<Self> {
        let cells: Vec<&str> = cells.into_iter().take(MAX_LIST_COLUMNS).collect();
        let is_blank = cells.iter().all(|cell| cell.trim().is_empty());
        (!is_blank).then(|| Self {
            line,
            after_space: cells.iter().map(|cell| cell.starts_with(' ')).collect(),
            cells: cells.into_iter().map(tidy).collect(),
            has_commas,
        })
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        let cells = self.cells.iter().map(String::as_str);
        cells.filter(|cell| !cell.is_empty())
    }

    /// The number of cells up to the last one that is filled.
    pub fn width(&self) -> usize {
        let last = self.cells.iter().rposition(|cell| !cell.is_empty());
        last.map_or(0, |index| index + 1)
    }

    /// Makes one cell again of a name such as `Muñoz, Al` that was typed without quotes.
    ///
    /// A spreadsheet puts no space after a comma, so the space shows such a name. Under a header, it
    /// also makes the row too wide, and under a single heading no comma separates two names.
    pub fn rejoin_typed_name(&mut self, header: Option<&Self>) {
        let is_spaced = |column: usize| self.after_space[column] || self.cells[column].is_empty();
        let may_have_one = match header {
            Some(header) => self.width() > header.cells.len(),
            // "Nora, Field, 8" is a typed table.
            None => self.cells.len() == 2 || !(1..self.cells.len()).all(is_spaced),
        };
        let has_one_heading = header.is_some_and(|header| header.cells.len() == 1);
        let continues_name = |&column: &usize| {
            (self.after_space[column] || has_one_heading)
                && looks_like_name(&self.cells[column - 1])
                && looks_like_name(&self.cells[column])
        };
        if self.has_commas
            && may_have_one
            && let Some(column) = (1..self.cells.len()).find(continues_name)
        {
            let was_spaced = self.after_space.remove(column);
            let rest = self.cells.remove(column);
            self.cells[column - 1] += if was_spaced { ", " } else { "," };
            self.cells[column - 1] += &rest;
        }
    }
}
