//! The warnings of one file. Each kind is given only a few times, however long the file is.

use std::mem::{Discriminant, discriminant};

use crate::location::Location;
use crate::read::cells::names::is_solution_name;
use crate::read::cells::recognise::is_comment;
use crate::text::Line;
use crate::text::words::{is_one_of, lower_words};
use crate::warning::{Doubt, ReadWarning};

/// How often a kind of warning is given if each time concerns another puzzle.
const MAX_REPEATS: usize = 10;
const MAX_UNKNOWN_KEYS: usize = 20;

/// The bytes of a skipped line that are quoted.
const QUOTED_LENGTH: usize = 40;

/// What programs and spreadsheets write in place of a missing value.
#[rustfmt::skip]
const PLACEHOLDERS: [&str; 16] = [
    "n/a", "na", "nan", "null", "none", "nil", "undefined", "missing", "invalid", "error", "-", "?",
    "\"\"", "#n/a", "#value!", "#ref!",
];

#[derive(Default)]
pub(super) struct Warnings {
    ready: Vec<ReadWarning>,
    /// The kind of each warning that was added.
    given: Vec<Discriminant<Doubt>>,
    unknown_keys: Vec<String>,
    /// Skipped lines, which count only once another record follows them.
    waiting: Vec<ReadWarning>,
    skipped_lines: usize,
    /// The line below the start of the last record, where a list of one-line puzzles goes on.
    next_in_list: Option<u64>,
    /// The line below the last title.
    below_title: Option<u64>,
    is_last_record_titled: bool,
}

impl Warnings {
    pub(super) fn take(&mut self) -> Vec<ReadWarning> {
        std::mem::take(&mut self.ready)
    }

    pub(super) fn add(&mut self, warning: ReadWarning) {
        let most = match &warning.doubt {
            Doubt::UnknownKey(key) if self.covers_key(key) => return,
            Doubt::UnknownKey(key) => {
                self.unknown_keys.push(key.clone());
                MAX_UNKNOWN_KEYS
            }
            Doubt::LargeCage(_) | Doubt::CageTotal { .. } | Doubt::SecondPuzzle => MAX_REPEATS,
            _ => 1,
        };
        let kind = discriminant(&warning.doubt);
        if self.given.iter().filter(|&&given| given == kind).count() < most {
            self.given.push(kind);
            self.ready.push(warning);
        }
    }

    /// Whether nothing more will be said about this unknown key.
    pub(super) fn covers_key(&self, key: &str) -> bool {
        self.unknown_keys.len() == MAX_UNKNOWN_KEYS
            || self.unknown_keys.iter().any(|known| known == key)
    }

    /// Notes a record, or the last of several, that begins on this line.
    pub(super) fn note_record(&mut self, line: u64) {
        self.ready.append(&mut self.waiting);
        self.next_in_list = Some(line + 1);
        self.is_last_record_titled = self.below_title == Some(line);
    }

    /// Notes a line that holds no puzzle. It is reported if it seems to stand in the place of one.
    pub(super) fn note_prose(&mut self, line: &Line) {
        let text = line.text.trim();
        let is_placeholder = is_one_of(text, &PLACEHOLDERS);
        if !is_placeholder && (is_comment(text) || !text.contains(char::is_alphanumeric)) {
            return;
        }
        let interrupts_list = self.next_in_list == Some(line.number)
            && !self.is_last_record_titled
            && !is_label(text);
        let is_lost_record = interrupts_list || (is_placeholder && self.next_in_list.is_some());
        if !is_lost_record {
            self.below_title = Some(line.number + 1);
            return;
        }
        self.next_in_list = Some(line.number + 1);
        let doubt = match self.skipped_lines {
            ..MAX_REPEATS => {
                Doubt::SkippedLine(text[..text.floor_char_boundary(QUOTED_LENGTH)].to_owned())
            }
            MAX_REPEATS => Doubt::MoreSkippedLines,
            _ => return,
        };
        self.skipped_lines += 1;
        let location = Location::start_of(line.number);
        self.waiting.push(ReadWarning { location, doubt });
    }
}

/// Such as `Difficulty: easy` or `Solution`, but not `Error: timed out`.
fn is_label(text: &str) -> bool {
    let first_word = lower_words(text).next().unwrap_or_default();
    is_solution_name(&first_word)
        || (text.contains([':', '=']) && !is_one_of(&first_word, &PLACEHOLDERS))
}
