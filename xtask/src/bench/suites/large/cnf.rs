//! The standard "extended" encoding of Sudoku for SAT solvers, in the DIMACS format.
//!
//! There is a variable for each cell and digit. Each cell, and each digit in each unit, gets one clause
//! for "at least one" and a clause a pair for "at most one". Each given is a unit clause. Candidates that a
//! given rules out are left out of the other clauses, which spares the solver most of its reading.

use std::fmt::Write;

use anyhow::Result;
use ninefold_core::grid::{Cell, Digit, DigitSet, Grid, Shape};

/// The line before a model in a SAT solver's output.
pub const MODEL_FOLLOWS: &str = "s SATISFIABLE";

pub fn encode(grid: &Grid) -> String {
    let shape = grid.shape();
    let candidates: Vec<DigitSet> = shape.cells().map(|cell| grid.candidates(cell)).collect();
    let variable = |cell: Cell, digit: Digit| {
        let index = shape.index_of(cell);
        candidates[index]
            .contains(digit)
            .then(|| index * shape.side() + usize::from(digit.get()))
    };
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for cell in shape.cells() {
        groups.push(
            shape
                .digits()
                .iter()
                .filter_map(|digit| variable(cell, digit))
                .collect(),
        );
    }
    let rules = grid.rules();
    for unit in rules.units() {
        for digit in shape.digits().iter() {
            groups.push(
                rules
                    .cells_of(unit)
                    .filter_map(|cell| variable(cell, digit))
                    .collect(),
            );
        }
    }
    let mut clauses = String::new();
    for group in groups {
        clauses.extend(group.iter().map(|variable| format!("{variable} ")));
        clauses.push_str("0\n");
        for (at, first) in group.iter().enumerate() {
            for second in &group[at + 1..] {
                writeln!(clauses, "-{first} -{second} 0").expect("a string can grow");
            }
        }
    }
    for cell in shape.cells() {
        let ruled_out = (shape.digits() - candidates[shape.index_of(cell)]).iter();
        let first = shape.index_of(cell) * shape.side();
        clauses.extend(ruled_out.map(|digit| format!("-{} 0\n", first + usize::from(digit.get()))));
    }
    format!(
        "p cnf {} {}\n{clauses}",
        shape.cell_count() * shape.side(),
        clauses.lines().count()
    )
}

/// The grids that the models in a solver's output stand for.
pub fn decode(shape: Shape, output: &str) -> Result<Vec<Grid>> {
    let decode_model = |model: &str| {
        let mut values = vec![0; shape.cell_count()];
        let literals = model
            .lines()
            .filter_map(|line| line.strip_prefix("v "))
            .flat_map(str::split_whitespace);
        for variable in literals.filter_map(|literal| literal.parse::<usize>().ok()?.checked_sub(1))
        {
            if let Some(value) = values.get_mut(variable / shape.side()) {
                *value = (variable % shape.side() + 1) as u8;
            }
        }
        Ok(Grid::from_values(shape, &values)?)
    };
    output
        .split(MODEL_FOLLOWS)
        .skip(1)
        .map(decode_model)
        .collect()
}
