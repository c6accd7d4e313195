//! XML of no known program: a grid is an element with rows or cells in it, or a text or an
//! attribute that is a whole puzzle.

use ninefold_core::grid::Shape;

use super::document::{Vocabulary, markup_of, text_of};
use crate::cause::Cause;
use crate::read::cells::listed::{self, ListedCell};
use crate::read::cells::names::{is_solution_name, puzzle_rank};
use crate::read::cells::recognise::{is_long_run, looks_like_puzzle};
use crate::read::cells::size::SMALLEST_SIDE;
use crate::read::cells::split::{cells_of, fields};
use crate::read::cells::symbol::CellSymbol;
use crate::read::cells::{assemble, one_line, variant};
use crate::read::context::{ReadResult, Span};
use crate::text::markup::{Markup, Tag};
use crate::text::words::{end_of, is_one_of, start_of};

const ROWS: [&str; 4] = ["row", "r", "tr", "line"];
const CELLS: [&str; 8] = [
    "cell", "c", "td", "col", "column", "square", "field", "entry",
];

/// The bytes of the largest element that can be one grid.
const MAX_GRID: usize = 256 << 10;

#[derive(Default)]
pub(super) struct Elements {
    open: Vec<OpenElement>,
    /// The last puzzles, which wait for their parent to end, since their rules may follow them.
    waiting: Vec<ReadResult>,
    /// The depth of that parent.
    waiting_depth: usize,
}

#[derive(Clone, Copy, Default)]
struct OpenElement {
    /// It holds a solution, or lies within an element that does.
    is_solution: bool,
    /// The variant that it, or an element around it or before it, asks for.
    rule: Option<&'static str>,
    /// It lies within a row or a cell.
    is_in_grid: bool,
    has_rows_or_cells: bool,
}

fn is_part_of_grid(name: &str) -> bool {
    is_one_of(name, &ROWS) || is_one_of(name, &CELLS)
}

impl OpenElement {
    fn finish(self, span: Span, place: &str, items: Vec<ReadResult>) -> Vec<ReadResult> {
        let refusal = |rule| refusal(span, place, rule);
        let kept = items.into_iter().filter(|_| !self.is_solution);
        kept.map(|item| self.rule.map_or(item, refusal)).collect()
    }
}

fn refusal(span: Span, place: &str, rule: &'static str) -> ReadResult {
    Err(span.error(place, Cause::variant("the XML", rule)))
}

impl Elements {
    /// Makes new puzzles wait, and gives those that need wait no longer.
    fn exchange(&mut self, items: Vec<ReadResult>) -> Vec<ReadResult> {
        let depth = self.open.len();
        if items.is_empty() && depth >= self.waiting_depth {
            return items;
        }
        self.waiting_depth = depth;
        std::mem::replace(&mut self.waiting, items)
    }
}

impl Vocabulary for Elements {
    fn open(&mut self, span: Span, tag: Tag) -> Vec<ReadResult> {
        let parent = self.open.last().copied().unwrap_or_default();
        let own_rule = tag
            .attributes()
            .find_map(|(name, value)| variant::in_field(name, value, span.context.variants));
        let element = OpenElement {
            is_solution: parent.is_solution || is_solution_name(tag.name),
            rule: parent.rule.or(own_rule),
            is_in_grid: parent.is_in_grid || is_part_of_grid(tag.name),
            has_rows_or_cells: false,
        };
        self.open.push(element);
        let best = tag
            .attributes()
            .filter_map(|(name, value)| Some((puzzle_rank(name)?, value)))
            .filter(|(_, value)| looks_like_puzzle(value))
            .min_by_key(|&(rank, _)| rank);
        let item = best.map(|(_, value)| one_line::from_text(span, value));
        self.exchange(element.finish(span, tag.name, Vec::from_iter(item)))
    }

