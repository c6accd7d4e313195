//! Checks against Sudoku Explainer's own output: a puzzle, its number and each step's rating, parted by tabs.

use std::path::Path;

use super::*;
use crate::grid::{Digit, DigitSet, Grid};
use crate::solve::Solver;

const FIXTURE: &str = include_str!("../../../tests/data/se-paths.tsv");

struct Rated {
    puzzle: Puzzle,
    tenths: u8,
    steps: Vec<u8>,
}

fn puzzle(grid: &Grid) -> Puzzle {
    Solver::new().check(grid).unwrap().unique().unwrap()
}

/// Reads 81 cells, or 9 candidates for each cell, where a lone candidate is a given.
fn grid(text: &str) -> Grid {
    if text.len() == 81 {
        return text.parse().unwrap();
    }
    let mut grid: Grid = ".".repeat(81).parse().unwrap();
    for (cell, marks) in grid.shape().cells().zip(text.as_bytes().chunks(9)) {
        let digits: DigitSet = marks
            .iter()
            .filter_map(|mark| Digit::new(mark.wrapping_sub(b'0')))
            .collect();
        grid.restrict(cell, digits);
        grid.set(cell, digits.iter().next().filter(|_| digits.len() == 1));
    }
    grid
}

fn parse(table: &str) -> Vec<Rated> {
    let tenths = |rating: &str| rating.replace('.', "").parse().unwrap();
    let records = table.lines().filter(|line| !line.starts_with(['#', 'p']));
    let parse_record = |line: &str| {
        let fields: Vec<_> = line.split('\t').collect();
        let steps = fields
            .get(2)
            .map_or(Vec::new(), |steps| steps.split(' ').map(tenths).collect());
        Rated {
            puzzle: puzzle(&grid(fields[0])),
            tenths: tenths(fields[1]),
            steps,
        }
    };
    records.map(parse_record).collect()
}

fn shared(name: &str) -> Option<String> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../../../shared")
        .join(name);
    std::fs::read_to_string(path)
        .inspect_err(|_| println!("skipped: ../shared/{name} is absent"))
        .ok()
}

/// The rating of each step, which is checked against the solution.
fn step_ratings(puzzle: &Puzzle) -> Vec<u8> {
    let solution = puzzle.solution().grid().values();
    let mut walk = Walk::new(Board::of(puzzle), Budget::UNLIMITED);
    let mut ratings = Vec::new();
    while !walk.board.is_solved() {
        let step = walk.next_move().unwrap();
        step.effect.apply(&mut walk.board);
        for (cell, digit) in solution
            .iter()
            .map(|&value| usize::from(value) - 1)
            .enumerate()
        {
            assert!(
                walk.board.has(cell, digit) || walk.board.digit(cell) == Some(digit),
                "{puzzle}: {step:?}"
            );
        }
        ratings.push(step.tenths);
    }
    ratings
}

fn assert_same_paths(table: &str) {
    let records = parse(table);
    let (mut wrong_paths, mut wrong_numbers) = (0, 0);
    for Rated {
        puzzle,
        tenths,
        steps,
    } in &records
    {
        let ours = step_ratings(puzzle);
        if let Some(step) =
            (0..ours.len().max(steps.len())).find(|&step| ours.get(step) != steps.get(step))
        {
            println!(
                "{puzzle}: step {step} rates {:?}, not {:?}",
                ours.get(step),
                steps.get(step)
            );
            wrong_paths += 1;
        }
        let rating = se_rating(puzzle, Budget::UNLIMITED).unwrap();
        wrong_numbers += usize::from(
            rating
                != SeRating {
                    tenths: *tenths,
                    is_lower_bound: false,
                },
        );
    }
    assert!(!records.is_empty());
    assert_eq!(
        (wrong_paths, wrong_numbers),
        (0, 0),
        "paths and numbers that differ, of {}",
        records.len()
    );
}

#[test]
fn every_step_rates_as_in_the_original() {
    assert_same_paths(FIXTURE);
}

#[test]
fn every_step_of_the_large_set_rates_as_in_the_original() {
    if let Some(table) = shared("logic/se-rated.tsv") {
        assert_same_paths(&table);
    }
}

#[test]
#[ignore = "needs a table of the original's output, named by SE_PATHS"]
fn every_step_of_a_given_table_rates_as_in_the_original() {
    let path = std::env::var("SE_PATHS").expect("SE_PATHS names a file");
    assert_same_paths(&std::fs::read_to_string(path).unwrap());
}

#[test]
#[ignore = "slow"]
fn the_default_budget_rates_the_hard_set_exactly() {
    for Rated { puzzle, tenths, .. } in
        parse(&shared("logic/se-rated-top1465.tsv").unwrap_or_default())
    {
        let expected = SeRating {
            tenths,
            is_lower_bound: false,
        };
        assert_eq!(
            se_rating(&puzzle, SeRating::DEFAULT_BUDGET),
            Some(expected),
            "{puzzle}"
        );
    }
}

#[test]
fn a_small_budget_gives_a_lower_bound_and_says_so() {
    for Rated {
        puzzle,
        tenths,
        steps,
    } in parse(FIXTURE)
        .into_iter()
        .filter(|rated| rated.tenths <= 90)
    {
        let with_none = se_rating(&puzzle, Budget::steps(0)).unwrap();
        // Triplet exclusion, which is free, rates 7.5 as the shortest forcing chain does.
        if tenths < 75 || steps.iter().any(|&step| step >= 80) {
            assert_eq!(with_none.is_lower_bound(), tenths >= 75, "{puzzle}");
        }
        let mut previous = with_none.tenths;
        for budget in [10, 300, 1000, 10_000] {
            let rating = se_rating(&puzzle, Budget::steps(budget)).unwrap();
            assert!((previous..=tenths).contains(&rating.tenths), "{puzzle}");
            assert!(
                rating.is_lower_bound() || rating.tenths == tenths,
                "{puzzle}"
            );
            previous = rating.tenths;
        }
    }
}

#[test]
fn other_sizes_have_no_number() {
    assert_eq!(
        se_rating(
            &puzzle(&"1... ..2. .3.. ...4".parse().unwrap()),
            Budget::UNLIMITED
        ),
        None
    );
}

#[test]
fn a_full_grid_rates_zero() {
    let solution = parse(FIXTURE)[0].puzzle.solution().to_string();
    let rating = se_rating(&puzzle(&solution.parse().unwrap()), Budget::steps(0)).unwrap();
    assert_eq!(rating.to_string(), "0.0");
}

#[test]
fn a_lower_bound_displays_with_a_plus() {
    let rating = SeRating {
        tenths: 105,
        is_lower_bound: true,
    };
    assert_eq!(
        (format!("{rating:>6}").as_str(), rating.value()),
        (" 10.5+", 10.5)
    );
}
