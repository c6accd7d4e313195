//! The public solver on 9x9 grids, against the naive one and against known counts.

mod naive;

use ninefold_core::Budget;
use ninefold_core::generate::{Disguise, Request};
use ninefold_core::grid::{Digit, Grid, Shape, Solution};
use ninefold_core::logic::Level;
use ninefold_core::solve::{SolutionList, Solver, Verdict};
use proptest::prelude::*;
use proptest::sample::subsequence;
use proptest::test_runner::RngSeed;

/// Generated, and counted by two independent solvers.
const SPARSE: [(&str, u128); 3] = [
    (
        ".4......1.......3.......5..48......6.1.....4...9..2..5...1.6.....6...12..5.......",
        11_001_072,
    ),
    (
        "23.....849..46.........3..77.....2............6...1.5.6...........5........93....",
        4_386_832,
    ),
    (
        "4.1.9...2.3....9............4....1..2...4..3........2......52..7......9....1....5",
        9_178_806,
    ),
];

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..Default::default()
    }
}

fn values(solution: &Solution) -> Vec<u8> {
    solution.grid().values().to_vec()
}

fn listed(list: SolutionList) -> Vec<Vec<u8>> {
    match list {
        SolutionList::None => Vec::new(),
        SolutionList::Unique(solution) => vec![values(&solution)],
        SolutionList::Several(solutions) => {
            let all: Vec<_> = solutions.map(|next| values(&next.unwrap())).collect();
            assert!(all.len() > 1);
            all
        }
    }
}

prop_compose! {
    /// Some cells of a new solved grid, sometimes with a stray given, sometimes with a digit ruled
    /// out.
    fn grids(clues: std::ops::Range<usize>)(
        seed: u64,
        kept in subsequence(Shape::CLASSIC.cells().collect::<Vec<_>>(), clues),
        twist in 0..6,
        (row, column, digit) in (0..9usize, 0..9usize, 1..=9u8),
    ) -> Grid {
        let shape = Shape::CLASSIC;
        let puzzle = Request::new(shape).level(Level::Beginner).build().unwrap().puzzle(seed, 0).unwrap();
        let solved = puzzle.solution().grid();
        let mut grid = Grid::empty(shape);
        kept.into_iter().for_each(|cell| grid.set(cell, solved.get(cell)));
        let (cell, digit) = (shape.cell(row, column).unwrap(), Digit::new(digit).unwrap());
        match twist {
            0 => grid.set(cell, Some(digit)),
            1 => grid.restrict(cell, shape.digits() - digit.into()),
            _ => {}
        }
        grid
    }
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn batches_and_single_calls_agree_with_the_naive_solver(
        grids in prop::collection::vec(grids(32..60), 0..40),
        limit in prop::sample::select(vec![0, 1, 2, 7, u128::MAX]),
    ) {
        let solver = Solver::new();
        let (any, checks, counts) = (solver.any_each(&grids), solver.check_each(&grids), solver.count_each(&grids, limit));
        let lists = solver.list_each(&grids);
        let arrays = Vec::from_iter(grids.iter().map(|grid| grid.values().try_into().unwrap()));
        let unique = solver.unique_of_values(&arrays).unwrap();
        for (index, (grid, list)) in grids.iter().zip(lists).enumerate() {
            let expected = naive::solutions(grid, usize::MAX);
            // Bare values cannot hold a digit that is ruled out.
            let unrestricted = naive::solutions(&Grid::from_values(Shape::CLASSIC, &arrays[index]).unwrap(), 2);
            prop_assert_eq!(&unique[index][..], if let [only] = &unrestricted[..] { &only[..] } else { &[0; 81] });
            prop_assert_eq!(&listed(list.unwrap()), &expected);
            prop_assert_eq!(counts[index], Ok(limit.min(expected.len() as u128)));
            prop_assert_eq!(counts[index], solver.count(grid, limit));
            prop_assert_eq!(&checks[index], &solver.check(grid));
            for answer in [&any[index], &solver.any(grid)] {
                match answer.as_ref().unwrap() {
                    Some(solution) => prop_assert!(expected.contains(&values(solution))),
                    None => prop_assert!(expected.is_empty()),
                }
            }
            match checks[index].as_ref().unwrap() {
                Verdict::None => prop_assert!(expected.is_empty()),
                Verdict::Unique(puzzle) => prop_assert_eq!(vec![values(puzzle.solution())], expected),
                Verdict::Several(a, b) => {
                    prop_assert!(values(a) < values(b) && expected.contains(&values(a)) && expected.contains(&values(b)));
                }
            }
        }
    }

    #[test]
    fn lists_and_counts_match_the_naive_solver_from_few_solutions_to_many(grid in grids(23..30)) {
        const MOST: usize = 20_000;
        let expected = naive::solutions(&grid, MOST);
        let listed: Vec<_> = Solver::new().solutions(&grid).take(MOST).map(|next| values(&next.unwrap())).collect();
        prop_assert!(listed == expected, "the lists differ");
        let count = Solver::new().count(&grid, u128::MAX).unwrap();
        prop_assert_eq!(count.min(MOST as u128), expected.len() as u128);
    }
}

