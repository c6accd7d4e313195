use std::collections::HashSet;

use ninefold_core::generate::Disguise;
use ninefold_core::grid::{Cell, Grid};
use ninefold_core::logic::{self, Level};
use ninefold_core::rules::{Cage, Rule, Variant};
use ninefold_core::solve::Solver;

use crate::random_rules::{DRAWN, Dice, jigsaw, with_clues};
use crate::{NAMED, blanked, classic, full, naive};

/// The solutions of each copy must be the copies of the solutions, under rules of the same kind.
fn assert_disguised(grid: &Grid) {
    let solutions = naive::solutions(grid, usize::MAX);
    assert!(!solutions.is_empty());
    for seed in 0..6 {
        let disguise = Disguise::new(grid.shape(), seed);
        let copy = disguise.grid(grid);
        assert_eq!(copy.rules().variants(), grid.rules().variants());
        let moved = |values: &Vec<u8>| {
            let solution = Grid::new(grid.rules().clone(), values).unwrap();
            disguise.grid(&solution).values().to_vec()
        };
        let mut expected = Vec::from_iter(solutions.iter().map(moved));
        expected.sort();
        let found = naive::solutions(&copy, usize::MAX);
        assert_eq!(found, expected, "{seed} {grid} {:?}", grid.rules());
    }
}

#[test]
fn each_kind_of_clue_moves_with_its_cells() {
    let dice = &mut Dice::new(1);
    for variant in DRAWN {
        for (side, blanks) in [(4, 40), (6, 35), (7, 35), (9, 40)] {
            let full = match side {
                7 => jigsaw(side, dice),
                _ => full(&classic(side), dice).unwrap(),
            };
            let rules = with_clues(&full, &[variant], 4, dice);
            assert_disguised(&blanked(&full, rules, blanks, dice));
        }
    }
}

#[test]
fn rules_without_clues_and_mixes_are_kept() {
    let dice = &mut Dice::new(2);
    for variant in NAMED {
        let rules = classic(6).with_variant(variant).unwrap();
        let Some(full) = full(&rules, dice) else {
            continue;
        };
        assert_disguised(&blanked(&full, rules, 40, dice));
        for _ in 0..4 {
            let rules = with_clues(&full, &DRAWN, 2, dice);
            assert_disguised(&blanked(&full, rules, 40, dice));
        }
    }
}

#[test]
fn a_level_that_rests_on_a_group_beside_a_diagonal_is_the_same_in_every_turn() {
    let grid: Grid = "..6... 34.... ...... ...... ....62 ...5..".parse().unwrap();
    let grid = grid.with_rules(classic(6).with_variant(Variant::Diagonal).unwrap());
    let puzzle = Solver::new().check(&grid).unwrap().unique().unwrap();
    for seed in 0..16 {
        let copy = Disguise::new(puzzle.shape(), seed).puzzle(&puzzle);
        assert_eq!(logic::level(&copy), Level::Expert);
    }
}

#[test]
fn a_killer_whose_cages_overlap_has_the_same_level_in_every_turn() {
    let cage = |sum, cells: &[usize]| {
        let cells = cells.iter().map(|cell| Cell::new(cell / 4, cell % 4));
        Rule::Cage(Cage {
            cells: cells.collect(),
            sum: Some(sum),
        })
    };
    let cages = [
        cage(3, &[0, 4]),
        cage(5, &[3, 7]),
        cage(6, &[7, 10, 15]),
        cage(9, &[12, 13, 14]),
    ];
    let grid = Grid::new(classic(4).with(cages).unwrap(), &[0; 16]).unwrap();
    let puzzle = Solver::new().check(&grid).unwrap().unique().unwrap();
    for seed in 0..64 {
        let copy = Disguise::new(puzzle.shape(), seed).puzzle(&puzzle);
        assert_eq!(logic::level(&copy), logic::level(&puzzle));
    }
}

#[test]
fn the_count_is_the_number_of_different_copies() {
    let dice = &mut Dice::new(3);
    let diagonal = classic(4).with_variant(Variant::Diagonal).unwrap();
    for (rules, drawn, count) in [
        (classic(9), Variant::Killer, 16),
        (classic(9), Variant::Thermo, 16),
        (classic(6), Variant::Thermo, 8),
        (classic(6), Variant::RegionSum, 4),
        (classic(4), Variant::EvenOdd, 8 * 2 * 2),
        (diagonal, Variant::Palindrome, 8 * 24),
    ] {
        let full = full(&rules, dice).unwrap();
        let grid = full
            .clone()
            .with_rules(with_clues(&full, &[drawn], 9, dice));
        let copies = (0..20 * count).map(|seed| Disguise::new(grid.shape(), seed).grid(&grid));
        assert_eq!(Disguise::count(grid.rules()), count, "{drawn}");
        assert_eq!(
            copies.collect::<HashSet<_>>().len() as u64,
            count,
            "{drawn}"
        );
    }
    // The order of the group that keeps classic 9x9 grids is well known.
    assert_eq!(Disguise::count(&classic(9)), 1_218_998_108_160);
}
