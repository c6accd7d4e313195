//! An HTML table with one cell of the grid in each `td`, or a table of boxes that are such tables.
//!
//! Any other table is left to the other formats, since it may hold puzzles as text.

use ninefold_core::grid::Shape;

use crate::limits::MAX_LINE;
use crate::read::cells::assemble;
use crate::read::cells::size::{SLIP, SMALLEST_SIDE};
use crate::read::cells::symbol::CellSymbol;
use crate::read::context::{Found, ReadContext, ReadResult, Span};
use crate::text::markup::{Markup, count_tags, next_markup};
use crate::text::words::{is_one_of, start_of};
use crate::text::{Line, Lines};

/// The lines that a table may take, with several for each cell of a 25x25 grid.
const MAX_LINES: usize = 5000;

/// The depth of tables within tables that is followed.
const MAX_DEPTH: usize = 4;

const SPACES: [&str; 4] = ["&nbsp;", "&#160;", "&#xa0;", "&ensp;"];

#[derive(Default)]
struct HtmlTable<'a> {
    /// The place and the cells of each row. Headings are left out.
    rows: Vec<(&'a str, Vec<&'a str>)>,
    is_in_cell: bool,
    /// The first tables within it, which may be its boxes.
    inner: Vec<HtmlTable<'a>>,
}

pub(super) fn read(lines: &mut Lines, first: &Line, context: ReadContext) -> Option<Found> {
    if count_tags(&first.text, "<table") == 0 {
        return None;
    }
    let (mut text, mut depth) = (String::new(), 0);
    for index in 0..MAX_LINES {
        let line = lines.peek(index)?;
        depth = (depth + count_tags(&line.text, "<table"))
            .saturating_sub(count_tags(&line.text, "</table"));
        if depth > MAX_DEPTH || text.len() + line.text.len() > MAX_LINE {
            break;
        }
        text = text + &line.text + "\n";
        if depth == 0 {
            let whole = Line::new(first.number, text);
            let items = grids(Span::of_line(&whole, context), &whole.text);
            return (!items.is_empty()).then(|| Found::all(index + 1, items));
        }
    }
    None
}

fn grids(span: Span, mut text: &str) -> Vec<ReadResult> {
    let (mut open, mut items) = (Vec::<HtmlTable>::new(), Vec::new());
    while !text.is_empty()
        && let Ok((markup, length)) = next_markup(text)
    {
        text = &text[length..];
        match markup {
            Markup::Open(tag)
                if tag.name.eq_ignore_ascii_case("table") && open.len() < MAX_DEPTH =>
            {
                open.push(HtmlTable::default());
            }
            Markup::Close(name) if name.eq_ignore_ascii_case("table") => {
                let Some(mut table) = open.pop() else {
                    continue;
                };
                table.rows.retain(|(_, cells)| !cells.is_empty());
                match (table.grid(span, name), open.last_mut()) {
                    (Some(item), _) => items.push(item),
                    (None, Some(outer)) if outer.inner.len() <= Shape::MAX_SIDE => {
                        outer.inner.push(table)
                    }
                    (None, _) => {}
                }
            }
            markup => open
                .last_mut()
                .into_iter()
                .for_each(|table| table.add(&markup)),
        }
    }
    items
}

impl<'a> HtmlTable<'a> {
    fn add(&mut self, markup: &Markup<'a>) {
        match *markup {
            Markup::Open(tag) => match tag.name.to_ascii_lowercase().as_str() {
                "tr" => {
                    self.rows.push((tag.name, Vec::new()));
                    self.is_in_cell = false;
                }
                "td" => {
                    if let Some((_, cells)) = self.rows.last_mut() {
                        cells.push(start_of(tag.name));
                        self.is_in_cell = true;
                    }
                }
                "th" => self.is_in_cell = false,
                "input" => self.fill(tag.get("value").unwrap_or_default()),
                _ => {}
            },
            Markup::Close(name) if name.eq_ignore_ascii_case("td") => self.is_in_cell = false,
            Markup::Text(text) => self.fill(text),
            _ => {}
        }
    }

    fn fill(&mut self, mut text: &'a str) {
        while let Some(space) = SPACES.iter().find(|space| {
            text.get(..space.len())
                .is_some_and(|start| is_one_of(start, &[space]))
        }) {
            text = text[space.len()..].trim_start();
        }
        let text = text.trim_end_matches(SPACES[0]).trim_end();
        if let Some(cell) = self.rows.last_mut().and_then(|(_, cells)| cells.last_mut())
            && self.is_in_cell
            && !text.is_empty()
        {
            // A second text, such as a pencil mark, makes the table no grid.
            *cell = if cell.is_empty() { text } else { "several" };
        }
    }

    fn grid(&self, span: Span, end: &str) -> Option<ReadResult> {
        let rows = self.rows_of_boxes().unwrap_or_else(|| self.rows.clone());
        let width = rows.get(rows.len() / 2)?.1.len();
        let symbols = || {
            rows.iter()
                .flat_map(|(_, cells)| cells)
                .map(|cell| (cell, CellSymbol::of(cell)))
        };
        let is_grid = width >= SMALLEST_SIDE
            && rows.len().abs_diff(width) <= SLIP
            && symbols()
                .all(|(cell, symbol)| symbol == CellSymbol::Blank || cell.chars().count() <= 2)
            && symbols().any(|(_, symbol)| symbol.digit_value().is_some());
        is_grid.then(|| assemble::from_rows(span, end, &rows))
    }

    /// The rows of the whole grid, if the inner tables are its boxes.
    fn rows_of_boxes(&self) -> Option<Vec<(&'a str, Vec<&'a str>)>> {
        let (side, height) = (self.inner.len(), self.inner.first()?.rows.len());
        let is_box = |table: &Self| {
            table.rows.len() == height
                && table
                    .rows
                    .iter()
                    .all(|(_, cells)| cells.len() * height == side)
        };
        if height == 0 || !self.inner.iter().all(is_box) {
            return None;
        }
        let row = |number: usize| {
            let band = &self.inner[number / height * height..][..height];
            let cells = band.iter().flat_map(|table| &table.rows[number % height].1);
            (band[0].rows[number % height].0, cells.copied().collect())
        };
        Some((0..side).map(row).collect())
    }
}
