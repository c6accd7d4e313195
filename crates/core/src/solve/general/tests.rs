use super::board::Boards;
use super::learning::Learner;
use super::*;
use crate::generate::{Disguise, Random};
use crate::grid::{Cell, Digit, DigitSet, Shape};
use crate::naive;

/// Patience that sends every wrong guess to clause learning, and patience that never does.
const PATIENCES: [u32; 2] = [1, u32::MAX];

/// What "at once" means here: a fraction of a second.
const AT_ONCE: Budget = Budget::steps(50_000);

fn shape(text: &str) -> Shape {
    text.parse().unwrap()
}

fn all_shapes() -> impl Iterator<Item = Shape> {
    (2..=12).flat_map(|height| (2..=12).filter_map(move |width| Shape::new(height, width).ok()))
}

/// A share of the cells of a disguised pattern, which owes nothing to any solver.
fn patterned(shape: Shape, percent_given: usize, seed: u64) -> Grid {
    let (height, width) = (shape.box_height(), shape.box_width());
    let mut random = Random::new(seed);
    let value = |cell: Cell| {
        let digit =
            (cell.row() % height * width + cell.row() / height + cell.column()) % shape.side() + 1;
        if random.below(100) < percent_given {
            digit as u8
        } else {
            0
        }
    };
    let values: Vec<u8> = shape.cells().map(value).collect();
    Disguise::new(shape, seed).grid(&Grid::from_values(shape, &values).unwrap())
}

/// Sometimes changes a given, and sometimes forbids digits, either of which may leave no solution.
fn perturbed(mut grid: Grid, seed: u64) -> Grid {
    let shape = grid.shape();
    let mut random = Random::new(!seed);
    let mut pick = || {
        (
            shape.cell_at(random.below(shape.cell_count())),
            Digit::from_index(random.below(shape.side())),
        )
    };
    if seed.is_multiple_of(3) {
        let (cell, digit) = pick();
        grid.set(cell, Some(digit));
    }
    for _ in 0..seed % 4 * 3 {
        let (cell, digit) = pick();
        grid.restrict(cell, shape.digits() - digit.into());
    }
    grid
}

fn visit(mut search: Search, limit: usize) -> Vec<Vec<u8>> {
    let mut budget = Budget::UNLIMITED;
    let next = || {
        search
            .advance(&mut budget)
            .unwrap()
            .then(|| search.solution().grid().values().to_vec())
    };
    std::iter::from_fn(next).take(limit).collect()
}

fn sorted(mut solutions: Vec<Vec<u8>>) -> Vec<Vec<u8>> {
    solutions.sort();
    solutions
}

fn values_of(solutions: Vec<Solution>) -> Vec<Vec<u8>> {
    solutions
        .iter()
        .map(|solution| solution.grid().values().to_vec())
        .collect()
}

fn count_up_to(grid: &Grid, limit: u128) -> u128 {
    count(grid, limit, &mut Budget::default(), &mut |_| {}).unwrap()
}

fn assert_solves(grid: &Grid, solution: &Solution) {
    assert_eq!(solution.grid().clue_count(), grid.shape().cell_count());
    assert_eq!(
        naive::solutions(solution.grid(), 1).len(),
        1,
        "{solution:?} breaks the rules"
    );
    assert!(
        grid.shape()
            .cells()
            .all(|cell| grid.allowed(cell).contains(solution.get(cell))),
        "{grid:?}"
    );
}

/// Every way of searching gives exactly these solutions, which are in order.
fn assert_solutions(grid: &Grid, expected: &[Vec<u8>]) {
    for patience in PATIENCES {
        let search = |order| Search::new(grid, order).with_patience(patience);
        assert_eq!(
            visit(search(Order::Lexicographic), usize::MAX),
            expected,
            "{grid:?}"
        );
        assert_eq!(
            sorted(visit(search(Order::Any), usize::MAX)),
            expected,
            "{grid:?}"
        );
        let collected = search(Order::Any)
            .collect(usize::MAX, &mut Budget::default())
            .unwrap();
        assert_eq!(sorted(values_of(collected)), expected, "{grid:?}");
        let mut counting = search(Order::Any);
        let relabellings = counting.skip_relabellings() as usize;
        assert_eq!(
            visit(counting, usize::MAX).len() * relabellings,
            expected.len(),
            "{grid:?}"
        );
    }
    for limit in [0, 1, 2, 7, usize::MAX] {
        assert_eq!(
            count_up_to(grid, limit as u128),
            expected.len().min(limit) as u128,
            "{grid:?}"
        );
    }
}

#[test]
fn solutions_counts_and_order_agree_with_the_naive_solver() {
    const MOST: usize = 500;
    let cases = [
        ("2x2", 15),
        ("2x3", 28),
        ("3x2", 28),
        ("2x4", 42),
        ("4x2", 42),
        ("3x3", 42),
        ("5x2", 52),
    ];
    for (boxes, percent_given) in cases {
        for seed in 0..100 {
            let grid = perturbed(patterned(shape(boxes), percent_given, seed), seed);
            let expected = naive::solutions(&grid, MOST);
            if expected.len() < MOST {
                assert_solutions(&grid, &expected);
            } else {
                assert_eq!(
                    visit(Search::new(&grid, Order::Lexicographic), MOST),
                    expected,
                    "{grid:?}"
                );
            }
        }
    }
}

/// These are beyond the naive solver, and hard enough for clause learning to meet many conflicts.
#[test]
fn learning_agrees_with_backtracking_on_larger_grids() {
    const MOST: usize = 200;
    let mut compared = 0;
    for (boxes, percent_given) in [("3x4", 40), ("6x2", 46), ("4x4", 45)] {
        for seed in 0..40 {
            let grid = perturbed(patterned(shape(boxes), percent_given, seed), seed);
            let expected = visit(Search::new(&grid, Order::Any).with_patience(u32::MAX), MOST);
            if expected.len() < MOST {
                assert_solutions(&grid, &sorted(expected));
                compared += 1;
            }
        }
    }
    assert!(
        compared >= 40,
        "only {compared} grids had few enough solutions"
    );
}

