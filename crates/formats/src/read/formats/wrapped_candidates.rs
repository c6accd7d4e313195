//! The 729 places of a 9x9 grid's candidates, wrapped into nine lines that each look like a puzzle.

use crate::read::cells::candidates::{from_places, misplaced};
use crate::read::cells::size::CANDIDATE_PLACES;
use crate::read::cells::split::cells_of;
use crate::read::cells::symbol::is_plain_blank;
use crate::read::context::{Found, ReadContext, Span};
use crate::text::{Line, Lines};

const ROWS: usize = 9;
const PLACES_IN_ROW: usize = CANDIDATE_PLACES / ROWS;

pub(super) fn read(lines: &mut Lines, first: &Line, context: ReadContext) -> Option<Found> {
    if first.text.len() < PLACES_IN_ROW {
        return None;
    }
    let places = cells_of(&first.text);
    if places.len() != PLACES_IN_ROW || misplaced(&places).is_some() {
        return None;
    }
    let filled = places.iter().filter(|place| !is_plain_blank(place)).count();
    // Each of a row's nine cells has a candidate.
    if filled < 9 {
        return None;
    }
    // More than nine digits in their own places clash, so they are no puzzle and waiting does no
    // harm.
    let rows = (0..ROWS)
        .map(|index| lines.peek_expecting(index, filled > 9))
        .collect::<Option<Vec<_>>>()?;
    let places: Vec<&str> = rows.iter().flat_map(|row| cells_of(&row.text)).collect();
    (places.len() == CANDIDATE_PLACES && misplaced(&places).is_none())
        .then(|| Found::one(ROWS, from_places(Span::new(&rows, context), &places)))
}
