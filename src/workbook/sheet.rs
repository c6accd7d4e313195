//! A sheet's cells as text.

use std::iter::repeat;

use calamine::{Data, Sheet, SheetType, SheetVisible};

use super::error::WorkbookError;
use super::limits::{MAX_CELLS, MAX_UNPACKED_BYTES};
use super::padding::padded_size;

/// A spreadsheet keeps 15 digits of a number, so one this large has lost some.
const FIRST_INEXACT_NUMBER: f64 = 1e15;

pub struct Worksheet {
    pub name: String,
    /// From A1. Each row ends at its last value.
    pub rows: Vec<Vec<String>>,
}

impl Worksheet {
    pub(super) fn new(name: String) -> Self {
        Self {
            name,
            rows: Vec::new(),
        }
    }

    /// Fills a cell, if the workbook has room for it.
    pub(super) fn set(
        &mut self,
        (row, column): (u32, u32),
        value: Data,
        size: &mut WorkbookSize,
    ) -> Result<(), WorkbookError> {
        let text = text_of(value);
        if text.is_empty() {
            return Ok(());
        }
        size.reach(u64::from(row) + 1, u64::from(column) + 1)?;
        size.add_text(text.len() as u64)?;
        let (row, column) = (row as usize, column as usize);
        self.rows.resize(self.rows.len().max(row + 1), Vec::new());
        let cells = &mut self.rows[row];
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
        Ok(())
    }

    /// The sheet as a spreadsheet saves it in CSV, so that line numbers are row numbers.
    pub fn to_csv(&self) -> Vec<u8> {
        let (height, width) = padded_size(&self.rows);
        let mut csv = csv::Writer::from_writer(Vec::new());
        for row in self.rows.iter().chain(repeat(&Vec::new())).take(height) {
            let cells = (0..width).map(|column| row.get(column).map_or("", String::as_str));
            csv.write_record(cells).expect("the rows are of one width");
        }
        csv.into_inner().expect("memory takes any bytes")
    }
}

/// The names of the sheets that a person sees and that have cells.
pub(super) fn visible_names(sheets: &[Sheet]) -> Vec<String> {
    let is_read = |sheet: &&Sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet
    };
    sheets
        .iter()
        .filter(is_read)
        .map(|sheet| sheet.name.clone())
        .collect()
}

fn text_of(value: Data) -> String {
    match value {
        Data::String(text) => text,
        // In full, a puzzle that was typed as a number would pass for one with other givens.
        Data::Float(number) if number.abs() >= FIRST_INEXACT_NUMBER => {
            format!("{number:.5E}").replace('E', "E+")
        }
        Data::DateTime(moment) => {
            let (year, month, day, ..) = moment.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        other => other.to_string(),
    }
}

/// How much of a workbook has been met so far.
#[derive(Default)]
pub(super) struct WorkbookSize {
    earlier_cells: u64,
    height: u64,
    width: u64,
    text_bytes: u64,
}

impl WorkbookSize {
    /// Notes that the present sheet has at least so many rows and columns.
    pub fn reach(&mut self, height: u64, width: u64) -> Result<(), WorkbookError> {
        (self.height, self.width) = (self.height.max(height), self.width.max(width));
        if self.height.saturating_mul(self.width) > MAX_CELLS - self.earlier_cells {
            return Err(WorkbookError::TooManyCells);
        }
        Ok(())
    }

    pub fn add_text(&mut self, bytes: u64) -> Result<(), WorkbookError> {
        self.text_bytes = self.text_bytes.saturating_add(bytes);
        if self.text_bytes > MAX_UNPACKED_BYTES {
            return Err(WorkbookError::TooLarge);
        }
        Ok(())
    }

    pub fn end_sheet(&mut self) {
        self.earlier_cells += self.height * self.width;
        (self.height, self.width) = (0, 0);
    }
}
