//! XML documents: OpenSudoku, KSudoku, and any other with rows, cells or whole puzzles in it.
//!
//! This file finds where a document begins and ends.

mod document;
mod elements;
mod ksudoku;
mod opensudoku;

use crate::read::context::{Found, ReadContext};
use crate::text::markup::{Markup, count_tags, next_markup};
use crate::text::{Line, Lines};
use document::XmlDocument;
use elements::Elements;
use ksudoku::KSudoku;
use opensudoku::OpenSudoku;

/// The lines among which the root is, after the declaration and comments.
const MAX_LINES_TO_ROOT: usize = 100;

/// The lines from an unknown root on among which a row or a cell shows that it holds a grid.
const MAX_LINES_TO_ROW: usize = 20;

/// The bytes of a line that are searched for the root.
const OPENING_LENGTH: usize = 4000;

/// Reads the XML document that the first line begins.
pub(super) fn read(lines: &mut Lines, first: &Line, _: ReadContext) -> Option<Found> {
    let opening = first.text.trim_start();
    let is_declared = opening.starts_with("<?xml");
    let is_about_puzzles = |text: &str| {
        let text = text.to_ascii_lowercase();
        ["sudoku", "puzzle", "grid", "board"]
            .iter()
            .any(|word| text.contains(word))
    };
    let first_tag = opening.strip_prefix('<')?.split('>').next()?;
    if !is_declared
        && !is_about_puzzles(&first_tag[..first_tag.floor_char_boundary(OPENING_LENGTH)])
    {
        return None;
    }
    let (root, is_empty) = root(lines)?;
    let (name, closing) = (root.to_ascii_lowercase(), format!("</{root}"));
    let is_opensudoku = name.starts_with("opensudoku") || name.starts_with("onegravitysudoku");
    let is_document = is_opensudoku
        || name == "ksudoku"
        || (is_declared && name != "html")
        || (is_about_puzzles(&name) && !is_empty && has_elements(lines, &closing));
    if !is_document {
        return None;
    }
    let ends = if is_empty {
        format!("<{root}")
    } else {
        closing
    };
    let is_last = |line: &Line| {
        let closes = |end: &str| count_tags(&line.text, &format!("{ends}{end}")) > 0;
        Ok(count_tags(&line.text, &ends) > 0 && (is_empty || closes(">") || closes(" ")))
    };
    let Some(text) = lines.take_document(is_last) else {
        return Some(Found::nothing(0));
    };
    Some(match name.as_str() {
        _ if is_opensudoku => Found::document(0, XmlDocument::new(text, OpenSudoku)),
        "ksudoku" => Found::document(0, XmlDocument::new(text, KSudoku)),
        _ => Found::document(0, XmlDocument::new(text, Elements::default())),
    })
}

/// The name of the first element, and whether it closes itself on one line.
fn root(lines: &mut Lines) -> Option<(String, bool)> {
    let mut text = String::new();
    for line in (0..MAX_LINES_TO_ROOT).map_while(|index| lines.peek(index)) {
        let is_first_piece = text.is_empty();
        text += &line.text[..line.text.floor_char_boundary(OPENING_LENGTH)];
        text.push('\n');
        let is_on_one_line = |rest: &str| is_first_piece || rest.len() <= line.text.len() + 1;
        let mut rest = text.as_str();
        while !rest.is_empty()
            && let Ok((markup, length)) = next_markup(rest)
        {
            match markup {
                Markup::Open(tag) => {
                    return Some((tag.name.to_owned(), tag.is_empty && is_on_one_line(rest)));
                }
                Markup::Other => rest = &rest[length..],
                Markup::Text(_) | Markup::Close(_) => return None,
            }
        }
        text = rest.to_owned();
        if text.len() > MAX_LINES_TO_ROOT * OPENING_LENGTH / 10 {
            break;
        }
    }
    None
}

/// Whether a root with no declaration holds what only a reader of XML would get right. Otherwise
/// it is a tag around text.
fn has_elements(lines: &mut Lines, closing: &str) -> bool {
    for line in (0..MAX_LINES_TO_ROW).map_while(|index| lines.peek(index)) {
        let count = |tag| count_tags(&line.text, tag);
        if count("<row") + count("<cell") + count("<line") > 0 || count("</") + count("<game") > 2 {
            return true;
        }
        if count(closing) > 0 {
            break;
        }
    }
    false
}
