use super::board::BoardStack;
use super::cdcl::CdclSolver;
use super::*;
use crate::generate::{Random, full_grid};
use crate::grid::{Cell, Digit, DigitSet, Shape};
use crate::naive;
use crate::rules::Rules;
use crate::solve::engine::CountTask;
use crate::solve::visiting_count::{SolutionVisitor, VisitingCountTask};
use crate::solve::{SharedCount, Solver};

/// The first sends every wrong guess to clause learning, and the second sends none.
const WRONG_GUESS_LIMITS: [u32; 2] = [1, u32::MAX];

/// What "at once" means here: a fraction of a second.
fn at_once() -> Budget {
    Budget::steps(50_000)
}

fn shape(text: &str) -> Shape {
    text.parse().unwrap()
}

fn all_shapes() -> impl Iterator<Item = Shape> {
    (2..=12).flat_map(|height| (2..=12).filter_map(move |width| Shape::new(height, width).ok()))
}

/// A share of the cells of a new solved grid, which the general solver has no part in making.
fn partly_given(shape: Shape, percent_given: usize, seed: u64) -> Grid {
    let mut random = Random::new(seed);
    let mut grid = full_grid(&Rules::classic(shape), &mut random);
    for cell in shape.cells() {
        if random.below(100) >= percent_given {
            grid.set(cell, None);
        }
    }
    grid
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

fn visit(mut search: Backtracker, limit: usize) -> Vec<Vec<u8>> {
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

/// Counts with the general solver, even on 9x9.
fn count_up_to(grid: &Grid, limit: u128) -> u128 {
    let task = CountTask::General(VisitingCountTask::whole(grid, limit));
    let count = SharedCount::new(task, limit, Budget::UNLIMITED);
    count.work(|_| {}).unwrap()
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
    for max_wrong_guesses in WRONG_GUESS_LIMITS {
        let search =
            |order| Backtracker::new(grid, order).with_max_wrong_guesses(max_wrong_guesses);
        assert_eq!(
            visit(search(SolutionOrder::Lexicographic), usize::MAX),
            expected,
            "{grid:?}"
        );
        assert_eq!(
            sorted(visit(search(SolutionOrder::Any), usize::MAX)),
            expected,
            "{grid:?}"
        );
        let collected = search(SolutionOrder::Any)
            .collect(usize::MAX, &mut Budget::default())
            .unwrap();
        assert_eq!(sorted(values_of(collected)), expected, "{grid:?}");
        let mut counting =
            Backtracker::skipping_relabellings(grid).with_max_wrong_guesses(max_wrong_guesses);
        let weights = std::iter::from_fn(|| counting.next_weight(&mut Budget::default()).unwrap());
        assert_eq!(weights.sum::<u128>() as usize, expected.len(), "{grid:?}");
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
            let grid = perturbed(partly_given(shape(boxes), percent_given, seed), seed);
            let expected = naive::solutions(&grid, MOST);
            if expected.len() < MOST {
                assert_solutions(&grid, &expected);
            } else {
                assert_eq!(
                    visit(Backtracker::new(&grid, SolutionOrder::Lexicographic), MOST),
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
            let grid = perturbed(partly_given(shape(boxes), percent_given, seed), seed);
            let expected = visit(
                Backtracker::new(&grid, SolutionOrder::Any).with_max_wrong_guesses(u32::MAX),
                MOST,
            );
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

/// It takes thousands of conflicts, so the clauses are reduced on the way.
#[test]
fn clause_learning_finds_each_solution_once() {
    let grid: Grid = "123456 456... ...... ...... ...... ......".parse().unwrap();
    let mut boards = BoardStack::new(&grid);
    assert!(boards.enter_givens().is_ok());
    let mut solver = CdclSolver::new(grid.rules().topology(), boards.candidates(0));
    let (mut values, mut found) = (boards.values().to_vec(), Vec::new());
    while solver.solve(&mut values, &mut Budget::default()).unwrap() {
        solver.exclude(&values);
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
        Solver::new().count_with_progress(&grid, limit, |total| reports.push(total)),
        Ok(limit)
    );
    assert!(reports.len() > 1 && reports.is_sorted());
}

#[test]
fn empty_and_sparse_grids_of_every_shape_are_solved_at_once() {
    for shape in all_shapes() {
        for percent_given in [0, 5, 20] {
            let grid = partly_given(shape, percent_given, 1);
            let found =
                find(&grid, 1, &mut at_once()).unwrap_or_else(|_| panic!("gave up on {grid:?}"));
            assert_solves(&grid, &found[0]);
        }
    }
}

#[test]
fn the_smallest_16x16_is_the_table_of_exclusive_or() {
    let first = GeneralLister::new(&Grid::empty(shape("4x4")))
        .next(&mut at_once())
        .unwrap()
        .unwrap();
    let value = |cell: Cell| (((cell.row() % 4 * 4 + cell.row() / 4) ^ cell.column()) + 1) as u8;
    assert_eq!(
        first.grid().values(),
        shape("4x4").cells().map(value).collect::<Vec<_>>()
    );
}

#[test]
fn listing_a_sparse_25x25_does_not_thrash() {
    for percent_given in [0, 10] {
        let grid = partly_given(shape("5x5"), percent_given, 2);
        let (mut lister, mut budget) = (GeneralLister::new(&grid), Budget::steps(1_000_000));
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
        assert_eq!(find(&grid, 1, &mut at_once()), Ok(Vec::new()));
        assert_eq!(
            Solver::with_budget(at_once()).count(&grid, u128::MAX),
            Ok(0)
        );
        assert_eq!(GeneralLister::new(&grid).next(&mut at_once()), Ok(None));
    }
}

#[test]
fn a_spent_budget_is_never_taken_for_an_answer() {
    let grid = partly_given(shape("5x5"), 44, 3);
    let full = find(&grid, 2, &mut Budget::default()).unwrap();
    let outcomes = [0, 10, 100, 1000, 10_000, 10_000_000]
        .map(|steps| find(&grid, 2, &mut Budget::steps(steps)));
    assert!(outcomes[0].is_err() && outcomes[5].is_ok());
    assert!(outcomes.into_iter().flatten().all(|found| found == full));
    assert_eq!(
        Solver::with_budget(Budget::steps(100)).count(&grid, 1000),
        Err(GaveUp)
    );
    assert_eq!(
        GeneralLister::new(&grid).next(&mut Budget::steps(10)),
        Err(GaveUp)
    );
}
