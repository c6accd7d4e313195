//! The fast path for JSON Lines: one 9x9 puzzle in digits a line, with nothing that changes it.
//!
//! Whatever it is not sure of is left to the general reader.

use ninefold_core::grid::Grid;

use super::members::JsonMembers;
use super::progress::is_progress_key;
use super::rules::{self, RuleSign};
use super::template::{LineTemplate, grid_at};
use crate::location::Location;
use crate::native::Symbols;
use crate::read::cells::names::{is_solution_name, marks_givens, puzzle_rank};
use crate::read::cells::size::CLASSIC_CELLS;
use crate::record::{CellSpacing, Record};

/// The keys, and the harmless members, that are remembered.
const MAX_REMEMBERED: usize = 64;

/// Templates are kept for lines up to this long, and this many for each length.
const MAX_TEMPLATE_LENGTH: usize = 1024;
const TEMPLATES_PER_LENGTH: usize = 8;

/// A value with fewer bytes, or fewer digits and dots, holds no puzzle.
const SHORTEST_PUZZLE: usize = 16;

/// What comes before the cells, between two of a row, between rows, and after the last.
const LAYOUTS: [[&str; 4]; 9] = [
    ["\"", "", "", "\""],
    ["[", ",", ",", "]"],
    ["[", ", ", ", ", "]"],
    ["[[", ",", "],[", "]]"],
    ["[[", ", ", "], [", "]]"],
    ["[[\"", "\",\"", "\"],[\"", "\"]]"],
    ["[[\"", "\", \"", "\"], [\"", "\"]]"],
    ["[\"", "", "\",\"", "\"]"],
    ["[\"", "", "\", \"", "\"]"],
];

#[derive(Clone, Copy)]
struct KeyTraits {
    may_hold_puzzle: bool,
    may_hold_rules: bool,
    is_solution: bool,
    /// It adds to the puzzle, as a mask or the player's entries do.
    changes_puzzle: bool,
}

impl KeyTraits {
    fn of(key: &str) -> Self {
        let is_id = key.ends_with("_id") || key.ends_with("Id");
        let may_hold_puzzle = puzzle_rank(key).is_some() && !is_id;
        Self {
            may_hold_puzzle,
            may_hold_rules: rules::may_hold_rules(key),
            is_solution: is_solution_name(key),
            changes_puzzle: is_progress_key(key)
                || key.contains("mask")
                || (marks_givens(key).is_some() && !may_hold_puzzle),
        }
    }
}

/// Remembers earlier lines and what their keys meant, since nearly all lines are alike.
#[derive(Default)]
pub(in crate::read) struct PlainJson {
    keys: Vec<(String, KeyTraits)>,
    harmless: Vec<(String, String)>,
    /// For each length of line, its templates, each with the column and the spacing of its cells.
    templates: Vec<Vec<(LineTemplate, usize, CellSpacing)>>,
}

impl PlainJson {
    /// The record of a line. `is_reported` tells the unknown keys that need no further warning.
    pub(in crate::read) fn parse(
        &mut self,
        bytes: &[u8],
        line: u64,
        is_reported: &dyn Fn(&str) -> bool,
    ) -> Option<Record> {
        let mut templates = self.templates.get(bytes.len()).into_iter().flatten();
        let (grid, column, spacing) = templates
            .find_map(|(template, column, spacing)| {
                Some((template.grid(bytes)?, *column, *spacing))
            })
            .or_else(|| self.parse_anew(str::from_utf8(bytes).ok()?, is_reported))?;
        let start = Location { line, column };
        Some(Record::regular(grid, Symbols::Digits, start, spacing))
    }

    /// Parses a line that fits no template, and makes one of it.
    fn parse_anew(
        &mut self,
        text: &str,
        is_reported: &dyn Fn(&str) -> bool,
    ) -> Option<(Grid, usize, CellSpacing)> {
        let offset_of = |value: &str| value.as_ptr().addr() - text.as_ptr().addr();
        let (mut puzzle, mut free) = (None, Vec::new());
        if text.contains("[[{") {
            // Rows of objects, as f-puzzles has them, are none of the layouts.
            return None;
        } else if text.starts_with('{') {
            for (key, value) in JsonMembers::of_whole(text)?.0 {
                let traits = self.traits(key);
                let is_flag = value == "true";
                if (traits.may_hold_rules || is_flag) && !self.is_harmless(key, value, is_reported)
                {
                    return None;
                }
                if traits.may_hold_puzzle && value.len() >= SHORTEST_PUZZLE {
                    if puzzle.replace(value).is_some() {
                        return None;
                    }
                } else if !is_beside_puzzle(key, traits, value) {
                    return None;
                } else if !traits.may_hold_rules && !is_box_key(key) {
                    free.push(offset_of(value)..offset_of(value) + value.len());
                }
            }
        } else {
            puzzle = Some(text.trim_end());
        }
        let puzzle = puzzle?;
        let (places, spacing) = LAYOUTS
            .iter()
            .find_map(|layout| cell_places(puzzle, layout))?;
        let places = places.map(|place| offset_of(puzzle) + place);
        let grid = grid_at(text.as_bytes(), &places)?;
        let column = text[..places[0]].chars().count() + 1;
        if text.len() <= MAX_TEMPLATE_LENGTH && !text.contains('\\') {
            self.templates
                .resize_with(MAX_TEMPLATE_LENGTH + 1, Vec::new);
            let templates = &mut self.templates[text.len()];
            if templates.len() < TEMPLATES_PER_LENGTH {
                let template = LineTemplate::new(text.as_bytes(), &free, places);
                templates.push((template, column, spacing));
            }
        }
        Some((grid, column, spacing))
    }

