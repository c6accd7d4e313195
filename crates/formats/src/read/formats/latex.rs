//! The environments of LaTeX's package `sudoku`, whose rows read `|3| |7|…|.`

use crate::cause::Cause;
use crate::read::cells::assemble;
use crate::read::context::{Found, ReadContext, Span};
use crate::text::{Line, Lines};

const BEGIN: &str = "\\begin{sudoku";
const END: &str = "\\end{sudoku";

/// The lines that one environment may take.
const MAX_LINES: usize = 60;

const SIDE: usize = 9;

pub(super) fn read(lines: &mut Lines, first: &Line, context: ReadContext) -> Option<Found> {
    if !code_of(first).contains(BEGIN) {
        return None;
    }
    let mut body = Vec::new();
    for line in (0..MAX_LINES).map_while(|index| lines.peek(index)) {
        body.push(line);
        if body.last().is_some_and(|line| code_of(line).contains(END)) {
            break;
        }
    }
    let last = body.last()?;
    let rows: Vec<_> = body.iter().flat_map(|line| rows(code_of(line))).collect();
    if rows.is_empty() {
        return None;
    }
    let span = Span::new(&body, context);
    Some(Found::one(
        body.len(),
        match code_of(last).find(END) {
            Some(end) => assemble::from_rows(span, &last.text[end..], &rows),
            None => Err(last.error_at_end(Cause::Expected("\\end{sudoku}"))),
        },
    ))
}

/// The line without its comment.
fn code_of(line: &Line) -> &str {
    line.text.split('%').next().unwrap_or(&line.text)
}

/// A bar comes before each cell, and `|.` ends a row. One line may have several rows.
fn rows(text: &str) -> Vec<(&str, Vec<&str>)> {
    let pieces: Vec<&str> = text.split('|').skip(1).collect();
    let length = if pieces.len().is_multiple_of(SIDE + 1) {
        SIDE + 1
    } else {
        pieces.len()
    };
    let rows = pieces.chunks(length);
    rows.map(|row| {
        (
            row[0],
            row[..row.len() - 1]
                .iter()
                .map(|piece| cell(piece))
                .collect(),
        )
    })
    .collect()
}

/// The cell without a command around it, as in `\textbf{3}`.
fn cell(piece: &str) -> &str {
    let inside = piece.rsplit_once('{').map_or(piece, |(_, inside)| inside);
    inside.trim_matches([' ', '\t', '}', '~'])
}
