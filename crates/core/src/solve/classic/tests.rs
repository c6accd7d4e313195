//! Each back end and each way of counting or listing, on its own, against the naive solver.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::back_end::BackEnd;
use super::bands::{Band, CountingJoin, OrderedJoin};
use super::job::Job;
use super::lanes;
use super::packed_board::{PackedBoard, Values};
use super::queue::JobLimits;
use super::single::{self, SearchEnd};
use crate::generate::{Random, full_grid};
use crate::grid::{Digit, Grid, Shape};
use crate::rules::Rules;
use crate::{Budget, naive};

const SOLVED: &str =
    "123456789456789123789123456214365897365897214897214365531642978642978531978531642";

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Every back end that this CPU can run.
fn back_ends() -> Vec<BackEnd> {
    [512, 256, 128].map(BackEnd::best_within).into()
}

/// Some cells of a new solved grid. One grid in four also gets a random given, which often spoils
/// it.
fn random_grid(random: &mut Random, clues: usize) -> Grid {
    let shape = Shape::CLASSIC;
    let mut grid = full_grid(&Rules::classic(shape), random);
    for &cell in &random.permutation(81)[clues..] {
        grid.set(shape.cell_at(cell), None);
    }
    if random.below(4) == 0 {
        grid.set(
            shape.cell_at(random.below(81)),
            Some(Digit::from_index(random.below(9))),
        );
    }
    grid
}

fn search_alone(back_end: BackEnd, grid: &Grid) -> Vec<Vec<u8>> {
    let (mut found, mut guesses) = (Vec::new(), u64::MAX);
    let end = single::search(
        back_end,
        &PackedBoard::of(grid),
        &mut guesses,
        &mut |values| {
            found.push(values.to_vec());
            ControlFlow::Continue(())
        },
    );
    assert_eq!(end, SearchEnd::Exhausted);
    found
}

fn jobs_of(grids: &[Grid]) -> Vec<Job<'_>> {
    grids
        .iter()
        .map(|grid| Job::new(grid.unrestricted_9x9_values().unwrap()))
        .collect()
}

proptest! {
    #![proptest_config(config(4))]

    /// The widest back end has 32 lanes.
    #[test]
    fn every_back_end_finds_the_naive_solutions_at_every_batch_length(seed: u64) {
        let mut random = Random::new(seed);
        let grids: Vec<Grid> = (0..70).map(|index| random_grid(&mut random, 32 + index % 14 * 3)).collect();
        let expected: Vec<_> = grids.iter().map(|grid| search_alone(BackEnd::best(), grid)).collect();
        for (grid, found) in grids.iter().zip(&expected) {
            let mut sorted = found.clone();
            sorted.sort();
            prop_assert_eq!(sorted, naive::solutions(grid, usize::MAX));
        }
        for back_end in back_ends() {
            for (grid, found) in grids.iter().zip(&expected) {
                prop_assert_eq!(&search_alone(back_end, grid), found);
            }
            for (length, limit) in (0..=grids.len()).zip([1, 2, u32::MAX].into_iter().cycle()) {
                let mut found = vec![Vec::new(); length];
                let mut keep = |job: usize, values: &Values| found[job].push(values.to_vec());
                let limits = JobLimits { solutions: limit, guesses: u64::MAX };
                let results = lanes::search_each(back_end, &jobs_of(&grids[..length]), limits, Some(&mut keep));
                for ((found, result), expected) in found.iter().zip(results).zip(&expected) {
                    let distinct: BTreeSet<_> = found.iter().collect();
                    prop_assert!(distinct.iter().all(|found| expected.contains(found)));
                    prop_assert_eq!(distinct.len(), expected.len().min(limit as usize));
                    prop_assert_eq!([result.solutions as usize; 2], [found.len(), distinct.len()]);
                    prop_assert!(!result.out_of_guesses);
                }
            }
        }
    }
}

/// Deep searches go back past many guesses, and each must bring the forbidden digit's absence back.
#[test]
fn every_back_end_counts_deep_searches_with_a_forbidden_digit() {
    let mut random = Random::new(9);
    let grids: Vec<Grid> = (0..80).map(|_| random_grid(&mut random, 29)).collect();
    let (mut jobs, mut expected) = (Vec::new(), Vec::new());
    for (grid, job) in grids.iter().zip(jobs_of(&grids)) {
        let (cell, digit) = grid.givens().nth(random.below(29)).unwrap();
        let mut without = grid.clone();
        without.set(cell, None);
        without.restrict(cell, Shape::CLASSIC.digits() - digit.into());
        jobs.push(job.forbidding(Shape::CLASSIC.index_of(cell), digit));
        expected.push(naive::solutions(&without, usize::MAX).len() as u32);
    }
    assert!(expected.iter().filter(|&&count| count > 100).count() > 20);
    let limits = JobLimits {
        solutions: u32::MAX,
        guesses: u64::MAX,
    };
    for back_end in back_ends() {
        let results = lanes::search_each(back_end, &jobs, limits, None);
        let counts: Vec<_> = results.iter().map(|result| result.solutions).collect();
        assert_eq!(counts, expected, "{back_end:?}");
    }
}

