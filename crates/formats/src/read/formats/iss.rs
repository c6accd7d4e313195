//! The strings of the Interactive Sudoku Solver, such as `.Cage~9~R1C1~R1C2.~R5C5_4`. They are
//! refused by name.

use crate::cause::Cause;
use crate::read::context::{Found, ReadContext};
use crate::text::{Line, Lines};

pub(super) fn read(_: &mut Lines, first: &Line, _: ReadContext) -> Option<Found> {
    let text = first.text.trim_start_matches([' ', '\t', '"', '\'']);
    let cause = Cause::UnsupportedLinks("Interactive Sudoku Solver (ISS) strings");
    (text.starts_with('.') && text.contains("~R")).then(|| Found::one(1, Err(first.error(cause))))
}
