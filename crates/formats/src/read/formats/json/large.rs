//! A text too large to read at once. Its lists and objects are opened until their parts are small.

use std::ops::Range;

use ninefold_core::grid::Shape;

use super::array::{self, ListParts};
use super::members::JsonMembers;
use super::object::{self, MAX_STRAYS};
use super::tokens::{Closing, members, next_element};
use super::{fpuzzles, progress, rules, values};
use crate::cause::Cause;
use crate::error::ReadError;
use crate::read::cells::names::is_solution_name;
use crate::read::context::{DocumentReader, ReadContext, ReadResult, Span};
use crate::text::Line;
use crate::warning::ReadWarning;

/// The bytes of the largest value that is read at once. One saved 25x25 game has fewer.
pub(super) const LARGEST_WHOLE: usize = 256 << 10;

pub(super) struct LargeJson {
    text: Line,
    /// Where the search for the next outermost value goes on.
    outer: Option<usize>,
    /// The text's only value, until it is opened.
    only: Option<Range<usize>>,
    /// The large lists and objects that are being read, the innermost last.
    open: Vec<OpenValue>,
    /// The warnings that go with the next record.
    warnings: Vec<ReadWarning>,
    has_items: bool,
}

struct OpenValue {
    /// The bytes that are still to be read.
    rest: Range<usize>,
    kind: ValueKind,
    boxes: Option<Shape>,
}

enum ValueKind {
    Object,
    /// A list with no object in it.
    Array(ListParts),
    /// A list with objects. Elements without a puzzle are damaged ones if any other has a puzzle.
    List {
        strays: Vec<ReadResult>,
        stray_count: usize,
        has_puzzle: bool,
    },
}

impl LargeJson {
    /// Reads the values from the byte `start` on.
    pub(super) fn new(text: Line, start: usize) -> Self {
        Self {
            text,
            outer: Some(start),
            only: None,
            open: Vec::new(),
            warnings: Vec::new(),
            has_items: false,
        }
    }

    /// Reads the one value in these bytes.
    pub(super) fn of_value(text: Line, value: Range<usize>) -> Self {
        Self {
            outer: None,
            only: Some(value),
            ..Self::new(text, 0)
        }
    }

    fn read_outer(&mut self, span: Span, line: &Line, from: usize) -> Vec<ReadResult> {
        let Some((start, closing)) = values::next(&line.text, from) else {
            return Vec::new();
        };
        let length = match closing {
            Closing::At(length) => length,
            Closing::StillOpen => return vec![Err(line.error_at(start, Cause::UnclosedBracket))],
            Closing::TooDeep(offset) => return vec![Err(values::too_deep(line, start + offset))],
        };
        let value = &line.text[start..start + length];
        self.outer = Some(start + length);
        if length <= LARGEST_WHOLE {
            return values::read(span, value);
        }
        self.open_outer(span, value)
    }

    fn open_outer(&mut self, span: Span, value: &str) -> Vec<ReadResult> {
        let opened = object::check_syntax(span, value).and_then(|()| self.open(span, value));
        opened.unwrap_or_else(|error| vec![Err(error)])
    }

    /// Begins to read a large value. It has items at once only if it is one puzzle, or a damaged one.
    fn open(&mut self, mut span: Span, value: &str) -> Result<Vec<ReadResult>, ReadError> {
        let kind = if !value.starts_with(['[', '{', '(']) {
            return Ok(Vec::new());
        } else if !object::has_object(value) {
            if let Some(items) = array::as_grid(span, value) {
                return Ok(items);
            }
            ValueKind::Array(ListParts::of(value))
        } else if value.starts_with('{') {
            // Its rules may be large, but it is one puzzle.
            if members(value).any(|(key, _)| key == "size")
                && let Some(item) = fpuzzles::read(span, &JsonMembers::of(value))
            {
                return Ok(vec![item]);
            }
            self.warnings
                .extend(rules::check(span, members(value), span.context.variants)?);
            let boxes = members(value).find(|(key, _)| key.eq_ignore_ascii_case("box"));
            span = object::with_boxes(span, boxes.map(|(_, boxes)| boxes))?;
            ValueKind::Object
        } else {
            ValueKind::List {
                strays: Vec::new(),
                stray_count: 0,
                has_puzzle: false,
            }
        };
        let start = self.text.offset_of(value);
        self.open.push(OpenValue {
            rest: start + 1..start + value.len(),
            kind,
            boxes: span.context.boxes,
        });
        Ok(Vec::new())
    }

