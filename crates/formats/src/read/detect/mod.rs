//! Detection: offers the next line to each format in turn, and keeps what lines say about later
//! ones.

mod count;
mod plain;
mod plain_grid;
mod same_line;
mod tables;
mod warnings;

use std::collections::VecDeque;
use std::ops::ControlFlow;

use ninefold_core::grid::{Cell, Grid};
use ninefold_core::rules::{Rule, Variant};

use super::cells::compare::{completes, is_full, solves};
use super::cells::names::is_solution_name;
use super::cells::variant;
use super::context::{CsvHeader, DocumentReader, Found, ReadContext, ReadResult};
use super::formats::json::PlainJson;
use super::formats::{self, InputFormat};
use super::options::ReadOptions;
use crate::cause::Cause;
use crate::error::ReadError;
use crate::location::Location;
use crate::record::Record;
use crate::text::words::lower_words;
use crate::text::{Line, Lines};
use crate::warning::{Doubt, ReadWarning};
use count::RecordCount;
pub use plain::read_plain_line;
use tables::Tables;
use warnings::Warnings;

/// The bytes at the start of a line in which a word such as "Solution" is a label.
const LABEL_LENGTH: usize = 40;

/// What earlier lines of the file said about later ones.
pub(super) struct Detector {
    from: Option<InputFormat>,
    /// What the user said.
    context: ReadContext<'static>,
    variants: Vec<Variant>,
    skips_solutions: bool,
    warns_of_predictions: bool,
    /// `None` unless the records are to keep their rows.
    tables: Option<Tables>,
    document: Option<Box<dyn DocumentReader>>,
    json: PlainJson,
    warnings: Warnings,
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
    has_puzzle: bool,
}

impl Detector {
    pub(super) fn new(options: &ReadOptions) -> Self {
        Self {
            from: options.from,
            context: options.context(),
            variants: options.variants.clone(),
            skips_solutions: options.skip_solutions,
            warns_of_predictions: options.warn_of_predictions,
            tables: options.keep_rows.then_some(Tables::Undecided(None)),
            document: None,
            json: PlainJson::default(),
            warnings: Warnings::default(),
            previous: None,
            header: None,
            count: RecordCount::default(),
            has_items: false,
            variant: None,
            expects_solution: false,
        }
    }

    pub(super) fn take_warnings(&mut self) -> Vec<ReadWarning> {
        self.warnings.take()
    }

    /// Whether the next puzzles come from a document, and not from the lines.
    pub(super) fn is_in_document(&self) -> bool {
        self.document.is_some()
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
        // Dropped solutions leave room for more.
        loop {
            let start = batch.len();
            let mark = lines.mark();
            let first_suspect = self.append_plain(lines, batch, end);
            if let Some(tables) = &mut self.tables {
                tables.attach_plain(&mut batch[start..], lines, mark);
            }
            let Some(Ok(last)) = batch[start..].last() else {
                return;
            };
            let (last, read) = (last.clone(), batch.len());
            self.warnings.note_record(last.line());
            if batch[first_suspect..].iter().flatten().any(is_full_record) {
                for record in batch.split_off(start).into_iter().flatten() {
                    if !self.drops_as_solution(&record) {
                        batch.push(Ok(record));
                    }
                }
            }
            self.previous = Some(last.into_grid());
            self.count.add(batch.len() - start);
            self.has_items = true;
            if batch.len() == read {
                return;
            }
        }
    }

    /// Returns the index in the batch from which a new record may be a full grid.
    fn append_plain(
        &mut self,
        lines: &mut Lines,
        batch: &mut Vec<ReadResult>,
        end: usize,
    ) -> usize {
        let mut first_suspect = batch.len();
        let allows = |name| self.from.is_none_or(|from| from.name() == name);
        if let Some(header) = &self.header {
            plain::read_records(lines, batch, end, header);
        } else {
            if allows("line") && !plain::read_lines(lines, batch, end) {
                first_suspect = batch.len();
            }
            if allows("grid") {
                plain::read_with(lines, batch, end, plain_grid::parse);
            }
            if allows("json") {
                let is_reported = |key: &str| self.warnings.covers_key(key);
                plain::read_json_lines(lines, batch, end, &mut self.json, &is_reported);
            }
        }
        first_suspect
    }

