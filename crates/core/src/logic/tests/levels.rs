use super::random_puzzles::{puzzles_of_all_sizes, random_puzzle};
use crate::Budget;
use crate::generate::Disguise;
use crate::grid::{Grid, Puzzle, Shape};
use crate::logic::closure::{find_hardest, solves};
use crate::logic::rounds::Rounds;
use crate::logic::test_data::{committed, external, puzzle};
use crate::logic::{Level, Technique, TechniqueSet, hardest_technique, level};

fn varied_puzzles() -> Vec<Puzzle> {
    let typical = committed("typical.txt").into_iter().map(puzzle);
    puzzles_of_all_sizes()
        .iter()
        .cloned()
        .chain(typical)
        .collect()
}

#[test]
fn a_disguise_keeps_the_level_and_the_hardest_technique() {
    for (seed, puzzle) in (0..).zip(&varied_puzzles()) {
        let disguised = Disguise::new(puzzle.shape(), seed).puzzle(puzzle);
        assert_eq!(level(&disguised), level(puzzle), "{puzzle}");
        assert_eq!(
            hardest_technique(&disguised),
            hardest_technique(puzzle),
            "{puzzle}"
        );
    }
}

#[test]
fn the_level_is_the_first_set_that_solves() {
    for puzzle in &varied_puzzles() {
        let first = Level::ALL
            .into_iter()
            .find(|&level| solves(puzzle.grid(), TechniqueSet::up_to(level)));
        assert_eq!(first.unwrap_or(Level::Master), level(puzzle), "{puzzle}");
        let mut budget = Budget::UNLIMITED;
        let mut general = Rounds::of_grid(puzzle.grid()).unwrap();
        let hardest = find_hardest(&mut general, TechniqueSet::ALL, &mut budget)
            .unwrap()
            .unwrap_or(Technique::Trial);
        assert_eq!(hardest.level(), level(puzzle), "{puzzle}");
        assert_eq!(Some(hardest), hardest_technique(puzzle), "{puzzle}");
    }
}

#[test]
fn every_4x4_puzzle_is_for_beginners() {
    for seed in 0..2000 {
        let puzzle = random_puzzle(Shape::new(2, 2).unwrap(), seed, false);
        assert_eq!(level(&puzzle), Level::Beginner, "{puzzle}");
    }
}

#[test]
fn levels_agree_with_the_ratings_of_sudoku_explainer() {
    assert_levels_agree(committed("se-rated.tsv"));
}

#[test]
#[ignore = "needs the whole rated set in NINEFOLD_TEST_DATA"]
fn levels_agree_with_the_ratings_of_the_large_set() {
    assert_levels_agree(external("logic/se-rated.tsv"));
}

fn assert_levels_agree(ratings: Vec<String>) {
    for line in ratings {
        let fields: Vec<&str> = line.split('\t').collect();
        let (grid, rating): (Grid, f64) = (fields[0].parse().unwrap(), fields[1].parse().unwrap());
        // The rows of that scale up to these ratings are all within these levels.
        let bounds = [
            (1.2, Level::Beginner),
            (1.5, Level::Easy),
            (2.3, Level::Medium),
            (4.4, Level::Hard),
        ];
        if let Some((_, level)) = bounds.into_iter().find(|&(most, _)| rating <= most) {
            assert!(solves(&grid, TechniqueSet::up_to(level)), "{line}");
        }
        assert_eq!(
            solves(&grid, TechniqueSet::up_to(Level::Beginner)),
            rating <= 1.2,
            "{line}"
        );
        assert!(
            rating <= 3.4 || !solves(&grid, TechniqueSet::up_to(Level::Medium)),
            "{line}"
        );
    }
}

#[test]
fn without_uniqueness_only_grids_with_one_solution_are_solved() {
    let techniques = TechniqueSet::ALL.without_uniqueness();
    let mut solved = 0;
    for line in committed("mixed.tsv") {
        let (grid, solutions) = line.split_once('\t').unwrap();
        if solves(&grid.parse().unwrap(), techniques) {
            assert_eq!(solutions, "1", "{line}");
            solved += 1;
        }
    }
    assert!(solved > 100, "only {solved} were solved");
}
