//! New puzzles: the rate on one thread, the wait for one 9x9, large grids and variants.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use ninefold_core::generate::VARIANTS;
use ninefold_core::grid::Grid;
use ninefold_core::rules::Variant;
use ninefold_core::solve::Solver;

use crate::bench::{Bench, Race, Run};

/// Each 9x9 level, the puzzles in a run, and the target ratio to a peer that aims at no level.
const LEVELS: [(u8, u64, f64); 6] = [
    (1, 4000, 5.0),
    (2, 2000, 5.0),
    (3, 500, 5.0),
    (4, 500, 5.0),
    (5, 300, 1.0),
    (6, 300, 1.5),
];

/// Peers are slower, so they make fewer.
const MINIMAL_COUNTS: [u64; 2] = [10_000, 2000];
const PEER_COUNT: u64 = 60;

/// CSV has a column for the level, so each puzzle is also rated.
const CSV_TARGET: f64 = 0.35;

/// The side and level of each large row. Its peers are of the kind `generate-SIDE-LEVEL`.
const LARGE: [(usize, u8); 6] = [(16, 1), (16, 2), (16, 3), (16, 4), (25, 1), (25, 2)];
const LARGE_PROCESSES: u64 = 3;

/// A variant, a level, Solo's parameters for puzzles that rate no higher, and the puzzles in a run.
const BESIDE_SOLO: [(&str, u8, &str, u64); 11] = [
    ("diagonal", 1, "3x3xdt", 500),
    ("diagonal", 2, "3x3xdb", 500),
    ("diagonal", 3, "3x3xdi", 200),
    ("diagonal", 4, "3x3xda", 50),
    ("jigsaw", 1, "9jdt", 100),
    ("jigsaw", 2, "9jdb", 100),
    ("jigsaw", 3, "9jdi", 100),
    ("jigsaw", 4, "9jda", 30),
    ("killer", 3, "3x3k", 300),
    ("killer", 4, "3x3kda", 50),
    ("jigsaw,killer", 3, "9jk", 50),
];
const SOLO_TARGET: f64 = 3.0;

/// The seeds that are tried for each variant at each of the first four levels.
const VARIANT_SEEDS: u64 = 25;
/// The most milliseconds for the slowest of them.
const VARIANT_WAIT: f64 = 1000.0;

const COLD_STARTS: usize = 200;
/// The most milliseconds for the median and the 99th percentile.
const INSTANT: [f64; 2] = [50.0, 300.0];

pub fn run(bench: &mut Bench) -> Result<()> {
    let [count, peer_count] = MINIMAL_COUNTS;
    let minimal = race(bench, "Minimal 9x9", "--minimal", count);
    bench.race(
        minimal
            .against(peers(bench, "generate-minimal", peer_count))
            .target(3.0),
    )?;
    minimal_as_csv(bench, count)?;
    for (level, count, target) in LEVELS {
        let race = race(
            bench,
            &format!("9x9, level {level}"),
            &format!("--level {level}"),
            count,
        );
        bench.race(
            race.against(peers(bench, "generate", PEER_COUNT))
                .target(target),
        )?;
    }
    for (side, level) in LARGE {
        large(bench, side, level)?;
    }
    for (variant, level, parameters, count) in BESIDE_SOLO {
        beside_solo(bench, variant, level, parameters, count)?;
    }
    for &variant in VARIANTS {
        variant_wait(bench, variant)?;
    }
    LEVELS
        .iter()
        .try_for_each(|&(level, ..)| cold_start(bench, level))
}

fn generate(bench: &Bench, options: &str, seed: u64) -> Run {
    bench.ninefold(&format!(
        "generate --threads 1 --format line --seed {seed} {options}"
    ))
}

fn peers(bench: &Bench, kind: &str, count: u64) -> Vec<Run> {
    bench
        .peers(kind, &[("count", &count.to_string())])
        .into_iter()
        .map(|peer| peer.doing(count))
        .collect()
}

fn race(bench: &Bench, name: &str, options: &str, count: u64) -> Race<'static> {
    let ours = generate(bench, &format!("{options} --count {count}"), 1);
    Race::new(name, count, "puzzles", ours).agreeing_on(check_puzzles)
}

