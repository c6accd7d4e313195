//! The plainest positions for each classic lesson, and the puzzle of the worked example.

use std::collections::BTreeMap;
use std::error::Error;

use ninefold_core::generate::Request;
use ninefold_core::grid::{Cell, Puzzle, Shape};
use ninefold_core::logic::{
    self, Explainer, Hint, Level, Position, Role, Step, Technique, TechniqueSet,
};
use ninefold_game::learn::{
    BankPosition, Exercise, Lesson, WORKED_EXAMPLE, is_plain_trial, strategy_path,
};

use crate::SEED;

const BATCH: u64 = 500;

/// The positions kept for each lesson.
const KEPT: usize = 2;

/// Every lesson picks its plainest positions from this many puzzles. The rest serve only the rare ones.
const SURVEYED: u64 = 1_500;

/// For each lesson, its plainest positions so far, each from another puzzle.
#[derive(Default)]
struct Shortlist(BTreeMap<Lesson, Vec<Shortlisted>>);

struct Shortlisted {
    weight: usize,
    puzzle_number: u64,
    position: BankPosition,
}

pub fn print_bank(most: u64) -> Result<(), Box<dyn Error>> {
    let generator = Request::new(Shape::CLASSIC).minimal(true).build()?;
    let mut shortlist = Shortlist::default();
    let mut example: Option<(usize, Puzzle)> = None;
    for start in (0..most).step_by(BATCH as usize) {
        let hardest = if start < SURVEYED {
            Some(Technique::Trial)
        } else {
            shortlist.lacking().last().copied()
        };
        if hardest.is_none() && example.is_some() {
            break;
        }
        let easier = Technique::ALL
            .iter()
            .copied()
            .filter(|&technique| Some(technique) <= hardest);
        let techniques: TechniqueSet = easier.collect();
        for (number, puzzle) in (start..).zip(generator.batch(SEED, start..start + BATCH)) {
            let puzzle = puzzle?;
            shortlist.search(&puzzle, number, techniques);
            if start < 4 * SURVEYED || example.is_none() {
                let found = example_weight(&puzzle).map(|weight| (weight, puzzle));
                example = example
                    .into_iter()
                    .chain(found)
                    .min_by_key(|(weight, _)| *weight);
            }
        }
        eprintln!(
            "{} puzzles; lacking {:?}",
            start + BATCH,
            shortlist.lacking()
        );
    }
    println!(
        "{WORKED_EXAMPLE}\t{}",
        BankPosition::of(&Position::new(&example.ok_or("no example was found")?.1))
    );
    for (lesson, kept) in &shortlist.0 {
        for find in kept {
            println!("{}\t{}", lesson.id(), find.position);
        }
    }
    Ok(())
}

impl Shortlist {
    fn lacking(&self) -> Vec<Technique> {
        let is_lacking =
            |&technique: &Technique| !self.0.contains_key(&Lesson::Technique(technique));
        let classic = Technique::ALL
            .iter()
            .copied()
            .filter(|technique| technique.is_classic());
        classic.filter(is_lacking).collect()
    }

    /// Walks through a puzzle. Where the techniques run out, a false candidate is simply dropped.
    fn search(&mut self, puzzle: &Puzzle, number: u64, techniques: TechniqueSet) {
        let mut position = Position::new(puzzle);
        // A stride with no factor in common with 729 visits every candidate, in a scattered order.
        let mut false_candidates = (0..81 * 9).map(|turn| turn * 331 % (81 * 9));
        loop {
            match Explainer::new().techniques(techniques).hint(&position) {
                Ok(Hint::Step(step)) => {
                    self.offer(&step, &position, number);
                    position.apply(&step);
                }
                Ok(Hint::Stuck)
                    if false_candidates.any(|index| drop_if_false(&mut position, index)) => {}
                _ => return,
            }
        }
    }

    fn offer(&mut self, step: &Step, position: &Position, number: u64) {
        let Some(weight) = weight(step, position) else {
            return;
        };
        let kept = self.0.entry(Lesson::at(step, position)).or_default();
        let is_lighter = kept.len() < KEPT || kept.iter().any(|find| weight < find.weight);
        if is_lighter && kept.iter().all(|find| find.puzzle_number != number) {
            kept.push(Shortlisted {
                weight,
                puzzle_number: number,
                position: BankPosition::of(position),
            });
            kept.sort_by_key(|find| find.weight);
            kept.truncate(KEPT);
        }
    }
}

fn drop_if_false(position: &mut Position, index: usize) -> bool {
    let cell = Cell::new(index / 81, index / 9 % 9);
    let (candidates, answer) = (
        position.candidates(cell),
        position.puzzle().solution().get(cell),
    );
    let found = candidates
        .iter()
        .find(|&digit| usize::from(digit.get()) == index % 9 + 1 && digit != answer);
    if let Some(digit) = found {
        position.keep_only(cell, candidates - digit.into());
    }
    found.is_some()
}

/// How much there is to take in, or `None` if the position would not do for a lesson.
fn weight(step: &Step, position: &Position) -> Option<usize> {
    let empty = Shape::CLASSIC
        .cells()
        .filter(|&cell| position.digit(cell).is_none())
        .count();
    if step.technique().level() <= Level::Easy {
        // Singles are practised without marks, on a board that is about half full.
        let is_unmarked = !BankPosition::of(position).has_eliminations();
        let blockers = step
            .parts()
            .iter()
            .filter(|part| part.role() == Role::Blocker);
        let blockers: usize = blockers.map(|part| part.candidates().len()).sum();
        return is_unmarked.then_some(empty.abs_diff(42) + 4 * blockers.abs_diff(3));
    }
    let length = match step.trial() {
        Some(trial) => is_plain_trial(step, position).then_some(trial.consequences().len())?,
        None => step.links().len() + step.cells().len(),
    };
    Some(20 * length + empty.abs_diff(32))
}

/// The same for a whole example, which needs all six strategies and no single of another kind.
fn example_weight(puzzle: &Puzzle) -> Option<usize> {
    if !matches!(logic::level(puzzle), Level::Hard | Level::Expert) {
        return None;
    }
    let path = strategy_path(puzzle)?;
    let uses = |strategy: &Lesson| path.iter().any(|(used, _)| used == strategy);
    let singles = Explainer::new().techniques(TechniqueSet::up_to(Level::Easy));
    let mut weight = 0;
    for (_, Exercise { position, step }) in &path {
        if step.placements().is_empty() {
            if singles.hint(position) != Ok(Hint::Stuck) {
                return None;
            }
            weight += 3 + step
                .trial()
                .map_or(0, |trial| 3 + trial.consequences().len());
        }
    }
    Lesson::STRATEGIES.iter().all(uses).then_some(weight)
}
