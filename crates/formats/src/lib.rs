//! Reads and writes Sudoku files. This crate is internal to ninefold: its API may change in any release.
//!
//! ```
//! use ninefold_formats::{ReadOptions, read_text, write_grid};
//!
//! let record = read_text("1.....2..3.....4", &ReadOptions::default()).remove(0)?;
//! let mut text = Vec::new();
//! write_grid(&mut text, record.grid(), record.symbols());
//! assert_eq!(text, b"1 . | . .\n. . | 2 .\n----+----\n. 3 | . .\n. . | . 4\n");
//! # Ok::<(), ninefold_formats::ReadError>(())
//! ```

mod boxed;
mod cause;
mod error;
mod forum;
mod invisible;
pub mod limits;
mod location;
pub mod names;
pub mod native;
pub mod read;
mod record;
mod table;
pub mod text;
mod unknown_name;
mod warning;
mod write;

pub use cause::Cause;
pub use error::ReadError;
pub use invisible::{is_invisible, printable};
pub use location::Location;
pub use read::{
    AnswerReader, Attempt, InputFormat, JudgeReader, ReadOptions, Reader, read_bytes, read_text,
};
pub use record::Record;
pub use table::{Row, Table};
pub use unknown_name::UnknownName;
pub use warning::ReadWarning;
pub use write::{
    CannotHold, ForeignFormat, Loss, OutputFormat, TextCell, as_spreadsheet_text, framed_grid,
    line_text, numbered_grid, whole_line, write_cells, write_grid, write_judge, write_line,
};
