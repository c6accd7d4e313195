//! Reads and writes Sudoku files. This crate is internal to ninefold: its API may change in any release.
//!
//! ```
//! use ninefold_formats::{ReadOptions, read_text, write_grid};
//!
//! let record = read_text("1.....2..3.....4", &ReadOptions::default()).remove(0)?;
//! let mut text = Vec::new();
//! write_grid(&mut text, record.grid(), record.alphabet());
//! assert_eq!(text, b"1 . | . .\n. . | 2 .\n----+----\n. 3 | . .\n. . | . 4\n");
//! # Ok::<(), ninefold_formats::ReadError>(())
//! ```

mod boxed;
mod error;
mod input;
mod judge;
pub mod limits;
pub mod names;
pub mod native;
mod options;
pub mod own_link;
mod read;
mod record;
mod symbols;
mod write;

pub use error::{ReadError, printable};
pub use judge::JudgeReader;
pub use native::Progress;
pub use options::{InputFormat, ReadOptions, UnknownName};
pub use read::{Reader, read_bytes, read_text};
pub use record::{Position, Record};
pub use symbols::{Alphabet, Symbols, SymbolsError};
pub use write::{
    CellText, Loss, OutputFormat, framed_grid, numbered_grid, write_grid, write_judge, write_line,
};
