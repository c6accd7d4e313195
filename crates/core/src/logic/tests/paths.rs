use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::checker::follows;
use super::random_puzzles::puzzles_of_all_sizes;
use crate::Budget;
use crate::grid::{Cell, Digit, DigitSet, Puzzle, Unit};
use crate::logic::board::CandidateBoard;
use crate::logic::techniques::{self, Complements};
use crate::logic::test_data::{committed, external, puzzle, sample_size};
use crate::logic::{
    Candidate, Explainer, Family, Hint, Level, Position, Step, Technique, TechniqueSet, level,
};

/// Arto Inkala's puzzle of 2012, which no single trial cracks.
const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn assert_agrees_with_solution(step: &Step, puzzle: &Puzzle) {
    let is_true =
        |candidate: &Candidate| puzzle.solution().get(candidate.cell()) == candidate.digit();
    assert!(step.placements().iter().all(is_true), "{puzzle}: {step:?}");
    assert!(
        !step.eliminations().iter().any(is_true),
        "{puzzle}: {step:?}"
    );
    assert!(
        step.placements().len() + step.eliminations().len() > 0,
        "{puzzle}: {step:?}"
    );
}

fn checked_path(explainer: &Explainer, puzzle: &Puzzle) -> Vec<Step> {
    let path = explainer.explain(puzzle).unwrap();
    let mut position = Position::new(puzzle);
    for step in path.steps() {
        assert_agrees_with_solution(step, puzzle);
        assert!(follows(step, &position), "{puzzle}: {step:?}");
        position.apply(step);
    }
    assert!(path.is_complete(), "{puzzle}");
    assert!(
        puzzle
            .shape()
            .cells()
            .all(|cell| position.digit(cell).is_some()),
        "{puzzle}"
    );
    path.steps().to_vec()
}

fn assert_paths_are_sound_and_of_their_level(puzzles: &[Puzzle]) {
    let is_of_its_level = |puzzle: &Puzzle| {
        let steps = checked_path(&Explainer::new(), puzzle);
        steps.iter().map(|step| step.technique().level()).max() == Some(level(puzzle))
    };
    let others: Vec<String> = puzzles
        .iter()
        .filter(|puzzle| !is_of_its_level(puzzle))
        .map(Puzzle::to_string)
        .collect();
    assert!(
        others.is_empty(),
        "all paths are sound, but these are of another level: {others:?}"
    );
}

#[test]
fn paths_are_sound_and_complete_on_all_sizes() {
    assert_paths_are_sound_and_of_their_level(puzzles_of_all_sizes());
}

#[test]
fn paths_are_sound_and_complete_on_typical_puzzles() {
    let typical = committed("typical.txt").into_iter().take(500);
    assert_paths_are_sound_and_of_their_level(&Vec::from_iter(typical.map(puzzle)));
}

#[test]
#[ignore = "needs the whole typical set in NINEFOLD_TEST_DATA"]
fn paths_are_sound_and_complete_on_the_large_typical_set() {
    // The start of the set is in the repository.
    let typical = external("puzzles/typical.txt")
        .into_iter()
        .rev()
        .take(sample_size(1000));
    assert_paths_are_sound_and_of_their_level(&Vec::from_iter(typical.map(puzzle)));
}

#[test]
#[ignore = "needs top1465, which may not be copied, in NINEFOLD_TEST_DATA"]
fn paths_are_sound_and_complete_on_top1465() {
    let top = external("puzzles/top1465.txt")
        .into_iter()
        .take(sample_size(10));
    assert_paths_are_sound_and_of_their_level(&Vec::from_iter(top.map(puzzle)));
}

#[test]
#[ignore = "needs the forum's hardest list, which may not be copied, in NINEFOLD_TEST_DATA"]
fn paths_are_sound_and_complete_on_the_hardest_puzzles() {
    let list = external("puzzles/hardest.txt");
    // Each takes seconds, so even the full check takes only 50, spread over the list.
    let hardest = list
        .iter()
        .step_by(list.len().div_ceil(50))
        .take(sample_size(1));
    assert_paths_are_sound_and_of_their_level(&Vec::from_iter(hardest.map(puzzle)));
}

#[test]
fn the_checker_refuses_a_step_that_gives_no_reason_or_removes_too_much() {
    let mut checked = 0;
    for puzzle in committed("typical.txt").into_iter().take(100).map(puzzle) {
        let mut position = Position::new(&puzzle);
        for step in Explainer::new().explain(&puzzle).unwrap().steps() {
            if let Some(removed) = step.eliminations().first() {
                let answer = puzzle.solution().get(removed.cell());
                let mut greedy = step.clone();
                greedy
                    .eliminations
                    .push(Candidate::new(removed.cell(), answer));
                assert!(!follows(&greedy, &position), "{puzzle}: {step:?}");

                // A rectangle can follow from its corners alone, which the checker reads from the position.
                let mut unfounded = step.clone();
                unfounded.premises.clear();
                unfounded.trial = None;
                assert!(
                    step.technique().family() == Family::Rectangle
                        || !follows(&unfounded, &position),
                    "{puzzle}: {step:?}"
                );
                checked += 1;
            }
            position.apply(step);
        }
    }
    assert!(checked > 100, "only {checked} steps removed anything");
}

#[test]
fn filling_a_corner_first_does_not_lose_a_hidden_rectangle() {
    let puzzle =
        puzzle(".19.64.3..4...75..5..2...4.4.....8....5.......8..21.6........9239.6.8..........7.");
    checked_path(
        &Explainer::new().techniques(TechniqueSet::up_to(Level::Hard)),
        &puzzle,
    );
}

