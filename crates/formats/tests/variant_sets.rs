//! The large sets of variant puzzles, with the counts and solutions that other solvers found.

use std::collections::HashMap;
use std::path::PathBuf;
use std::{env, fs};

use ninefold_core::Budget;
use ninefold_core::solve::Solver;
use ninefold_formats::{ReadOptions, Reader};
use serde_json::Value;

/// All the puzzles are read. Of each set, one in so many is solved, unless `NINEFOLD_FULL_SETS` is set.
const SAMPLE_INTERVAL: usize = 4;

/// Its puzzles take a second each, so only one of them is solved.
const SLOW_SET: &str = "killer-mathimagics";

/// Far more than any puzzle needs, so that a slow search fails and does not hang.
const BUDGET: Budget = Budget::steps(20_000_000);

/// The sets' names for the rules that are refused, which the refusals hold too.
const UNSUPPORTED: [&str; 10] = [
    "sandwich",
    "quadruple",
    "between",
    "zipper",
    "modular",
    "entropic",
    "x-sum",
    "skyscraper",
    "min-max",
    "clone",
];

#[test]
#[ignore = "needs the sets of variants in NINEFOLD_TEST_DATA"]
fn each_puzzle_gets_its_count_and_first_solution_or_is_refused_by_name() {
    let folder = PathBuf::from(env::var_os("NINEFOLD_TEST_DATA").expect("set NINEFOLD_TEST_DATA"));
    let sets = ["generated", "public"]
        .map(|name| fs::read_to_string(folder.join(format!("variants/{name}.jsonl"))).unwrap());
    let is_sampled = env::var_os("NINEFOLD_FULL_SETS").is_none();
    let (mut solved, mut refused, mut places) = (0, 0, HashMap::<String, usize>::new());
    for line in sets.iter().flat_map(|set| set.lines()) {
        let entry: Value = serde_json::from_str(line).unwrap();
        let (name, text) = (&entry["name"], entry["fpuzzles"].to_string());
        let read = Reader::of_text(&text, &ReadOptions::default()).only_record();
        let has_rule = |rule: &&str| entry["rules"].as_array().unwrap().contains(&(*rule).into());
        let unsupported: Vec<&str> = UNSUPPORTED.into_iter().filter(has_rule).collect();
        if !unsupported.is_empty() {
            let cause = read.expect_err(&text).cause();
            assert!(
                unsupported.iter().any(|rule| cause.contains(rule)),
                "{name}: {cause}"
            );
            refused += 1;
            continue;
        }
        let grid = read
            .unwrap_or_else(|error| panic!("{name}: {error}"))
            .into_grid();
        let set = entry["set"].as_str().unwrap();
        let place = places.entry(set.to_owned()).and_modify(|place| *place += 1);
        let place = *place.or_default();
        if set == SLOW_SET && place > 0 || is_sampled && !place.is_multiple_of(SAMPLE_INTERVAL) {
            continue;
        }
        let count = Solver::with_budget(BUDGET).count(&grid, u128::MAX).unwrap();
        assert_eq!(
            Some(count),
            entry["count"].as_u64().map(u128::from),
            "{name}"
        );
        let first = Solver::with_budget(BUDGET)
            .solutions(&grid)
            .next()
            .map(|solution| solution.unwrap().to_string());
        assert_eq!(
            first,
            entry["solution"].as_str().map(str::to_uppercase),
            "{name}"
        );
        solved += 1;
    }
    assert!(
        solved > 500 / SAMPLE_INTERVAL && refused > 100,
        "{solved} solved, {refused} refused"
    );
}
