//! Reads the cells of .xlsx and .ods workbooks.
//!
//! calamine unpacks and lays out whatever a file asks for, so each size is checked before it does.

mod error;
mod limits;
mod ods;
mod padding;
mod sheet;
mod xlsx;

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

pub use self::error::WorkbookError;
pub use self::limits::MAX_WORKBOOK_BYTES;
use self::limits::{MAX_PARTS, MAX_UNPACKED_BYTES};
pub use self::sheet::Worksheet;

/// Whether a file that starts like this is a zip archive, as both kinds of workbook are.
pub fn is_zip(start: &[u8]) -> bool {
    start.starts_with(b"PK\x03\x04")
}

/// The visible sheets that hold anything, or `None` if the file is no workbook.
pub fn read(bytes: &[u8]) -> Result<Option<Vec<Worksheet>>, WorkbookError> {
    if !is_zip(bytes) {
        return Ok(None);
    }
    if bytes.len() as u64 > MAX_WORKBOOK_BYTES {
        return Err(WorkbookError::TooLarge);
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    let has = |part| archive.index_for_name(part).is_some();
    let (is_xlsx, is_ods) = (has("[Content_Types].xml"), has("content.xml"));
    if !is_xlsx && !is_ods {
        return Ok(None);
    }
    check_unpacked_size(&mut archive)?;
    let mut sheets = if is_xlsx {
        xlsx::read(bytes)?
    } else {
        ods::check_size(archive.by_name("content.xml")?)?;
        ods::read(bytes)?
    };
    sheets.retain(|sheet| !sheet.rows.is_empty());
    if sheets.is_empty() {
        return Err(WorkbookError::Empty);
    }
    Ok(Some(sheets))
}

/// The sizes that an archive states may be false, so this unpacks it.
fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), WorkbookError> {
    if archive.len() > MAX_PARTS {
        return Err(WorkbookError::TooManyParts);
    }
    let mut room = MAX_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let size = io::copy(
            &mut archive.by_index(index)?.take(room + 1),
            &mut io::sink(),
        )?;
        room = room.checked_sub(size).ok_or(WorkbookError::TooLarge)?;
    }
    Ok(())
}
