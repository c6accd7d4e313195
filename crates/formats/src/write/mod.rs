//! Writers. Each appends whole lines to a buffer.

mod foreign;
mod format;
mod grid;
mod line;
mod pencil;
mod sdk;
mod spreadsheet;
mod text_grid;

pub use foreign::ForeignFormat;
pub use format::{CannotHold, Loss, OutputFormat};
pub use grid::{write_grid, write_judge};
pub use line::{line_text, whole_line, write_cells, write_line};
pub use spreadsheet::as_spreadsheet_text;
pub use text_grid::{TextCell, framed_grid, numbered_grid};
