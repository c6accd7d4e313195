use std::collections::VecDeque;

use ninefold_core::grid::{Cell, Grid};

use super::cages::CageMap;
use crate::forum::{POINTERS, SUMS};

pub(super) fn string(grid: &Grid) -> Option<String> {
    match grid.rules().regions() {
        Some(regions) => {
            let labels: String = regions
                .iter()
                .map(|&region| char::from(b'A' + region))
                .collect();
            Some(format!("{grid}{labels}"))
        }
        None => killer(grid, &CageMap::of(grid)?),
    }
}

/// Pointers spread from each sum. They are diagonal only where a cage holds together no other way.
fn killer(grid: &Grid, cages: &CageMap) -> Option<String> {
    let shape = grid.shape();
    let mut symbols = vec![None; shape.cell_count()];
    for (index, _) in cages
        .firsts
        .iter()
        .enumerate()
        .filter(|&(index, &first)| index == first)
    {
        symbols[index] = Some(SUMS.chars().nth(cages.sums[index].into())?);
    }
    for pointers in [&POINTERS[..4], &POINTERS] {
        let is_written = |cell: &Cell| symbols[shape.index_of(*cell)].is_some();
        let mut queue: VecDeque<Cell> = shape.cells().filter(is_written).collect();
        while let Some(target) = queue.pop_front() {
            for &(pointer, (down, right)) in pointers {
                let (row, column) = (
                    target.row().wrapping_add_signed(-down),
                    target.column().wrapping_add_signed(-right),
                );
                let Some(cell) = shape.cell(row, column) else {
                    continue;
                };
                let index = shape.index_of(cell);
                if symbols[index].is_none()
                    && cages.firsts[index] == cages.firsts[shape.index_of(target)]
                {
                    symbols[index] = Some(pointer);
                    queue.push_back(cell);
                }
            }
        }
    }
    symbols.into_iter().collect()
}
