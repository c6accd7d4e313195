//! `--format csv`: the input's own columns, and then the keys of each JSON record.

mod columns;
mod keys;
mod row;

pub(super) use columns::Columns;
pub use keys::{keys_of, sample_puzzle};
pub(super) use row::{Omission, RowWriter};
