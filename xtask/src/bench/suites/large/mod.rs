//! 16x16 and 25x25 grids, against a SAT solver.

mod cnf;
mod instances;

use anyhow::Result;
use ninefold_core::grid::{Grid, Shape};

use super::answers::{as_lines, check_solutions};
use crate::bench::{Bench, Race, Run};
use instances::Givens;

/// The side, the givens and the number of puzzles. A 25x25 is hardest with a little under half given.
const ROWS: [(usize, Givens, u64); 9] = [
    (16, Givens::Percent(30), 20),
    (16, Givens::Percent(40), 20),
    (16, Givens::Minimal, 10),
    (25, Givens::Percent(55), 10),
    (25, Givens::Percent(50), 10),
    (25, Givens::Percent(46), 10),
    (25, Givens::Percent(42), 10),
    (25, Givens::EvenPercent(48), 6),
    (25, Givens::EvenPercent(44), 6),
];

/// Times on hard instances vary widely, so `--full` takes this many times as many.
const FULL_FACTOR: u64 = 5;

/// The exit status by which a SAT solver says that it found a model.
const SATISFIABLE: i32 = 10;

pub fn run(bench: &mut Bench) -> Result<()> {
    for (side, givens, count) in ROWS {
        let count = if bench.options.full {
            count * FULL_FACTOR
        } else {
            count
        };
        let row = format!("`solve --any`, {count} of {side}x{side}, {givens}");
        if bench.wants(&row) {
            let shape = Shape::with_side(side)?;
            let puzzles = (0..count).map(|seed| instances::puzzle(shape, givens, seed));
            race(bench, &row, &puzzles.collect::<Result<Vec<_>>>()?)?;
        }
    }
    Ok(())
}

/// A SAT solver takes one puzzle a process, so ninefold does too.
fn race(bench: &mut Bench, row: &str, puzzles: &[Grid]) -> Result<()> {
    let mut contenders: Vec<Run> = Vec::new();
    for (at, puzzle) in puzzles.iter().enumerate() {
        let line = bench.write(&format!("{at}.txt"), as_lines(std::slice::from_ref(puzzle)))?;
        let formula = bench.write(&format!("{at}.cnf"), cnf::encode(puzzle))?;
        let ours = bench
            .ninefold("solve --any --threads 1 --symbols digits")
            .arg(line);
        let peers = bench
            .peers_on("sat", &formula)
            .into_iter()
            .map(|peer| peer.accepting(&[0, SATISFIABLE]));
        let next = [ours].into_iter().chain(peers);
        contenders = match at {
            0 => next.collect(),
            _ => contenders
                .into_iter()
                .zip(next)
                .map(|(so_far, next)| so_far.then(next))
                .collect(),
        };
    }
    let ours = contenders.remove(0);
    let race = Race::new(row, puzzles.len() as u64, "puzzles", ours)
        .against(contenders)
        .target(1.0);
    bench.race(race.agreeing_on(|output| {
        let answers = if output.contains(cnf::MODEL_FOLLOWS) {
            cnf::decode(puzzles[0].shape(), output)?
        } else {
            output.lines().map(str::parse).collect::<Result<_, _>>()?
        };
        check_solutions(puzzles, &answers).map(|()| String::new())
    }))
}
