//! `dedupe`: which puzzles are not disguises of earlier ones.

use std::collections::hash_map::RandomState;
use std::collections::{HashMap, HashSet};
use std::hash::BuildHasher;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use ninefold_core::grid::{Grid, Shape};
use ninefold_core::transform::Minlex;

use crate::limits::Limits;

/// The forms that [`Canon`](crate::Canon) has found so far, each kept whole.
///
/// A 9x9 form takes 36 bytes. Its place in the table takes from 7 to 14 more, and 21 at the moment
/// when the table grows.
#[derive(Debug, Default)]
pub struct Dedupe {
    shapes: HashMap<Shape, PackedForms>,
}

impl Dedupe {
    /// Remembers a form, and returns whether it is new.
    pub fn insert(&mut self, form: &Minlex) -> bool {
        let grid = form.grid();
        let forms = self.shapes.entry(grid.shape()).or_default();
        forms.insert(&pack(grid))
    }
}

/// The cells as the digits of a few numbers, in a base one larger than the side.
fn pack(grid: &Grid) -> Vec<u32> {
    let base = grid.shape().side() as u32 + 1;
    let number = |cells: &[u8]| {
        cells
            .iter()
            .fold(0, |sum, &cell| sum * base + u32::from(cell))
    };
    let runs = grid.values().chunks(u32::MAX.ilog(base) as usize);
    runs.map(number).collect()
}

/// Forms lie in blocks that never move, since one growing list would need room for two copies.
const FORMS_PER_BLOCK: usize = 1024;

/// The number of a form. Five bytes count more forms than any memory holds.
type FormNumber = [u8; 5];

/// A set of packed forms of one length.
#[derive(Debug, Default)]
struct PackedForms {
    blocks: Vec<Vec<u32>>,
    table: HashTable<FormNumber>,
    hasher: RandomState,
}

impl PackedForms {
    fn insert(&mut self, form: &[u32]) -> bool {
        let stored = |&[a, b, c, d, e]: &FormNumber| {
            let number = u64::from_le_bytes([a, b, c, d, e, 0, 0, 0]) as usize;
            let start = number % FORMS_PER_BLOCK * form.len();
            &self.blocks[number / FORMS_PER_BLOCK][start..][..form.len()]
        };
        let count = self.table.len();
        let Entry::Vacant(entry) = self.table.entry(
            self.hasher.hash_one(form),
            |number| stored(number) == form,
            |number| self.hasher.hash_one(stored(number)),
        ) else {
            return false;
        };
        let [number @ .., _, _, _] = (count as u64).to_le_bytes();
        entry.insert(number);
        if count.is_multiple_of(FORMS_PER_BLOCK) {
            let block = Vec::with_capacity(FORMS_PER_BLOCK * form.len());
            self.blocks.push(block);
        }
        self.blocks[count / FORMS_PER_BLOCK].extend_from_slice(form);
        true
    }
}

/// The most steps for each grid of [`disguises_among`]. A puzzle of any size seldom needs as many.
const MAX_STEPS_FOR_WARNING: u64 = 200_000;

/// The index of each grid that is a disguise of an earlier one, and the index of that one.
///
/// It is for a warning, so it passes over exact repeats, variants, and grids whose form takes long.
pub fn disguises_among<'a>(
    grids: impl Iterator<Item = &'a Grid>,
    limits: &Limits,
) -> Vec<(usize, usize)> {
    let (mut exact, mut firsts) = (HashSet::new(), HashMap::new());
    let disguise = |(index, grid)| {
        let form = Minlex::of(grid, limits.minlex.at_most(MAX_STEPS_FOR_WARNING)).ok()?;
        let first = *firsts.entry(form.grid().clone()).or_insert(index);
        (first != index).then_some((index, first))
    };
    let distinct = grids.enumerate().filter(|&(_, grid)| exact.insert(grid));
    distinct.filter_map(disguise).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn forms_that_differ_in_any_one_cell_are_kept_apart() {
        for side in [4, 9, 16, 25] {
            let (shape, mut forms) = (Shape::with_side(side).unwrap(), PackedForms::default());
            for is_new in [true, false] {
                for index in 0..shape.cell_count() {
                    for value in [0, 1, side as u8 - 1] {
                        let mut values = vec![side as u8; shape.cell_count()];
                        values[index] = value;
                        let grid = Grid::from_values(shape, &values).unwrap();
                        assert_eq!(forms.insert(&pack(&grid)), is_new);
                    }
                }
            }
        }
    }

    #[test]
    fn a_classic_form_takes_under_64_bytes_even_while_the_table_grows() {
        let mut form = pack(&Grid::empty(Shape::CLASSIC));
        let mut forms = PackedForms::default();
        for count in 1..=60_000 {
            let before = forms.table.allocation_size();
            form[0] = count as u32;
            assert!(forms.insert(&form));
            let after = forms.table.allocation_size();
            let tables = after + if after == before { 0 } else { before };
            let blocks: usize = forms.blocks.iter().map(|block| 4 * block.capacity()).sum();
            let spare_block = 4 * FORMS_PER_BLOCK * form.len();
            assert!(tables + blocks < 64 * count + spare_block + 64, "{count}");
        }
    }
}
