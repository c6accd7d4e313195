//! Random full grids.

use super::limits::SOLVER_BUDGET;
use super::{Disguise, Random};
use crate::grid::{Grid, Shape, Unit};
use crate::rules::Rules;
use crate::solve::Solver;
use crate::solve::engine::Engine;

/// A random solution of the classic rules.
pub(crate) fn full_grid(rules: &Rules, random: &mut Random) -> Grid {
    assert!(rules.is_classic(), "swaps and disguises break other rules");
    match Engine::for_rules(rules) {
        Engine::Classic => by_solving(rules, random),
        Engine::General | Engine::Variant => by_swapping(rules, random),
    }
}

/// Shuffles the three boxes on the diagonal of a 9x9 grid, which share no unit, and solves the
/// rest.
fn by_solving(rules: &Rules, random: &mut Random) -> Grid {
    let topology = rules.topology();
    loop {
        let mut values = [0; 81];
        for box_ in [0, 4, 8].map(|index| topology.index_of(Unit::Box(index))) {
            let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
            random.shuffle(&mut digits);
            for (&cell, digit) in topology.cells_of(box_).iter().zip(digits) {
                values[usize::from(cell)] = digit;
            }
        }
        let start = Grid::from_checked(rules.clone(), &values);
        if let Ok(Some(solution)) = Solver::with_budget(SOLVER_BUDGET).any(&start) {
            // The solver tries low digits first, which would show.
            return Disguise::drawn(rules.shape(), random).grid(solution.grid());
        }
    }
}

/// Enough for the count of swappable rectangles to settle, which on the starting grid is extreme.
const CYCLES_PER_CELL: usize = 4;

/// Starts from a regular grid and swaps digits between lines, which needs no search at any size.
fn by_swapping(rules: &Rules, random: &mut Random) -> Grid {
    let shape = rules.shape();
    let (side, height, width) = (shape.side(), shape.box_height(), shape.box_width());
    let regular = |cell: usize| {
        let (row, column) = (cell / side, cell % side);
        ((row % height * width + row / height + column) % side + 1) as u8
    };
    let mut values: Vec<u8> = (0..shape.cell_count()).map(regular).collect();
    for _ in 0..CYCLES_PER_CELL * shape.cell_count() {
        // Rows of a band, or columns of a stack: how many, how far apart, and the step along one.
        let (lines, apart, step) = [(height, side, 1), (width, 1, side)][random.below(2)];
        let first = random.below(side);
        let second = first - first % lines + (first + 1 + random.below(lines - 1)) % lines;
        swap_cycle(
            &mut values,
            [first * apart, second * apart],
            step,
            side,
            random.below(side),
        );
    }
    Disguise::drawn(shape, random).grid(&Grid::from_checked(rules.clone(), &values))
}

/// Swaps the digits of two lines at one place, then wherever that leaves a digit twice in a line.
///
/// The two cells of each swap share a box and a crossing line, so those stay whole.
fn swap_cycle(
    values: &mut [u8],
    [first, second]: [usize; 2],
    step: usize,
    side: usize,
    start: usize,
) {
    let mut place_in_first = [0; Shape::MAX_SIDE + 1];
    for place in 0..side {
        place_in_first[usize::from(values[first + place * step])] = place;
    }
    let mut place = start;
    loop {
        values.swap(first + place * step, second + place * step);
        place = place_in_first[usize::from(values[first + place * step])];
        if place == start {
            return;
        }
    }
}