    /// Makes the record the previous one, and says whether to drop it as the solution of the one
    /// before. A solution that stays gets a warning.
    fn drops_as_solution(&mut self, record: &Record) -> bool {
        let previous = self.previous.replace(record.grid().clone());
        if !previous.is_some_and(|puzzle| solves(record.grid(), &puzzle)) {
            return false;
        }
        if self.skips_solutions {
            self.count.dropped += 1;
        } else {
            self.warnings.add(ReadWarning {
                location: record.location_of(Cell::new(0, 0)),
                doubt: Doubt::Solution,
            });
        }
        self.skips_solutions
    }

    /// Reads what the next line begins, and breaks at the end. If the lines would block, nothing
    /// changes.
    pub(super) fn step(
        &mut self,
        lines: &mut Lines,
        items: &mut VecDeque<ReadResult>,
    ) -> ControlFlow<()> {
        if let Some(mut document) = self.document.take() {
            if let Some(found) = document.read(self.context()) {
                self.document = Some(document);
                items.extend(found.into_iter().filter_map(|item| self.accept(item)));
            }
            return ControlFlow::Continue(());
        }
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
        let Some((mut found, first)) = next else {
            items.extend(lines.take_failure().or_else(|| self.final_error()).map(Err));
            return ControlFlow::Break(());
        };
        lines.advance(found.lines);
        if let Some(header) = found.header {
            self.note_header(&first, header);
        } else if found.document.is_some() {
            self.document = found.document;
        } else if found.items.is_empty() {
            self.note_prose(&first);
        } else {
            self.expects_solution |= found.items.len() == 1 && is_solution_label(&first.text);
            let is_one_line = found.lines == 1 && found.items.len() == 1;
            // In CSV and JSON, the names say what the other fields are.
            if is_one_line && found.row.is_none() && !first.text.contains('{') {
                self.check_rest_of_line(&first, &mut found.items[0]);
            }
            let row = found.row.or(is_one_line.then_some(first));
            for item in found.items {
                items.extend(
                    self.accept(item)
                        .map(|item| self.with_row(item, row.as_ref())),
                );
            }
        }
        ControlFlow::Continue(())
    }

    fn check_rest_of_line(&mut self, line: &Line, item: &mut ReadResult) {
        let Some(record) = item.as_ref().ok().filter(|record| !is_full(record.grid())) else {
            return;
        };
        if let Some(location) = same_line::other_puzzle(line, record, self.context()) {
            let doubt = Doubt::SecondPuzzle;
            self.warnings.add(ReadWarning { location, doubt });
        }
        if self.from.is_none()
            && let Some(rule) = same_line::rule_in_title(line, record, self.context())
        {
            *item = Err(line.error(Cause::VariantInTitle(rule)));
        }
    }

    fn with_row(&mut self, mut item: ReadResult, row: Option<&Line>) -> ReadResult {
        if let Some(tables) = &mut self.tables {
            tables.attach(&mut item, row.map(|line| line.text.as_str()));
        }
        item
    }

    fn note_header(&mut self, line: &Line, header: CsvHeader) {
        if let Some(tables) = &mut self.tables {
            tables.note_header(line, &header);
        }
        if let (true, Some(name)) = (self.warns_of_predictions, &header.predictions) {
            self.warnings.add(ReadWarning {
                location: Location::start_of(line.number),
                doubt: Doubt::Predictions(name.clone()),
            });
        }
        self.header = Some(header);
    }

