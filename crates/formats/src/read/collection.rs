//! CSV collections: a header that names the puzzle's column, then one puzzle in each record.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::detect::is_comment;
use super::passage::{Passage, end_of, lower_words};
use super::{Context, Found, Item, completes, is_full, line, variant};
use crate::input::{Line, Lines};
use crate::limits::MAX_LINE;

/// The lines that one record with quoted line breaks may take.
const MAX_RECORD_LINES: usize = 100;

/// How likely a column or JSON key with this name is to hold the givens: 0 is surest.
pub(super) fn puzzle_rank(name: &str) -> Option<usize> {
    const NAMES: [&str; 19] = [
        "given", "initial", "original", "start", "puzzle", "quiz", "question", "mission",
        "problem", "clue", "unsolved", "task", "sudoku", "grid", "board", "input", "cell", "value",
        "data",
    ];
    let name = name.to_ascii_lowercase();
    NAMES
        .iter()
        .position(|known| name.contains(known))
        .filter(|_| !is_solution_name(&name))
}

/// Whether a column, key or label with this name holds a solution.
pub(super) fn is_solution_name(name: &str) -> bool {
    let name = name.to_lowercase();
    let is_answer = ["solution", "answer", "solved", "soluci", "lösung"]
        .iter()
        .any(|known| name.contains(known));
    is_answer && !name.contains("unsolved") || matches!(name.as_str(), "target" | "output")
}

/// What a header says of the records below it.
pub(super) struct Header {
    pub(super) delimiter: u8,
    /// `None` if there are only solutions.
    pub(super) puzzle: Option<usize>,
    solution: Option<usize>,
    columns: usize,
    /// The columns that may name a variant.
    pub(super) rules: Vec<(usize, String)>,
}

impl Header {
    /// The header that this line is, judging by its names and by the first record.
    pub(super) fn find(lines: &mut Lines, first: &Line) -> Option<Self> {
        let text = &*first.text;
        let delimiter = [b'|', b'\t', b';', b',']
            .into_iter()
            .max_by_key(|&byte| text.matches(char::from(byte)).count())?;
        let is_words = text.len() < 2000
            && !text.contains(['[', '{', '<', '/'])
            && line::fields(text).all(|field| field.len() < 36);
        if !is_words
            || !text.contains(char::from(delimiter))
            || is_comment(text)
            || !text.contains(char::is_alphabetic)
        {
            return None;
        }
        let names = split(text, delimiter);
        if names
            .iter()
            .any(|name| lower_words(name).count() > 4 || looks_like_cells(name))
        {
            return None;
        }
        let solution = names.iter().position(|name| is_solution_name(name));
        let mut named: Vec<usize> = (0..names.len())
            .filter(|&column| puzzle_rank(names[column]).is_some())
            .collect();
        named.sort_by_key(|&column| {
            (
                !names[column].to_ascii_lowercase().starts_with("puzzle"),
                puzzle_rank(names[column]),
            )
        });
        if named.is_empty() && solution.is_none() {
            return None;
        }
        let is_filled =
            |line: &Line| line.text.contains(char::is_alphanumeric) && !is_comment(&line.text);
        let start = (1..8).find(|&index| lines.peek(index).is_some_and(|line| is_filled(&line)))?;
        let (record, _) = join_quoted(lines, start, delimiter, |_| false)?;
        let fields = split(&record.text, delimiter);
        let has_cells = |column: &usize| {
            fields
                .get(*column)
                .is_some_and(|field| looks_like_cells(field))
        };
        let unnamed = (0..names.len()).filter(|&column| !is_solution_name(names[column]));
        let puzzle = named
            .iter()
            .copied()
            .find(has_cells)
            .or_else(|| solution.and(unnamed.into_iter().find(has_cells)));
        let is_collection = fields.len() > 1
            && (puzzle.is_some() || solution.is_some_and(|column| has_cells(&column)));
        let rules = names
            .iter()
            .enumerate()
            .filter(|(_, name)| variant::is_telling_name(name));
        is_collection.then(|| Self {
            delimiter,
            puzzle: puzzle.or(named.first().copied()),
            solution,
            columns: names
                .iter()
                .rposition(|name| !name.is_empty())
                .map_or(0, |last| last + 1),
            rules: rules
                .map(|(column, &name)| (column, name.to_owned()))
                .collect(),
        })
    }

    /// Reads the record that begins on the first line. A line without a delimiter is not one.
    pub(super) fn read(&self, lines: &mut Lines, first: &Line, context: Context) -> Option<Found> {
        let has_fields =
            first.text.contains(char::from(self.delimiter)) || first.text.starts_with('"');
        let is_stray_solution =
            first.text.len() >= 81 && first.text.bytes().all(|byte| matches!(byte, b'1'..=b'9'));
        if first.text.len() > MAX_LINE || !has_fields && !is_stray_solution {
            return None;
        }
        let has_puzzle = |line: &Line| {
            let field = self
                .puzzle
                .and_then(|column| split(&line.text, self.delimiter).get(column).copied());
            field.is_some_and(looks_like_cells) && !line.text.starts_with("\",")
        };
        let is_whole = has_puzzle(first);
        let (record, length) = join_quoted(lines, 0, self.delimiter, |line| {
            is_whole && has_puzzle(line)
        })?;
        let fields = split(&record.text, self.delimiter);
        let is_rule = !record
            .text
            .contains(|symbol: char| symbol.is_alphanumeric() || symbol == '.');
        if is_rule || is_comment(&first.text) && !self.has_id_like_comment(&fields) {
            return Some(Found::nothing(length));
        }
        Some(Found::one(
            length,
            self.puzzle(Passage::of_line(&record, context), &record.text, &fields),
        ))
    }