/// What a join counts, or `None` if the bands are too large for one.
fn count_by_join(bands: &[Band; 3]) -> Option<u128> {
    let join = CountingJoin::new(bands, &mut Budget::default()).unwrap()?;
    let count = |slice| join.count(slice, u128::MAX, &mut Budget::default());
    Some(join.slices().map(|slice| count(slice).unwrap()).sum())
}

/// All that a join lists, or `None` if the bands are too large for one.
fn list_by_join(bands: &[Band; 3]) -> Option<Vec<Vec<u8>>> {
    if !OrderedJoin::fits(bands) {
        return None;
    }
    let mut join = OrderedJoin::new(bands, &mut Budget::default()).unwrap()?;
    let mut listed = Vec::new();
    loop {
        let mut run = Vec::new();
        join.extend(&mut run, &mut Budget::default()).unwrap();
        if run.is_empty() {
            return Some(listed);
        }
        listed.extend(run.into_iter().map(Vec::from));
    }
}

#[test]
fn joining_bands_counts_and_lists_the_naive_solutions() {
    // A join may decline a grid, so the test counts those with several solutions that it took.
    let (mut counted, mut listed) = (0, 0);
    for seed in 0..75 {
        let grid = random_grid(&mut Random::new(seed), 25 + seed as usize % 15);
        let expected = naive::solutions(&grid, usize::MAX);
        // Sweeping is left out, so that the join alone must keep the rules.
        let candidates = |cell| grid.candidates(Shape::CLASSIC.cell_at(cell)).bits() as u16;
        let bands = Band::all_of(&PackedBoard::from_fn(candidates));
        if let Some(count) = count_by_join(&bands) {
            assert_eq!(count, expected.len() as u128, "{grid:?}");
            counted += usize::from(count > 1);
        }
        if let Some(solutions) = list_by_join(&bands) {
            assert_eq!(solutions, expected, "{grid:?}");
            listed += usize::from(solutions.len() > 1);
        }
    }
    assert!(
        counted >= 45 && listed >= 45,
        "only {counted} grids were counted and {listed} listed"
    );
}

#[test]
fn one_part_stands_for_all_the_digits_that_no_clue_names() {
    let shape = Shape::CLASSIC;
    let count = |grid: &Grid| naive::solutions(grid, usize::MAX).len() as u128;
    let solved = full_grid(&Rules::classic(shape), &mut Random::new(9));
    let mut grid = solved.clone();
    for (cell, digit) in solved.givens() {
        if matches!(digit.get(), 2 | 5 | 6) || cell.row() < 2 {
            grid.set(cell, None);
        }
    }
    let board = single::settle(BackEnd::best(), &PackedBoard::of(&grid)).unwrap();
    let mut largest_weight = 0;
    for cell in (0..81).filter(|&cell| board.is_open(cell)) {
        let parts = board.clone().split_up_to_relabelling(cell);
        let counts = parts
            .each_ref()
            .map(|(part, weight)| weight * count(&part.to_grid()));
        assert_eq!(counts[0] + counts[1], count(&grid), "cell {cell}");
        largest_weight = largest_weight.max(parts[0].1);
    }
    assert_eq!(largest_weight, 3);
}

#[test]
fn an_empty_band_has_the_fills_that_combinatorics_gives() {
    // 9! ways to fill a box, 56 to split the other two into rows, and 6 to order each of their
    // triads.
    let [top, ..] = Band::all_of(&PackedBoard::of(&Grid::empty(Shape::CLASSIC)));
    assert_eq!(top.fill_count(), 948_109_639_680);
}

#[test]
fn a_lane_that_runs_out_of_guesses_says_so() {
    let pair = [Grid::empty(Shape::CLASSIC), SOLVED.parse().unwrap()];
    // One pair is left to the search for a single grid, and many stay in their lanes.
    for (back_end, pairs) in back_ends()
        .into_iter()
        .flat_map(|back_end| [(back_end, 1), (back_end, 64)])
    {
        let jobs = jobs_of(&pair).repeat(pairs);
        let results = lanes::search_each(
            back_end,
            &jobs,
            JobLimits {
                solutions: 1,
                guesses: 3,
            },
            None,
        );
        let outcomes: Vec<_> = results
            .iter()
            .map(|result| (result.solutions, result.out_of_guesses))
            .collect();
        assert_eq!(outcomes, [(0, true), (1, false)].repeat(pairs));
    }
}
