//! Counts of 9x9 grids whose clues lie in one band or stack.

use ninefold_core::generate::Disguise;
use ninefold_core::grid::{Digit, Grid, Shape};
use ninefold_core::solve::Solver;

/// Felgenhauer and Jarvis, "Enumerating possible Sudoku grids", 2005.
const ALL_GRIDS: u128 = 6_670_903_752_021_072_936_960;

fn starting_with(cells: &str) -> Grid {
    format!("{cells:.<81}").parse().unwrap()
}

fn count(grid: &Grid) -> u128 {
    Solver::new().count(grid, u128::MAX).unwrap()
}

/// Each share follows from a symmetry that maps the excluded grids onto the counted ones.
#[test]
fn clues_in_any_band_or_stack_leave_the_share_that_symmetry_gives() {
    let cases = [
        ("", ALL_GRIDS),
        ("7", ALL_GRIDS / 9),
        ("7.......2", ALL_GRIDS / (9 * 8)),
        ("123456789", ALL_GRIDS / 362_880),
        ("123......456......789", ALL_GRIDS / 362_880),
        // The 7 of the second box has six places, and then that of the third has three.
        ("7...........7", ALL_GRIDS / (9 * 6)),
        ("7...........7.............7", ALL_GRIDS / (9 * 6 * 3)),
        ("7........7", 0),
        // The same paper counts 108,374,976 for this band, up to 72 orders of the lower rows.
        ("123456789456789123789123456", 108_374_976 * 72),
    ];
    for (seed, (cells, expected)) in (0..).zip(cases) {
        let grid = Disguise::new(Shape::CLASSIC, seed).grid(&starting_with(cells));
        assert_eq!(count(&grid), expected, "{grid}");
    }
}

#[test]
fn the_counts_for_a_cells_candidates_add_up_to_the_whole() {
    let grid = starting_with("1...2......3...4...2.....5");
    let cell = Shape::CLASSIC.cell(1, 4).unwrap();
    let part = |digits: &[u8]| {
        let mut part = grid.clone();
        part.restrict(
            cell,
            digits
                .iter()
                .filter_map(|&digit| Digit::new(digit))
                .collect(),
        );
        count(&part)
    };
    let parts = [part(&[1, 6]), part(&[5]), part(&[2, 3, 4, 7, 8, 9])];
    assert!(parts.iter().all(|&count| count > 0));
    assert_eq!(parts.iter().sum::<u128>(), count(&grid));
}

#[test]
fn a_vast_count_stops_at_its_limit() {
    let (empty, limit) = (Grid::empty(Shape::CLASSIC), ALL_GRIDS - 1);
    assert_eq!(Solver::new().count(&empty, limit), Ok(limit));
}
