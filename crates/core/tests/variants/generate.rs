use std::collections::HashSet;

use ninefold_core::Budget;
use ninefold_core::generate::{
    Disguise, NoRepeats, Request, RequestError, Symmetry, VARIANTS, variant_levels,
};
use ninefold_core::grid::{Cell, Puzzle, Shape};
use ninefold_core::logic::{self, Level, Technique};
use ninefold_core::rules::Variant::{self, *};
use ninefold_core::rules::{Rule, Rules};
use ninefold_core::solve::Solver;

use crate::{classic, empty, naive};

fn shape(side: usize) -> Shape {
    Shape::of_jigsaw(side).unwrap()
}

fn request(side: usize, variants: &[Variant]) -> Request {
    Request::new(shape(side)).variants(variants)
}

fn make(request: &Request, count: usize) -> Vec<Puzzle> {
    let series = request.build().unwrap().puzzles(1).take(count);
    Vec::from_iter(series.map(|made| made.unwrap_or_else(|error| panic!("{error}: {request:?}"))))
}

/// The naive solver is too slow for 9x9 with few givens, so there it only checks the solution.
fn assert_sound(puzzle: &Puzzle) {
    let (grid, values) = (puzzle.grid(), puzzle.solution().grid().values());
    if puzzle.shape().side() <= 6 {
        assert_eq!(
            naive::solutions(grid, 2),
            [values],
            "{grid} {:?}",
            grid.rules()
        );
    } else {
        assert!((grid.shape().cells()).all(|cell| naive::fits(grid.rules(), values, cell)));
        assert_eq!(
            Solver::new().check(grid).unwrap().unique().as_ref(),
            Some(puzzle)
        );
    }
}

fn assert_makes(side: usize, variants: &[Variant], levels: &[Level]) {
    let mut sorted = variants.to_vec();
    sorted.sort();
    for &level in levels {
        let puzzle = &make(&request(side, variants).level(level), 1)[0];
        assert_sound(puzzle);
        assert_eq!(puzzle.rules().variants(), sorted);
        assert_eq!(logic::level(puzzle), level, "{side} {variants:?}");
        let copy = Disguise::new(puzzle.shape(), level.number().into()).puzzle(puzzle);
        assert_eq!(
            logic::level(&copy),
            level,
            "a disguise of {side} {variants:?}"
        );
    }
}

fn are_connected(cells: &[Cell]) -> bool {
    let distance = |a: &Cell, b: &Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column());
    let mut reached = vec![cells[0]];
    while let Some(&next) = (cells.iter()).find(|cell| {
        !reached.contains(cell) && reached.iter().any(|other| distance(cell, other) == 1)
    }) {
        reached.push(next);
    }
    reached.len() == cells.len()
}

#[test]
fn each_variant_has_all_six_levels_on_9x9() {
    for &variant in VARIANTS {
        assert_makes(9, &[variant], &Level::ALL);
    }
}

#[test]
fn each_variant_has_the_levels_that_it_lists_on_small_grids() {
    for &variant in VARIANTS {
        assert!(variant_levels(shape(6), &[variant]).len() >= 3, "{variant}");
        for side in [4, 6] {
            assert_makes(side, &[variant], variant_levels(shape(side), &[variant]));
        }
    }
}

#[test]
fn variants_combine() {
    for variants in [
        &[Killer, Jigsaw][..],
        &[Killer, Diagonal],
        &[Jigsaw, Diagonal],
        &[Jigsaw, AntiKnight],
        &[Thermo, Arrow, AntiKing],
        &[Killer, Kropki],
    ] {
        assert_makes(9, variants, &[Level::Easy, Level::Hard]);
    }
    assert_makes(4, &[Killer, AntiKnight], &Level::ALL[..2]);
    assert_makes(6, &[Killer, Jigsaw], &Level::ALL[..4]);
    assert_makes(6, &[Killer, Diagonal], &Level::ALL[..4]);
}

#[test]
fn other_sizes_have_variants_too() {
    for (side, variant) in [(8, Killer), (10, Jigsaw), (12, Diagonal)] {
        assert_makes(side, &[variant], &[Level::Easy]);
    }
    assert_makes(5, &[Jigsaw], &Level::ALL[..4]);
    assert_makes(7, &[Jigsaw, Killer], &[Level::Medium]);
}

