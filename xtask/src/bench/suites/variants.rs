//! Proofs that variant puzzles have one solution, against a peer's own time once it is warm.

use std::fs;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::bench::{Bench, Race};

/// Each set, how often ninefold takes it so that starting costs little, and the target ratio.
const SETS: [(&str, usize, f64); 8] = [
    ("killer", 100, 10.0),
    ("jigsaw", 400, 10.0),
    ("diagonal", 400, 10.0),
    ("other-rules", 2, 5.0),
    ("killer-tarek", 2, 4.0),
    ("killer-extreme", 2, 4.0),
    ("thermo-hard", 5, 4.0),
    ("killer-mathimagics", 1, 2.0),
];

pub fn run(bench: &mut Bench) -> Result<()> {
    for (name, copies, target) in SETS {
        if bench.wants(name)
            && let Some(set) = bench.puzzle_set(&format!("{name}.jsonl"))
        {
            let puzzles = fpuzzles_of(&fs::read_to_string(&set)?)
                .with_context(|| format!("cannot read {}", set.display()))?;
            let count = puzzles.len();
            let fpuzzles = bench.write("variants.json", puzzles.concat())?;
            let lines = bench
                .ninefold("convert --format line")
                .arg(fpuzzles)
                .output()?;
            let file = bench.write("variants.txt", lines.bytes.repeat(copies))?;
            let ours = bench.ninefold(&format!(
                "count --limit 2 --threads 1 --budget {}",
                u64::MAX
            ));
            let ours = ours.arg(file).doing((count * copies) as u64);
            let peers = bench.peers_on("variant-count2", &set);
            let race = Race::new(name, count as u64, "puzzles", ours)
                .against(peers.into_iter().map(|peer| peer.timing_itself()))
                .agreeing_on(move |output| Ok(output.split_inclusive('\n').take(count).collect()));
            bench.race(race.target(target))?;
        }
    }
    Ok(())
}

/// One line for each puzzle of a set.
fn fpuzzles_of(set: &str) -> Result<Vec<String>> {
    let fpuzzles = |line| {
        let record: Value = serde_json::from_str(line)?;
        let puzzle = record.get("fpuzzles").context("a line has no `fpuzzles`")?;
        Ok(format!("{puzzle}\n"))
    };
    set.lines().map(fpuzzles).collect()
}
