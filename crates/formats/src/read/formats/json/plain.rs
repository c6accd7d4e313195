//! The fast path for JSON Lines: one 9x9 puzzle in digits a line, with nothing that changes it.
//!
//! Whatever it is not sure of is left to the general reader.

use ninefold_core::grid::{Grid, Shape};

use super::members::JsonMembers;
use super::progress::is_progress_key;
use super::rules::{self, RuleSign};
use crate::location::Location;
use crate::native::Symbols;
use crate::read::cells::names::{is_solution_name, marks_givens, puzzle_rank};
use crate::read::cells::size::CLASSIC_CELLS;
use crate::record::{CellSpacing, Record};

/// The keys, and the harmless members, that are remembered.
const MAX_REMEMBERED: usize = 64;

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

/// Remembers what earlier lines' keys meant, since nearly all lines have the same.
#[derive(Default)]
pub(in crate::read) struct PlainJson {
    keys: Vec<(String, KeyTraits)>,
    harmless: Vec<(String, String)>,
}

impl PlainJson {
    /// The record of a line. `is_reported` tells the unknown keys that need no further warning.
    pub(in crate::read) fn parse(
        &mut self,
        text: &str,
        line: u64,
        is_reported: &dyn Fn(&str) -> bool,
    ) -> Option<Record> {
        let mut puzzle = None;
        if text.starts_with('{') {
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
                }
            }
        } else {
            puzzle = Some(text.trim_end());
        }
        let puzzle = puzzle?;
        let (grid, opening, spacing) = LAYOUTS.iter().find_map(|layout| grid(puzzle, layout))?;
        let before = &text[..puzzle.as_ptr().addr() - text.as_ptr().addr()];
        let column = before.chars().count() + opening + 1;
        Some(Record::regular(
            grid,
            Symbols::Digits,
            Location { line, column },
            spacing,
        ))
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
        let is_harmless = rules::signs(key, value).iter().all(is_old);
        if is_harmless && self.harmless.len() < MAX_REMEMBERED {
            self.harmless.push((key.to_owned(), value.to_owned()));
        }
        is_harmless
    }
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
        _ if key.eq_ignore_ascii_case("box") => value == "\"3x3\"",
        _ if traits.is_solution => true,
        // One grid under another key is a state of the puzzle. It takes two to make a list.
        [b'[' | b'{', ..] => {
            !traits.changes_puzzle && !value.contains("true") && cells() < 2 * SHORTEST_PUZZLE
        }
        _ => !traits.changes_puzzle || value.len() < SHORTEST_PUZZLE,
    }
}

/// The grid of a value in this layout, the bytes before its first cell, and its spacing.
fn grid(
    value: &str,
    [open, comma, row_end, close]: &[&str; 4],
) -> Option<(Grid, usize, CellSpacing)> {
    if value.len()
        != open.len() + CLASSIC_CELLS + 72 * comma.len() + 8 * row_end.len() + close.len()
    {
        return None;
    }
    let text = value.strip_prefix(open)?.strip_suffix(close)?.as_bytes();
    let (pitch, row_gap) = (comma.len() + 1, row_end.len() - comma.len());
    let (mut values, mut next) = ([0; CLASSIC_CELLS], 0);
    for (index, value) in values.iter_mut().enumerate() {
        // Any other byte becomes a value that the grid refuses.
        *value = match text[next] {
            b'.' => 0,
            byte => byte.wrapping_sub(b'0'),
        };
        next += 1;
        let separator = match index {
            80 => "",
            _ if index % 9 == 8 => row_end,
            _ => comma,
        };
        for expected in separator.bytes() {
            if text[next] != expected {
                return None;
            }
            next += 1;
        }
    }
    let spacing = CellSpacing::Listed {
        pitch: pitch as u8,
        row_gap: row_gap as u8,
    };
    Some((
        Grid::from_values(Shape::CLASSIC, &values).ok()?,
        open.len(),
        spacing,
    ))
}
