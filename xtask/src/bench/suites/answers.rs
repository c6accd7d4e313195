//! Reads puzzle sets, and checks solutions without the engine's help.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use ninefold_core::generate::Disguise;
use ninefold_core::grid::{DigitSet, Grid};

pub fn read_grids(path: &Path) -> Result<Vec<Grid>> {
    let text =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let parse = |(at, line): (usize, &str)| {
        line.parse()
            .with_context(|| format!("{}:{}", path.display(), at + 1))
    };
    let grids: Vec<Grid> = text.lines().enumerate().map(parse).collect::<Result<_>>()?;
    ensure!(!grids.is_empty(), "{} holds no puzzle", path.display());
    Ok(grids)
}

/// Some copies of a set, in which each grid has a disguise of its own.
pub fn disguised(grids: &[Grid], copies: usize) -> Vec<Grid> {
    let repeated = grids.iter().cycle().take(copies * grids.len());
    (0..)
        .zip(repeated)
        .map(|(seed, grid)| Disguise::new(grid.shape(), seed).grid(grid))
        .collect()
}

pub fn as_lines(grids: &[Grid]) -> String {
    grids.iter().map(|grid| format!("{grid}\n")).collect()
}

/// Fails unless each answer keeps its puzzle's givens and the rules.
pub fn check_solutions(puzzles: &[Grid], answers: &[Grid]) -> Result<()> {
    ensure!(
        answers.len() == puzzles.len(),
        "{} answers to {} puzzles",
        answers.len(),
        puzzles.len()
    );
    for (at, (puzzle, answer)) in puzzles.iter().zip(answers).enumerate() {
        ensure!(
            solves(puzzle, answer),
            "answer {} does not solve its puzzle",
            at + 1
        );
    }
    Ok(())
}

fn solves(puzzle: &Grid, answer: &Grid) -> bool {
    let (shape, rules) = (puzzle.shape(), puzzle.rules());
    let digits_in = |unit| {
        rules
            .cells_of(unit)
            .filter_map(|cell| answer.get(cell))
            .collect::<DigitSet>()
    };
    answer.shape() == shape
        && puzzle
            .givens()
            .all(|(cell, digit)| answer.get(cell) == Some(digit))
        && rules.units().all(|unit| digits_in(unit) == shape.digits())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_must_keep_the_givens_and_the_rules() {
        let solves = |answer: &str| {
            solves(
                &"1... .... .... ....".parse().unwrap(),
                &answer.parse().unwrap(),
            )
        };
        assert!(solves("1234 3412 2143 4321"));
        assert!(!solves("2134 3421 1243 4312"));
        assert!(!solves("1234 2341 3412 4123"));
        assert!(!solves("1234 3412 2143 432."));
    }
}
