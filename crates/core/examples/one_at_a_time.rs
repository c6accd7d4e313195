//! Answers a file of puzzles, one a line, with one call to the library for each.
//!
//! `one_at_a_time any FILE` prints a solution of each, and `one_at_a_time count2 FILE` counts up to 2.

use std::error::Error;
use std::io::{self, BufWriter, Write};
use std::{env, fs};

use ninefold_core::grid::Grid;
use ninefold_core::solve::Solver;

const USAGE: &str = "usage: one_at_a_time any|count2 FILE";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [mode, file] = arguments.as_slice() else {
        return Err(USAGE.into());
    };
    let solver = Solver::new();
    let mut out = BufWriter::new(io::stdout().lock());
    for line in fs::read_to_string(file)?.lines() {
        let grid: Grid = line.parse()?;
        match mode.as_str() {
            "any" => match solver.any(&grid)? {
                Some(solution) => writeln!(out, "{solution}")?,
                None => writeln!(out, "no solution")?,
            },
            "count2" => writeln!(out, "{}", solver.count(&grid, 2)?)?,
            _ => return Err(USAGE.into()),
        }
    }
    Ok(out.flush()?)
}
