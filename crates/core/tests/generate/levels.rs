use ninefold_core::generate::{Request, Symmetry, levels};
use ninefold_core::grid::{Puzzle, Shape};
use ninefold_core::logic::{self, Explainer, Level, Technique, TechniqueSet};
use ninefold_core::solve::Solver;

use crate::naive_levels::{self, Sheet};
use crate::{assert_sound, make, request, shape};

fn assert_level(puzzle: &Puzzle, level: Level) {
    let solution = puzzle.solution().grid();
    assert_eq!(solution.clash(), None);
    // Sound steps that fill the grid also prove the solution unique, where naive search is too
    // slow.
    let expected = (level <= Level::Medium).then(|| (level.number(), solution.values().to_vec()));
    assert_eq!(naive_levels::level(puzzle.grid()), expected, "{puzzle}");
    assert_eq!(logic::level(puzzle), level, "{puzzle}");
}

#[test]
fn a_prime_side_has_no_classic_level() {
    let prime = Shape::of_jigsaw(7).unwrap();
    assert_eq!(levels(prime), []);
}

#[test]
fn small_puzzles_have_one_solution_and_the_level_asked_for() {
    for side in [4, 6, 8, 9] {
        for &level in levels(shape(side)) {
            let count = if level == Level::Master { 1 } else { 10 };
            for puzzle in make(&request(side).level(level), count) {
                assert_sound(&puzzle);
                assert_level(&puzzle, level);
            }
        }
    }
}

#[test]
fn a_6x6_reaches_master_only_without_the_default_symmetry() {
    let master = request(6).level(Level::Master);
    assert!(
        master
            .build()
            .unwrap_err()
            .to_string()
            .contains("beginner, easy, medium, hard and expert")
    );
    let puzzle = make(&master.symmetry(Symmetry::None), 1).remove(0);
    assert_sound(&puzzle);
    assert_level(&puzzle, Level::Master);
}

#[test]
fn large_puzzles_have_one_solution_and_the_level_asked_for() {
    for (side, hardest) in [(12, Level::Master), (16, Level::Master), (25, Level::Hard)] {
        for level in Level::ALL.into_iter().filter(|&level| level <= hardest) {
            let puzzle = make(&request(side).level(level), 1).remove(0);
            assert_level(&puzzle, level);
            assert_eq!(
                Solver::new().check(puzzle.grid()).unwrap().unique(),
                Some(puzzle)
            );
        }
    }
}

#[test]
fn every_shape_has_an_easy_or_beginner_puzzle_by_default() {
    let shapes = (2..=12)
        .flat_map(|height| (2..=12).filter_map(move |width| Shape::new(height, width).ok()));
    for shape in shapes {
        let puzzle = make(&Request::new(shape), 1).remove(0);
        assert_eq!(puzzle.shape(), shape);
        assert_level(
            &puzzle,
            if shape.side() == 4 {
                Level::Beginner
            } else {
                Level::Easy
            },
        );
    }
}

#[test]
fn a_beginner_has_many_clues_and_usually_three_moves_open() {
    for (side, count) in [(6, 50), (9, 50), (12, 5), (16, 2)] {
        let mut open_moves = Vec::new();
        for puzzle in make(&request(side).level(Level::Beginner), count) {
            assert!(
                puzzle.grid().clue_count() * 81 >= 36 * side * side,
                "{puzzle}"
            );
            let mut sheet = Sheet::new(puzzle.grid());
            while let moves = sheet.singles(1)
                && let Some(&(cell, digit)) = moves.first()
            {
                open_moves.push(moves.len());
                sheet.place(cell, digit);
            }
        }
        let roomy = open_moves.iter().filter(|&&moves| moves >= 3).count();
        assert!(
            roomy * 100 >= open_moves.len() * 80,
            "{side}: {roomy} of {}",
            open_moves.len()
        );
    }
}

#[test]
fn the_median_effort_rises_with_each_level() {
    let medians = Level::ALL.map(|level| {
        let count = if level == Level::Master { 21 } else { 201 };
        let mut efforts: Vec<f64> = make(&request(9).level(level), count)
            .iter()
            .map(logic::effort)
            .collect();
        efforts.sort_by(f64::total_cmp);
        efforts[count / 2]
    });
    assert!(
        medians.is_sorted_by(|easier, harder| easier < harder),
        "{medians:?}"
    );
}

#[test]
fn a_technique_is_needed_and_nothing_harder() {
    use Technique::*;
    let on_9x9 = [
        FullHouse,
        HiddenSingleBox,
        NakedSingle,
        Claiming,
        XWing,
        Swordfish,
        UniqueRectangle1,
        XyChain,
    ];
    let others = [
        (4, FullHouse),
        (6, XyWing),
        (12, NakedPair),
        (12, UniqueRectangle1),
        (16, Pointing),
    ];
    for (side, technique) in on_9x9
        .map(|technique| (9, technique))
        .into_iter()
        .chain(others)
    {
        let puzzle = make(&request(side).technique(technique), 1).remove(0);
        let easier: TechniqueSet = Technique::ALL
            .iter()
            .copied()
            .filter(|&other| other < technique)
            .collect();
        let solves = |techniques| {
            Explainer::new()
                .techniques(techniques)
                .explain(&puzzle)
                .unwrap()
                .is_complete()
        };
        assert!(
            solves(easier | technique.into()) && !solves(easier),
            "{technique}: {puzzle}"
        );
        assert_eq!(logic::hardest_technique(&puzzle), Some(technique));
    }
}
