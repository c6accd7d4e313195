//! Printing against generating, and how it grows.

use std::fs;

use anyhow::{Result, ensure};

use crate::bench::{Bench, Run};

const MEGABYTE: f64 = 1e6;
const SIZE_TARGET: f64 = 3.0;
/// Ten times the puzzles may cost this many times as much, which leaves a little for noise.
const LINEAR_WITHIN: f64 = 11.0;

const SPEED_ROW: &str = "`print --answers`, 1,000 puzzles";
const GROWTH_ROW: &str = "`print --answers`, 10,000 puzzles against 1,000";

pub fn run(bench: &mut Bench) -> Result<()> {
    if !bench.wants(SPEED_ROW) && !bench.wants(GROWTH_ROW) {
        return Ok(());
    }
    let generate = bench.ninefold("generate --level 5 --count 1000 --seed 1 --threads 1");
    let puzzles = generate.output()?.bytes;
    ensure!(
        puzzles.len() == 82_000,
        "generate did not make 1,000 puzzles"
    );
    let small = bench.write("print-1000.txt", &puzzles)?;
    let large = bench.write("print-10000.txt", puzzles.repeat(10))?;
    let pdf = bench.write("print.pdf", "")?;
    // One puzzle a page makes the most pages, and so the slowest run and the largest file.
    let print = bench
        .ninefold("print --answers --per-page 1 --paper a4 --threads 1 --force --output")
        .arg(&pdf);
    let (small, large) = (print.clone().arg(small), print.arg(large));

    let printing = best_time(bench, &small)?;
    if bench.wants(SPEED_ROW) {
        let megabytes = fs::metadata(&pdf)?.len() as f64 / MEGABYTE;
        let generating = best_time(bench, &generate)?;
        bench.figure(
            &format!("{SPEED_ROW}: time"),
            &format!(
                "{printing:.2} s, {:.2} of the {generating:.2} s to generate them",
                printing / generating
            ),
            "less than generating them at level 5",
            printing < generating,
        );
        let target = format!("under {SIZE_TARGET} MB");
        bench.figure(
            &format!("{SPEED_ROW}: size"),
            &format!("{megabytes:.2} MB"),
            &target,
            megabytes < SIZE_TARGET,
        );
    }
    if bench.wants(GROWTH_ROW) {
        let megabytes = |run: &Run| run.peak_memory().map(|bytes| bytes as f64 / MEGABYTE);
        let measures = [
            ("time", "s", printing, best_time(bench, &large)?),
            ("peak memory", "MB", megabytes(&small)?, megabytes(&large)?),
        ];
        for (name, unit, tenth, whole) in measures {
            bench.figure(
                &format!("{GROWTH_ROW}: {name}"),
                &format!(
                    "{:.1}x ({whole:.2} {unit} against {tenth:.2} {unit})",
                    whole / tenth
                ),
                &format!("at most {LINEAR_WITHIN}x"),
                whole <= tenth * LINEAR_WITHIN,
            );
        }
    }
    Ok(())
}

fn best_time(bench: &Bench, run: &Run) -> Result<f64> {
    (0..bench.options.runs).try_fold(f64::INFINITY, |best, _| Ok(best.min(run.time()?)))
}