/// It takes thousands of conflicts, so clauses are forgotten on the way.
#[test]
fn a_learner_finds_each_solution_once() {
    let grid: Grid = "123456 456... ...... ...... ...... ......".parse().unwrap();
    let mut boards = Boards::new(&grid);
    assert!(boards.enter_givens().is_ok());
    let mut learner = Learner::new(grid.shape(), boards.candidates(0));
    let (mut values, mut found) = (boards.values().to_vec(), Vec::new());
    while learner.solve(&mut values, &mut Budget::default()).unwrap() {
        learner.exclude(&values);
        found.push(values.clone());
    }
    assert!(found.len() > 2000);
    assert_eq!(sorted(found), naive::solutions(&grid, usize::MAX));
}

#[test]
fn empty_grids_have_their_published_counts() {
    for (boxes, solutions) in [("2x2", 288), ("2x3", 28_200_960), ("3x2", 28_200_960)] {
        assert_eq!(
            count_up_to(&Grid::empty(shape(boxes)), u128::MAX),
            solutions
        );
    }
}

#[test]
fn a_count_of_a_huge_grid_reports_progress_and_stops_at_its_limit() {
    let (grid, mut reports) = (Grid::empty(shape("5x5")), Vec::new());
    let limit = 10_u128.pow(29);
    assert_eq!(
        count(&grid, limit, &mut Budget::default(), &mut |total| reports
            .push(total)),
        Ok(limit)
    );
    assert!(reports.len() > 1 && reports.is_sorted());
}

#[test]
fn empty_and_sparse_grids_of_every_shape_are_solved_at_once() {
    for shape in all_shapes() {
        for percent_given in [0, 5, 20] {
            let grid = patterned(shape, percent_given, 1);
            let found =
                find(&grid, 1, &mut { AT_ONCE }).unwrap_or_else(|_| panic!("gave up on {grid:?}"));
            assert_solves(&grid, &found[0]);
        }
    }
}

#[test]
fn the_smallest_16x16_is_the_table_of_exclusive_or() {
    let first = Lister::new(&Grid::empty(shape("4x4")))
        .next(&mut { AT_ONCE })
        .unwrap()
        .unwrap();
    let value = |cell: Cell| (((cell.row() % 4 * 4 + cell.row() / 4) ^ cell.column()) + 1) as u8;
    assert_eq!(
        first.grid().values(),
        shape("4x4").cells().map(value).collect::<Vec<_>>()
    );
}

#[test]
fn listing_a_sparse_25x25_does_not_get_lost() {
    for percent_given in [0, 10] {
        let grid = patterned(shape("5x5"), percent_given, 2);
        let (mut lister, mut budget) = (Lister::new(&grid), Budget::steps(1_000_000));
        let listed: Vec<Solution> = (0..20)
            .map(|_| lister.next(&mut budget).unwrap().unwrap())
            .collect();
        listed
            .iter()
            .for_each(|solution| assert_solves(&grid, solution));
        assert!(values_of(listed).is_sorted_by(|earlier, later| earlier < later));
    }
}

#[test]
fn contradictions_in_large_grids_are_found_at_once() {
    let shape = shape("5x5");
    let forbid = |digits: DigitSet, is_in_region: &dyn Fn(&Cell) -> bool| {
        let mut grid = Grid::empty(shape);
        shape
            .cells()
            .filter(is_in_region)
            .for_each(|cell| grid.restrict(cell, shape.digits() - digits));
        grid
    };
    let (one, first_thirteen) = (DigitSet::from_bits(1), DigitSet::from_bits((1 << 13) - 1));
    let mut clashing = Grid::empty(shape);
    [0, 24]
        .into_iter()
        .for_each(|column| clashing.set(Cell::new(24, column), Digit::new(7)));
    let thirteen_cells_share_twelve_digits = forbid(first_thirteen, &|cell| {
        cell.row() == 24 && cell.column().is_multiple_of(2)
    });
    let thirteen_rows_share_twelve_columns = forbid(one, &|cell| {
        cell.row().is_multiple_of(2) && cell.column().is_multiple_of(2)
    });
    for grid in [
        clashing,
        thirteen_cells_share_twelve_digits,
        thirteen_rows_share_twelve_columns,
    ] {
        assert_eq!(find(&grid, 1, &mut { AT_ONCE }), Ok(Vec::new()));
        assert_eq!(
            count(&grid, u128::MAX, &mut { AT_ONCE }, &mut |_| {}),
            Ok(0)
        );
        assert_eq!(Lister::new(&grid).next(&mut { AT_ONCE }), Ok(None));
    }
}

#[test]
fn a_spent_budget_is_never_taken_for_an_answer() {
    let grid = patterned(shape("5x5"), 44, 3);
    let full = find(&grid, 2, &mut Budget::default()).unwrap();
    let outcomes = [0, 10, 100, 1000, 10_000, 10_000_000]
        .map(|steps| find(&grid, 2, &mut Budget::steps(steps)));
    assert!(outcomes[0].is_err() && outcomes[5].is_ok());
    assert!(outcomes.into_iter().flatten().all(|found| found == full));
    assert_eq!(
        count(&grid, 1000, &mut Budget::steps(100), &mut |_| {}),
        Err(GaveUp)
    );
    assert_eq!(Lister::new(&grid).next(&mut Budget::steps(10)), Err(GaveUp));
}
