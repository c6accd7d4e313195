use std::collections::HashSet;

use ninefold_core::generate::{Disguise, Request};
use ninefold_core::grid::{Cell, Digit, Grid, Shape};
use ninefold_core::logic::Level;

use crate::{assert_sound, make, naive, naive_levels, shape};

#[test]
fn a_disguised_puzzle_looks_new_but_keeps_its_clue_count_and_level() {
    for boxes in ["2x3", "3x2", "2x4", "3x3"] {
        let shape: Shape = boxes.parse().unwrap();
        for level in [Level::Beginner, Level::Easy, Level::Medium] {
            for (seed, puzzle) in (0..).zip(make(&Request::new(shape).level(level), 4)) {
                let copy = Disguise::new(shape, seed).puzzle(&puzzle);
                assert_sound(&copy);
                assert_ne!(copy, puzzle);
                assert_eq!(copy, Disguise::new(shape, seed).puzzle(&puzzle));
                assert_eq!(copy.grid().clue_count(), puzzle.grid().clue_count());
                assert_eq!(
                    naive_levels::level(copy.grid()).map(|(level, _)| level),
                    Some(level.number())
                );
            }
        }
    }
}

#[test]
fn disguises_reach_every_equivalent_grid() {
    // The 288 full 4x4 grids fall into two classes, of 96 and 192.
    for (text, class) in [("1234 3412 2143 4321", 96), ("1234 3412 2341 4123", 192)] {
        let grid: Grid = text.parse().unwrap();
        let copies: HashSet<Grid> = (0..5000)
            .map(|seed| Disguise::new(shape(4), seed).grid(&grid))
            .collect();
        assert_eq!(copies.len(), class);
    }
}

#[test]
fn restrictions_move_with_their_cells() {
    let mut grid: Grid = "1... .... .... ....".parse().unwrap();
    grid.restrict(
        Cell::new(1, 2),
        [1, 3].into_iter().filter_map(Digit::new).collect(),
    );
    for seed in 0..20 {
        let disguise = Disguise::new(shape(4), seed);
        let solutions = naive::solutions(&grid, usize::MAX).into_iter();
        let mut expected: Vec<Vec<u8>> = solutions
            .map(|values| {
                disguise
                    .grid(&Grid::from_values(shape(4), &values).unwrap())
                    .values()
                    .to_vec()
            })
            .collect();
        expected.sort();
        assert_eq!(
            naive::solutions(&disguise.grid(&grid), usize::MAX),
            expected
        );
    }
}
