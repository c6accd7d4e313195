//! The solver under each variant's rules, against a naive checker and against published counts.

mod disguise;
mod generate;
#[path = "../naive/variants.rs"]
mod naive;
mod random_rules;

use ninefold_core::Budget;
use ninefold_core::grid::{Cell, Digit, Grid, Shape};
use ninefold_core::rules::{Cage, Rule, Rules, Variant};
use ninefold_core::solve::{Solver, Verdict};
use random_rules::{DRAWN, Dice, clue, jigsaw, with_clues};

const NAMED: [Variant; 8] = [
    Variant::Diagonal,
    Variant::Windoku,
    Variant::DisjointGroups,
    Variant::AntiKnight,
    Variant::AntiKing,
    Variant::NonConsecutive,
    Variant::NegativeRatio,
    Variant::NegativeXv,
];

fn classic(side: usize) -> Rules {
    Rules::classic(Shape::with_side(side).unwrap())
}

fn empty(rules: Rules) -> Grid {
    Grid::empty(rules.shape()).with_rules(rules)
}

/// One of the grids that keep these rules, if there are any.
fn full(rules: &Rules, dice: &mut Dice) -> Option<Grid> {
    (0..4).rev().find_map(|givens| {
        let (mut grid, shape) = (empty(rules.clone()), rules.shape());
        for _ in 0..givens {
            grid.set(
                dice.cell(shape),
                Digit::new(dice.below(shape.side()) as u8 + 1),
            );
        }
        Some(Solver::new().any(&grid).unwrap()?.grid().clone())
    })
}

/// A full grid less at most so many of its digits.
fn blanked(full: &Grid, rules: Rules, blanks: usize, dice: &mut Dice) -> Grid {
    let mut grid = full.clone().with_rules(rules);
    (0..blanks).for_each(|_| grid.set(dice.cell(full.shape()), None));
    grid
}

/// Gives the number of solutions, up to a limit.
fn assert_solved_as_naively(grid: &Grid) -> usize {
    const LIMIT: usize = 300;
    let (solver, expected) = (Solver::new(), naive::solutions(grid, LIMIT));
    let listed = solver.solutions(grid).take(LIMIT);
    let listed: Vec<_> = listed
        .map(|found| found.unwrap().grid().values().to_vec())
        .collect();
    assert_eq!(listed, expected, "{grid} {:?}", grid.rules());
    assert_eq!(
        solver.count(grid, LIMIT as u128),
        Ok(expected.len() as u128),
        "{grid} {:?}",
        grid.rules()
    );
    let is_unique = matches!(solver.check(grid), Ok(Verdict::Unique(_)));
    assert_eq!(is_unique, expected.len() == 1, "{grid} {:?}", grid.rules());
    expected.len()
}

#[test]
fn each_kind_of_clue_leaves_the_solutions_that_the_naive_checker_accepts() {
    for (seed, variant) in (0..).zip(DRAWN) {
        let (dice, mut narrowed) = (&mut Dice::new(seed), 0);
        for (side, blanks) in [(4, 60), (6, 45), (9, 60)].repeat(4) {
            let full = full(&classic(side), dice).unwrap();
            let grid = blanked(
                &full,
                with_clues(&full, &[variant], side / 2, dice),
                blanks,
                dice,
            );
            let count = assert_solved_as_naively(&grid);
            let without = Solver::new().count(&grid.with_rules(classic(side)), u128::MAX);
            narrowed += usize::from((count as u128) < without.unwrap());
        }
        assert!(narrowed > 0, "no {variant} clue ruled out a solution");
    }
}

#[test]
fn each_rule_without_clues_leaves_the_solutions_that_the_naive_checker_accepts() {
    let dice = &mut Dice::new(1);
    for variant in NAMED {
        for (side, blanks) in [(4, 60), (6, 60), (6, 60), (9, 70)] {
            let rules = classic(side).with_variant(variant).unwrap();
            assert_solved_as_naively(&match full(&rules, dice) {
                Some(full) => blanked(&full, rules, blanks, dice),
                None => empty(rules),
            });
        }
    }
}

