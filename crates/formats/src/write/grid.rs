use std::iter::repeat_n;

use ninefold_core::grid::Grid;

use crate::boxed::Unix;
use crate::native::Symbols;
use crate::native::cells::{classic_symbols, push_cells};

/// Appends the givens in the judge's boxed layout, with `.` for a blank. No empty line follows.
#[inline]
pub fn write_grid(out: &mut Vec<u8>, grid: &Grid, symbols: Symbols) {
    write_boxed(out, grid, symbols, b'.');
}

/// Appends the givens in the judge's boxed layout, in numbers, with `0` for a blank. No empty line follows.
#[inline]
pub fn write_judge(out: &mut Vec<u8>, grid: &Grid) {
    let symbols = if grid.shape().side() > 9 {
        Symbols::Numbers
    } else {
        Symbols::Digits
    };
    write_boxed(out, grid, symbols, b'0');
}

#[inline(always)]
fn write_boxed(out: &mut Vec<u8>, grid: &Grid, symbols: Symbols, blank: u8) {
    match grid.values().try_into() {
        Ok(values) if symbols == Symbols::Digits => {
            write_classic(out, &classic_symbols(values, blank))
        }
        _ => write_any(out, grid, symbols, blank),
    }
}

#[inline(always)]
fn write_classic(out: &mut Vec<u8>, cells: &[u8; 81]) {
    let spaced = cells.map(|symbol| [symbol, b' ']);
    let start = out.len();
    out.extend_from_slice(&Unix::TEXT);
    let text = &mut out[start..][..Unix::TEXT.len()];
    for (band, spaced) in spaced.as_chunks::<27>().0.iter().enumerate() {
        let text = &mut text[Unix::offset(3 * band, 0)..][..Unix::offset(2, 8) + 1];
        for (index, triad) in spaced.as_chunks::<3>().0.iter().enumerate() {
            text[Unix::offset(index / 3, index % 3 * 3)..][..5]
                .copy_from_slice(&triad.as_flattened()[..5]);
        }
    }
}

fn write_any(out: &mut Vec<u8>, grid: &Grid, symbols: Symbols, blank: u8) {
    let shape = grid.shape();
    let cell_width = if symbols == Symbols::Numbers { 3 } else { 2 };
    for (row, values) in grid.values().chunks(shape.side()).enumerate() {
        if row > 0 && row % shape.box_height() == 0 {
            push_rule(out, shape.box_height(), shape.box_width() * cell_width - 1);
        }
        for (column, &value) in values.iter().enumerate() {
            match column {
                0 => {}
                _ if column % shape.box_width() == 0 => out.extend_from_slice(b" | "),
                _ => out.push(b' '),
            }
            if symbols == Symbols::Numbers && value < 10 {
                out.push(b' ');
            }
            match value {
                0 => out.push(blank),
                _ => push_cells(out, &[value], symbols),
            }
        }
        out.push(b'\n');
    }
}

fn push_rule(out: &mut Vec<u8>, stacks: usize, stack_width: usize) {
    for stack in 0..stacks {
        if stack > 0 {
            out.extend_from_slice(b"-+-");
        }
        out.extend(repeat_n(b'-', stack_width));
    }
    out.push(b'\n');
}