    fn context(&self) -> ReadContext<'_> {
        ReadContext {
            previous: self.previous.as_ref(),
            header: self.header.as_ref(),
            variants: &self.variants,
            ..self.context
        }
    }

    /// What the first format that knows the line makes of it. A line that none knows is prose.
    fn find(&self, lines: &mut Lines, first: &Line) -> Found {
        let context = self.context();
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
        self.warnings.note_prose(line);
        if let Some(tables) = &mut self.tables {
            tables.note_prose(line);
        }
        if !line.text.contains(char::is_alphabetic) {
            return;
        }
        self.expects_solution = is_solution_label(&line.text);
        let rule = variant::in_line(&line.text, &self.variants);
        self.variant = match rule.filter(|_| self.from.is_none()) {
            Some(_) => Some(VariantTitle {
                line: line.clone(),
                has_puzzle: false,
            }),
            None => self.variant.take().filter(|title| !title.has_puzzle),
        };
    }

    /// The item as the lines above make it: a labelled solution is dropped, and a puzzle that
    /// lacks the variant of its title is refused.
    fn accept(&mut self, item: ReadResult) -> Option<ReadResult> {
        let is_called_solution = std::mem::take(&mut self.expects_solution);
        self.has_items = true;
        let mut record = match item {
            Ok(record) => record,
            Err(error) => {
                self.count.add(error.replaces_record().into());
                if let Some(location) = error.location() {
                    self.warnings.note_record(location.line);
                }
                return Some(Err(error));
            }
        };
        self.warnings.note_record(record.line());
        for warning in record
            .take_warnings()
            .into_iter()
            .chain(large_cage(&record))
            .chain(wrong_cage_total(&record))
        {
            self.warnings.add(warning);
        }
        let is_completed = |puzzle: &mut Grid| completes(record.grid(), puzzle);
        if is_called_solution && self.previous.take_if(is_completed).is_some() {
            self.previous = Some(record.into_grid());
            return None;
        }
        if self.drops_as_solution(&record) {
            return None;
        }
        self.count.add(1);
        let Some(title) = &mut self.variant else {
            return Some(Ok(record));
        };
        title.has_puzzle = true;
        let kept = [record.grid().rules().variants(), self.variants.clone()].concat();
        Some(match variant::in_line(&title.line.text, &kept) {
            Some(rule) => Err(title.line.error(Cause::VariantInTitle(rule))),
            None => Ok(record),
        })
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

/// A cage without a sum may have any size, but one that is too large is surely a slip.
fn large_cage(record: &Record) -> Option<ReadWarning> {
    let grid = record.grid();
    let first = grid.rules().added().iter().find_map(|rule| match rule {
        Rule::Cage(cage) if cage.cells.len() > grid.shape().side() => Some(cage.cells[0]),
        _ => None,
    })?;
    Some(ReadWarning {
        location: record.location_of(first),
        doubt: Doubt::LargeCage(first),
    })
}

/// Cages that divide up the grid add up to what its rows do, unless a sum was copied wrong.
fn wrong_cage_total(record: &Record) -> Option<ReadWarning> {
    let grid = record.grid();
    let cages = grid.rules().added().iter().filter_map(|rule| match rule {
        Rule::Cage(cage) => Some((&cage.cells, usize::from(cage.sum?))),
        _ => None,
    });
    let total = cages.clone().map(|(_, sum)| sum).reduce(|a, b| a + b)?;
    let expected = grid.shape().cell_count() * (grid.shape().side() + 1) / 2;
    let divide_up_grid = || {
        let mut caged = Vec::from_iter(cages.flat_map(|(cells, _)| cells).copied());
        caged.sort_unstable();
        grid.shape().cells().eq(caged)
    };
    (total != expected && divide_up_grid()).then(|| ReadWarning {
        location: Location::start_of(record.line()),
        doubt: Doubt::CageTotal { total, expected },
    })
}

/// Like [`is_full`], but nearly every puzzle is settled by its first 16 cells.
#[inline]
fn is_full_record(record: &Record) -> bool {
    let has_blank = |start: &[u8; 16]| start.iter().fold(false, |any, &value| any | (value == 0));
    !record.grid().values().first_chunk().is_some_and(has_blank) && is_full(record.grid())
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
