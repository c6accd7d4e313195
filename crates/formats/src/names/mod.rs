//! The names in a class list, whether it was typed or comes from a spreadsheet.
//!
//! The text is split into rows, the header is found, and the columns of names are guessed. A guess
//! can be wrong, so a front end shows what was found and lets the teacher choose other columns.
//!
//! ```
//! use ninefold_formats::names::ClassList;
//!
//! let list = ClassList::from_text("Year 4\nSurname;Forename;Age\nField;Nora;8")?;
//! assert_eq!(list.likely_columns(), [0, 1]);
//! assert_eq!(list.pupils(&[1, 0]).names, ["Nora Field"]);
//! # Ok::<(), ninefold_formats::names::NamesError>(())
//! ```

mod cell;
mod class_list;
mod error;
mod guess;
mod header;
mod heading;
mod row;
mod split;

pub use class_list::{ClassList, LeftOutRow, ListColumn, Pupils};
pub use error::NamesError;
pub use row::MAX_LIST_COLUMNS;
