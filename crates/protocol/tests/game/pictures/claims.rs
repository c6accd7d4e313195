//! What a picture must show for each phrase of its text.

use std::collections::BTreeSet;

use super::picture::Picture;
use super::text::{Boxes, Phrase, Token, phrases, tokens};

type Test = fn(&Picture, &Phrase) -> bool;

/// Each pattern of words, and what must hold wherever a text has it.
pub const CLAIMS: &[(&str, Test)] = &[
    ("CELLS", cells_stand_out),
    ("CELLS is DIGITS", are_marked),
    ("CELLS is not DIGITS", are_marked),
    ("CELLS were DIGITS", are_marked),
    ("CELLS must be DIGITS", are_marked),
    ("CELLS can hold DIGITS", are_marked),
    ("CELLS can only be DIGITS", are_marked),
    ("CELLS can only hold DIGITS", are_marked),
    ("CELLS held only DIGITS", are_marked),
    ("CELLS ( candidates DIGITS", are_marked),
    ("CELLS ( UNITS ) is DIGITS", are_marked),
    ("CELLS ( UNITS ) is not DIGITS", are_marked),
    ("CELLS ( UNITS ) can still be DIGITS", are_marked),
    ("DIGITS in CELLS", are_marked),
    ("DIGITS fits in CELLS", are_marked),
    ("DIGITS fits only in CELLS", are_marked),
    ("DIGITS from CELLS", are_removed),
    ("so CELLS is not DIGITS , and must be", are_removed),
    ("CELLS has no candidate left", has_no_candidate),
    ("DIGITS has no place left in UNITS", has_no_place),
    ("CELLS is DIGITS ( its only candidate", is_only_candidate),
    ("CELLS is DIGITS ( its only place in UNITS", is_only_place),
    ("UNITS , only one cell can hold DIGITS", one_cell_is_left),
    ("UNITS , the only places for DIGITS", all_places_are_marked),
    ("already hold DIGITS", are_on_the_board),
    ("NAME is CELLS (", is_group),
    ("colour NAME is CELLS", is_group),
    ("colour NAME , is CELLS", is_group),
    ("candidates", needs_candidates),
    ("no longer a candidate", needs_candidates),
    ("cells that can hold DIGITS", needs_candidates),
    ("look at where DIGITS can go", needs_candidates),
    ("follow", needs_candidates),
];

/// The patterns of the claims that the text makes, or else the first thing that the picture gets wrong.
pub fn check(text: &str, picture: &Picture) -> Result<BTreeSet<&'static str>, String> {
    let tokens = tokens(text, picture.boxes);
    let mut made = BTreeSet::new();
    for &(pattern, holds) in CLAIMS {
        for phrase in phrases(&tokens, pattern) {
            if !holds(picture, &phrase) {
                return Err(format!("it does not show \"{pattern}\""));
            }
            made.insert(pattern);
        }
    }
    let faults = [
        (units_are_shown(picture, &tokens), "a unit is not shown"),
        (digits_are_shown(picture, &tokens), "a digit is not shown"),
        (marks_are_true(picture), "it marks what is not there"),
        (
            sight_lines_are_true(picture, &tokens),
            "a line of sight is wrong",
        ),
        (
            phrases(&tokens, "UNITS , DIGITS").is_empty(),
            "a unit and a digit read as one list",
        ),
    ];
    match faults.iter().find(|(holds, _)| !holds) {
        Some((_, fault)) => Err((*fault).to_owned()),
        None => Ok(made),
    }
}

fn cells_stand_out(picture: &Picture, phrase: &Phrase) -> bool {
    phrase.cells.iter().all(|&cell| picture.stands_out(cell))
}

fn needs_candidates(picture: &Picture, _: &Phrase) -> bool {
    picture.shows_candidates
}

/// Each cell has one of the digits, and each digit is in one of the cells.
fn are_marked(picture: &Picture, &Phrase { cells, digits, .. }: &Phrase) -> bool {
    let has_digit = |&cell| digits.iter().any(|&digit| picture.is_marked(cell, digit));
    let has_cell = |&digit| cells.iter().any(|&cell| picture.is_marked(cell, digit));
    cells.iter().all(has_digit) && digits.iter().all(has_cell)
}

fn are_removed(picture: &Picture, &Phrase { cells, digits, .. }: &Phrase) -> bool {
    let is_cleared = |&cell| digits.iter().all(|&digit| picture.is_struck(cell, digit));
    cells.iter().all(is_cleared)
}

fn open_digits(picture: &Picture, cell: usize) -> Vec<u8> {
    picture
        .digits()
        .filter(|&digit| picture.is_open(cell, digit))
        .collect()
}

fn open_places(picture: &Picture, phrase: &Phrase) -> Vec<usize> {
    let cells = phrase.units.concat().into_iter();
    cells
        .filter(|&cell| picture.is_open(cell, phrase.digits[0]))
        .collect()
}

fn has_no_candidate(picture: &Picture, phrase: &Phrase) -> bool {
    let cell = phrase.cells[0];
    picture.digits().any(|digit| picture.is_struck(cell, digit))
        && picture.digit(cell).is_none()
        && open_digits(picture, cell).is_empty()
}

fn has_no_place(picture: &Picture, phrase: &Phrase) -> bool {
    let lacks_it = |&cell: &usize| picture.digit(cell) != Some(phrase.digits[0]);
    phrase.units[0].iter().all(lacks_it) && open_places(picture, phrase).is_empty()
}

