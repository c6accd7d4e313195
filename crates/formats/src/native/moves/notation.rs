//! Moves as text that needs no escaping in JSON or in a link.
//!
//! Moves are separated by `_`, and the edits of a move by `-`. An edit is a letter, a number if it
//! takes one, and `.INDEX` for each cell: `f_t5.12_k3.0.1` fills the candidates, enters 5 in cell 12,
//! and adds the corner mark 3 to cells 0 and 1.

use ninefold_core::grid::{Digit, Shape};

use super::edit::{COLOURS, Change, Edit, MAX_HISTORY, Move, cell_at};

/// Why some text is not a list of moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    /// The move with this number, from 1, is malformed or outside the grid.
    #[error("move {0} cannot be read")]
    Move(usize),
    /// The moves are past [`MAX_HISTORY`].
    #[error("the game is longer than the limit of {MAX_HISTORY} moves")]
    TooLong,
}

/// The longest text for one cell is `t25.624_`.
const MAX_BYTES: usize = 8 * MAX_HISTORY;

/// The text of some moves.
pub fn write(shape: Shape, moves: &[Move]) -> String {
    let write_move = |edits: &Move| {
        edits
            .iter()
            .map(|edit| write_edit(shape, edit))
            .collect::<Vec<_>>()
            .join("-")
    };
    moves.iter().map(write_move).collect::<Vec<_>>().join("_")
}

fn write_edit(shape: Shape, edit: &Edit) -> String {
    let (change, cells) = match edit {
        Edit::Cells(change, cells) => (change, cells),
        Edit::Fill => return "f".to_owned(),
        Edit::Restart(played) => return format!("r{played}"),
    };
    let mut text = match change {
        Change::Put(digit) => format!("p{digit}"),
        Change::PutAndClear(digit) => format!("t{digit}"),
        Change::EraseDigit => "e".to_owned(),
        Change::AddCorner(digit) => format!("k{digit}"),
        Change::RemoveCorner(digit) => format!("K{digit}"),
        Change::AddCentre(digit) => format!("c{digit}"),
        Change::RemoveCentre(digit) => format!("C{digit}"),
        Change::EraseMarks => "m".to_owned(),
        Change::Paint(colour) => format!("v{colour}"),
    };
    text.extend(
        cells
            .iter()
            .map(|&cell| format!(".{}", shape.index_of(cell))),
    );
    text
}

/// The moves in a text, which may come from anyone: the work is bounded by [`MAX_HISTORY`].
pub fn read(shape: Shape, text: &str) -> Result<Vec<Move>, NotationError> {
    if text.len() > MAX_BYTES {
        return Err(NotationError::TooLong);
    }
    let mut moves = Vec::new();
    let mut total = 0;
    for (index, edits) in text.split_terminator('_').enumerate() {
        let edits: Option<Move> = edits
            .split('-')
            .map(|edit| read_edit(shape, edit))
            .collect();
        let edits = edits.ok_or(NotationError::Move(index + 1))?;
        total += edits.iter().map(Edit::weight).sum::<usize>();
        if total > MAX_HISTORY {
            return Err(NotationError::TooLong);
        }
        moves.push(edits);
    }
    Ok(moves)
}

fn read_edit(shape: Shape, text: &str) -> Option<Edit> {
    let Some((head, cells)) = text.split_once('.') else {
        return match text.split_at_checked(1)? {
            ("f", "") => Some(Edit::Fill),
            ("r", played) => played.parse().ok().map(Edit::Restart),
            _ => None,
        };
    };
    let (letter, number) = head.split_at_checked(1)?;
    let digit = || Digit::new(number.parse().ok()?).filter(|&digit| shape.digits().contains(digit));
    let change = match letter {
        "p" => Change::Put(digit()?),
        "t" => Change::PutAndClear(digit()?),
        "e" if number.is_empty() => Change::EraseDigit,
        "k" => Change::AddCorner(digit()?),
        "K" => Change::RemoveCorner(digit()?),
        "c" => Change::AddCentre(digit()?),
        "C" => Change::RemoveCentre(digit()?),
        "m" if number.is_empty() => Change::EraseMarks,
        "v" => Change::Paint(number.parse().ok().filter(|&colour| colour <= COLOURS)?),
        _ => return None,
    };
    let cells = cells
        .split('.')
        .map(|index| cell_at(shape, index.parse().ok()?));
    Some(Edit::Cells(change, cells.collect::<Option<_>>()?))
}
