//! A line of JSON with the places where another line may differ from it and still mean the same.
//!
//! The lines of a data set nearly all look alike, and comparing is several times faster than parsing.

use std::ops::Range;

use ninefold_core::grid::{Grid, Shape};

use crate::read::cells::size::CLASSIC_CELLS;

/// The lowest and the highest byte that each place may hold.
pub(super) struct LineTemplate {
    lowest: Vec<u8>,
    highest: Vec<u8>,
    /// The place of each of the puzzle's cells.
    cells: [usize; CLASSIC_CELLS],
}

impl LineTemplate {
    /// The line must be valid, and `free` are its values whose content does not matter.
    pub(super) fn new(line: &[u8], free: &[Range<usize>], cells: [usize; CLASSIC_CELLS]) -> Self {
        let mut template = Self {
            lowest: line.to_vec(),
            highest: line.to_vec(),
            cells,
        };
        for value in free {
            let is_string = line[value.start] == b'"';
            // A value in an object has a byte on each side.
            for place in value.clone() {
                match line[place - 1..=place + 1] {
                    [_, b'#'..=b'~', _] if is_string => template.allow(place, b'#', b'~'),
                    [b'0'..=b'9' | b'.', b'0'..=b'9', _] => template.allow(place, b'0', b'9'),
                    // A longer number has no leading zero.
                    [_, b'1'..=b'9', b'0'..=b'9'] => template.allow(place, b'1', b'9'),
                    [_, b'0'..=b'9', _] => template.allow(place, b'0', b'9'),
                    _ => {}
                }
            }
        }
        let is_quoted = line[cells[0] - 1] == b'"';
        for place in cells {
            template.allow(place, if is_quoted { b'.' } else { b'0' }, b'9');
        }
        template
    }

    fn allow(&mut self, place: usize, lowest: u8, highest: u8) {
        (self.lowest[place], self.highest[place]) = (lowest, highest);
    }

    /// The grid of a line of the same length, if it fits. No line with an escape does.
    pub(super) fn grid(&self, line: &[u8]) -> Option<Grid> {
        let bounds = self.lowest.iter().zip(&self.highest);
        // No early exit, so that the loop becomes vector code.
        let fits = line
            .iter()
            .zip(bounds)
            .fold(true, |all, (byte, (lowest, highest))| {
                all & (byte >= lowest) & (byte <= highest) & (*byte != b'\\')
            });
        fits.then(|| grid_at(line, &self.cells))?
    }
}

/// The grid whose cells are the digits and dots at these places.
pub(super) fn grid_at(line: &[u8], cells: &[usize; CLASSIC_CELLS]) -> Option<Grid> {
    let mut values = [0; CLASSIC_CELLS];
    for (value, &place) in values.iter_mut().zip(cells) {
        *value = line[place];
    }
    for value in &mut values {
        // Any other byte becomes a value that the grid refuses.
        *value = match *value {
            b'.' => 0,
            byte => byte.wrapping_sub(b'0'),
        };
    }
    Grid::from_values(Shape::CLASSIC, &values).ok()
}
