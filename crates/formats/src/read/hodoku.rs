//! HoDoKu's library lines: `:technique:digits:grid:removed:…`, with `+` before each entry.

use ninefold_core::grid::{Cell, Digit};

use super::passage::{Passage, characters};
use super::{Item, cells, line, ss};

/// Reads the line, if it is a library line.
pub(super) fn read(passage: Passage, text: &str) -> Option<Item> {
    let mut fields = text.trim().strip_prefix(':')?.split(':');
    let (technique, grid) = (fields.next()?, fields.nth(1)?);
    let removed = fields.next().unwrap_or_default();
    let is_library_line =
        technique.starts_with(|symbol: char| symbol.is_ascii_digit()) && grid.len() > 40;
    is_library_line.then(|| position(passage, grid, removed))
}

fn position(passage: Passage, grid: &str, removed: &str) -> Item {
    let mut record = with_entries(passage, grid)?;
    let removal = |triple: &str| match *triple.as_bytes() {
        [digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] => Some((
            Cell::new((row - b'1').into(), (column - b'1').into()),
            Digit::new(digit - b'0')?,
        )),
        _ => None,
    };
    let removals = removed.split_whitespace().map(|triple| {
        removal(triple).ok_or_else(|| {
            passage.error(
                triple,
                "expected a removed candidate: digit, row and column",
            )
        })
    });
    ss::remove_marks(&mut record, &removals.collect::<Result<Vec<_>, _>>()?);
    Ok(record)
}

/// Reads 81 cells in which `+` marks the next digit as the player's.
pub(super) fn with_entries(passage: Passage, text: &str) -> Item {
    let (mut state, mut givens) = (Vec::new(), Vec::new());
    let mut is_entry = false;
    for cell in characters(text) {
        if cell != "+" {
            state.push(cell);
            givens.push(if is_entry { &cell[..0] } else { cell });
        }
        is_entry = cell == "+";
    }
    if state.len() != 81 {
        return Err(line::length_error(passage, text, state.len()));
    }
    let state = cells::record(passage, &state, None)?;
    let mut record = cells::record(passage, &givens, None)?;
    record.set_entries(state.grid().values());
    Ok(record)
}