#[test]
fn cages_are_connected_and_mixed_and_cover_a_killer_that_has_no_givens_from_medium_up() {
    for &level in &Level::ALL[..4] {
        let mut by_size = [0; 10];
        for puzzle in make(&request(9, &[Killer]).level(level), 6) {
            assert!(level < Level::Medium || puzzle.grid().clue_count() == 0);
            let cages = Vec::from_iter(
                puzzle
                    .rules()
                    .added()
                    .iter()
                    .map(|cage| cage.cells(shape(9))),
            );
            assert!(cages.iter().all(|cells| are_connected(cells)));
            cages.iter().for_each(|cells| by_size[cells.len()] += 1);
            let mut covered = cages.concat();
            covered.sort();
            assert!(covered.into_iter().eq(shape(9).cells()));
        }
        let percent = by_size.map(|count| 100 * count / by_size.iter().sum::<usize>());
        assert!(
            by_size[1] == 0 && percent[2] <= 66 && percent[3] >= 20,
            "{by_size:?}"
        );
        assert!(
            percent[4] > 0 && percent[2..=4].iter().sum::<usize>() >= 85,
            "{by_size:?}"
        );
    }
}

#[test]
fn a_full_grid_that_cannot_be_cut_into_cages_is_passed_over() {
    // In some of these, a corner may share a cage with neither of its neighbours.
    assert_eq!(make(&request(6, &[Killer]), 300).len(), 300);
}

#[test]
fn regions_are_connected_and_seldom_boxes_and_differ_between_puzzles() {
    let puzzles = make(&request(9, &[Jigsaw]), 20);
    let regions = |rules: &Rules| {
        let units = rules
            .units()
            .filter(|unit| matches!(unit.kind(), "box" | "region"));
        Vec::from_iter(units.map(|unit| Vec::from_iter(rules.cells_of(unit))))
    };
    let boxes = regions(&classic(9));
    for regions in puzzles.iter().map(|puzzle| regions(puzzle.rules())) {
        assert!(regions.iter().all(|cells| are_connected(cells)));
        assert!(regions.iter().filter(|cells| boxes.contains(cells)).count() <= 2);
    }
    assert_eq!(
        HashSet::<_>::from_iter(puzzles.iter().map(Puzzle::rules)).len(),
        20
    );
}

#[test]
fn marks_are_needed_for_the_level_and_lines_share_no_cell() {
    let is_within = |puzzle: &Puzzle, kept: Vec<Rule>| {
        let grid = puzzle
            .grid()
            .clone()
            .with_rules(classic(9).with(kept).unwrap());
        let without = Solver::new().check(&grid).unwrap().unique();
        without.is_some_and(|without| logic::level(&without) <= logic::level(puzzle))
    };
    for variant in [Thermo, Arrow, Kropki, EvenOdd] {
        let easiest = &make(&request(9, &[variant]).level(Level::Beginner), 1)[0];
        assert!(!is_within(easiest, Vec::new()), "{variant}");
        let is_blank = |&cell: &Cell| easiest.grid().get(cell).is_none();
        let has_a_blank = |mark: &Rule| mark.cells(shape(9)).iter().any(is_blank);
        assert!(easiest.rules().added().iter().all(has_a_blank), "{variant}");

        let puzzle = &make(&request(9, &[variant]).level(Level::Medium), 1)[0];
        let marks = puzzle.rules().added();
        let is_spare = |&mark: &&Rule| {
            is_within(
                puzzle,
                marks
                    .iter()
                    .filter(|&other| other != mark)
                    .cloned()
                    .collect(),
            )
        };
        assert!(
            marks.len() - marks.iter().filter(is_spare).count() >= 4,
            "{variant}"
        );
        let lines = marks.iter().filter(|mark| !matches!(mark, Rule::Dot(_)));
        let cells = Vec::from_iter(lines.flat_map(|line| line.cells(shape(9))));
        assert_eq!(HashSet::<_>::from_iter(&cells).len(), cells.len());
    }
}

#[test]
fn a_puzzle_depends_only_on_its_seed_and_number_and_is_told_apart_by_its_rules() {
    let generator = |variants| request(6, variants).level(Level::Medium).build().unwrap();
    let batch = generator(&[Killer, Jigsaw]).batch(5, 0..8);
    assert_eq!(batch[6], generator(&[Jigsaw, Killer, Jigsaw]).puzzle(5, 6));
    let mut no_repeats = NoRepeats::new();
    for is_new in [true, false] {
        for puzzle in batch.iter().flatten() {
            assert_eq!(
                (puzzle.grid().clue_count(), no_repeats.admit(puzzle)),
                (0, Ok(is_new))
            );
        }
    }
}