/// A path shows one instance a step, and never the harder techniques that an easier one hides.
#[test]
fn every_instance_of_every_technique_is_sound() {
    let mut seen = BTreeSet::from([Technique::Trial]);
    let with_rectangle_5 =
        puzzle(".......895..9..17...........83.2....7...5...6.6.1.....4.1...8...985...1..5...49.3");
    for puzzle in puzzles_of_all_sizes()
        .iter()
        .chain([&with_rectangle_5])
        .filter(|puzzle| level(puzzle) >= Level::Medium)
    {
        let (mut board, mut position) = (CandidateBoard::of(puzzle), Position::new(puzzle));
        for (index, step) in Explainer::new()
            .explain(puzzle)
            .unwrap()
            .steps()
            .iter()
            .enumerate()
        {
            let is_sampled =
                step.technique().level() >= Level::Hard || step.technique() == Technique::NakedPair;
            for technique in TechniqueSet::CLASSIC
                .iter()
                .filter(|_| index % 40 == 0 || is_sampled)
            {
                let mut instances = 0;
                let _ = techniques::find(technique, &board, Complements::Keep, &mut |pattern| {
                    let instance = Step::of(technique, pattern, &board);
                    assert_agrees_with_solution(&instance, puzzle);
                    if instances == 0 {
                        assert!(follows(&instance, &position), "{puzzle}: {instance:?}");
                    }
                    seen.insert(technique);
                    instances += 1;
                    if instances < 50 {
                        ControlFlow::Continue(())
                    } else {
                        ControlFlow::Break(())
                    }
                });
            }
            board.apply(step);
            position.apply(step);
        }
    }
    assert_eq!(
        TechniqueSet::CLASSIC - seen.into_iter().collect(),
        TechniqueSet::EMPTY
    );
}

#[test]
fn trials_nest_when_one_is_not_enough() {
    let steps = checked_path(&Explainer::new(), &puzzle(INKALA));
    let mut consequences = steps
        .iter()
        .filter_map(Step::trial)
        .flat_map(|trial| trial.consequences());
    assert!(consequences.any(|step| step.trial().is_some()));
}

#[test]
fn a_trial_is_looked_for_in_the_one_box_where_it_starts() {
    let puzzle = puzzle(INKALA);
    let Ok(Hint::Step(step)) = Explainer::new().hint(&Position::new(&puzzle)) else {
        panic!("a trial always applies");
    };
    let start = step.trial().unwrap().supposed().cell();
    assert_eq!(
        step.area(puzzle.rules()),
        [Unit::Box(start.row() / 3 * 3 + start.column() / 3)]
    );
}

#[test]
fn a_lesson_goes_from_subsets_straight_to_trial() {
    fn uses_only(steps: &[Step], allowed: TechniqueSet) -> bool {
        steps.iter().all(|step| {
            allowed.contains(step.technique())
                && step
                    .trial()
                    .is_none_or(|trial| uses_only(trial.consequences(), allowed))
        })
    }
    let lesson = "singles,pairs,triples,trial".parse().unwrap();
    for puzzle in puzzles_of_all_sizes()
        .iter()
        .filter(|puzzle| puzzle.shape().side() <= 9)
    {
        assert!(
            uses_only(
                &checked_path(&Explainer::new().techniques(lesson), puzzle),
                lesson
            ),
            "{puzzle}"
        );
    }
}

#[test]
fn a_path_has_fewer_eliminations_than_following_every_hint() {
    let (mut in_paths, mut in_hints) = (0, 0);
    for puzzle in puzzles_of_all_sizes()
        .iter()
        .filter(|puzzle| puzzle.shape().side() == 9)
    {
        in_paths += Explainer::new().explain(puzzle).unwrap().steps().len();
        let mut position = Position::new(puzzle);
        while let Hint::Step(step) = Explainer::new().hint(&position).unwrap() {
            position.apply(&step);
            in_hints += 1;
        }
        assert_eq!(Explainer::new().hint(&position), Ok(Hint::Solved));
    }
    assert!(in_paths < in_hints, "{in_paths} against {in_hints}");
}

#[test]
fn too_few_techniques_leave_the_path_incomplete() {
    let explainer = Explainer::new().techniques(TechniqueSet::up_to(Level::Hard));
    assert!(!explainer.explain(&puzzle(INKALA)).unwrap().is_complete());
    assert_eq!(
        explainer.hint(&Position::new(&puzzle(INKALA))),
        Ok(Hint::Stuck)
    );
}

#[test]
fn a_spent_budget_is_reported() {
    assert!(
        Explainer::new()
            .budget(Budget::steps(100))
            .explain(&puzzle(INKALA))
            .is_err()
    );
}

#[test]
fn a_hint_names_a_wrong_entry_before_a_wrongly_removed_candidate() {
    // The solution's first row is 812753649.
    let [one, two, six] = [1, 2, 6].map(|value| Digit::new(value).unwrap());
    let (second, third) = (Cell::new(0, 1), Cell::new(0, 2));
    let mut position = Position::new(&puzzle(INKALA));
    position.keep_only(second, DigitSet::from(two) | six.into());
    position.enter(third, Some(six));
    assert_eq!(
        Explainer::new().hint(&position),
        Ok(Hint::WrongEntry(Candidate::new(third, six)))
    );
    position.enter(third, None);
    assert_eq!(
        Explainer::new().hint(&position),
        Ok(Hint::WronglyRemoved(Candidate::new(second, one)))
    );
}
