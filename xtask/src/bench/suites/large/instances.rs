//! Seeded puzzles that do not depend on how the engine searches, so that figures compare across releases.

use std::fmt;

use anyhow::Result;
use ninefold_core::grid::{Cell, Grid, Shape};
use ninefold_core::solve::Solver;
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg64Mcg;

/// How many times the rows, then the columns, are stirred.
const STIRS: usize = 30;

/// Which cells of a full grid are kept.
#[derive(Clone, Copy)]
pub enum Givens {
    /// This share of them, at random. There may be many solutions.
    Percent(usize),
    /// This share of every row, column and box, which leaves no easy corner to start from.
    EvenPercent(usize),
    /// Just enough for one solution.
    Minimal,
}

impl fmt::Display for Givens {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Percent(share) => write!(f, "{share}% given"),
            Self::EvenPercent(share) => write!(f, "{share}% given evenly"),
            Self::Minimal => f.write_str("minimal"),
        }
    }
}

pub fn puzzle(shape: Shape, givens: Givens, seed: u64) -> Result<Grid> {
    let mut random = Pcg64Mcg::seed_from_u64(seed);
    let mut grid = full_grid(shape, &mut random)?;
    let mut cells: Vec<Cell> = shape.cells().collect();
    cells.sort_by_cached_key(|_| random.next_u64());
    match givens {
        Givens::Percent(share) => {
            cells[shape.cell_count() * share / 100..]
                .iter()
                .for_each(|&cell| grid.set(cell, None));
        }
        Givens::EvenPercent(share) => {
            let stencil = full_grid(shape, &mut random)?;
            for (cell, digit) in stencil.givens() {
                if usize::from(digit.get()) > shape.side() * share / 100 {
                    grid.set(cell, None);
                }
            }
        }
        Givens::Minimal => {
            for cell in cells {
                let mut otherwise = grid.clone();
                otherwise.set(cell, None);
                otherwise.restrict(cell, shape.digits() - grid.allowed(cell));
                if Solver::new().any(&otherwise)?.is_none() {
                    grid.set(cell, None);
                }
            }
        }
    }
    Ok(grid)
}

/// Stirs a patterned grid with square boxes by swaps that keep the rules, in rows and columns by turns.
fn full_grid(shape: Shape, random: &mut Pcg64Mcg) -> Result<Grid> {
    let (side, band) = (shape.side(), shape.box_height());
    let mut below = |bound: usize| (random.next_u64() % bound as u64) as usize;
    let pattern =
        |row: usize, column: usize| ((row % band * band + row / band + column) % side + 1) as u8;
    let mut rows: Vec<Vec<u8>> = (0..side)
        .map(|row| (0..side).map(|at| pattern(row, at)).collect())
        .collect();
    for _ in 0..2 * STIRS {
        for _ in 0..shape.cell_count() / 2 {
            let first = below(side);
            let second = first / band * band + below(band);
            if let Ok([first, second]) = rows.get_disjoint_mut([first, second]) {
                swap_cycle(first, second, below(side));
            }
        }
        rows = (0..side)
            .map(|column| rows.iter().map(|row| row[column]).collect())
            .collect();
    }
    Ok(Grid::from_values(shape, &rows.concat())?)
}

/// Swaps two rows of a band in one column, and then wherever that repeats a digit, until none is repeated.
fn swap_cycle(first: &mut [u8], second: &mut [u8], start: usize) {
    let mut next = Some(start);
    while let Some(column) = next {
        std::mem::swap(&mut first[column], &mut second[column]);
        next = (0..first.len()).find(|&other| other != column && first[other] == first[column]);
    }
}

#[cfg(test)]
mod tests {
    use super::super::check_solutions;
    use super::*;

    #[test]
    fn a_puzzle_is_part_of_a_valid_full_grid() {
        let shape = Shape::with_side(16).unwrap();
        let [half, full] = [50, 100].map(|share| puzzle(shape, Givens::Percent(share), 1).unwrap());
        assert_eq!(half.clue_count(), 128);
        check_solutions(&[half], &[full]).unwrap();
    }
}
