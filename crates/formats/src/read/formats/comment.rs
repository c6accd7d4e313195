//! Empty lines and comments, which are skipped even if they hold a puzzle.

use crate::read::cells::recognise::is_comment;
use crate::read::context::{Found, ReadContext};
use crate::text::{Line, Lines};

pub(super) fn read(_: &mut Lines, first: &Line, _: ReadContext) -> Option<Found> {
    (first.text.is_empty() || is_comment(&first.text)).then(|| Found::nothing(1))
}