    fn read_inner(
        &mut self,
        span: Span,
        text: &str,
        mut value: OpenValue,
    ) -> Result<Vec<ReadResult>, ReadError> {
        let span = span.with_boxes(value.boxes);
        let next = match value.kind {
            ValueKind::Object => next_members(span, text, &mut value.rest),
            _ => next_part(span, text, &mut value),
        };
        let Some(next) = next else {
            return Ok(Vec::new());
        };
        self.open.push(value);
        match next {
            NextPart::Read(items) => Ok(items),
            NextPart::Large(part) => self.open(span, part),
        }
    }
}

enum NextPart<'a> {
    Read(Vec<ReadResult>),
    Large(&'a str),
}

fn take_element<'a>(text: &'a str, rest: &mut Range<usize>) -> Option<&'a str> {
    let range = next_element(&text[rest.clone()])?;
    let element = &text[rest.clone()][range.clone()];
    rest.start += range.end;
    Some(element)
}

/// Small members are read together, since some may be the solution or the state of another.
fn next_members<'a>(span: Span, text: &'a str, rest: &mut Range<usize>) -> Option<NextPart<'a>> {
    let (start, mut small) = (rest.start, JsonMembers::default());
    while rest.start - start < LARGEST_WHOLE {
        let mut after = rest.clone();
        let Some((key, value)) = take_element(text, &mut after).zip(take_element(text, &mut after))
        else {
            break;
        };
        let (key, is_large) = (array::bare(key), value.len() > LARGEST_WHOLE);
        if is_large && !small.0.is_empty() {
            break;
        }
        *rest = after;
        if !is_large {
            small.0.push((key, value));
        } else if !is_solution_name(key) && !progress::is_progress_key(key) {
            return Some(NextPart::Large(value));
        }
    }
    let read = || object::in_members(span, &small, None).unwrap_or_else(|error| vec![Err(error)]);
    (rest.start > start).then(|| NextPart::Read(read()))
}

fn next_part<'a>(span: Span, text: &'a str, value: &mut OpenValue) -> Option<NextPart<'a>> {
    let part = take_element(text, &mut value.rest)?;
    if part.len() > LARGEST_WHOLE {
        return Some(NextPart::Large(part));
    }
    Some(NextPart::Read(match &mut value.kind {
        ValueKind::List {
            strays,
            stray_count,
            has_puzzle,
        } => {
            let items = object::puzzles_in(span, part);
            *has_puzzle |= !items.is_empty();
            if items.is_empty() && *stray_count < MAX_STRAYS {
                *stray_count += 1;
                strays.push(Err(span.error(part, Cause::NoPuzzleInJson)));
            }
            let due = if *has_puzzle { strays.len() } else { 0 };
            strays.drain(..due).chain(items).collect()
        }
        ValueKind::Array(parts) => parts.read(span, part),
        ValueKind::Object => Vec::new(),
    }))
}

impl DocumentReader for LargeJson {
    fn read(&mut self, context: ReadContext) -> Option<Vec<ReadResult>> {
        let line = self.text.clone();
        let span = Span::of_line(&line, context);
        let mut items = if let Some(value) = self.open.pop() {
            self.read_inner(span, &line.text, value)
                .unwrap_or_else(|error| vec![Err(error)])
        } else if let Some(range) = self.only.take() {
            self.open_outer(span, &line.text[range])
        } else if let Some(from) = self.outer.take() {
            self.read_outer(span, &line, from)
        } else if self.has_items {
            return None;
        } else {
            vec![Err(line.error_at(0, Cause::NoPuzzleInJson))]
        };
        self.has_items |= !items.is_empty();
        if let Some(record) = items.iter_mut().flatten().next() {
            record.add_warnings(&mut self.warnings);
        }
        // The copy remembers the last place, so that the next is not counted from the start.
        self.text = line;
        Some(items)
    }
}