    /// Whether a record that begins with `#` has its puzzle in a later column, so that the `#` is part of an id.
    fn has_id_like_comment(&self, fields: &[&str]) -> bool {
        let puzzle = self
            .puzzle
            .filter(|&column| column > 0)
            .and_then(|column| fields.get(column));
        puzzle.is_some_and(|field| looks_like_cells(field))
    }

    fn puzzle(&self, passage: Passage, text: &str, fields: &[&str]) -> Item {
        for (column, name) in &self.rules {
            if let Some(field) = fields.get(*column)
                && let Some(rule) = variant::in_field(name, field)
            {
                return Err(passage.error(
                    field,
                    variant::refusal(&format!("the column '{name}'"), rule),
                ));
            }
        }
        let column = self.puzzle.ok_or_else(|| {
            passage.error(text, "the file has a solution column but no puzzle column")
        })?;
        let missing = || {
            passage.error(
                end_of(text),
                format!("the record has only {} fields", fields.len()),
            )
        };
        let field = *fields.get(column).ok_or_else(missing)?;
        if field.is_empty() {
            return Err(passage.error(field, "the puzzle field is empty"));
        }
        let record = line::from_text(passage, field).map_err(|error| {
            match error.cause().contains(" cells, ") {
                true => error.prefixed("puzzle field has "),
                false => error,
            }
        })?;
        if !is_full(record.grid()) {
            return Ok(record);
        }
        // With a field missing or out of place, the solution may have moved into the puzzle's column.
        let others = fields
            .iter()
            .filter(|field| looks_like_cells(field))
            .flat_map(|field| line::from_text(passage, field));
        match others
            .take(8)
            .find(|other| completes(record.grid(), other.grid()))
        {
            _ if self.solution.is_some() && fields.len() < self.columns => Err(missing()),
            puzzle => Ok(puzzle.unwrap_or(record)),
        }
    }
}

/// The whole record that begins at this line of the look-ahead, and how many lines it takes.
///
/// A quote that does not close before the next line that `is_record` is taken as text.
fn join_quoted(
    lines: &mut Lines,
    start: usize,
    delimiter: u8,
    is_record: impl Fn(&Line) -> bool,
) -> Option<(Line, usize)> {
    let first = lines.peek(start)?;
    let is_open = |text: &str| text.matches('"').count() % 2 == 1;
    let last_field = raw_fields(&first.text, delimiter).pop().unwrap_or_default();
    if last_field.starts_with('"') && is_open(last_field) {
        let mut text = first.text.to_string();
        for length in 1..MAX_RECORD_LINES {
            let Some(line) = lines
                .peek(start + length)
                .filter(|line| !is_record(line) && text.len() < MAX_LINE)
            else {
                break;
            };
            text = text + "\n" + &line.text;
            if !is_open(&text) {
                return Some((Line::new(first.number, text.into(), false), length + 1));
            }
        }
    }
    Some((first, 1))
}

/// Whether a field or string is meant as a puzzle.
pub(super) fn looks_like_cells(field: &str) -> bool {
    let cells = || line::cells_of(&field[..field.floor_char_boundary(4000)]);
    line::is_rounded(field)
        || field.len() >= 16 && {
            let cells = cells();
            let is_long = cells.len() > line::WIDEST_ROW;
            let is_small_grid = cells.len() == 16 && super::sixteen::large_symbols(&cells) == 0;
            (is_long || is_small_grid) && line::looks_like_puzzle(&cells.concat())
        }
}

/// The fields of a record as they are written, quotes included.
fn raw_fields(text: &str, delimiter: u8) -> Vec<&str> {
    if !text.contains('"') {
        return text.split(char::from(delimiter)).collect();
    }
    // Fields are wanted as slices of the line, so only the parser's boundaries are used.
    let mut parser = ReaderBuilder::new().delimiter(delimiter).build();
    let (mut fields, mut start, mut next) = (Vec::new(), 0, 0);
    while next < text.len() {
        let (result, read, _) = parser.read_field(&text.as_bytes()[next..], &mut [0; 256]);
        next += read;
        if let ReadFieldResult::Field { .. } = result {
            fields.push(&text[start..next - 1]);
            start = next;
        }
    }
    fields.push(&text[start..]);
    fields
}

/// The fields without their quotes, or the `=` and `'` that keep a spreadsheet from making numbers of them.
fn split(text: &str, delimiter: u8) -> Vec<&str> {
    let is_wrapping = |symbol: char| symbol.is_whitespace() || "\"'=".contains(symbol);
    raw_fields(text, delimiter)
        .into_iter()
        .map(|field| field.trim_matches(is_wrapping))
        .collect()
}
