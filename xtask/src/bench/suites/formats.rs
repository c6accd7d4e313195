//! What reading other formats costs, against the same puzzles one a line.

use std::fs;

use anyhow::Result;

use crate::bench::{Bench, Race};

/// The easiest set shows the reader most, and it is repeated so that starting a process hardly counts.
const COPIES: usize = 10;
const CSV_TARGET: f64 = 0.5;

type Layout = fn(usize, &str, &str) -> String;

/// Each format's name, header, record from a number, puzzle and solution, and target.
const FORMATS: [(&str, &str, Layout, Option<f64>); 3] = [
    (
        "Kaggle CSV",
        "quizzes,solutions\n",
        |_, puzzle, solution| format!("{},{solution}\n", puzzle.replace('.', "0")),
        Some(CSV_TARGET),
    ),
    (
        "Kaggle CSV with ids",
        "id,puzzle,solution,clues,difficulty\n",
        |id, puzzle, solution| format!("{id},{puzzle},{solution},30,1.5\n"),
        Some(CSV_TARGET),
    ),
    (
        "lines with ratings",
        "",
        |_, puzzle, _| format!("{puzzle} ED=1.5/1.2/1.2\n"),
        None,
    ),
];

pub fn run(bench: &mut Bench) -> Result<()> {
    let Some(set) = bench.puzzle_set("easy.txt") else {
        return Ok(());
    };
    let puzzles = fs::read_to_string(set)?.repeat(COPIES);
    let solve = bench.ninefold("solve --any --threads 1");
    let plain = solve
        .clone()
        .arg(bench.write("plain.txt", &puzzles)?)
        .named("one a line");
    let solutions = String::from_utf8(plain.output()?.bytes)?;
    for (name, header, layout, target) in FORMATS {
        let pairs = puzzles.lines().zip(solutions.lines()).enumerate();
        let records: String = pairs
            .map(|(id, (puzzle, solution))| layout(id, puzzle, solution))
            .collect();
        let file = bench.write("formatted.txt", header.to_owned() + &records)?;
        let row = format!("`solve --any`, easy, as {name}");
        let race = Race::new(
            &row,
            puzzles.lines().count() as u64,
            "puzzles",
            solve.clone().arg(file),
        );
        let race = race.against([plain.clone()]);
        bench.race(match target {
            Some(ratio) => race.target(ratio),
            None => race,
        })?;
    }
    Ok(())
}
