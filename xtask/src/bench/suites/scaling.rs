//! How speed grows with threads, and memory with the size of the job.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::bench::{Bench, Run};

const THREAD_TARGET: f64 = 1.8;
const ONE_COUNT_TARGET: f64 = 1.7;
/// Grids that each take a few seconds to count.
const LARGE_COUNTS: [(&str, &str); 2] = [
    (
        "one 9x9 grid",
        ".4..............3.......5..4.........1.....4......2..5...1.......6...12..........",
    ),
    (
        "one 8x8 grid",
        "..8...4..1..3.....2....7...................1...8.....56..6...4..",
    ),
];
/// Where two processes miss the target too, threads must reach this share of their gain.
const SHARE_OF_PROCESSES: f64 = 0.95;

const MEGABYTE: f64 = 1e6;
const MEMORY_TARGET: f64 = 64.0;
/// Memory is flat when ten times the work takes at most this many more megabytes.
const FLAT_WITHIN: f64 = 4.0;

pub fn threads(bench: &mut Bench) -> Result<()> {
    for (set, puzzles) in [("typical", 500_000), ("hardest", 25_000)] {
        let row = format!("Two threads against one, `solve --any`, {set}");
        if !bench.wants(&row) {
            continue;
        }
        let Some(path) = bench.puzzle_set(&format!("{set}.txt")) else {
            continue;
        };
        let file = repeated(bench, &path, puzzles)?;
        threads_row(bench, &row, "solve --any", &file, THREAD_TARGET)?;
    }
    for (name, grid) in LARGE_COUNTS {
        let row = format!("Two threads against one, `count`, {name}");
        if bench.wants(&row) {
            let file = bench.write("count.txt", format!("{grid}\n"))?;
            threads_row(bench, &row, "count", &file, ONE_COUNT_TARGET)?;
        }
    }
    Ok(())
}

fn threads_row(
    bench: &mut Bench,
    row: &str,
    command: &str,
    file: &Path,
    target: f64,
) -> Result<()> {
    let [one, two] = [1, 2].map(|n| {
        bench
            .ninefold(&format!("{command} --threads {n}"))
            .arg(file)
    });
    ensure!(
        one.output()?.bytes == two.output()?.bytes,
        "two threads change the answers in the row \"{row}\""
    );
    let runs = [one.clone(), two, one.side_by_side(2)];
    let mut best = [f64::INFINITY; 3];
    for _ in 0..bench.options.runs {
        for (run, best) in runs.iter().zip(&mut best) {
            *best = best.min(run.time()?);
        }
    }
    let (threads, processes) = (best[0] / best[1], 2.0 * best[0] / best[2]);
    bench.figure(
        row,
        &format!("{threads:.2}x (two processes: {processes:.2}x)"),
        &format!("{target}x, or as two processes"),
        threads >= target.min(processes * SHARE_OF_PROCESSES),
    );
    Ok(())
}

pub fn memory(bench: &mut Bench) -> Result<()> {
    if let Some(path) = bench.puzzle_set("easy.txt") {
        memory_row(bench, "`solve`", 10, "puzzles", |bench, puzzles| {
            Ok(bench
                .ninefold("solve")
                .stdin(&repeated(bench, &path, puzzles)?))
        })?;
    }
    let empty = bench.write("empty.txt", ".".repeat(81) + "\n")?;
    memory_row(
        bench,
        "`solve --all`",
        100,
        "solutions",
        |bench, solutions| {
            Ok(bench
                .ninefold(&format!("solve --all --limit {solutions}"))
                .arg(&empty))
        },
    )
}

/// Measures a job of so many million items, and a tenth of it.
fn memory_row(
    bench: &mut Bench,
    command: &str,
    millions: usize,
    unit: &str,
    job: impl Fn(&Bench, usize) -> Result<Run>,
) -> Result<()> {
    let row = format!("Peak memory, {command}, {millions} million {unit}");
    if bench.wants(&row) {
        let megabytes =
            |items| Ok::<_, anyhow::Error>(job(bench, items)?.peak_memory()? as f64 / MEGABYTE);
        let (tenth, whole) = (
            megabytes(millions * 100_000)?,
            megabytes(millions * 1_000_000)?,
        );
        bench.figure(
            &row,
            &format!("{whole:.1} MB (a tenth as many: {tenth:.1} MB)"),
            &format!("under {MEMORY_TARGET} MB, and flat"),
            whole < MEMORY_TARGET && whole <= tenth + FLAT_WITHIN,
        );
    }
    Ok(())
}

/// A file of this many puzzles, going round a set as often as it takes.
fn repeated(bench: &Bench, set: &Path, puzzles: usize) -> Result<PathBuf> {
    let text = fs::read_to_string(set)?;
    let lines: Vec<String> = text.lines().map(|line| format!("{line}\n")).collect();
    ensure!(!lines.is_empty(), "{} holds no puzzle", set.display());
    let path = bench.write("repeated.txt", lines[..puzzles % lines.len()].concat())?;
    let mut file = File::options().append(true).open(&path)?;
    let whole = lines.concat();
    for _ in 0..puzzles / lines.len() {
        file.write_all(whole.as_bytes())?;
    }
    Ok(path)
}