#[test]
fn givens_keep_the_symmetry_and_the_number_asked_for() {
    for (variant, clues) in [(Diagonal, 28), (Jigsaw, 29), (Thermo, 16), (Killer, 20)] {
        let request = request(9, &[variant]).symmetry(Symmetry::QuarterTurn);
        let puzzle = &make(&request.clues(clues..=clues), 1)[0];
        assert_sound(puzzle);
        assert_eq!(
            (logic::level(puzzle), puzzle.grid().clue_count()),
            (Level::Easy, clues)
        );
        let turned = |cell: Cell| Cell::new(cell.column(), 8 - cell.row());
        assert!(
            (puzzle.grid().givens()).all(|(cell, _)| puzzle.grid().get(turned(cell)).is_some())
        );
    }
}

#[test]
fn no_given_of_a_minimal_puzzle_can_go() {
    for variant in [Diagonal, Jigsaw, Thermo, Killer] {
        for puzzle in make(&request(6, &[variant]).minimal(true), 2) {
            assert_sound(&puzzle);
            for (cell, _) in puzzle.grid().givens() {
                let mut fewer = puzzle.grid().clone();
                fewer.set(cell, None);
                assert_eq!(Solver::new().count(&fewer, 2), Ok(2));
            }
        }
    }
}

#[test]
fn a_technique_is_the_hardest_that_a_puzzle_needs() {
    for (variant, technique) in [
        (Jigsaw, Technique::NakedPair),
        (Diagonal, Technique::XyWing),
        (Killer, Technique::RuleOf45),
        (Killer, Technique::VirtualCage),
    ] {
        let puzzle = &make(&request(9, &[variant]).technique(technique), 1)[0];
        assert_eq!(logic::hardest_technique(puzzle), Some(technique));
    }
}

#[test]
fn rules_are_refused_for_having_no_grid_exactly_if_the_solver_finds_none() {
    let all_over = [Diagonal, Windoku, AntiKnight, AntiKing];
    for boxes in ["2x2", "2x3", "3x2", "2x4", "3x3"] {
        let shape: Shape = boxes.parse().unwrap();
        for choice in 1..1 << all_over.len() {
            let chosen = (0..all_over.len()).filter(|bit| choice >> bit & 1 == 1);
            let variants = Vec::from_iter(chosen.map(|bit| all_over[bit]));
            let add = |rules: Rules, &variant| rules.with_variant(variant).unwrap();
            let grid = empty(variants.iter().fold(Rules::classic(shape), add));
            let request = Request::new(shape)
                .variants(&variants)
                .level(Level::Beginner);
            assert_eq!(
                matches!(request.build(), Err(RequestError::NoGrid(..))),
                Solver::new().count(&grid, 1) == Ok(0),
                "{boxes} {variants:?}"
            );
        }
    }
}

#[test]
fn a_request_that_cannot_be_met_is_refused_with_its_cause() {
    let hard_killer = request(9, &[Killer]).level(Level::Hard);
    for (request, cause) in [
        (
            request(9, &[Renban]),
            "renban puzzles cannot be made: the variants that can are killer, jigsaw,",
        ),
        (
            request(4, &[AntiKing, Killer]),
            "no 4x4 grid with boxes keeps the rules of anti-king",
        ),
        (request(7, &[Killer]), "so it must be a jigsaw"),
        (
            request(9, &[]).technique(Technique::RuleOf45),
            "does not apply to classic",
        ),
        (request(25, &[Jigsaw]), "jigsaw puzzles go up to"),
        (
            request(4, &[Diagonal]).level(Level::Master),
            "4x4 diagonal cannot be made at level master",
        ),
        (
            request(9, &[Diagonal]).clues(0..=7),
            "has from 8 to 81 clues",
        ),
        (
            request(9, &[Killer]).technique(Technique::UniqueRectangle1),
            "does not apply to killer",
        ),
        (hard_killer.clone().clues(5..=9), "has no givens"),
        (hard_killer.symmetry(Symmetry::Mirror), "has no givens"),
    ] {
        let refusal = request.build().unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_hopeless_search_ends_with_its_budget() {
    let request = request(9, &[Diagonal])
        .symmetry(Symmetry::None)
        .clues(8..=8);
    let generator = request.budget(Budget::steps(50_000)).build().unwrap();
    assert!(generator.puzzle(1, 0).is_err());
}
