use ninefold_core::grid::{Digit, Grid};

use super::text_grid::{GridStyle, TextCell};
use crate::boxed::Unix;
use crate::native::Symbols;
use crate::native::cells::classic_symbols;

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
        Ok(values) if symbols == Symbols::Digits && grid.rules().is_classic() => {
            write_classic(out, &classic_symbols(values, blank))
        }
        _ => write_any(out, grid, symbols, blank),
    }
}

/// Fills in the judge's template, three cells at a time.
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
    let blank = if blank == b'0' { "0" } else { "." };
    let text = |&value: &u8| Digit::new(value).map_or(blank, |digit| symbols.text(digit));
    let cells: Vec<TextCell> = grid
        .values()
        .iter()
        .map(text)
        .map(TextCell::plain)
        .collect();
    let style = GridStyle {
        least_width: if symbols == Symbols::Numbers { 2 } else { 1 },
        ..GridStyle::BARE
    };
    out.extend_from_slice(style.draw(grid.rules(), &cells).as_bytes());
}

#[cfg(test)]
mod tests {
    use ninefold_core::grid::Shape;

    use super::*;

    #[test]
    fn the_template_for_9x9_agrees_with_the_renderer() {
        let values: Vec<u8> = (0..81).map(|index| index % 10).collect();
        let grid = Grid::from_values(Shape::CLASSIC, &values).unwrap();
        for blank in *b".0" {
            let (mut fast, mut general) = (Vec::new(), Vec::new());
            write_boxed(&mut fast, &grid, Symbols::Digits, blank);
            write_any(&mut general, &grid, Symbols::Digits, blank);
            assert_eq!(str::from_utf8(&fast), str::from_utf8(&general));
        }
    }
}