proptest! {
    // Each case has the naive solver prove dozens of sparse grids, which is slow.
    #![proptest_config(config(if std::env::var_os("NINEFOLD_FULL_SETS").is_some() { 24 } else { 4 }))]

    #[test]
    fn a_puzzle_is_minimal_once_no_clue_can_go(mut grid in grids(70..81), seed: u64) {
        let solver = Solver::new();
        let is_unique = |grid: &Grid| naive::solutions(grid, 2).len() == 1;
        prop_assume!(is_unique(&grid));
        let mut cells: Vec<_> = grid.givens().map(|(cell, _)| cell).collect();
        cells.sort_by_key(|&cell| (Shape::CLASSIC.index_of(cell) as u64).wrapping_mul(seed | 1));
        for cell in cells {
            let mut without = grid.clone();
            without.set(cell, None);
            if is_unique(&without) {
                prop_assert_eq!(solver.is_minimal(&solver.check(&grid).unwrap().unique().unwrap()), Ok(false));
                grid = without;
            }
        }
        prop_assert_eq!(solver.is_minimal(&solver.check(&grid).unwrap().unique().unwrap()), Ok(true));
    }
}

#[test]
fn grids_of_other_sizes_are_listed_from_the_search_that_checks_them() {
    let grids: Vec<Grid> = [
        "1... ..2. .3.. ...4",
        "11.. .... .... ....",
        "..3. .... .... 4...",
    ]
    .map(|text| text.parse().unwrap())
    .into();
    for (grid, list) in grids.iter().zip(Solver::new().list_each(&grids)) {
        assert_eq!(listed(list.unwrap()), naive::solutions(grid, usize::MAX));
    }
}

#[test]
fn threads_that_share_a_count_all_get_its_total() {
    let six = Grid::empty(Shape::with_side(6).unwrap());
    let sparse = SPARSE.map(|(text, count)| (text.parse().unwrap(), count));
    for (grid, total) in sparse.into_iter().chain([(six, 28_200_960)]) {
        for (limit, budget, expected) in [
            (u128::MAX, Budget::UNLIMITED, Some(total)),
            (total - 1, Budget::UNLIMITED, Some(total - 1)),
            (u128::MAX, Budget::steps(20_000), None),
        ] {
            let count = Solver::with_budget(budget).shared_count(&grid, limit);
            let work = || {
                let mut reports = Vec::new();
                let answer = count.work(|so_far| reports.push(so_far));
                assert!(reports.is_sorted() && reports.iter().all(|&so_far| so_far <= total));
                answer.ok()
            };
            let answers = std::thread::scope(|scope| {
                [(); 3]
                    .map(|()| scope.spawn(work))
                    .map(|thread| thread.join().unwrap())
            });
            assert_eq!(answers, [expected; 3], "{grid}");
        }
    }
}

