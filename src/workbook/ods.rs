//! OpenDocument spreadsheets.

use std::io::{self, Cursor, Read};

use calamine::{Ods, Reader};
use quick_xml::events::{BytesStart, Event};

use super::error::WorkbookError;
use super::sheet::{WorkbookSize, Worksheet, visible_names};

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Worksheet>, WorkbookError> {
    let mut workbook = Ods::new(Cursor::new(bytes))?;
    let (mut sheets, mut size) = (Vec::new(), WorkbookSize::default());
    for name in visible_names(workbook.sheets_metadata()) {
        let range = workbook.worksheet_range(&name)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut sheet = Worksheet::new(name);
        for (row, column, value) in range.used_cells() {
            sheet.set(
                (top + row as u32, left + column as u32),
                value.clone(),
                &mut size,
            )?;
        }
        size.end_sheet();
        sheets.push(sheet);
    }
    Ok(sheets)
}

/// Measures `content.xml`. A few bytes of it can repeat a cell millions of times, and calamine makes
/// every copy as it opens the file.
pub(super) fn check_size(content: impl Read) -> Result<(), WorkbookError> {
    let content = io::read_to_string(content)?;
    let mut xml = quick_xml::Reader::from_str(&content);
    xml.config_mut().expand_empty_elements = true;
    let mut size = WorkbookSize::default();
    // The rows and columns so far, and how often the present row and cell are repeated.
    let (mut height, mut width, mut rows, mut copies) = (0_u64, 0_u64, 1, 0);
    loop {
        match xml.read_event()? {
            Event::Start(tag) => match tag.name().as_ref() {
                "table:table-row" => {
                    rows = count_in(&tag, "table:number-rows-repeated");
                    (height, width) = (height.saturating_add(rows), 0);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let columns = count_in(&tag, "table:number-columns-repeated");
                    width = width.saturating_add(columns);
                    copies = 0;
                    if let Some(bytes) = value_bytes(&tag) {
                        size.reach(height, width)?;
                        copies = rows.saturating_mul(columns);
                        size.add_text(copies.saturating_mul(bytes))?;
                    }
                }
                "text:s" => size.add_text(copies.saturating_mul(count_in(&tag, "text:c")))?,
                "text:p" | "text:tab" | "text:line-break" => size.add_text(copies)?,
                _ => {}
            },
            Event::Text(text) => size.add_text(copies.saturating_mul(text.len() as u64))?,
            Event::GeneralRef(_) => size.add_text(copies)?,
            Event::End(tag) => match tag.name().as_ref() {
                "table:table-cell" | "table:covered-table-cell" => copies = 0,
                "table:table" => {
                    size.end_sheet();
                    height = 0;
                }
                _ => {}
            },
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

/// The length of the attributes that give a cell's value, type and formula, or `None` if it is empty.
fn value_bytes(cell: &BytesStart) -> Option<u64> {
    let is_value = |key: &str| key.contains("value") || key == "table:formula";
    (cell.attributes().flatten())
        .filter(move |attribute| is_value(attribute.key.as_ref()))
        .map(|attribute| attribute.value.len() as u64)
        .reduce(|sum, length| sum + length)
}

/// It is 1 if the attribute is absent, and the most there can be if it is not a number.
fn count_in(tag: &BytesStart, attribute: &str) -> u64 {
    let value = tag.try_get_attribute(attribute).ok().flatten();
    value.map_or(1, |count| count.value.parse().unwrap_or(u64::MAX).max(1))
}
