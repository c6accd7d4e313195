use ninefold_core::grid::{Cell, Grid};

use crate::Record;
use crate::native::cells::digits_text;

/// Appends a framed grid of candidates, as forums and HoDoKu write them.
pub(super) fn write(out: &mut Vec<u8>, record: &Record) {
    let (shape, state) = (record.grid().shape(), record.state());
    let words: Vec<String> = shape
        .cells()
        .map(|cell| word(record, &state, cell))
        .collect();
    let column_width = |column| {
        words
            .iter()
            .skip(column)
            .step_by(shape.side())
            .map(String::len)
            .max()
            .unwrap_or(0)
    };
    let widths: Vec<usize> = (0..shape.side()).map(column_width).collect();
    let strokes: Vec<String> = widths
        .chunks(shape.box_width())
        .map(|stack| "-".repeat(stack.iter().map(|width| width + 2).sum()))
        .collect();
    let rule = |end: &str, joint: &str| format!("{end}{}{end}\n", strokes.join(joint));

    let mut text = rule(".", ".");
    for (row, words) in words.chunks(shape.side()).enumerate() {
        if row > 0 && row % shape.box_height() == 0 {
            text += &rule(":", "+");
        }
        for (column, (word, &width)) in words.iter().zip(&widths).enumerate() {
            let bar = if column % shape.box_width() == 0 {
                "|"
            } else {
                ""
            };
            text += &format!("{bar} {word:width$} ");
        }
        text += "|\n";
    }
    text += &rule("'", "'");
    out.extend_from_slice(text.as_bytes());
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
