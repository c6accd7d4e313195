use super::checker::follows;
use super::random_puzzles::random_puzzle;
use crate::grid::Shape;
use crate::logic::{Candidate, Explainer, Position};
use crate::{Budget, GaveUp};

#[test]
fn the_steps_that_settle_a_candidate_are_sound_and_do_settle_it() {
    let mut settled = 0;
    for (seed, (height, width)) in (0..).zip([(2, 2), (2, 3), (3, 2), (2, 4), (3, 3)]) {
        let puzzle = random_puzzle(Shape::new(height, width).unwrap(), seed, seed % 2 == 1);
        let position = Position::new(&puzzle);
        for cell in puzzle.shape().cells().step_by(7) {
            for digit in position.candidates(cell).iter() {
                let candidate = Candidate::new(cell, digit);
                let steps = Explainer::new().steps_settling(&position, candidate);
                for step in steps.unwrap().iter().take(3) {
                    assert!(follows(step, &position), "{puzzle}: {step:?}");
                    let mut after = position.clone();
                    after.apply(step);
                    assert!(!after.candidates(cell).contains(digit), "{puzzle}");
                    settled += 1;
                }
            }
        }
    }
    assert!(settled > 20, "{settled}");
}

#[test]
fn nothing_is_settled_in_a_filled_cell_after_a_mistake_or_without_a_budget() {
    let puzzle = random_puzzle(Shape::CLASSIC, 0, false);
    let mut position = Position::new(&puzzle);
    let step = Explainer::new().explain(&puzzle).unwrap().steps()[0].clone();
    let easiest = [step.placements(), step.eliminations()].concat()[0];
    let count = |position: &Position, candidate, budget| {
        let explainer = Explainer::new().budget(budget);
        Ok(explainer.steps_settling(position, candidate)?.len())
    };
    assert_ne!(count(&position, easiest, Budget::UNLIMITED), Ok(0));
    assert_eq!(count(&position, easiest, Budget::steps(0)), Err(GaveUp));

    let (cell, digit) = puzzle.grid().givens().next().unwrap();
    let given = Candidate::new(cell, digit);
    assert_eq!(count(&position, given, Budget::UNLIMITED), Ok(0));

    let mut cells = puzzle.shape().cells();
    let other = cells.find(|&cell| cell != easiest.cell() && position.digit(cell).is_none());
    let other = other.unwrap();
    position.keep_only(
        other,
        puzzle.shape().digits() - puzzle.solution().get(other).into(),
    );
    assert_eq!(count(&position, easiest, Budget::UNLIMITED), Ok(0));
}
