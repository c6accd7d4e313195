//! The Sudoku Explainer number of typical puzzles.

use anyhow::Result;

use super::answers::{as_lines, read_grids};
use crate::bench::{Bench, Race};

/// A peer takes over a minute for the whole set, so a short run takes this many puzzles.
const SAMPLE: usize = 5000;

pub fn run(bench: &mut Bench) -> Result<()> {
    let Some(set) = bench.puzzle_set("typical.txt") else {
        return Ok(());
    };
    let mut grids = read_grids(&set)?;
    if !bench.options.full {
        grids.truncate(SAMPLE);
    }
    let file = bench.write("rate.txt", as_lines(&grids))?;
    // skfr adds the extension itself.
    let stem = file.with_extension("");
    let peers = bench.peers(
        "se",
        &[
            ("file", &file.to_string_lossy()),
            ("stem", &stem.to_string_lossy()),
        ],
    );
    let ours = bench.ninefold("rate --only se --threads 1").arg(&file);
    // Fast raters approximate the scale, so only the number of answers must agree.
    let race = Race::new(
        "`rate --only se`, typical",
        grids.len() as u64,
        "puzzles",
        ours,
    )
    .agreeing_on(|output| Ok(output.lines().count().to_string()));
    bench.race(race.against(peers).target(5.0))
}
