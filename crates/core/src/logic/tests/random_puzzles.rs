//! Seeded puzzles of every size.

use crate::Budget;
use crate::generate::{Disguise, Random};
use crate::grid::{Digit, DigitSet, Grid, Puzzle, Shape};
use crate::solve::Solver;

/// `None` also if the proof is slow on a large grid.
fn unique(grid: &Grid) -> Option<Puzzle> {
    let budget = match grid.shape().side() {
        ..=9 => Budget::UNLIMITED,
        _ => Budget::steps(300),
    };
    Solver::with_budget(budget).check(grid).ok()?.unique()
}

pub(super) fn random_solution(shape: Shape, seed: u64) -> Grid {
    let (side, height, width) = (shape.side(), shape.box_height(), shape.box_width());
    let value = |index: usize| {
        ((index / side % height * width + index / side / height + index) % side + 1) as u8
    };
    let shifted = Grid::from_values(
        shape,
        &(0..shape.cell_count()).map(value).collect::<Vec<_>>(),
    )
    .unwrap();
    let mut grid = Disguise::new(shape, seed).grid(&shifted);
    // Solving again from a part of it breaks up the regular pattern.
    let mut random = Random::new(seed);
    for _ in 0..4 {
        let keep_in_ten = if side <= 9 { 2 } else { 6 };
        shape
            .cells()
            .filter(|_| random.below(10) >= keep_in_ten)
            .for_each(|cell| grid.set(cell, None));
        grid = Solver::new().any(&grid).unwrap().unwrap().grid().clone();
    }
    grid
}

/// A puzzle with few givens. If `is_restricted`, some cells also have pencil-mark clues.
pub(in crate::logic) fn random_puzzle(shape: Shape, seed: u64, is_restricted: bool) -> Puzzle {
    let mut grid = random_solution(shape, seed);
    let mut random = Random::new(!seed);
    for cell in shape.cells().filter(|_| is_restricted) {
        let barred = DigitSet::from(Digit::from_index(random.below(shape.side())));
        grid.restrict(cell, shape.digits() - (barred - grid.allowed(cell)));
    }
    let most_blanks = if shape.side() <= 12 {
        usize::MAX
    } else {
        shape.cell_count() * 16 / (13 + shape.side())
    };
    let mut blanks = 0;
    for cell in random
        .permutation(shape.cell_count())
        .into_iter()
        .map(|index| shape.cell_at(index))
    {
        let given = grid.get(cell);
        grid.set(cell, None);
        if blanks < most_blanks && unique(&grid).is_some() {
            blanks += 1;
        } else {
            grid.set(cell, given);
        }
    }
    unique(&grid).unwrap()
}

/// Seeded puzzles of many shapes, half of them restricted.
pub(super) fn puzzles_of_all_sizes() -> &'static [Puzzle] {
    static PUZZLES: std::sync::OnceLock<Vec<Puzzle>> = std::sync::OnceLock::new();
    let counts = [
        (2, 2, 20),
        (2, 3, 60),
        (3, 2, 60),
        (2, 4, 60),
        (3, 3, 200),
        (5, 2, 10),
        (3, 4, 6),
        (4, 4, 2),
        (5, 5, 1),
    ];
    PUZZLES.get_or_init(|| {
        let of_shape = |(height, width, count): (usize, usize, u64)| {
            (0..count).map(move |seed| {
                random_puzzle(Shape::new(height, width).unwrap(), seed, seed % 2 == 1)
            })
        };
        counts.into_iter().flat_map(of_shape).collect()
    })
}
