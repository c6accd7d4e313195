//! The module with which `cargo xtask bench wasm` times the batch solver. The site does not have it.

use ninefold_core::grid::{Grid, Shape};
use ninefold_core::solve::Solver;

/// 81 cells and a line feed.
const LINE: usize = 82;
const BATCH: usize = 2048;

/// Writes a solution over each puzzle in the buffer, which holds one 9x9 puzzle a line.
// No other symbol of the module has this name.
#[allow(unsafe_code)]
#[unsafe(no_mangle)]
extern "C" fn answer() {
    ninefold_wasm::with_buffer(|buffer| buffer.as_chunks_mut().0.chunks_mut(BATCH).for_each(solve));
}

fn solve(lines: &mut [[u8; LINE]]) {
    let grid = |line: &[u8; LINE]| {
        let values = line.map(|cell| cell.saturating_sub(b'0'));
        Grid::from_values(Shape::CLASSIC, &values[..LINE - 1]).expect("the benchmark wrote it")
    };
    let grids: Vec<Grid> = lines.iter().map(grid).collect();
    for (line, answer) in lines.iter_mut().zip(Solver::new().any_each(&grids)) {
        if let Ok(Some(solution)) = answer {
            for (cell, value) in line.iter_mut().zip(solution.grid().values()) {
                *cell = b'0' + value;
            }
        }
    }
}

fn main() {}