#[test]
fn millions_of_solutions_are_counted_exactly_however_the_grid_is_turned() {
    for (seed, (text, count)) in SPARSE.into_iter().enumerate() {
        let grid: Grid = text.parse().unwrap();
        for grid in [Disguise::new(Shape::CLASSIC, seed as u64).grid(&grid), grid] {
            assert_eq!(Solver::new().count(&grid, u128::MAX), Ok(count));
            assert_eq!(Solver::new().count(&grid, 1_000_000), Ok(1_000_000));
        }
    }
}

#[test]
fn millions_of_solutions_are_listed_once_each_in_order() {
    let (grid, count): (Grid, _) = (SPARSE[1].0.parse().unwrap(), SPARSE[1].1);
    let (mut listed, mut previous) = (0, Grid::empty(Shape::CLASSIC));
    for solution in Solver::new().solutions(&grid) {
        let solved = solution.unwrap().grid().clone();
        assert!(previous.values() < solved.values());
        if listed % 97 == 0 {
            assert!(solved.clash().is_none() && solved.clue_count() == 81);
            assert!(
                grid.givens()
                    .all(|(cell, digit)| solved.get(cell) == Some(digit))
            );
        }
        (listed, previous) = (listed + 1, solved);
    }
    assert_eq!(listed, count);
}

#[test]
fn an_empty_grid_is_listed_in_the_naive_order() {
    let empty = Grid::empty(Shape::CLASSIC);
    let listed: Vec<_> = Solver::new()
        .solutions(&empty)
        .take(200_000)
        .map(|next| values(&next.unwrap()))
        .collect();
    assert!(
        listed == naive::solutions(&empty, 200_000),
        "the lists differ"
    );
}

#[test]
fn a_contradiction_hidden_in_a_nearly_empty_grid_takes_few_steps() {
    // In the last box, 1, 2, 3 and 4 have only three cells between them.
    let mut rows = [[0; 9]; 9];
    rows[6][..4].copy_from_slice(&[1, 2, 0, 3]);
    rows[6][4] = 4;
    for (row, digit) in [(0, 1), (1, 2), (3, 3), (4, 4)] {
        rows[row][6] = digit;
    }
    rows[8][8] = 5;
    let pigeonhole = Grid::from_values(Shape::CLASSIC, rows.as_flattened()).unwrap();
    let solver = Solver::with_budget(Budget::steps(50_000));
    for seed in 0..20 {
        let grid = Disguise::new(Shape::CLASSIC, seed).grid(&pigeonhole);
        assert_eq!(grid.clash(), None);
        assert_eq!(solver.any_each(vec![&grid; 16]), vec![Ok(None); 16]);
        assert_eq!(solver.count(&grid, u128::MAX), Ok(0));
        assert_eq!(solver.solutions(&grid).next(), None);
    }
}

#[test]
fn a_spent_budget_is_never_reported_as_an_answer() {
    let (solver, empty) = (
        Solver::with_budget(Budget::steps(5)),
        Grid::empty(Shape::CLASSIC),
    );
    assert!(
        solver.any(&empty).is_err()
            && solver.check(&empty).is_err()
            && solver.count(&empty, 2).is_err()
    );
    assert!(solver.any_each(vec![&empty; 40]).iter().all(Result::is_err));
    assert!(
        solver
            .count_each(vec![&empty; 40], 2)
            .iter()
            .all(Result::is_err)
    );
    assert!(matches!(
        solver.solutions(&empty).collect::<Vec<_>>()[..],
        [Err(_)]
    ));

    let listed: Vec<_> = Solver::with_budget(Budget::steps(100_000))
        .solutions(&empty)
        .collect();
    assert!(listed.len() > 1000 && listed.last().unwrap().is_err());
}
