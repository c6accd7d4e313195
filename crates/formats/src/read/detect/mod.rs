//! Detection: offers the next line to each format in turn, and keeps what lines say about later
//! ones.

mod count;
mod plain;

use std::collections::VecDeque;
use std::ops::ControlFlow;

use ninefold_core::grid::Grid;

use super::cells::compare::completes;
use super::cells::names::is_solution_name;
use super::cells::variant;
use super::context::{CsvHeader, Found, ReadContext, ReadResult};
use super::formats::{self, InputFormat};
use super::options::ReadOptions;
use crate::cause::Cause;
use crate::error::ReadError;
use crate::text::words::lower_words;
use crate::text::{Line, Lines};
use count::RecordCount;

/// The bytes at the start of a line in which a word such as "Solution" is a label.
const LABEL_LENGTH: usize = 40;

/// What earlier lines of the file said about later ones.
pub(super) struct Detector {
    from: Option<InputFormat>,
    /// What the user said.
    context: ReadContext<'static>,
    previous: Option<Grid>,
    header: Option<CsvHeader>,
    count: RecordCount,
    has_items: bool,
    variant: Option<VariantTitle>,
    /// The last words before the next grid called it a solution.
    expects_solution: bool,
}

/// A title that names a variant. It holds until the first words that follow a puzzle.
struct VariantTitle {
    line: Line,
    rule: &'static str,
    has_puzzle: bool,
}

impl Detector {
    pub(super) fn new(options: &ReadOptions) -> Self {
        Self {
            from: options.from,
            context: options.context(),
            previous: None,
            header: None,
            count: RecordCount::default(),
            has_items: false,
            variant: None,
            expects_solution: false,
        }
    }

    /// Appends the plain 9x9 puzzles that come next in the buffer, until the batch has this length.
    pub(super) fn read_plain(
        &mut self,
        lines: &mut Lines,
        batch: &mut Vec<ReadResult>,
        end: usize,
    ) {
        let wants_other_size = self.context.side().is_some_and(|side| side != 9);
        if self.variant.is_some() || self.expects_solution || wants_other_size {
            return;
        }
        let start = batch.len();
        let allows = |name| self.from.is_none_or(|from| from.name() == name);
        if let Some(header) = &self.header {
            plain::read_records(lines, batch, end, header);
        } else {
            if allows("line") {
                plain::read_lines(lines, batch, end);
            }
            if allows("grid") {
                plain::read_boxed(lines, batch, end);
            }
        }
        if let Some(Ok(last)) = batch[start..].last() {
            self.previous = Some(last.grid().clone());
            self.count.add(batch.len() - start);
            self.has_items = true;
        }
    }

    /// Reads what the next line begins, and breaks at the end. If the lines would block, nothing
    /// changes.
    pub(super) fn step(
        &mut self,
        lines: &mut Lines,
        items: &mut VecDeque<ReadResult>,
    ) -> ControlFlow<()> {
        let next = lines.peek(0).map(|first| (self.find(lines, &first), first));
        if lines.would_block() {
            return ControlFlow::Continue(());
        }
        let has_failed = || {
            next.as_ref()
                .is_none_or(|(found, first)| is_failure(found, first))
        };
        if !self.has_items
            && has_failed()
            && let Some(error) = lines.not_text_error()
        {
            items.push_back(Err(error));
            return ControlFlow::Break(());
        }
        let Some((found, first)) = next else {
            items.extend(lines.take_failure().or_else(|| self.final_error()).map(Err));
            return ControlFlow::Break(());
        };
        lines.advance(found.lines);
        if found.header.is_some() {
            self.header = found.header;
        } else if found.items.is_empty() {
            self.note_prose(&first);
        } else {
            self.expects_solution |= found.items.len() == 1 && is_solution_label(&first.text);
            items.extend(found.items.into_iter().filter_map(|item| self.accept(item)));
        }
        ControlFlow::Continue(())
    }

    /// What the first format that knows the line makes of it. A line that none knows is prose.
    fn find(&self, lines: &mut Lines, first: &Line) -> Found {
        let context = ReadContext {
            previous: self.previous.as_ref(),
            header: self.header.as_ref(),
            ..self.context
        };
        let found =
            formats::for_line(first, self.from).find_map(|read| read(lines, first, context));
        found.unwrap_or_else(|| {
            if first.is_too_long() {
                Found::one(1, Err(first.error(Cause::LongLine)))
            } else {
                Found::nothing(1)
            }
        })
    }

    fn note_prose(&mut self, line: &Line) {
        self.count.note(line);
        if !line.text.contains(char::is_alphabetic) {
            return;
        }
        self.expects_solution = is_solution_label(&line.text);
        self.variant = match variant::in_title(&line.text).filter(|_| self.from.is_none()) {
            Some(rule) => Some(VariantTitle {
                line: line.clone(),
                rule,
                has_puzzle: false,
            }),
            None => self.variant.take().filter(|title| !title.has_puzzle),
        };
    }

    /// The item as the lines above make it: a labelled solution is dropped, and a variant refused.
    fn accept(&mut self, item: ReadResult) -> Option<ReadResult> {
        let is_called_solution = std::mem::take(&mut self.expects_solution);
        self.has_items = true;
        let record = match item {
            Ok(record) => record,
            Err(error) => {
                self.count.add(error.replaces_record().into());
                return Some(Err(error));
            }
        };
        let previous = self.previous.replace(record.grid().clone());
        if is_called_solution && previous.is_some_and(|puzzle| completes(record.grid(), &puzzle)) {
            return None;
        }
        self.count.add(1);
        let Some(title) = &mut self.variant else {
            return Some(Ok(record));
        };
        title.has_puzzle = true;
        Some(Err(title.line.error(Cause::VariantInTitle(title.rule))))
    }

    fn final_error(&self) -> Option<ReadError> {
        let last_side = self.previous.as_ref().map(|grid| grid.shape().side());
        let (wrong_count, nothing) = match self.from {
            Some(_) => (None, Cause::NoPuzzleInFormat),
            None => (self.count.mismatch(last_side), Cause::NoPuzzle),
        };
        wrong_count.or_else(|| (!self.has_items).then(|| ReadError::of_file(nothing)))
    }
}

/// Whether a line gave an error, or holds control characters that no text has.
fn is_failure(found: &Found, first: &Line) -> bool {
    let is_binary = |symbol: char| symbol.is_control() && !symbol.is_whitespace();
    found.items.first().is_some_and(Result::is_err) || first.text.contains(is_binary)
}

/// Whether the text begins by calling what follows a solution.
fn is_solution_label(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(LABEL_LENGTH)];
    lower_words(start).any(|word| is_solution_name(&word))
}
