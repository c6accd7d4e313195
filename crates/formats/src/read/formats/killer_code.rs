//! The one-line codes in which SumoCue and JSudoku share killers and jigsaws. They are refused by
//! name.

use crate::cause::Cause;
use crate::read::context::{Found, ReadContext};
use crate::text::{Line, Lines};

pub(super) fn read(_: &mut Lines, first: &Line, _: ReadContext) -> Option<Found> {
    let text = first.text.trim_start();
    let is_jsudoku = text
        .strip_prefix("3x3:")
        .is_some_and(|rest| rest.contains(":k:"));
    let refusal = || first.error(Cause::variant("the puzzle's code", "killer or jigsaw"));
    (is_jsudoku || text.starts_with("SumoCueV1=")).then(|| Found::one(1, Err(refusal())))
}
