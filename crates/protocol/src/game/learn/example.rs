//! A whole puzzle solved with the six strategies and nothing else.

use ninefold_core::grid::{Puzzle, Unit};
use ninefold_core::logic::{Explainer, Hint, Position, Step, Technique, TechniqueSet};

use super::Lesson;
use super::lesson::SUBSETS;

/// The steps that the six strategies give, easiest first, each with its strategy.
///
/// It is `None` if a trial would have to be more than one of two candidates followed by singles.
pub fn strategy_path(puzzle: &Puzzle) -> Option<Vec<(Lesson, Step)>> {
    let mut position = Position::new(puzzle);
    let mut path = Vec::new();
    while puzzle
        .shape()
        .cells()
        .any(|cell| position.digit(cell).is_none())
    {
        let (strategy, step) = next(&position)?;
        position.apply(&step);
        path.push((strategy, step));
    }
    Some(path)
}

fn next(position: &Position) -> Option<(Lesson, Step)> {
    use Technique::*;
    let [in_box, in_cell, missing, pointing, subsets, trial] = Lesson::STRATEGIES;
    let using = |techniques: &[Technique]| {
        let techniques: TechniqueSet = techniques.iter().copied().collect();
        match Explainer::new().techniques(techniques).hint(position) {
            Ok(Hint::Step(step)) => Some(step),
            _ => None,
        }
    };
    if let Some(step) = using(&[FullHouse, HiddenSingleBox]) {
        return Some((
            if matches!(step.units(), [Unit::Box(_)]) {
                in_box
            } else {
                in_cell
            },
            step,
        ));
    }
    let is_missing_digit = |step: &Step| Lesson::at(step, position) == missing;
    let is_plain_trial = |step: &Step| is_plain_trial(step, position);
    (using(&[HiddenSingleLine])
        .filter(is_missing_digit)
        .map(|step| (missing, step)))
    .or_else(|| Some((in_cell, using(&[NakedSingle])?)))
    .or_else(|| Some((pointing, using(&[Pointing])?)))
    .or_else(|| Some((subsets, using(&SUBSETS)?)))
    .or_else(|| {
        Some((
            trial,
            using(&[HiddenSingleBox, NakedSingle, Trial]).filter(is_plain_trial)?,
        ))
    })
}

/// Whether a step tries one of a cell's two candidates, and follows it with singles alone.
pub fn is_plain_trial(step: &Step, position: &Position) -> bool {
    step.trial().is_some_and(|trial| {
        position.candidates(trial.supposed().cell()).len() == 2
            && trial
                .consequences()
                .iter()
                .all(|step| !step.placements().is_empty())
    })
}