    fn close(&mut self, span: Span, name: &str, text: &str) -> Vec<ReadResult> {
        let element = self.open.pop().unwrap_or_default();
        let own_text = text_of(text);
        let items = match own_text {
            Some(words)
                if looks_like_puzzle(words) && !(element.is_in_grid && is_row_text(words)) =>
            {
                in_text(span, words)
            }
            _ if element.has_rows_or_cells && !element.is_in_grid && text.len() <= MAX_GRID => {
                Vec::from_iter(grid(span, text))
            }
            _ => Vec::new(),
        };
        let content = own_text.unwrap_or_else(|| content_of(text));
        let rule = variant::in_field(name, content, span.context.variants);
        if let Some(parent) = self.open.last_mut() {
            // Rows may be grouped, by bands for example.
            let holds_parts = is_part_of_grid(name) || element.has_rows_or_cells;
            parent.has_rows_or_cells |= holds_parts && items.is_empty();
            parent.rule = parent.rule.or(rule);
        }
        if let Some(rule) = rule.filter(|_| self.open.len() == self.waiting_depth) {
            self.waiting.fill(refusal(span, text, rule));
        }
        self.exchange(element.finish(span, text, items))
    }

    fn end(&mut self) -> Vec<ReadResult> {
        std::mem::take(&mut self.waiting)
    }
}

/// What stands between an element's own tags.
fn content_of(element: &str) -> &str {
    let rest = element.split_once('>').map_or("", |(_, rest)| rest);
    rest.rsplit_once("</").map_or("", |(content, _)| content)
}

fn is_row_text(text: &str) -> bool {
    text.len() <= MAX_GRID && cells_of(text).len() <= Shape::MAX_SIDE
}

/// A text is one puzzle, or has one on each line.
fn in_text(span: Span, text: &str) -> Vec<ReadResult> {
    if fields(text)
        .filter(|field| is_long_run(field))
        .nth(1)
        .is_none()
    {
        return vec![one_line::from_text(span, text)];
    }
    text.lines()
        .filter_map(|line| one_line::among_fields(span, line))
        .collect()
}

/// The grid of an element's rows or cells, if they are enough for one.
fn grid(span: Span, element: &str) -> Option<ReadResult> {
    let (mut rows, mut cells) = (Vec::new(), Vec::<ListedCell>::new());
    let (mut rows_of_cells, mut inside) = (Vec::new(), "");
    for markup in markup_of(element) {
        match markup {
            Markup::Open(tag) => {
                inside = tag.name;
                if is_one_of(tag.name, &ROWS) {
                    rows_of_cells.push((tag.name, Vec::new()));
                } else if is_one_of(tag.name, &CELLS) {
                    let mut cell = ListedCell::of(start_of(tag.name));
                    tag.attributes()
                        .for_each(|(name, value)| cell.set(name, value));
                    cells.push(cell);
                    if let Some((_, row)) = rows_of_cells.last_mut() {
                        row.push(start_of(tag.name));
                    }
                }
            }
            Markup::Text(text) if is_one_of(inside, &ROWS) => rows.push((text, row_cells(text))),
            Markup::Text(text) if !inside.is_empty() => {
                let name = if is_one_of(inside, &CELLS) {
                    "value"
                } else {
                    inside
                };
                cells
                    .last_mut()
                    .into_iter()
                    .for_each(|cell| cell.set(name, text));
            }
            Markup::Close(_) => inside = "",
            Markup::Text(_) | Markup::Other => {}
        }
    }
    if cells.is_empty() {
        let width = rows.first()?.1.len();
        let is_grid =
            rows.len() >= SMALLEST_SIDE && rows.len() * 2 > width && width >= SMALLEST_SIDE;
        return is_grid.then(|| assemble::from_rows(span, end_of(element), &rows));
    }
    // A band has too few rows to be a grid, and a grid with a ragged row must not pass for a list.
    let width = rows_of_cells.first().map_or(0, |(_, row)| row.len());
    if !rows_of_cells.is_empty() && rows_of_cells.len() * 2 <= width {
        return None;
    }
    listed::read(span, element, &cells).or_else(|| {
        let has_rows = rows_of_cells.len() >= SMALLEST_SIDE;
        has_rows
            .then(|| assemble::from_rows(span, end_of(element), &rows_of_cells))
            .filter(Result::is_err)
    })
}

/// The cells of a row's text: its words if each is a cell, and otherwise its characters.
fn row_cells(text: &str) -> Vec<&str> {
    let words: Vec<&str> = text.split(',').map(str::trim).collect();
    let is_cell = |word: &&str| word.len() <= 2 && CellSymbol::of(word) != CellSymbol::Unknown;
    if words.len() >= SMALLEST_SIDE && words.iter().all(is_cell) {
        words
    } else {
        cells_of(text)
    }
}
