//! Each variant's rule as its sentence says it, and a solver that knows nothing else.

use ninefold_core::grid::{Cell, Grid};
use ninefold_core::rules::{ChessMove, Diagonal, DotKind, Negative, Rule, Rules};

/// The first `limit` solutions in lexicographic order, each as its values in reading order.
pub fn solutions(grid: &Grid, limit: usize) -> Vec<Vec<u8>> {
    let mut found = Vec::new();
    let mut values = vec![0; grid.shape().cell_count()];
    fill(grid, &mut values, limit, &mut found);
    found
}

fn fill(grid: &Grid, values: &mut [u8], limit: usize, found: &mut Vec<Vec<u8>>) {
    let cells = grid.shape().cells().enumerate();
    let blanks = cells.filter(|&(index, _)| values[index] == 0);
    // Givens go first, so that they cut the search short.
    let Some((index, cell)) = blanks.min_by_key(|&(_, cell)| grid.get(cell).is_none()) else {
        return found.push(values.to_vec());
    };
    for digit in grid.allowed(cell).iter() {
        values[index] = digit.get();
        if found.len() < limit && fits(grid.rules(), values, cell) {
            fill(grid, values, limit, found);
        }
    }
    values[index] = 0;
}

/// Whether the digit in a cell breaks no rule with the digits so far. A blank is 0.
pub fn fits(rules: &Rules, values: &[u8], cell: Cell) -> bool {
    let shape = rules.shape();
    let (side, height, width) = (shape.side(), shape.box_height(), shape.box_width());
    let at = |cell: Cell| i32::from(values[cell.row() * side + cell.column()]);
    let region = |cell: Cell| match rules.regions() {
        Some(regions) => usize::from(regions[cell.row() * side + cell.column()]),
        None => cell.row() / height * side + cell.column() / width,
    };
    let down = |other: Cell| other.row().abs_diff(cell.row());
    let across = |other: Cell| other.column().abs_diff(cell.column());
    let same: Vec<Cell> = (shape.cells())
        .filter(|&other| other != cell && at(other) == at(cell))
        .collect();
    let differs_from = |is_bound: &dyn Fn(Cell) -> bool| !same.iter().copied().any(is_bound);
    let differs_in = |is_in: &dyn Fn(Cell) -> bool| !is_in(cell) || differs_from(is_in);
    let once_full = |cells: &[Cell], holds: &dyn Fn(Vec<i32>) -> bool| {
        let is_full = cells.iter().all(|&cell| at(cell) != 0);
        !is_full || holds(cells.iter().copied().map(at).collect())
    };
    let adds_up = |cells: &[Cell], sum: u16| {
        once_full(cells, &|digits| {
            digits.iter().sum::<i32>() == i32::from(sum)
        })
    };
    let along = |cells: &[Cell], holds: &dyn Fn(i32, i32) -> bool| {
        (cells.windows(2)).all(|pair| once_full(pair, &|digits| holds(digits[0], digits[1])))
    };
    let is_marked = |other: Cell, by_letter: bool| {
        rules.added().iter().any(|rule| {
            matches!(rule, Rule::Dot(dot) if dot.cells.contains(&cell)
                && dot.cells.contains(&other)
                && matches!(dot.kind, DotKind::X | DotKind::V) == by_letter)
        })
    };
    let keeps = |rule: &Rule| match rule {
        Rule::Diagonal(Diagonal::Falling) => differs_in(&|cell| cell.row() == cell.column()),
        Rule::Diagonal(Diagonal::Rising) => {
            differs_in(&|cell| cell.row() + cell.column() == side - 1)
        }
        Rule::ExtraRegion(extra) => differs_in(&|cell| extra.cells.contains(&cell)),
        Rule::DisjointGroups => {
            differs_from(&|other| down(other) % height == 0 && across(other) % width == 0)
        }
        Rule::Anti(ChessMove::Knight) => differs_from(&|other| down(other) * across(other) == 2),
        Rule::Anti(ChessMove::King) => differs_from(&|other| down(other).max(across(other)) == 1),
        Rule::Parity(mark) => once_full(&[mark.cell], &|digit| (digit[0] % 2 == 0) == mark.is_even),
        Rule::Cage(cage) => {
            differs_in(&|cell| cage.cells.contains(&cell))
                && cage.sum.is_none_or(|sum| adds_up(&cage.cells, sum))
        }
        Rule::Thermometer(line) => along(&line.cells, &|a, b| a < b),
        Rule::Dot(dot) => along(&dot.cells, &|a, b| match dot.kind {
            DotKind::White(by) => (a - b).abs() == i32::from(by),
            DotKind::Black(times) => a.max(b) == a.min(b) * i32::from(times),
            DotKind::X => a + b == 10,
            DotKind::V => a + b == 5,
            _ => unimplemented!("{dot:?}"),
        }),
        Rule::Negative(negative) => (shape.cells())
            .filter(|&other| down(other) + across(other) == 1)
            .filter(|&other| !is_marked(other, *negative == Negative::Xv))
            .all(|other| {
                along(&[cell, other], &|a, b| match negative {
                    Negative::Consecutive => (a - b).abs() != 1,
                    Negative::Ratio => a != 2 * b && b != 2 * a,
                    Negative::Xv => a + b != 5 && a + b != 10,
                    _ => unimplemented!("{negative:?}"),
                })
            }),
        Rule::Whisper(line) => along(&line.cells, &|a, b| (a - b).abs() >= line.gap.into()),
        Rule::Palindrome(line) => {
            once_full(&line.cells, &|digits| digits.iter().eq(digits.iter().rev()))
        }
        Rule::Arrow(arrow) => once_full(&arrow.circle, &|digits| {
            let number = digits.iter().fold(0, |number, digit| number * 10 + digit);
            adds_up(&arrow.line[1..], number as u16)
        }),
        Rule::Renban(line) => {
            let cells: Vec<_> = shape.cells().filter(|at| line.cells.contains(at)).collect();
            once_full(&cells, &|mut digits| {
                digits.sort_unstable();
                digits.windows(2).all(|pair| pair[0] + 1 == pair[1])
            })
        }
        Rule::LittleKiller(clue) => {
            let (rows, columns) = clue.direction.step();
            let is_on = |cell: &Cell| {
                (cell.row() as isize - clue.start.row() as isize) * rows
                    == (cell.column() as isize - clue.start.column() as isize) * columns
            };
            adds_up(&shape.cells().filter(is_on).collect::<Vec<_>>(), clue.sum)
        }
        Rule::RegionSumLine(line) => once_full(&line.cells, &|digits| {
            let parts = line.cells.chunk_by(|&a, &b| region(a) == region(b));
            let mut sums: Vec<i32> = parts
                .map(|part| part.iter().copied().map(at).sum())
                .collect();
            if line.cells.first() == line.cells.last() && sums.len() > 1 {
                sums[0] += sums.pop().unwrap() - digits[0];
            }
            sums.iter().all(|&sum| sum == sums[0])
        }),
        _ => unimplemented!("{rule:?}"),
    };
    differs_from(&|other| down(other) == 0 || across(other) == 0 || region(other) == region(cell))
        && rules.added().iter().all(keeps)
}
