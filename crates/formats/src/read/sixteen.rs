//! Lines of 16 cells, which are 4x4 puzzles or the rows of a 16x16 grid.

use super::Context;
use super::cells::{Symbol, is_blank_mark, is_plain_cell};
use super::line::fields;
use super::passage::characters;
use super::rows::{Row, RowKind};
use crate::InputFormat;
use crate::input::{Line, Lines};

/// The 16 cells of a line that is a 4x4 puzzle or a row of a 16x16 grid.
pub(super) fn cells<'a>(line: &'a Line, row: &'a Row) -> Option<Vec<&'a str>> {
    let is_run = |field: &&str| {
        field.chars().count() == 16 && field.chars().filter(|&c| is_plain_cell(c)).count() > 13
    };
    let runs: Vec<Vec<&str>> = fields(&line.text)
        .filter(is_run)
        .map(|run| characters(run).collect())
        .collect();
    let has_blank = |cells: &&Vec<&str>| cells.iter().any(|cell| Symbol::of(cell).is_plain_blank());
    let best = runs
        .iter()
        .filter(|cells| large_symbols(cells) == 0)
        .find(has_blank)
        .or(runs.first());
    let cells = best.cloned().unwrap_or_else(|| row.own_cells());
    let is_rule = cells.iter().all(|cell| cell.chars().all(is_blank_mark))
        && cells.iter().any(|&cell| cell != ".");
    (cells.len() == 16 && !is_rule && (best.is_some() || row.kind == RowKind::Cells))
        .then_some(cells)
}

/// How many cells no 4x4 grid has, in `1`-`4` or in `A`-`D`.
pub(super) fn large_symbols(cells: &[&str]) -> usize {
    let symbols = || {
        cells
            .iter()
            .map(|cell| Symbol::of(cell))
            .filter(|symbol| !symbol.is_plain_blank())
    };
    let beyond_digits = symbols()
        .filter(|symbol| !matches!(symbol, Symbol::Number(..=4)))
        .count();
    beyond_digits.min(
        symbols()
            .filter(|symbol| !matches!(symbol, Symbol::Letter(..=4)))
            .count(),
    )
}

/// Whether the cells repeat a symbol, as a row cannot.
fn repeats(cells: &[&str]) -> bool {
    let is_repeat = |(index, cell): (usize, &&str)| {
        !Symbol::of(cell).is_plain_blank() && cells[..index].contains(cell)
    };
    cells.iter().enumerate().any(is_repeat)
}

/// Whether 16 cells are a 4x4 puzzle. Any symbol above 4, here or in the lines below, means 16x16.
pub(super) fn is_puzzle(lines: &mut Lines, row: &Row, cells: &[&str], context: Context) -> bool {
    match (context.options.from, context.options.side()) {
        (Some(InputFormat::Line), _) => return true,
        (_, Some(side)) => return side == 4,
        _ => {}
    }
    let large = large_symbols(cells);
    if large > 2 || repeats(cells) {
        return large == 0 || large == 1 && row.own_cells().len() == 16;
    }
    let (mut rows, mut large_rows) = (1, usize::from(large > 0));
    for index in 1..40 {
        let is_surely_row = index == 1 && (large > 0 || !row.bars.is_empty());
        let Some(line) = (if is_surely_row {
            lines.peek(index)
        } else {
            lines.peek_if_sent(index)
        }) else {
            break;
        };
        let next = Row::parse(line.clone());
        let next_cells = self::cells(&line, &next).unwrap_or_else(|| next.own_cells());
        match next.kind {
            RowKind::Cells if large_symbols(&next_cells) == 0 && repeats(&next_cells) => {
                return true;
            }
            RowKind::Cells if next_cells.len().abs_diff(16) <= 2 => {
                rows += 1;
                large_rows += usize::from(large_symbols(&next_cells) > 0);
            }
            RowKind::Doubtful(_) if next_cells.len() == 16 => rows += 1,
            RowKind::Cells | RowKind::Prose => break,
            RowKind::Rule if !row.bars.is_empty() => return false,
            _ => {}
        }
        if rows == 16 {
            return large_rows == 0;
        }
    }
    large_rows * 2 < rows || large_rows == 1 && context.likely_side() == Some(4)
}
