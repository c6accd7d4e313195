use std::collections::BTreeSet;

use ninefold_core::logic::Technique;
use ninefold_game::learn::*;

const BANK: &str = concat!(
    include_str!("../../src/learn/bank.tsv"),
    include_str!("../../src/learn/variant_bank.tsv")
);

/// The search for a hint checks a position against its solution first, so a wrong one fails here.
#[test]
fn every_position_in_the_bank_has_its_lesson_as_the_next_step() {
    let mut checked = 0;
    for lesson in Lesson::all().filter(|lesson| lesson.cases() == [*lesson]) {
        let (id, positions) = (lesson.id(), bank_positions(lesson.id()));
        assert!(!positions.is_empty(), "the bank lacks {id}");
        for position in &positions {
            assert!(position.showing(lesson).is_some(), "{id}: {position}");
            let line = format!("{id}\t{position}");
            assert!(BANK.lines().any(|stored| stored == line), "{line}");
        }
        checked += positions.len();
    }
    assert_eq!(
        checked + bank_positions(WORKED_EXAMPLE).len() + Course::ALL.len(),
        BANK.lines().count()
    );
}

#[test]
fn a_course_teaches_each_technique_that_its_variant_adds_on_boards_of_that_variant() {
    for course in Course::ALL {
        let sample = course.sample().unwrap();
        assert_eq!(sample.rules().variants(), [course.variant()]);
        let added = Technique::ALL
            .iter()
            .filter(|technique| !technique.is_classic() && technique.applies_to(sample.rules()));
        let taught = course.lessons().filter_map(Lesson::technique);
        assert_eq!(Vec::from_iter(taught), Vec::from_iter(added.copied()));
        for lesson in course.lessons() {
            let position = lesson.practice(0).unwrap().position;
            assert_eq!(position.puzzle().rules().variants(), [course.variant()]);
        }
    }
    let ids = BTreeSet::from_iter(Lesson::all().map(Lesson::id));
    assert_eq!(ids.len(), Lesson::all().count());
}

#[test]
fn the_worked_example_ends_in_the_solution() {
    let (_, Exercise { mut position, step }) = worked_example().unwrap().pop().unwrap();
    position.apply(&step);
    let mut solution = position.puzzle().solution().grid().givens();
    assert!(solution.all(|(cell, digit)| position.digit(cell) == Some(digit)));
}

#[test]
fn the_last_missing_digit_to_be_tried_has_one_place_and_is_the_step() {
    for seed in 0..4 {
        let exercise = Lesson::MissingDigits.practice(seed).unwrap();
        let points: Vec<Point> = exercise
            .slides()
            .into_iter()
            .map(|slide| slide.point)
            .collect();
        let [
            Point::Missing { digits, .. },
            ..,
            Point::Fits { digit, cells },
            Point::Conclusion,
        ] = &points[..]
        else {
            panic!("{points:?}")
        };
        assert_eq!(points.len(), digits.len() + 2);
        let placed = exercise.step.placements()[0];
        assert_eq!((*digit, &cells[..]), (placed.digit(), &[placed.cell()][..]));
    }
}

#[test]
fn a_trial_shows_the_supposed_digit_until_its_conclusion() {
    let exercise = Lesson::Technique(Technique::Trial).practice(0).unwrap();
    let supposed = exercise.step.trial().unwrap().supposed();
    let slides = exercise.slides();
    let [first, between @ .., last] = &slides[..] else {
        panic!("{slides:?}")
    };
    assert_eq!([&first.position, &last.position], [&exercise.position; 2]);
    assert!(matches!(
        between.last().unwrap().point,
        Point::Contradiction { .. }
    ));
    for slide in between {
        assert_eq!(
            slide.position.digit(supposed.cell()),
            Some(supposed.digit())
        );
    }
}

/// A board without candidates must not rest on a removal that the learner cannot see.
#[test]
fn an_exercise_hides_its_candidates_only_if_the_digits_tell_them() {
    for lesson in Lesson::all() {
        for seed in 0..4 {
            let Exercise { position, step } = lesson.practice(seed).unwrap();
            let is_plain = !BankPosition::of(&position).has_eliminations();
            assert!(needs_candidates(&step) || is_plain, "{lesson:?}");
        }
    }
}
