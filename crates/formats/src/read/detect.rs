//! The one detection step: it offers the next line to each format in turn, the most distinctive first.

use std::collections::VecDeque;

use ninefold_core::grid::Grid;

use super::collection::{self, Header};
use super::passage::{Passage, is_number, lower_words};
use super::tally::Tally;
use super::{
    Context, Found, Item, completes, document, hodoku, line, link, opensudoku, plain, rows, sdk,
};
use super::{solo, ss, variant};
use crate::input::{Line, Lines};
use crate::limits::MAX_LINE;
use crate::{InputFormat, ReadError, ReadOptions};

/// What earlier lines of the file said about later ones.
pub(super) struct Detector {
    options: ReadOptions,
    previous: Option<Grid>,
    header: Option<Header>,
    tally: Tally,
    has_items: bool,
    /// The title that named a variant, and whether a puzzle has come since.
    variant: Option<(Line, &'static str, bool)>,
    /// The last words before the next grid called it a solution.
    expects_solution: bool,
}

impl Detector {
    pub(super) fn new(options: ReadOptions) -> Self {
        let tally = Tally::default();
        Self {
            options,
            previous: None,
            header: None,
            tally,
            has_items: false,
            variant: None,
            expects_solution: false,
        }
    }

    /// Appends the plain 9x9 puzzles that come next in the buffer, until the batch has this length.
    pub(super) fn read_plain(&mut self, lines: &mut Lines, batch: &mut Vec<Item>, end: usize) {
        if self.variant.is_some()
            || self.expects_solution
            || self.options.side().is_some_and(|side| side != 9)
        {
            return;
        }
        let start = batch.len();
        match &self.header {
            Some(header) => plain::read_records(lines, batch, end, header),
            None if self.options.allows(InputFormat::Line) => plain::read_lines(lines, batch, end),
            None => {}
        }
        if self.header.is_none() && self.options.allows(InputFormat::Grid) {
            plain::read_boxed(lines, batch, end);
        }
        if let Some(Ok(last)) = batch[start..].last() {
            self.previous = Some(last.grid().clone());
            self.tally.records += (batch.len() - start) as u64;
            self.has_items = true;
        }
    }

    /// Reads what the next line begins, and says whether the input goes on. If the lines starve, nothing changes.
    pub(super) fn step(&mut self, lines: &mut Lines, items: &mut VecDeque<Item>) -> bool {
        let Some(first) = lines.peek(0) else {
            if !lines.is_starved() {
                items.extend(lines.take_failure().or_else(|| self.final_error()).map(Err));
            }
            return lines.is_starved();
        };
        let context = Context {
            options: &self.options,
            previous: self.previous.as_ref(),
        };
        let header = self
            .options
            .allows(InputFormat::Csv)
            .then(|| Header::find(lines, &first))
            .flatten();
        let found = match header {
            Some(_) => Found::nothing(1),
            None => find(lines, &first, context, self.header.as_ref()).unwrap_or(Found::nothing(1)),
        };
        if lines.is_starved() {
            return true;
        }
        lines.advance(found.lines);
        if header.is_some() {
            self.header = header;
        } else if found.items.is_empty() {
            self.note_prose(&first);
        } else {
            self.expects_solution |= found.items.len() == 1 && names_solution(&first.text);
            found
                .items
                .into_iter()
                .for_each(|item| items.extend(self.accept(item)));
        }
        true
    }

    fn note_prose(&mut self, line: &Line) {
        self.tally.note(line);
        if !line.text.contains(char::is_alphabetic) {
            return;
        }
        self.expects_solution = names_solution(&line.text);
        match variant::in_title(&line.text).filter(|_| self.options.from.is_none()) {
            Some(rule) => self.variant = Some((line.clone(), rule, false)),
            None => self.variant = self.variant.take().filter(|(_, _, has_puzzle)| !has_puzzle),
        }
    }

