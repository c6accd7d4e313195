//! Excel's workbooks.

use std::io::Cursor;

use calamine::{Reader, Xlsx};

use super::error::WorkbookError;
use super::limits::MAX_PARTS;
use super::sheet::{WorkbookSize, Worksheet, visible_names};

/// It goes cell by cell, because a whole range would take memory for each empty cell too.
pub(super) fn read(bytes: &[u8]) -> Result<Vec<Worksheet>, WorkbookError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes))?;
    let names = visible_names(workbook.sheets_metadata());
    if names.len() > MAX_PARTS {
        return Err(WorkbookError::TooManyParts);
    }
    let (mut sheets, mut size) = (Vec::new(), WorkbookSize::default());
    for name in names {
        let mut sheet = Worksheet::new(name.clone());
        let mut cells = workbook.worksheet_cells_reader(&name)?;
        while let Some(cell) = cells.next_cell()? {
            sheet.set(
                cell.get_position(),
                cell.get_value().clone().into(),
                &mut size,
            )?;
        }
        size.end_sheet();
        sheets.push(sheet);
    }
    Ok(sheets)
}
