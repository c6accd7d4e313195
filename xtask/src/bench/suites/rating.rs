//! Ratings of typical puzzles, and exact SE numbers of the hardest, against a peer's SE numbers.

use anyhow::{Result, ensure};
use ninefold_core::grid::Grid;

use super::answers::{as_lines, disguised, read_grids};
use crate::bench::{Bench, Race};

/// A peer takes over a minute for the whole typical set, so a short run takes this many puzzles.
const TYPICAL_SAMPLE: usize = 5000;
const HARDEST_SAMPLE: usize = 50;

/// Each command for typical puzzles, with its target ratio.
const TYPICAL: [(&str, f64); 3] = [
    ("rate --only level", 50.0),
    ("rate --only se", 12.0),
    ("rate", 7.0),
];

pub fn run(bench: &mut Bench) -> Result<()> {
    if let Some(set) = bench.puzzle_set("typical.txt") {
        let mut grids = read_grids(&set)?;
        if !bench.options.full {
            grids.truncate(TYPICAL_SAMPLE);
        }
        let grids = disguised(&grids, 1);
        for (command, target) in TYPICAL {
            let name = format!("`{command}`, typical, disguised");
            race(bench, &name, command, &grids, target)?;
        }
    }
    if let Some(set) = bench.puzzle_set("hardest.txt") {
        let grids = read_grids(&set)?;
        let stride = (grids.len() / HARDEST_SAMPLE).max(1);
        let sample = grids.into_iter().step_by(stride).take(HARDEST_SAMPLE);
        let sample = disguised(&Vec::from_iter(sample), 1);
        let command = format!("rate --only se --budget {}", u64::MAX);
        let name = "`rate --only se`, exact, hardest, disguised";
        race(bench, name, &command, &sample, 1.5)?;
    }
    Ok(())
}

fn race(bench: &mut Bench, name: &str, command: &str, grids: &[Grid], target: f64) -> Result<()> {
    let file = bench.write("rate.txt", as_lines(grids))?;
    // skfr adds the extension itself.
    let stem = file.with_extension("");
    let peers = bench.peers(
        "se",
        &[
            ("file", &file.to_string_lossy()),
            ("stem", &stem.to_string_lossy()),
        ],
    );
    let ours = bench.ninefold(&format!("{command} --threads 1")).arg(&file);
    let race = Race::new(name, grids.len() as u64, "puzzles", ours).agreeing_on(count_answers);
    bench.race(race.against(peers).target(target))
}

/// Fast raters approximate the scale, so only the number of answers must agree.
fn count_answers(output: &str) -> Result<String> {
    ensure!(!output.contains('+'), "an SE number is only a lower bound");
    Ok(output.lines().count().to_string())
}
