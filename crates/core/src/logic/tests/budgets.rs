use super::random_puzzles::{puzzles_of_all_sizes, random_solution};
use crate::grid::{DigitSet, Shape};
use crate::logic::closure::find_hardest;
use crate::logic::rounds::Rounds;
use crate::logic::test_data::{committed, puzzle};
use crate::logic::{
    Level, TechniqueSet, effort, effort_within, hardest_technique, hardest_technique_within, level,
    level_within,
};
use crate::{Budget, GaveUp};

#[test]
fn only_singles_are_free() {
    let none = Budget::steps(0);
    for puzzle in puzzles_of_all_sizes() {
        let is_free = level(puzzle) <= Level::Easy;
        assert_eq!(level_within(puzzle, none).is_ok(), is_free, "{puzzle}");
        assert_eq!(
            hardest_technique_within(puzzle, none).is_ok(),
            is_free,
            "{puzzle}"
        );
        assert_eq!(effort_within(puzzle, none).is_ok(), is_free, "{puzzle}");
    }
}

#[test]
fn a_budget_gives_the_true_figure_or_none() {
    fn is_true_or_none<T: PartialEq>(figure: Result<T, GaveUp>, true_figure: T) -> bool {
        figure == Ok(true_figure) || figure == Err(GaveUp)
    }
    for puzzle in &Vec::from_iter(committed("typical.txt").iter().take(100).map(puzzle)) {
        for budget in [30, 300, 1000, 3000].map(Budget::steps) {
            assert!(is_true_or_none(level_within(puzzle, budget), level(puzzle)));
            assert!(is_true_or_none(
                hardest_technique_within(puzzle, budget),
                hardest_technique(puzzle)
            ));
            assert!(is_true_or_none(
                effort_within(puzzle, budget),
                effort(puzzle)
            ));
        }
    }
}

#[test]
fn the_documented_budget_is_ample_for_9x9() {
    let budget = Budget::steps(200_000);
    for puzzle in committed("typical.txt").into_iter().map(puzzle) {
        assert!(
            hardest_technique_within(&puzzle, budget).is_ok(),
            "{puzzle}"
        );
        assert!(effort_within(&puzzle, budget).is_ok(), "{puzzle}");
    }
}

/// With candidates in closed groups of three, one search for Sue de Coq takes a tenth of a second.
#[test]
fn a_search_that_compares_many_sets_pays_for_them() {
    let shape = Shape::with_side(25).unwrap();
    let solution = random_solution(shape, 0);
    let (mut open, mut grouped) = (solution.clone(), solution.clone());
    for cell in shape.cells() {
        let group = solution.get(cell).unwrap().index() / 3;
        open.set(cell, None);
        grouped.set(cell, None);
        grouped.restrict(
            cell,
            DigitSet::from_bits(0b111 << (3 * group)) & shape.digits(),
        );
    }
    let techniques: TechniqueSet = "singles,sue-de-coq".parse().unwrap();
    assert_eq!(
        find_hardest(
            &mut Rounds::of_grid(&open).unwrap(),
            techniques,
            &mut Budget::steps(50_000)
        ),
        Ok(None)
    );
    assert_eq!(
        find_hardest(
            &mut Rounds::of_grid(&grouped).unwrap(),
            techniques,
            &mut Budget::steps(50_000)
        ),
        Err(GaveUp)
    );
}
