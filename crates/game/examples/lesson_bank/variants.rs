//! Two plain positions for each lesson of the variants, and a puzzle to picture each one's rules.

use std::collections::BTreeMap;
use std::error::Error;

use ninefold_core::generate::Request;
use ninefold_core::grid::{Puzzle, Shape};
use ninefold_core::logic::{
    Explainer, Family, Hint, Level, Position, Role, Step, Technique, TechniqueSet,
};
use ninefold_game::learn::{BankPosition, Course, Exercise, Lesson, needs_candidates};

use crate::SEED;

/// What a second position may weigh over another, if it shows the technique in a different form.
const WORTH_OF_VARIETY: usize = 70;

/// The plainest positions of a lesson are weighed again under some disguises.
const FINALISTS: usize = 200;
const DISGUISES: u64 = 12;

/// A position that would do for a lesson.
struct Find {
    weight: usize,
    form: (bool, bool),
    puzzle: Puzzle,
    position: BankPosition,
}

type Finds = BTreeMap<Lesson, Vec<Find>>;

pub fn print_bank(count: u64) -> Result<(), Box<dyn Error>> {
    for course in Course::ALL {
        let generator = |level| {
            let request = Request::new(Shape::CLASSIC).variants(&[course.variant()]);
            request.level(level).build()
        };
        let sample = Position::new(&generator(Level::Medium)?.puzzle(SEED, 0)?);
        println!("{}\t{}", course.id(), BankPosition::of(&sample));

        let mut finds = Finds::new();
        for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert] {
            for puzzle in generator(level)?.batch(SEED, 0..count) {
                search(&puzzle?, &mut finds);
            }
            eprintln!("{}, {level:?}: done", course.id());
        }
        for lesson in course.lessons() {
            let finalists = finalists(lesson, finds.remove(&lesson).unwrap_or_default());
            let chosen = choose(&finalists);
            if chosen.len() < 2 {
                eprintln!("{} lacks a position: try more puzzles", lesson.id());
            }
            for find in chosen {
                println!("{}\t{}", lesson.id(), find.position);
            }
        }
    }
    Ok(())
}

/// A disguise may bring a longer step of the same technique to the front, so the longest counts.
fn finalists(lesson: Lesson, mut finds: Vec<Find>) -> Vec<Find> {
    finds.sort_by_key(|find| find.weight);
    finds.truncate(FINALISTS);
    for each in &mut finds {
        let shown = (0..DISGUISES).filter_map(|seed| each.position.disguised(seed).showing(lesson));
        each.weight = shown
            .map(|shown| find(shown).weight)
            .fold(each.weight, usize::max);
    }
    finds
}

/// The plainest position, and a plain one from another puzzle.
fn choose(finds: &[Find]) -> Vec<&Find> {
    let Some(first) = finds.iter().min_by_key(|find| find.weight) else {
        return Vec::new();
    };
    let second = finds
        .iter()
        .filter(|find| find.puzzle != first.puzzle)
        .min_by_key(|find| find.weight + WORTH_OF_VARIETY * usize::from(find.form == first.form));
    [first].into_iter().chain(second).collect()
}

fn search(puzzle: &Puzzle, finds: &mut Finds) {
    let explainer = Explainer::new().techniques(TechniqueSet::up_to(Level::Expert));
    let mut position = Position::new(puzzle);
    while let Ok(Hint::Step(step)) = explainer.hint(&position) {
        if let lesson @ Lesson::Variant(..) = Lesson::at(&step, &position) {
            // An easy step may also stand on the digits alone, where no candidate is gone unexplained.
            let is_easy = lesson.level() <= Level::Easy;
            let exercise = match is_easy {
                true => BankPosition::of(&position)
                    .without_eliminations()
                    .showing(lesson),
                false => Some(Exercise {
                    position: position.clone(),
                    step: step.clone(),
                }),
            };
            finds.entry(lesson).or_default().extend(exercise.map(find));
        }
        position.apply(&step);
    }
}

fn find(Exercise { position, step }: Exercise) -> Find {
    let has_outies = step.sums().iter().any(|sum| !sum.subtracted().is_empty());
    Find {
        weight: 20 * length(&step) + clutter(&step, &position),
        form: (has_outies, count_of(Role::On, &step) > 0),
        puzzle: position.puzzle().clone(),
        position: BankPosition::of(&position),
    }
}

fn count_of(role: Role, step: &Step) -> usize {
    let parts = step.parts().iter().filter(|part| part.role() == role);
    parts.map(|part| part.candidates().len()).sum()
}

/// How far the step is from the smallest that still shows the idea.
fn length(step: &Step) -> usize {
    let filled = count_of(Role::Blocker, step);
    let units = step.units().len() + step.cover_units().len();
    let sums = step.sums().iter();
    let in_sums: usize = sums
        .clone()
        .map(|sum| sum.added().len() + sum.subtracted().len())
        .sum();
    // With one combination, there is nothing to compare.
    let combinations: usize = sums
        .map(|sum| (sum.combinations().len() + sum.ruled_out().len()).abs_diff(2))
        .sum();
    match (step.technique(), step.technique().family()) {
        (Technique::CageLastCell, _) => filled.abs_diff(2),
        (_, Family::HiddenSingle) => 2 * filled.abs_diff(3),
        (_, Family::RuleOf45) => 2 * units + step.clues().len().abs_diff(3) + in_sums + 2 * filled,
        // These lessons are about removing candidates.
        (_, Family::Cage | Family::CagePair) => {
            in_sums
                + count_of(Role::On, step)
                + 3 * (combinations + filled)
                + 9 * step.placements().len()
        }
        _ => 2 * units + step.cells().len() + filled,
    }
}

/// How far the board is from one that is about half done.
fn clutter(step: &Step, position: &Position) -> usize {
    let candidates = Shape::CLASSIC
        .cells()
        .map(|cell| position.candidates(cell).len());
    match needs_candidates(step) {
        true => candidates.sum::<usize>().abs_diff(120) / 3,
        false => candidates.filter(|&count| count > 0).count().abs_diff(45),
    }
}
