//! Reads a printed board and solves it by plain backtracking, so that no test trusts the program's solver.

/// A move: digit, row and column, from 1.
pub type TypedMove = [usize; 3];

/// The cells of a 4x4 or 9x9 board in reading order, with 0 for a blank.
pub type Cells = Vec<usize>;

/// The cells in one row of a plain board, such as `2  . 1 | 4 .`. Other lines have none.
pub fn plain_row(line: &str) -> Cells {
    let cells = line.split_whitespace().skip(1).filter(|&word| word != "|");
    if line.contains(" | ") {
        cells.map(|cell| cell.parse().unwrap_or(0)).collect()
    } else {
        Cells::new()
    }
}

pub fn solutions(cells: &[usize]) -> Vec<Cells> {
    let side = cells.len().isqrt();
    let units = |index: usize| {
        let (row, column, third) = (index / side, index % side, side.isqrt());
        [row, column, row / third * third + column / third]
    };
    let Some(blank) = cells.iter().position(|&cell| cell == 0) else {
        return vec![cells.to_vec()];
    };
    let sees = |other: usize| {
        units(other)
            .into_iter()
            .zip(units(blank))
            .any(|(one, two)| one == two)
    };
    (1..=side)
        .filter(|&digit| !(0..cells.len()).any(|other| cells[other] == digit && sees(other)))
        .flat_map(|digit| solutions(&[&cells[..blank], &[digit], &cells[blank + 1..]].concat()))
        .collect()
}

/// The moves that fill a board, which must have one solution.
pub fn moves(cells: &[usize]) -> Vec<TypedMove> {
    let side = cells.len().isqrt();
    let [solution] = &solutions(cells)[..] else {
        panic!("{cells:?} has no single solution")
    };
    let blanks = (0..cells.len()).filter(|&index| cells[index] == 0);
    blanks
        .map(|index| [solution[index], index / side + 1, index % side + 1])
        .collect()
}

pub fn typed(moves: &[TypedMove]) -> String {
    moves
        .iter()
        .map(|[digit, row, column]| format!("{digit} {row} {column}\n"))
        .collect()
}
