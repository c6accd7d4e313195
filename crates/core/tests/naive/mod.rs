//! The reference that the engine is tested against: too simple to be wrong, and slow.

use ninefold_core::grid::Grid;

/// The first `limit` solutions in lexicographic order, each as its values in reading order.
pub fn solutions(grid: &Grid, limit: usize) -> Vec<Vec<u8>> {
    let mut found = Vec::new();
    let mut values = grid.values().to_vec();
    if (0..values.len()).all(|cell| values[cell] == 0 || fits(grid, &values, cell)) {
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
    for digit in 1..=grid.shape().side() as u8 {
        values[cell] = digit;
        if fits(grid, values, cell) {
            fill(grid, values, limit, found);
        }
    }
    values[cell] = 0;
}

fn fits(grid: &Grid, values: &[u8], cell: usize) -> bool {
    let shape = grid.shape();
    let (side, height, width) = (shape.side(), shape.box_height(), shape.box_width());
    let (row, column) = (cell / side, cell % side);
    let corner = (row - row % height) * side + column - column % width;
    let differs = |other: usize| other == cell || values[other] != values[cell];
    let in_box = |place: usize| corner + place / width * side + place % width;
    (0..side)
        .all(|at| differs(row * side + at) && differs(at * side + column) && differs(in_box(at)))
        && grid
            .allowed(shape.cell(row, column).unwrap())
            .iter()
            .any(|digit| digit.get() == values[cell])
}
