//! Solves a whole puzzle with the six strategies and nothing else.

use ninefold_core::grid::{Puzzle, Unit};
use ninefold_core::logic::{Explainer, Hint, Position, Step, Technique};

use super::exercise::Exercise;
use super::lesson::{Lesson, PAIRS_AND_TRIPLES};

/// The steps that the six strategies give, easiest first, each with its strategy.
///
/// It is `None` if the puzzle needs a trial that is not [plain](is_plain_trial).
pub fn strategy_path(puzzle: &Puzzle) -> Option<Vec<(Lesson, Exercise)>> {
    let is_full = |position: &Position| {
        let mut cells = puzzle.shape().cells();
        cells.all(|cell| position.digit(cell).is_some())
    };
    let mut position = Position::new(puzzle);
    let mut path = Vec::new();
    while !is_full(&position) {
        let (strategy, step) = next_step(&position)?;
        let before = position.clone();
        position.apply(&step);
        let exercise = Exercise {
            position: before,
            step,
        };
        path.push((strategy, exercise));
    }
    Some(path)
}

fn next_step(position: &Position) -> Option<(Lesson, Step)> {
    use Technique::*;
    let [in_box, in_cell, missing, pointing, subsets, trial] = Lesson::STRATEGIES;
    let using = |techniques: &[Technique]| {
        let explainer = Explainer::new().techniques(techniques.iter().copied().collect());
        match explainer.hint(position) {
            Ok(Hint::Step(step)) => Some(step),
            _ => None,
        }
    };
    if let Some(step) = using(&[FullHouse, HiddenSingleBox]) {
        // The last empty cell of a row or column is taught as a cell with one candidate.
        let is_in_box = matches!(step.units(), [Unit::Box(_)]);
        return Some((if is_in_box { in_box } else { in_cell }, step));
    }
    if let Some(step) = using(&[HiddenSingleLine])
        && Lesson::at(&step, position) == missing
    {
        return Some((missing, step));
    }
    for (strategy, techniques) in [
        (in_cell, &[NakedSingle][..]),
        (pointing, &[Pointing]),
        (subsets, &PAIRS_AND_TRIPLES),
    ] {
        if let Some(step) = using(techniques) {
            return Some((strategy, step));
        }
    }
    let step = using(&[HiddenSingleBox, NakedSingle, Trial])?;
    is_plain_trial(&step, position).then_some((trial, step))
}

/// Whether a step tries one of a cell's two candidates, and follows it with singles alone.
pub fn is_plain_trial(step: &Step, position: &Position) -> bool {
    let is_single = |step: &Step| !step.placements().is_empty();
    step.trial().is_some_and(|trial| {
        position.candidates(trial.supposed().cell()).len() == 2
            && trial.consequences().iter().all(is_single)
    })
}