#[test]
fn mixed_rules_are_solved_as_naively_whether_or_not_they_can_be_kept() {
    let mut verdicts = [0; 3];
    for seed in 0..150 {
        let dice = &mut Dice::new(seed);
        let (side, blanks) = dice.pick(&[(4, 60), (5, 40), (6, 45), (7, 45), (8, 55), (9, 60)]);
        let mut full = match side {
            5 | 7 => jigsaw(side, dice),
            _ => full(&classic(side), dice).unwrap(),
        };
        if let Ok(rules) = full.rules().with_variant(dice.pick(&NAMED)) {
            full = self::full(&rules, dice).unwrap_or(full);
        }
        let rules = with_clues(&full, &DRAWN, dice.below(2 * side), dice);
        let unchecked = (dice.below(3) == 0).then(|| clue(dice.pick(&DRAWN), &full, dice));
        let rules = rules.with(unchecked).unwrap_or(rules);
        verdicts[assert_solved_as_naively(&blanked(&full, rules, blanks, dice)).min(2)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count >= 10), "{verdicts:?}");
}

#[test]
fn large_grids_are_solved_as_naively() {
    let dice = &mut Dice::new(2);
    for side in [10, 11, 12, 16, 25] {
        let mut fulls = vec![jigsaw(side, dice)];
        fulls.extend(
            Shape::with_side(side)
                .ok()
                .and_then(|_| full(&classic(side), dice)),
        );
        for full in fulls {
            assert_solved_as_naively(&blanked(&full, full.rules().clone(), 50, dice));
            let rules = with_clues(&full, &DRAWN, 20, dice);
            assert_solved_as_naively(&blanked(&full, rules, 50, dice));
        }
    }
}

/// With few givens the naive solver is too slow, but a solution that is known must not be lost.
#[test]
fn a_grid_with_many_clues_and_no_givens_keeps_the_solution_that_they_came_from() {
    for seed in 0..24 {
        let dice = &mut Dice::new(seed);
        let side = dice.pick(&[6, 9]);
        let full = match dice.below(3) {
            0 => jigsaw(side, dice),
            _ => full(&classic(side), dice).unwrap(),
        };
        let variants = dice.pick(&[&DRAWN[..], &[Variant::Killer]]);
        let rules = with_clues(&full, variants, 7 * side, dice);
        let grid = empty(rules.clone());
        let found: Vec<_> = Solver::new().solutions(&grid).map(Result::unwrap).collect();
        assert!(
            found
                .iter()
                .any(|solution| solution.grid().values() == full.values()),
            "{rules:?}"
        );
        for values in found
            .iter()
            .map(|solution| solution.grid().values())
            .take(5)
        {
            assert!(
                grid.shape()
                    .cells()
                    .all(|cell| naive::fits(&rules, values, cell)),
                "{rules:?}"
            );
        }
    }
}

#[test]
fn empty_grids_have_their_published_counts() {
    let latin_squares = |side: usize| {
        let rows: Vec<u8> = (0..side * side).map(|cell| (cell / side) as u8).collect();
        Rules::jigsaw(&rows).unwrap()
    };
    let named = |side, variant| classic(side).with_variant(variant).unwrap();
    let diagonal_latin_squares =
        |side| latin_squares(side).with_variant(Variant::Diagonal).unwrap();
    for (rules, count) in [
        // OEIS A002860 and A274806.
        (latin_squares(5), 161_280),
        (latin_squares(6), 812_851_200),
        (diagonal_latin_squares(6), 92_160),
        (diagonal_latin_squares(7), 862_848_000),
        (named(4, Variant::AntiKing), 0),
        (named(6, Variant::NonConsecutive), 48),
    ] {
        assert_eq!(Solver::new().count(&empty(rules), u128::MAX), Ok(count));
    }
}

#[test]
fn a_long_list_is_in_order_and_as_long_as_the_count() {
    let grid = empty(classic(6).with_variant(Variant::Diagonal).unwrap());
    let listed: Vec<_> = Solver::new()
        .solutions(&grid)
        .map(|found| found.unwrap().to_string())
        .collect();
    assert!(listed.is_sorted_by(|a, b| a < b));
    assert!(listed.len() > 5000);
    assert_eq!(
        Solver::new().count(&grid, u128::MAX),
        Ok(listed.len() as u128)
    );
}

#[test]
fn a_search_that_runs_out_of_budget_gives_up() {
    let cage = Cage {
        cells: vec![Cell::new(0, 0), Cell::new(0, 1)],
        sum: Some(10),
    };
    let grid = empty(classic(9).with([Rule::Cage(cage)]).unwrap());
    let solver = Solver::with_budget(Budget::steps(10_000));
    assert!(solver.count(&grid, u128::MAX).is_err());
    assert!(solver.solutions(&grid).last().unwrap().is_err());
}
