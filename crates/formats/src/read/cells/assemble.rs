//! A record from its cells, each of which is a slice of the input.

use ninefold_core::grid::{Grid, Shape};
use ninefold_core::rules::Variant;

use super::alphabet::GridAlphabet;
use super::size::{choose_shape, most_common};
use super::symbol::CellSymbol;
use super::variant;
use crate::cause::Cause;
use crate::native::Symbols;
use crate::read::context::{ReadResult, Span};
use crate::record::{CellSpacing, Record};

/// The record of a square number of cells, in reading order. `boxes` are those that the file shows.
pub(crate) fn from_cells(span: Span, cells: &[&str], boxes: Option<Shape>) -> ReadResult {
    let side = cells.len().isqrt();
    let shape = choose_shape(span, cells[0], side, boxes)?;
    let blank = own_blank(cells, side);
    let symbol = |&cell: &&str| {
        if Some(cell) == blank {
            CellSymbol::Blank
        } else {
            CellSymbol::of(cell)
        }
    };
    let symbols: Vec<CellSymbol> = cells.iter().map(symbol).collect();
    let alphabet = GridAlphabet::guess(&symbols, side);
    let value = |(&cell, &symbol)| {
        alphabet
            .value(symbol)
            .ok_or_else(|| span.error(cell, alphabet.fault_in(cell)))
    };
    let values: Vec<u8> = cells
        .iter()
        .zip(&symbols)
        .map(value)
        .collect::<Result<_, _>>()?;
    let mut record = from_values(span, cells, shape, &values, alphabet.symbols)?;
    if variant::marks_diagonals(cells, side) {
        let rules = record.grid().rules().with_variant(Variant::Diagonal);
        record.set_rules(rules.map_err(|error| span.error(cells[0], error))?);
    }
    Ok(record)
}

/// The mark that a grid with none of the usual blanks uses for them. No digit comes so often.
fn own_blank<'a>(cells: &[&'a str], side: usize) -> Option<&'a str> {
    let is_usual_blank = |cell: &&str| match CellSymbol::of(cell) {
        CellSymbol::Zero => side <= 9,
        symbol => symbol == CellSymbol::Blank,
    };
    if cells.iter().any(is_usual_blank) {
        return None;
    }
    let has_digits = cells
        .iter()
        .any(|cell| matches!(CellSymbol::of(cell), CellSymbol::Number(_)));
    let mark = cells
        .iter()
        .copied()
        .find(|&cell| match CellSymbol::of(cell) {
            CellSymbol::Unknown => cell.chars().count() == 1 && cell != "…",
            CellSymbol::Letter(_) => side <= 9 && has_digits,
            _ => false,
        })?;
    (cells.iter().filter(|&&cell| cell == mark).count() > side).then_some(mark)
}

/// The record of rows, each of which has its place and its cells. `end` is the place after the last.
pub(crate) fn from_rows(span: Span, end: &str, rows: &[(&str, Vec<&str>)]) -> ReadResult {
    let side = most_common(rows.iter().map(|(_, cells)| cells.len())).unwrap_or(0);
    if let Some((place, cells)) = rows.iter().find(|(_, cells)| cells.len() != side) {
        return Err(span.error(
            place,
            Cause::RowWidth {
                found: cells.len(),
                needed: side,
            },
        ));
    }
    if rows.len() != side || side == 0 {
        let place = rows.get(side).map_or(end, |&(place, _)| place);
        return Err(span.error(
            place,
            Cause::ArrayNotSquare {
                rows: rows.len(),
                side,
            },
        ));
    }
    let cells: Vec<&str> = rows.iter().flat_map(|(_, cells)| cells).copied().collect();
    from_cells(span, &cells, None)
}

/// The record of a saved game, from the cells of its givens and of its current state.
pub(crate) fn from_givens_and_state(span: Span, givens: &[&str], state: &[&str]) -> ReadResult {
    let state = from_cells(span, state, None)?;
    let mut record = from_cells(span, givens, None)?;
    record.set_entries(state.grid().values());
    Ok(record)
}

/// The record of values that a format has decoded itself, each from the slice at its index in
/// `cells`.
pub(crate) fn from_values(
    span: Span,
    cells: &[&str],
    shape: Shape,
    values: &[u8],
    symbols: Symbols,
) -> ReadResult {
    let grid = Grid::from_values(shape, values).map_err(|error| span.error(cells[0], error))?;
    let are_adjacent = cells
        .windows(2)
        .all(|pair| pair[0].as_ptr().addr() + 1 == pair[1].as_ptr().addr());
    Ok(if are_adjacent {
        Record::regular(
            grid,
            symbols,
            span.location(cells[0]),
            CellSpacing::Adjacent,
        )
    } else {
        Record::scattered(
            grid,
            symbols,
            cells.iter().map(|cell| span.location(cell)).collect(),
        )
    })
}
