use super::cell::looks_like_name;
use super::error::NamesError;
use super::guess::{MAX_UNHEADED_PARTS, name_columns};
use super::header::{count_titles, find_header};
use super::heading::is_note;
use super::row::{ListRow, MAX_LIST_ROWS};
use super::split::rows_in;

/// A class list as a table. Its cells hold no email address.
#[derive(Debug)]
pub struct ClassList {
    titles: Vec<ListRow>,
    header: Option<ListRow>,
    rows: Vec<ListRow>,
}

/// A column that holds something, described so that a teacher can choose it.
#[derive(Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ListColumn {
    /// Its place, from 0.
    pub index: usize,
    /// As a spreadsheet names it: A, B and so on.
    pub letter: String,
    /// Empty if it has none.
    pub heading: String,
    /// Its first value.
    pub example: String,
}

/// The names that some columns give.
#[derive(Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Pupils {
    /// In the order of the list.
    pub names: Vec<String>,
    /// The rows that gave no name, other than headers and empty rows.
    pub left_out: Vec<LeftOutRow>,
}

/// A title, a total, or a row with nothing in the chosen columns.
#[derive(Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LeftOutRow {
    /// From 1.
    pub line: usize,
    /// Its cells. It is empty if they were all email addresses.
    pub text: String,
}

impl ClassList {
    /// Reads names that were typed one a line, or a spreadsheet's rows as CSV or with tabs.
    pub fn from_text(text: &str) -> Result<Self, NamesError> {
        Self::new(rows_in(text)?)
    }

    /// Reads the rows of a workbook's sheet, from its first.
    pub fn from_cells(rows: &[Vec<String>]) -> Result<Self, NamesError> {
        let rows = (rows.iter().zip(1..)).filter_map(|(cells, line)| {
            ListRow::new(line, cells.iter().map(String::as_str), false)
        });
        Self::new(rows.take(MAX_LIST_ROWS + 1).collect())
    }

    fn new(mut titles: Vec<ListRow>) -> Result<Self, NamesError> {
        if titles.len() > MAX_LIST_ROWS {
            return Err(NamesError::TooLong);
        }
        let header_index = find_header(&titles);
        let start = header_index.map_or_else(|| count_titles(&titles), |index| index + 1);
        let mut rows = titles.split_off(start);
        let header = header_index.and_then(|_| titles.pop());
        if let Some(header) = &header {
            rows.retain(|row| !row.filled().eq(header.filled()));
        }
        // A whole class may be typed on one line.
        if let (None, [row]) = (&header, &rows[..])
            && row.filled().count() > MAX_UNHEADED_PARTS
            && row.filled().all(looks_like_name)
        {
            rows = row
                .filled()
                .filter_map(|name| ListRow::new(row.line, [name], false))
                .collect();
        }
        for row in &mut rows {
            row.rejoin_typed_name(header.as_ref());
        }
        titles.extend(take_notes(&mut rows, header.as_ref()));
        Ok(Self {
            titles,
            header,
            rows,
        })
    }

    /// Whether a row of headings was found.
    pub fn has_header(&self) -> bool {
        self.header.is_some()
    }

    /// The columns that hold anything.
    pub fn columns(&self) -> Vec<ListColumn> {
        let width = self.rows.iter().map(ListRow::width).max().unwrap_or(0);
        let column = |index| {
            let mut cells = self.rows.iter().map(|row| row.cell(index));
            Some(ListColumn {
                index,
                letter: column_letter(index),
                heading: self
                    .header
                    .as_ref()
                    .map_or("", |row| row.cell(index))
                    .into(),
                example: cells.find(|cell| !cell.is_empty())?.into(),
            })
        };
        (0..width).filter_map(column).collect()
    }

    /// The indexes of the columns that seem to hold the names.
    pub fn likely_columns(&self) -> Vec<usize> {
        name_columns(self.header.as_ref(), &self.rows)
    }

    /// Makes each name of these columns, in this order. A column that is named twice counts once.
    pub fn pupils(&self, columns: &[usize]) -> Pupils {
        let mut distinct = Vec::new();
        for column in columns {
            if !distinct.contains(column) {
                distinct.push(*column);
            }
        }
        let mut left_out: Vec<&ListRow> = self.titles.iter().collect();
        let mut names = Vec::new();
        for row in &self.rows {
            // A dash stands for a part that the name does not have.
            let parts: Vec<&str> = (distinct.iter().map(|&column| row.cell(column)))
                .filter(|cell| cell.contains(char::is_alphanumeric))
                .collect();
            if parts.is_empty() {
                left_out.push(row);
            } else {
                names.push(parts.join(" "));
            }
        }
        left_out.sort_by_key(|row| row.line);
        let describe = |row: &ListRow| LeftOutRow {
            line: row.line,
            text: row.filled().collect::<Vec<_>>().join(", "),
        };
        let left_out = left_out.into_iter().map(describe).collect();
        Pupils { names, left_out }
    }
}

/// Removes the titles and totals that stand among the pupils.
fn take_notes(rows: &mut Vec<ListRow>, header: Option<&ListRow>) -> Vec<ListRow> {
    let columns = name_columns(header, rows);
    // "Year 4" before a name is a pupil's class. "Total" before a number is a note.
    let is_note_row = |row: &ListRow| {
        let is_name =
            |&column: &usize| looks_like_name(row.cell(column)) && !is_note(row.cell(column));
        let first = row.filled().next().unwrap_or_default();
        let is_label = first.ends_with(':');
        is_note(first) && (is_label || !columns.iter().any(is_name))
    };
    // Where all are like that, as in "Class 1" to "Class 6", they are the names.
    if rows.iter().all(is_note_row) {
        return Vec::new();
    }
    rows.extract_if(.., |row| is_note_row(row)).collect()
}

fn column_letter(index: usize) -> String {
    let letter = |index: usize| char::from(b'A' + (index % 26) as u8);
    let first = (index / 26).checked_sub(1).map(letter);
    first.into_iter().chain([letter(index)]).collect()
}
