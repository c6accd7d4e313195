use std::io;

use super::limits::{MAX_CELLS, MAX_PARTS, MAX_UNPACKED_BYTES, MAX_WORKBOOK_BYTES};

/// Why a workbook cannot be read.
#[derive(Debug, thiserror::Error)]
pub enum WorkbookError {
    #[error(
        "a workbook or archive may have at most {} MiB, and {} MiB when unpacked; save the sheet as CSV",
        MAX_WORKBOOK_BYTES >> 20,
        MAX_UNPACKED_BYTES >> 20
    )]
    TooLarge,
    #[error(
        "a workbook may have at most {MAX_PARTS} sheets and other parts; save the sheet as CSV"
    )]
    TooManyParts,
    #[error(
        "a workbook may span at most {MAX_CELLS} cells; clear any far from the rest, or save the sheet as CSV"
    )]
    TooManyCells,
    #[error("no visible sheet holds anything")]
    Empty,
    /// The cause may quote the file.
    #[error("not a readable .xlsx or .ods workbook ({})", ninefold_formats::printable(.0))]
    Unreadable(String),
}

/// A library's error says why the file is unreadable.
macro_rules! unreadable_from {
    ($($error:ty),+) => {$(
        impl From<$error> for WorkbookError {
            fn from(error: $error) -> Self {
                Self::Unreadable(error.to_string())
            }
        }
    )+};
}

unreadable_from!(
    io::Error,
    calamine::OdsError,
    calamine::XlsxError,
    quick_xml::Error,
    zip::result::ZipError
);
