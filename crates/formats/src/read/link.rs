//! Share links, read offline. A link that simply holds 81 cells is left to [`line`](super::line).

use ninefold_core::grid::Shape;

use super::passage::{Passage, characters};
use super::{Context, Item, cells, line, variant};
use crate::input::Line;
use crate::{Alphabet, ReadOptions, own_link};

/// Links whose puzzle is in a private encoding or on a server, by a part that gives them away.
const UNREADABLE: [(&str, &str); 7] = [
    ("bd=s9b", "SudokuWiki's packed S9B links"),
    ("f-puzzles.com/?", "f-puzzles links"),
    ("sudokupad.app/", "SudokuPad links"),
    ("crackingthecryptic.com/sudoku", "SudokuPad links"),
    ("sudokumaker.app/?", "Sudoku Maker links"),
    ("penpa-edit/", "Penpa+ links"),
    ("scv7_", "Sudoku Coach's packed links"),
];

/// Reads the first link on the line that needs more than its 81 cells to be understood.
pub(super) fn read(line: &Line, context: Context) -> Option<Item> {
    let words = line
        .text
        .split(|symbol: char| symbol.is_whitespace() || "\"'<>()[]".contains(symbol));
    words
        .filter(|word| word.contains("#p=") || word.contains('/') && word.contains('.'))
        .find_map(|link| from_link(line, context, link))
}

fn parameter<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    link.split(['?', '&', '#']).skip(1).find_map(|pair| {
        pair.split_once('=')
            .filter(|(key, _)| key.eq_ignore_ascii_case(name))
            .map(|(_, value)| value)
    })
}

fn from_link(line: &Line, context: Context, link: &str) -> Option<Item> {
    let passage = Passage::of_line(line, context);
    let lower = link.to_ascii_lowercase();
    let is_cells = |field: &str| field.len() > line::WIDEST_ROW && line::looks_like_puzzle(field);
    let has_cells = link.split(['/', '?', '=', '&', '#']).any(is_cells);
    let unreadable = UNREADABLE.iter().find(|(sign, _)| {
        lower
            .split_once(sign)
            .is_some_and(|(_, rest)| !rest.is_empty())
    });
    if let Some((_, name)) = unreadable {
        return Some(Err(passage.error(
            link,
            format!("{name} are not supported; export the puzzle as 81 digits"),
        )));
    }
    if has_cells || parameter(link, "bd").is_some() {
        let path = lower
            .split_once("://")
            .map_or(&*lower, |(_, rest)| rest)
            .split_once('/')
            .map(|(_, path)| path);
        if let Some(rule) = path.and_then(variant::in_link) {
            return Some(Err(passage.error(link, variant::refusal("the link", rule))));
        }
    }
    if let Some(cells) = parameter(link, "bd") {
        return Some(from_cells(line, context, link, cells));
    }
    if let Some(cells) = parameter(link, "p").filter(|_| link.contains("#p=")) {
        return Some(from_own_link(line, context, link, cells));
    }
    let packed = parameter(link, "s")
        .filter(|packed| lower.contains("sudokuexchange.") && !packed.contains('.'))?;
    Some(unpack(passage, packed))
}

fn from_cells(line: &Line, context: Context, link: &str, cells: &str) -> Item {
    let boxes = context
        .options
        .boxes
        .or(parameter(link, "box").and_then(|boxes| boxes.parse().ok()));
    let options = ReadOptions {
        boxes,
        ..context.options.clone()
    };
    line::from_text(
        Passage::of_line(
            line,
            Context {
                options: &options,
                ..context
            },
        ),
        cells,
    )
}

fn from_own_link(line: &Line, context: Context, link: &str, cells: &str) -> Item {
    let passage = Passage::of_line(line, context);
    // The page's address may have keys of its own.
    let keys = &link[link.find("#p=").unwrap_or(0)..];
    own_link::check_version(parameter(keys, "v")).map_err(|cause| passage.error(link, cause))?;
    let mut record = from_cells(line, context, keys, cells)?;
    if let Some(lists) = parameter(keys, "only") {
        own_link::restrict(record.grid_mut(), lists)
            .map_err(|cause| passage.error(lists, cause))?;
    }
    Ok(record)
}

/// Sudoku Exchange: each character is a number below 60, whose units are a cell and whose tens count the
/// blanks after it.
fn unpack(passage: Passage, packed: &str) -> Item {
    const NUMBERS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    let (mut values, mut places) = (Vec::new(), Vec::new());
    for symbol in characters(packed) {
        let stray = || {
            passage.error(
                symbol,
                format!("'{symbol}' has no meaning in a Sudoku Exchange link"),
            )
        };
        let number = NUMBERS.find(symbol).ok_or_else(stray)?;
        values.push((number % 10) as u8);
        values.resize(values.len() + number / 10, 0);
        places.resize(values.len(), symbol);
    }
    if values.len() != 81 {
        return Err(passage.error(packed, format!("{} cells, 81 needed", values.len())));
    }
    let shape = cells::shape(passage, packed, 9, Some(Shape::CLASSIC))?;
    cells::placed(passage, &places, shape, &values, Alphabet::Digits)
}