    fn accept(&mut self, item: Item) -> Option<Item> {
        let is_called_solution = std::mem::take(&mut self.expects_solution);
        self.has_items = true;
        if let Ok(record) = &item {
            let previous = self.previous.replace(record.grid().clone());
            if is_called_solution
                && previous.is_some_and(|puzzle| completes(record.grid(), &puzzle))
            {
                return None;
            }
        }
        self.tally.records += u64::from(
            item.as_ref()
                .map_or_else(ReadError::replaces_record, |_| true),
        );
        if let (Some((title, rule, has_puzzle)), Ok(_)) = (&mut self.variant, &item) {
            *has_puzzle = true;
            let advice = "to read it as a classic puzzle, pass --from line or --from grid";
            return Some(Err(title.error(
                0,
                format!("{} ({advice})", variant::refusal("the title", rule)),
            )));
        }
        Some(item)
    }

    fn final_error(&self) -> Option<ReadError> {
        let last_side = self.previous.as_ref().map(|grid| grid.shape().side());
        let mismatch = self
            .tally
            .mismatch(last_side)
            .filter(|_| self.options.from.is_none());
        let cause = if self.options.from.is_some() {
            "no puzzle found in the format that --from names"
        } else {
            "no puzzle found"
        };
        mismatch.or_else(|| (!self.has_items).then(|| ReadError::of_file(cause)))
    }
}

/// Whether the text begins by calling what follows a solution.
fn names_solution(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(40)];
    lower_words(start).any(|word| collection::is_solution_name(&word))
}

/// A comment, but not an id such as `#12` before a puzzle.
pub(super) fn is_comment(text: &str) -> bool {
    let text = text.trim_start();
    match text.strip_prefix('#') {
        Some(rest) => !rest
            .split_once([' ', '\t', ':', ',', ';'])
            .is_some_and(|(id, rest)| {
                is_number(id)
                    && id.len() < 9
                    && line::fields(rest).any(|field| field.len() > line::WIDEST_ROW)
            }),
        None => text.starts_with("//"),
    }
}

fn find(
    lines: &mut Lines,
    first: &Line,
    context: Context,
    header: Option<&Header>,
) -> Option<Found> {
    use InputFormat::{Csv, Grid, Json, OpenSudoku, Pencil, Sdx, Sheet};

    let allows =
        |formats: &[InputFormat]| formats.iter().any(|&format| context.options.allows(format));
    let (passage, text) = (Passage::of_line(first, context), &*first.text);
    let too_long = || {
        Found::one(
            1,
            Err(first.error(0, format!("the line is longer than {} MiB", MAX_LINE >> 20))),
        )
    };
    if first.is_cut {
        return Some(too_long());
    }
    if let Some(found) = header.and_then(|header| header.read(lines, first, context)) {
        return Some(found);
    }
    if text.is_empty() || is_comment(text) || ss::parse_move(text).is_some() {
        return None;
    }
    if allows(&[OpenSudoku])
        && let Some(found) = opensudoku::read(lines, first, context)
    {
        return Some(found);
    }
    if allows(&[Json])
        && let Some(found) = document::read(lines, first, context)
    {
        return Some(found);
    }
    if text.len() > MAX_LINE {
        return Some(too_long());
    }
    if allows(&[Grid])
        && let Some(found) = sdk::read(lines, first, context)
    {
        return Some(found);
    }
    if allows(&[InputFormat::Line, Csv, Pencil]) {
        let coded = variant::in_code(text)
            .map(|rule| Err(first.error(0, variant::refusal("the puzzle's code", rule))));
        let item = coded
            .or_else(|| solo::read(passage, text))
            .or_else(|| link::read(first, context))
            .or_else(|| hodoku::read(passage, text));
        if let Some(found) = item
            .map(|item| Found::one(1, item))
            .or_else(|| line::read(lines, first, context))
        {
            return Some(found);
        }
    }
    let mut found =
        allows(&[Grid, Sheet, Csv, Pencil, Sdx]).then(|| rows::read(lines, 0, context))??;
    ss::add_progress(lines, context, &mut found);
    Some(found)
}
