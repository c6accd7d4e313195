//! Minlex forms of typical puzzles.

use anyhow::{Result, ensure};

use super::answers::{as_lines, disguised, read_grids};
use crate::bench::{Bench, Race};

/// The set is taken so often that starting costs little.
const COPIES: usize = 4;

pub fn run(bench: &mut Bench) -> Result<()> {
    let Some(set) = bench.puzzle_set("typical.txt") else {
        return Ok(());
    };
    let grids = read_grids(&set)?;
    let file = bench.write("canon.txt", as_lines(&disguised(&grids, COPIES)))?;
    let ours = bench.ninefold("canon --threads 1").arg(&file);
    let peers = bench.peers_on("minlex", &file);
    let count = (COPIES * grids.len()) as u64;
    let race = Race::new("`canon`, typical, disguised", count, "puzzles", ours);
    bench.race(race.against(peers).agreeing_on(clue_counts).target(1.5))
}

/// A fast peer may miss the smallest form of a few grids, so only the number of clues must agree.
fn clue_counts(output: &str) -> Result<String> {
    let clues = |line: &str| {
        ensure!(line.len() == 81, "{line:?} is not a grid");
        let is_clue = |symbol: &u8| (b'1'..=b'9').contains(symbol);
        Ok(format!("{}\n", line.bytes().filter(is_clue).count()))
    };
    output.lines().map(clues).collect()
}
