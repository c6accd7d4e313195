use ninefold_core::grid::{Cell, Grid};

use super::text_grid::{FrameJoints, GridStyle, TextCell};
use crate::Record;
use crate::native::cells::digits_text;

const STYLE: GridStyle = GridStyle {
    spaces: 2,
    aligns_right: false,
    frame: Some(FrameJoints {
        top: '.',
        side: ':',
        bottom: '\'',
    }),
    ..GridStyle::BARE
};

/// Appends a framed grid of candidates, as forums and HoDoKu write them.
pub(super) fn write(out: &mut Vec<u8>, record: &Record) {
    let state = record.state();
    let text = |cell| TextCell::plain(word(record, &state, cell));
    let cells: Vec<TextCell> = state.shape().cells().map(text).collect();
    out.extend_from_slice(STYLE.draw(state.rules(), &cells).as_bytes());
}

/// A given is a lone digit, so an entry is written `u5` and a last candidate `5?`.
fn word(record: &Record, state: &Grid, cell: Cell) -> String {
    let marks = record
        .progress()
        .and_then(|progress| progress.marks_in(cell));
    match (
        record.grid().get(cell),
        state.get(cell),
        marks.unwrap_or_else(|| state.candidates(cell)),
    ) {
        (Some(given), ..) => digits_text(given.into()),
        (_, Some(entry), _) => format!("u{}", digits_text(entry.into())),
        (.., digits) if digits.len() <= 1 => digits_text(digits) + "?",
        (.., digits) => digits_text(digits),
    }
}
