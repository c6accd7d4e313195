//! Counting and listing every solution of 9x9 grids.

use anyhow::Result;
use ninefold_core::grid::Grid;
use ninefold_core::solve::Solver;

use super::answers::{as_lines, read_grids};
use crate::bench::{Bench, Race};

/// A row-by-row backtracker takes seconds for each 17-clue puzzle, so all get just this many.
const SEVENTEEN_CLUE_SAMPLE: usize = 3;

/// The lines of output that are compared, which are well within what a run keeps.
const COMPARED_LINES: usize = 1_000_000;

/// The first cells of grids that have no clue below their first band.
const ONE_BAND: [(&str, &str); 3] = [
    ("no clue", ""),
    ("six clues", "1...2......3...4...2.....5"),
    ("a full band", "123456789456789123789123456"),
];
const ONE_BAND_SECONDS: f64 = 60.0;
const ONE_BAND_MEGABYTES: f64 = 256.0;

pub fn counting(bench: &mut Bench) -> Result<()> {
    for (name, cells) in ONE_BAND {
        let row = format!("`count`, {name}");
        if bench.wants(&row) {
            let file = bench.write("band.txt", format!("{cells:.<81}\n"))?;
            let run = bench.ninefold("count --threads 1").arg(&file);
            let (seconds, megabytes) = (run.time()?, run.peak_memory()? as f64 / 1e6);
            bench.figure(
                &row,
                &format!("{seconds:.2} s and {megabytes:.0} MB"),
                &format!("under {ONE_BAND_SECONDS} s and {ONE_BAND_MEGABYTES} MB"),
                seconds < ONE_BAND_SECONDS && megabytes < ONE_BAND_MEGABYTES,
            );
        }
    }
    let Some(file) = bench.puzzle_set("sparse.txt") else {
        return Ok(());
    };
    let ours = bench.ninefold("count --threads 1").arg(&file);
    let race = Race::new(
        "`count`, sparse",
        read_grids(&file)?.len() as u64,
        "puzzles",
        ours,
    );
    bench.race(race.against(bench.peers_on("count", &file)).target(10.0))
}

pub fn judge(bench: &mut Bench) -> Result<()> {
    if let Some(file) = bench.puzzle_set("sparse.txt") {
        race_judge(bench, "`judge`, sparse", &read_grids(&file)?, 6.0)?;
    }
    if let Some(file) = bench.puzzle_set("17-clue.txt") {
        let grids = read_grids(&file)?;
        let stride = grids.len().div_ceil(SEVENTEEN_CLUE_SAMPLE + 1);
        // A sorted set starts with its emptiest top rows, which are far from typical for a backtracker.
        let sample: Vec<Grid> = grids.into_iter().step_by(stride).skip(1).collect();
        race_judge(
            bench,
            &format!("`judge`, {} of 17-clue", sample.len()),
            &sample,
            1000.0,
        )?;
    }
    Ok(())
}

fn race_judge(bench: &mut Bench, row: &str, grids: &[Grid], target: f64) -> Result<()> {
    if !bench.wants(row) {
        return Ok(());
    }
    let solutions: u128 = grids
        .iter()
        .map(|grid| Solver::new().count(grid, u128::MAX))
        .sum::<Result<_, _>>()?;
    let boxed: String = grids.iter().map(judge_layout).collect();
    let input = bench.write("judge.in", format!("{}\n{boxed}", grids.len()))?;
    let lines = bench.write("judge.txt", as_lines(grids))?;
    let ours = bench.ninefold("judge --threads 1").stdin(&input);
    let race = Race::new(row, solutions.try_into()?, "solutions", ours).agreeing_on(|output| {
        let grid_lines = output.lines().filter(|line| !line.starts_with('*'));
        Ok(grid_lines
            .take(COMPARED_LINES)
            .collect::<Vec<_>>()
            .join("\n"))
    });
    bench.race(race.against(bench.peers_on("list", &lines)).target(target))
}

fn judge_layout(grid: &Grid) -> String {
    let triad = |cells: &[u8]| format!("{} {} {}", cells[0], cells[1], cells[2]);
    let row = |cells: &[u8]| cells.chunks(3).map(triad).collect::<Vec<_>>().join(" | ") + "\n";
    let bands: Vec<String> = grid
        .values()
        .chunks(27)
        .map(|band| band.chunks(9).map(row).collect())
        .collect();
    format!("\n{}", bands.join("------+-------+------\n"))
}
