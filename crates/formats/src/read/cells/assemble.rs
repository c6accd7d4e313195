//! A record from its cells, each of which is a slice of the input.

use ninefold_core::grid::{Grid, Shape};

use super::alphabet::GridAlphabet;
use super::size::choose_shape;
use super::symbol::CellSymbol;
use crate::native::Symbols;
use crate::read::context::{ReadResult, Span};
use crate::record::{CellSpacing, Record};

/// The record of a square number of cells, in reading order. `boxes` are those that the file shows.
pub(crate) fn from_cells(span: Span, cells: &[&str], boxes: Option<Shape>) -> ReadResult {
    let side = cells.len().isqrt();
    let shape = choose_shape(span, cells[0], side, boxes)?;
    let symbols: Vec<CellSymbol> = cells.iter().map(|cell| CellSymbol::of(cell)).collect();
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
    from_values(span, cells, shape, &values, alphabet.symbols)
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
