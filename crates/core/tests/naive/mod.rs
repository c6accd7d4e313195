//! The reference that the engine is tested against: too simple to be wrong, and slow.

use ninefold_core::grid::Grid;

/// The first `limit` solutions in lexicographic order, each as its values in reading order.
pub fn solutions(grid: &Grid, limit: usize) -> Vec<Vec<u8>> {
    let mut found = Vec::new();
    let mut values = grid.values().to_vec();
    if (0..values.len())
        .all(|cell| values[cell] == 0 || fitting(grid, &values, cell) >> values[cell] & 1 == 1)
    {
        fill(grid, &mut values, limit, &mut found);
    }
    found
}

fn fill(grid: &Grid, values: &mut [u8], limit: usize, found: &mut Vec<Vec<u8>>) {
    if found.len() == limit {
        return;
    }
    let Some(cell) = values.iter().position(|&value| value == 0) else {
        return found.push(values.to_vec());
    };
    let fitting = fitting(grid, values, cell);
    for digit in 1..=grid.shape().side() as u8 {
        if fitting >> digit & 1 == 1 {
            values[cell] = digit;
            fill(grid, values, limit, found);
        }
    }
    values[cell] = 0;
}

/// Has bit `d` set if the cell allows digit `d`, and no other cell of its row, column or box has it.
fn fitting(grid: &Grid, values: &[u8], cell: usize) -> u32 {
    let shape = grid.shape();
    let (side, height, width) = (shape.side(), shape.box_height(), shape.box_width());
    let (row, column) = (cell / side, cell % side);
    let corner = (row - row % height) * side + column - column % width;
    let allowed = grid.allowed(shape.cell(row, column).unwrap());
    let mut fitting: u32 = allowed.iter().map(|digit| 1 << digit.get()).sum();
    for (down, across) in (0..height).flat_map(|down| (0..width).map(move |across| (down, across)))
    {
        let at = down * width + across;
        for other in [
            row * side + at,
            at * side + column,
            corner + down * side + across,
        ] {
            if other != cell {
                fitting &= !(1 << values[other]);
            }
        }
    }
    fitting
}