    fn traits(&mut self, key: &str) -> KeyTraits {
        if let Some(&(_, traits)) = self.keys.iter().find(|(known, _)| known == key) {
            return traits;
        }
        let traits = KeyTraits::of(key);
        if self.keys.len() < MAX_REMEMBERED {
            self.keys.push((key.to_owned(), traits));
        }
        traits
    }

    fn is_harmless(&mut self, key: &str, value: &str, is_reported: &dyn Fn(&str) -> bool) -> bool {
        if self
            .harmless
            .iter()
            .any(|known| known.0 == key && known.1 == value)
        {
            return true;
        }
        let is_old = |sign: &RuleSign| matches!(sign, RuleSign::Unknown(key) if is_reported(key));
        let is_harmless = rules::signs(key, value, &[]).iter().all(is_old);
        if is_harmless && self.harmless.len() < MAX_REMEMBERED {
            self.harmless.push((key.to_owned(), value.to_owned()));
        }
        is_harmless
    }
}

fn is_box_key(key: &str) -> bool {
    key.eq_ignore_ascii_case("box")
}

/// Whether the member surely neither is a puzzle nor changes one.
fn is_beside_puzzle(key: &str, traits: KeyTraits, value: &str) -> bool {
    let cells = || {
        value
            .bytes()
            .filter(|byte| matches!(byte, b'.' | b'0'..=b'9'))
            .count()
    };
    match value.as_bytes() {
        _ if is_box_key(key) => value == "\"3x3\"",
        _ if traits.is_solution => true,
        // One grid under another key is a state of the puzzle. It takes two to make a list.
        [b'[' | b'{', ..] => {
            !traits.changes_puzzle && !value.contains("true") && cells() < 2 * SHORTEST_PUZZLE
        }
        _ => !traits.changes_puzzle || value.len() < SHORTEST_PUZZLE,
    }
}

/// The places of the cells in a value with this layout, and their spacing.
fn cell_places(
    value: &str,
    [open, comma, row_end, close]: &[&str; 4],
) -> Option<([usize; CLASSIC_CELLS], CellSpacing)> {
    if value.len()
        != open.len() + CLASSIC_CELLS + 72 * comma.len() + 8 * row_end.len() + close.len()
    {
        return None;
    }
    let (pitch, row_gap) = (comma.len() + 1, row_end.len() - comma.len());
    let places = std::array::from_fn(|cell| open.len() + cell * pitch + cell / 9 * row_gap);
    let is_followed_rightly = |cell: usize| {
        let separator = match cell {
            80 => close,
            _ if cell % 9 == 8 => row_end,
            _ => comma,
        };
        let mut expected = separator.bytes().zip(&value.as_bytes()[places[cell] + 1..]);
        expected.all(|(expected, &found)| expected == found)
    };
    let spacing = CellSpacing::Listed {
        pitch: pitch as u8,
        row_gap: row_gap as u8,
    };
    (value.starts_with(open) && (0..CLASSIC_CELLS).all(is_followed_rightly))
        .then_some((places, spacing))
}

#[cfg(test)]
mod tests {
    use super::PlainJson;

    #[test]
    fn a_template_reads_a_changed_line_as_the_parser_does() {
        let (cells, row) = ("1..".repeat(27), "[1,0,0,2,0,0,3,0,0]");
        for line in [
            format!(r#"{{"id":10,"név":"a é1","box":"3x3","puzzle":"{cells}","rating":-0.25}}"#),
            format!(r#"{{"killer":0,"variant":"classic","ok":true,"grid":"{cells}","at":[12,0]}}"#),
            format!(r#"{{"board":[{}],"id":"7"}}"#, [row; 9].join(",")),
        ] {
            let read = |json: &mut PlainJson, bytes: &[u8]| {
                json.parse(bytes, 1, &|_| false)
                    .map(|record| format!("{record:?}"))
            };
            for place in 0..line.len() {
                let mut taught = PlainJson::default();
                assert!(read(&mut taught, line.as_bytes()).is_some(), "{line}");
                assert_eq!(taught.templates[line.len()].len(), 1);
                for &byte in b"07./:\"\\ x,\t\xe9" {
                    let mut changed = line.clone().into_bytes();
                    changed[place] = byte;
                    let parsed = read(&mut PlainJson::default(), &changed);
                    assert_eq!(
                        read(&mut taught, &changed),
                        parsed,
                        "{}",
                        changed.escape_ascii()
                    );
                }
            }
        }
    }
}