fn minimal_as_csv(bench: &mut Bench, count: u64) -> Result<()> {
    let options = format!("--minimal --count {count}");
    let csv = bench.ninefold(&format!(
        "generate --threads 1 --format csv --seed 1 {options}"
    ));
    let lines = generate(bench, &options, 1).named("ninefold, as lines");
    let puzzles = |output: &str| {
        let first_fields = output.lines().filter_map(|row| row.split(',').next());
        Ok(Vec::from_iter(first_fields.filter(|&field| field != "puzzle")).join("\n"))
    };
    let race = Race::new("Minimal 9x9 as CSV", count, "puzzles", csv).agreeing_on(puzzles);
    bench.race(race.against([lines]).target(CSV_TARGET))
}

/// One puzzle a process, as a player would ask.
fn large(bench: &mut Bench, side: usize, level: u8) -> Result<()> {
    let options = format!("--size {side} --level {level}");
    let ours = (1..LARGE_PROCESSES).fold(generate(bench, &options, 0), |runs, seed| {
        runs.then(generate(bench, &options, seed))
    });
    let repeated =
        |peer: Run| (1..LARGE_PROCESSES).fold(peer.clone(), |runs, _| runs.then(peer.clone()));
    let peers = bench
        .peers(&format!("generate-{side}-{level}"), &[])
        .into_iter()
        .map(repeated);
    let race = Race::new(
        &format!("One {side}x{side}, level {level}"),
        LARGE_PROCESSES,
        "puzzles",
        ours,
    );
    // Peers write large grids in notations of their own, so only the lines are counted.
    bench.race(
        race.agreeing_on(|output| Ok(output.lines().count().to_string()))
            .against(peers)
            .target(1.0),
    )
}

fn beside_solo(
    bench: &mut Bench,
    variant: &str,
    level: u8,
    parameters: &str,
    count: u64,
) -> Result<()> {
    let options = format!("--variant {variant} --level {level} --count {count}");
    let name = format!("Variant {variant}, level {level}");
    let values = [("count", &*count.to_string()), ("parameters", parameters)];
    let peers = bench.peers("solo", &values);
    let different_lines =
        |output: &str| Ok(HashSet::<_>::from_iter(output.lines()).len().to_string());
    let race = Race::new(&name, count, "puzzles", generate(bench, &options, 1));
    bench.race(
        race.agreeing_on(different_lines)
            .against(peers)
            .target(SOLO_TARGET),
    )
}

/// One puzzle a process, as a player would ask.
fn variant_wait(bench: &mut Bench, variant: Variant) -> Result<()> {
    let name = format!("Variant {variant}, one at levels 1 to 4");
    if !bench.wants(&name) {
        return Ok(());
    }
    let mut seconds = Vec::new();
    for level in 1..=4 {
        let options = format!("--variant {variant} --level {level}");
        for seed in 0..VARIANT_SEEDS {
            seconds.push(generate(bench, &options, seed).time()?);
        }
    }
    let [median, slowest] = milliseconds_at(seconds, [50, 100]);
    bench.figure(
        &name,
        &format!("median {median:.1} ms, slowest {slowest:.1} ms"),
        &format!("{VARIANT_WAIT} ms"),
        slowest < VARIANT_WAIT,
    );
    Ok(())
}

fn milliseconds_at(mut seconds: Vec<f64>, percentiles: [usize; 2]) -> [f64; 2] {
    seconds.sort_by(f64::total_cmp);
    percentiles.map(|percent| seconds[(seconds.len() * percent).div_ceil(100) - 1] * 1e3)
}

fn cold_start(bench: &mut Bench, level: u8) -> Result<()> {
    let name = format!("Cold start, level {level}");
    if !bench.wants(&name) {
        return Ok(());
    }
    let time = |seed| generate(bench, &format!("--level {level}"), seed as u64).time();
    let seconds = (0..COLD_STARTS).map(time).collect::<Result<Vec<f64>>>()?;
    let [median, slow] = milliseconds_at(seconds, [50, 99]);
    bench.figure(
        &name,
        &format!("median {median:.1} ms, 99th percentile {slow:.1} ms"),
        &format!("{} and {} ms", INSTANT[0], INSTANT[1]),
        median < INSTANT[0] && slow < INSTANT[1],
    );
    Ok(())
}

/// Contenders make different puzzles, so each output is checked on its own.
fn check_puzzles(output: &str) -> Result<String> {
    let mut seen = HashSet::new();
    for line in output.lines() {
        ensure!(
            Solver::new().count(&line.parse::<Grid>()?, 2)? == 1,
            "{line} has not exactly one solution"
        );
        ensure!(seen.insert(line), "{line} comes twice");
    }
    ensure!(!seen.is_empty(), "there is no puzzle");
    Ok(String::new())
}