fn is_only_candidate(picture: &Picture, phrase: &Phrase) -> bool {
    open_digits(picture, phrase.cells[0]) == phrase.digits
}

fn is_only_place(picture: &Picture, phrase: &Phrase) -> bool {
    open_places(picture, phrase) == phrase.cells
}

fn all_places_are_marked(picture: &Picture, phrase: &Phrase) -> bool {
    let places = open_places(picture, phrase);
    !places.is_empty()
        && places
            .iter()
            .all(|&cell| picture.is_marked(cell, phrase.digits[0]))
}

/// Every other empty cell of the unit is crossed, or has the digit struck out.
fn one_cell_is_left(picture: &Picture, phrase: &Phrase) -> bool {
    let digit = phrase.digits[0];
    let is_left = |&&cell: &&usize| {
        picture.board[cell].digit.is_none()
            && !picture.drawing.crosses.contains(&cell)
            && !picture.is_struck(cell, digit)
    };
    let left: Vec<_> = phrase.units[0].iter().filter(is_left).collect();
    matches!(left[..], [&cell] if picture.is_marked(cell, digit))
}

fn are_on_the_board(picture: &Picture, phrase: &Phrase) -> bool {
    phrase.digits.iter().all(|&digit| {
        let mut cells = 0..picture.board.len();
        cells.any(|cell| picture.board[cell].digit == Some(digit) && picture.is_marked(cell, digit))
    })
}

fn is_group(picture: &Picture, phrase: &Phrase) -> bool {
    let mut groups = picture.drawing.groups.iter();
    groups.any(|group| group.name == phrase.name && group.cells == phrase.cells)
}

/// A unit is shaded, or a line of sight runs along it, or it only spells out the name of a cell.
fn units_are_shown(picture: &Picture, tokens: &[Token]) -> bool {
    let spelled_out = phrases(tokens, "CELLS ( UNITS )");
    let is_followed = |unit: &[usize]| {
        let mut lines = picture.drawing.sight_lines.iter();
        lines.any(|ends| ends.iter().all(|end| unit.contains(end)))
    };
    phrases(tokens, "UNITS").iter().all(|phrase| {
        let is_shown = |unit: &Vec<usize>| picture.is_shaded(unit) || is_followed(unit);
        spelled_out.iter().any(|name| name.units == phrase.units)
            || phrase.units.iter().all(is_shown)
    })
}

/// Once anything is marked, so is each digit, unless the text says that it is missing.
fn digits_are_shown(picture: &Picture, tokens: &[Token]) -> bool {
    let missing = phrases(tokens, "DIGITS are missing");
    let is_shown = |&digit: &u8| {
        (0..picture.board.len()).any(|cell| picture.is_marked(cell, digit))
            || missing.iter().any(|phrase| phrase.digits.contains(&digit))
    };
    let is_bare = picture.drawing.marks.is_empty() && picture.drawing.tiles.is_empty();
    is_bare
        || phrases(tokens, "DIGITS")
            .iter()
            .all(|phrase| phrase.digits.iter().all(is_shown))
}

/// A mark is a digit on the board or a candidate, unless it is struck out as gone. Arrows join marks.
fn marks_are_true(picture: &Picture) -> bool {
    let is_there = picture.drawing.marks.iter().all(|mark| {
        let content = &picture.board[mark.cell];
        match picture.digit(mark.cell) {
            Some(digit) => digit == mark.digit,
            None if mark.role == "ruled-out" => !content.centre.contains(&mark.digit),
            None => !picture.shows_candidates || content.centre.contains(&mark.digit),
        }
    });
    let arrows = picture.drawing.arrows.iter();
    let mut ends = arrows.flat_map(|arrow| arrow.from.iter().chain(&arrow.to));
    is_there && ends.all(|&(cell, digit)| picture.is_marked(cell, digit))
}

/// Lines run from digits that the text names to crossed empty cells, and each cross is on one.
/// A line that follows no row or column stays in a box, which the text names too.
fn sight_lines_are_true(picture: &Picture, tokens: &[Token]) -> bool {
    let (boxes, drawing): (Boxes, _) = (picture.boxes, &picture.drawing);
    let (cells, units) = (phrases(tokens, "CELLS"), phrases(tokens, "UNITS"));
    // A lesson's last slide keeps the drawing of the reason, and says only what follows.
    let is_reason = !phrases(tokens, "already in").is_empty();
    let is_true = |&[from, to]: &[usize; 2]| {
        let own_box = boxes.unit_of("box", from);
        let is_straight = boxes.share("row", from, to) || boxes.share("column", from, to);
        let is_told = cells.iter().any(|phrase| phrase.cells.contains(&from))
            && (is_straight || units.iter().any(|phrase| phrase.units.contains(&own_box)));
        picture.board[from].digit.is_some()
            && drawing.crosses.contains(&to)
            && (is_straight || own_box.contains(&to))
            && (is_told || !is_reason)
    };
    let is_reached = |&cell: &usize| {
        picture.board[cell].digit.is_none()
            && drawing
                .sight_lines
                .iter()
                .any(|&line| picture.reaches(line, cell))
    };
    drawing.sight_lines.iter().all(is_true)
        && drawing.crosses.iter().all(is_reached)
        && (!is_reason || !drawing.sight_lines.is_empty())
}
