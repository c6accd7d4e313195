//! Share links, read offline. A link that simply holds 81 cells is left to the format for one
//! puzzle a line.

use ninefold_core::grid::{Grid, Shape};
use ninefold_core::rules::Variant;

use crate::cause::Cause;
use crate::native::{LinkError, LinkParts, PuzzleLink, Symbols, parameter};
use crate::read::cells::recognise::is_long_run;
use crate::read::cells::size::{CLASSIC_CELLS, choose_shape};
use crate::read::cells::{assemble, one_line, variant};
use crate::read::context::{Found, ReadContext, ReadResult, Span};
use crate::record::{CellSpacing, Record};
use crate::text::words::characters;
use crate::text::{Line, Lines};

const SUDOKUPAD_LINKS: &str =
    "SudokuPad links with a short name or in its own packing (scl, ctc, scf)";

/// Links whose puzzle is in a private encoding or on a server, by a part that gives them away.
const UNREADABLE: [(&str, &str); 7] = [
    (
        "f-puzzles.com/?",
        "f-puzzles links that keep their puzzle on the server",
    ),
    ("sudokupad.app/", SUDOKUPAD_LINKS),
    ("crackingthecryptic.com/sudoku", SUDOKUPAD_LINKS),
    (
        "interactive-sudoku-solver/?",
        "Interactive Sudoku Solver (ISS) links",
    ),
    ("sudokumaker.app/?", "Sudoku Maker links"),
    ("penpa-edit/", "Penpa+ links"),
    ("scv7_", "Sudoku Coach's packed links"),
];

/// Reads the first link on the line that needs more than its 81 cells to be understood.
pub(super) fn read(_: &mut Lines, first: &Line, context: ReadContext) -> Option<Found> {
    let span = Span::of_line(first, context);
    let words = first
        .text
        .split(|symbol: char| symbol.is_whitespace() || "\"'`<>()[]".contains(symbol));
    let item = words
        // A bar at the end is the border of a table.
        .map(|word| word.trim_end_matches('|'))
        .filter(|word| {
            word.contains('#') || word.contains("%23") || (word.contains('/') && word.contains('.'))
        })
        .find_map(|link| from_link(span, link))?;
    Some(Found::one(1, item))
}

/// The value of a key as it is written, which has a place in the line.
fn raw_value<'a>(link: &'a str, key: &str) -> Option<&'a str> {
    parameter(link, key).map(|value| &link[value.span])
}

fn from_link(span: Span, link: &str) -> Option<ReadResult> {
    let lower = link.to_ascii_lowercase();
    // Such a link holds the rules that it names.
    let has_rules = |keys: &&str| parameter(keys, "r").is_some() || keys.contains('~');
    if let Some(keys) = PuzzleLink::find_in(link).filter(has_rules) {
        return Some(from_own_link(span, link, keys));
    }
    if let Some(cause) = refusal(link, &lower, span.context.variants) {
        return Some(Err(span.error(link, cause)));
    }
    if let Some(cells) = raw_value(link, "bd") {
        let boxes = raw_value(link, "box").and_then(|boxes| boxes.parse().ok());
        return Some(one_line::from_text(span.with_boxes(boxes), cells));
    }
    if let Some(keys) = PuzzleLink::find_in(link) {
        return Some(from_own_link(span, link, keys));
    }
    let packed = raw_value(link, "s")
        .filter(|packed| lower.contains("sudokuexchange.") && !packed.contains('.'))?;
    Some(from_sudoku_exchange(span, packed))
}

/// Why the link cannot be read as a classic puzzle, if it cannot.
fn refusal(link: &str, lower: &str, added: &[Variant]) -> Option<Cause> {
    let goes_on_after = |sign| {
        lower
            .split_once(sign)
            .is_some_and(|(_, rest)| !rest.is_empty())
    };
    if let Some(&(_, links)) = UNREADABLE.iter().find(|&&(sign, _)| goes_on_after(sign)) {
        return Some(Cause::UnsupportedLinks(links));
    }
    let has_puzzle =
        link.split(['/', '?', '=', '&', '#']).any(is_long_run) || parameter(link, "bd").is_some();
    let address = lower.split_once("://").map_or(lower, |(_, rest)| rest);
    let (_, path) = address
        .split_once('/')
        .filter(|_| has_puzzle && !link.contains("~:"))?;
    variant::in_link(path, added).map(|rule| Cause::variant("the link", rule))
}

/// Reads one of ninefold's links, of which `keys` is the part after the `#`.
fn from_own_link(span: Span, link: &str, keys: &str) -> ReadResult {
    let fault = |error: LinkError| {
        let place = raw_value(keys, error.key()).filter(|_| error != LinkError::NewerVersion);
        span.error(place.unwrap_or(link), error)
    };
    let parts = LinkParts::parse(keys).map_err(fault)?;
    let (span, cells) = (
        span.with_boxes(parts.boxes()),
        &keys[parts.cells().span.clone()],
    );
    let mut record = match parts.givens() {
        Ok(givens) => {
            let shape = choose_shape(span, cells, givens.shape().side(), Some(givens.shape()))?;
            let grid = Grid::from_values(shape, givens.values())
                .map_err(|error| span.error(cells, error))?;
            Record::regular(
                grid,
                Symbols::Digits,
                span.location(cells),
                CellSpacing::Adjacent,
            )
        }
        // A link that was written by hand may have any symbols that a file may have.
        Err(_) => one_line::from_text(span, cells)?,
    };
    let PuzzleLink { clues, progress } = parts.with_givens(record.grid().clone()).map_err(fault)?;
    record.set_clues(clues);
    if !progress.is_empty() {
        record.set_progress(progress);
    }
    Ok(record)
}

/// Each character is a number below 60, whose units are a cell and whose tens count the blanks
/// after it.
fn from_sudoku_exchange(span: Span, packed: &str) -> ReadResult {
    const NUMBERS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    let (mut values, mut places) = (Vec::new(), Vec::new());
    for symbol in characters(packed) {
        let Some(number) = NUMBERS.find(symbol) else {
            let cause = Cause::meaningless(symbol, "a Sudoku Exchange link");
            return Err(span.error(symbol, cause));
        };
        values.push((number % 10) as u8);
        values.resize(values.len() + number / 10, 0);
        places.resize(values.len(), symbol);
    }
    if values.len() != CLASSIC_CELLS {
        return Err(span.error(
            packed,
            Cause::CellCount {
                found: values.len(),
                needed: CLASSIC_CELLS,
            },
        ));
    }
    let shape = choose_shape(span, packed, 9, Some(Shape::CLASSIC))?;
    assemble::from_values(span, &places, shape, &values, Symbols::Digits)
}
