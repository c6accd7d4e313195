//! Recognises a collection's header by its names and by the first record below it.

use super::fields::{record_at, split};
use crate::read::cells::names::{is_solution_name, puzzle_rank};
use crate::read::cells::recognise::{is_comment, looks_like_puzzle};
use crate::read::cells::split::fields;
use crate::read::cells::variant::is_rule_key;
use crate::read::context::CsvHeader;
use crate::text::words::lower_words;
use crate::text::{Line, Lines};

/// A tie goes to the later one.
const DELIMITERS: [u8; 4] = [b'|', b'\t', b';', b','];

/// The bytes of the longest header.
const MAX_LENGTH: usize = 1999;

/// A longer word may be a 6x6 puzzle.
const LONGEST_WORD: usize = 35;

/// A column's name with more words is a sentence.
const MAX_NAME_WORDS: usize = 4;

/// The lines below the header among which the first record is, after comments and rules.
const MAX_LINES_TO_RECORD: usize = 7;

/// The header that this line is, if it is one.
pub(super) fn find(lines: &mut Lines, first: &Line) -> Option<CsvHeader> {
    let (delimiter, names) = column_names(&first.text)?;
    let solution = names.iter().position(|name| is_solution_name(name));
    let mut named: Vec<usize> = (0..names.len())
        .filter(|&column| puzzle_rank(names[column]).is_some())
        .collect();
    // In a collection `puzzle` beats `givens`, which may be their number.
    named.sort_by_key(|&column| {
        (
            !names[column].to_ascii_lowercase().starts_with("puzzle"),
            puzzle_rank(names[column]),
        )
    });
    if named.is_empty() && solution.is_none() {
        return None;
    }

    let record = first_record(lines, delimiter)?;
    let fields = split(&record.text, delimiter);
    let has_grid = |column: usize| {
        fields
            .get(column)
            .is_some_and(|field| looks_like_puzzle(field))
    };
    // Beside a solution column, the puzzle's may have a name in any language.
    let others =
        (0..names.len()).filter(|&column| solution.is_some() && !is_solution_name(names[column]));
    let puzzle = named
        .iter()
        .copied()
        .chain(others.filter(|&column| !is_rule_key(names[column])))
        .find(|&column| has_grid(column));
    let is_collection = fields.len() > 1 && (puzzle.is_some() || solution.is_some_and(has_grid));
    let rule_columns = names
        .iter()
        .enumerate()
        .filter(|(_, name)| is_rule_key(name));
    is_collection.then(|| CsvHeader {
        delimiter,
        puzzle_column: puzzle.or(named.first().copied()),
        has_solutions: solution.is_some(),
        column_count: names
            .iter()
            .rposition(|name| !name.is_empty())
            .map_or(0, |last| last + 1),
        rule_columns: rule_columns
            .map(|(column, &name)| (column, name.to_owned()))
            .collect(),
    })
}

/// The delimiter and the names, if the line is a list of short names.
fn column_names(text: &str) -> Option<(u8, Vec<&str>)> {
    let is_words = text.len() <= MAX_LENGTH
        && text.contains(char::is_alphabetic)
        && !text.contains(['[', '{', '<', '/'])
        && fields(text).all(|word| word.len() <= LONGEST_WORD);
    if !is_words || is_comment(text) {
        return None;
    }
    let count = |&delimiter: &u8| text.matches(char::from(delimiter)).count();
    let delimiter = DELIMITERS
        .into_iter()
        .max_by_key(count)
        .filter(|delimiter| count(delimiter) > 0)?;
    let names = split(text, delimiter);
    let is_name =
        |name: &&str| lower_words(name).count() <= MAX_NAME_WORDS && !looks_like_puzzle(name);
    names.iter().all(is_name).then_some((delimiter, names))
}

fn first_record(lines: &mut Lines, delimiter: u8) -> Option<Line> {
    let is_filled =
        |line: Line| line.text.contains(char::is_alphanumeric) && !is_comment(&line.text);
    let start =
        (1..=MAX_LINES_TO_RECORD).find(|&index| lines.peek(index).is_some_and(is_filled))?;
    record_at(lines, start, delimiter, |_| false).map(|(record, _)| record)
}
