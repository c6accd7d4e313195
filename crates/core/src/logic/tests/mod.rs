mod effort;
mod levels;
mod paths;
mod reglib;

use crate::Budget;
use crate::generate::{Disguise, Random};
use crate::grid::{Digit, DigitSet, Grid, Puzzle, Shape};
use crate::solve::Solver;

/// A file of the `shared` folder beside the checkout, which holds data that may not be copied.
fn shared_file(name: &str) -> Option<String> {
    let text = std::fs::read_to_string(format!(
        "{}/../../../shared/{name}",
        env!("CARGO_MANIFEST_DIR")
    ));
    text.inspect_err(|_| println!("skipped: there is no ../shared/{name}"))
        .ok()
}

/// The first puzzles of a shared set: `count` of them, or all if `NINEFOLD_FULL_SETS` is set.
fn shared_puzzles(name: &str, count: usize) -> Vec<Puzzle> {
    let count = if std::env::var_os("NINEFOLD_FULL_SETS").is_some() {
        usize::MAX
    } else {
        count
    };
    shared_file(name)
        .unwrap_or_default()
        .lines()
        .take(count)
        .map(puzzle)
        .collect()
}

fn puzzle(text: &str) -> Puzzle {
    unique(&text.parse().unwrap()).unwrap()
}

fn unique(grid: &Grid) -> Option<Puzzle> {
    Solver::with_budget(Budget::steps(300))
        .check(grid)
        .ok()
        .and_then(|verdict| verdict.unique())
        .or_else(|| {
            (grid.shape().side() <= 9)
                .then(|| Solver::new().check(grid).unwrap().unique())
                .flatten()
        })
}

fn random_solution(shape: Shape, seed: u64) -> Grid {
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
fn random_puzzle(shape: Shape, seed: u64, is_restricted: bool) -> Puzzle {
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
fn puzzles_of_all_sizes() -> &'static [Puzzle] {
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
