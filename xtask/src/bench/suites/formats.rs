//! What reading other formats costs, against the same puzzles one a line.

use std::fs;

use anyhow::Result;

use crate::bench::{Bench, Race};

/// The easiest set shows the reader most, and it is repeated so that starting a process hardly counts.
const COPIES: usize = 10;
const CSV_TARGET: f64 = 0.5;
const BOXED_TARGET: f64 = 1.0 / 8.0;
const JSON_LINES_TARGET: f64 = 1.0 / 6.0;

/// The most memory for a document, as a multiple of its size.
const MEMORY_TARGET: f64 = 3.0;
const DOCUMENT_BYTES: usize = 48 << 20;

type Layout = fn(usize, &str, &str) -> String;

/// Each format's name, header, record from a number, puzzle and solution, and target.
const FORMATS: [(&str, &str, Layout, Option<f64>); 7] = [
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
    (
        "boxed grids",
        "",
        |_, puzzle, _| drawn(puzzle, ["", "------+-------+------\n"], ["", ""]),
        Some(BOXED_TARGET),
    ),
    (
        "framed grids",
        "",
        |_, puzzle, _| drawn(puzzle, ["+-------+-------+-------+\n"; 2], ["| ", " |"]),
        Some(BOXED_TARGET),
    ),
    (
        "JSON Lines",
        "",
        |id, puzzle, solution| {
            format!("{{\"id\":{id},\"puzzle\":\"{puzzle}\",\"solution\":\"{solution}\"}}\n")
        },
        Some(JSON_LINES_TARGET),
    ),
    (
        "JSON Lines with rows",
        "",
        |_, puzzle, _| format!("{{\"puzzle\":{}}}\n", nested(puzzle)),
        Some(JSON_LINES_TARGET),
    ),
];

type Element = fn(&str) -> String;

/// Each document's name, then its opening, separator and closing, and its element for a puzzle.
const DOCUMENTS: [(&str, [&str; 3], Element); 4] = [
    ("JSON strings", ["[", ",", "]"], |puzzle| {
        format!("\"{puzzle}\"")
    }),
    (
        "JSON rows",
        ["{\"puzzles\": [\n", ",\n", "\n]}"],
        |puzzle| format!("{{\"grid\":{}}}", nested(puzzle)),
    ),
    (
        "OpenSudoku XML",
        ["<opensudoku>", "", "</opensudoku>"],
        |puzzle| format!("<game data=\"{}\"/>", puzzle.replace('.', "0")),
    ),
    (
        "other XML",
        ["<?xml version=\"1.0\"?>\n<puzzles>\n", "\n", "\n</puzzles>"],
        |puzzle| format!("<puzzle>{puzzle}</puzzle>"),
    ),
];

/// The puzzle in groups of this length, with `between` between the cells of each.
fn groups(puzzle: &str, length: usize, between: &str) -> Vec<String> {
    let cells: Vec<String> = puzzle.chars().map(String::from).collect();
    cells
        .chunks(length)
        .map(|group| group.join(between))
        .collect()
}

fn drawn(puzzle: &str, [outer_rule, inner_rule]: [&str; 2], [left, right]: [&str; 2]) -> String {
    let row = |stacks: &[String]| format!("{left}{}{right}\n", stacks.join(" | "));
    let rows: Vec<String> = groups(puzzle, 3, " ").chunks(3).map(row).collect();
    let bands: Vec<String> = rows.chunks(3).map(<[String]>::concat).collect();
    format!("{outer_rule}{}{outer_rule}\n", bands.join(inner_rule))
}

fn nested(puzzle: &str) -> String {
    format!(
        "[[{}]]",
        groups(&puzzle.replace('.', "0"), 9, ",").join("],[")
    )
}

fn measure_documents(bench: &mut Bench, puzzles: &str) -> Result<()> {
    for (name, [opening, separator, closing], element) in DOCUMENTS {
        let row = format!(
            "Peak memory, `convert`, {} MiB of {name}",
            DOCUMENT_BYTES >> 20
        );
        if !bench.wants(&row) {
            continue;
        }
        let elements = puzzles.lines().map(element).cycle();
        let length = elements.clone().next().unwrap_or_default().len() + separator.len();
        let elements: Vec<String> = elements.take(DOCUMENT_BYTES / length).collect();
        let text = format!("{opening}{}{closing}\n", elements.join(separator));
        let convert = bench
            .ninefold("convert --format line")
            .arg(bench.write("document.txt", &text)?);
        let ratio = convert.peak_memory()? as f64 / text.len() as f64;
        let target = format!("under {MEMORY_TARGET} times");
        bench.figure(
            &row,
            &format!("{ratio:.1} times its size"),
            &target,
            ratio < MEMORY_TARGET,
        );
    }
    Ok(())
}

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
    measure_documents(bench, &puzzles)
}
