use ninefold_core::grid::{Digit, DigitSet, Unit};
use ninefold_core::logic::{Level, Position, Role, Step};
use ninefold_formats::native::Progress;

use super::lesson::Lesson;
use crate::{Game, Timestamp};

/// A position, with the step that the learner is to find in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// The board before the step.
    pub position: Position,
    /// The step.
    pub step: Step,
}

/// Whether a step can only be followed with the candidates in view.
pub fn needs_candidates(step: &Step) -> bool {
    let mut roles = step.parts().iter().map(|part| part.role());
    step.technique().level() > Level::Easy || roles.any(|role| role == Role::RuledOut)
}

impl Exercise {
    /// The lesson that teaches the step.
    pub fn lesson(&self) -> Lesson {
        Lesson::at(&self.step, &self.position)
    }

    /// For [`Lesson::MissingDigits`]: the step's unit, and the digits that it lacks, lowest first.
    pub fn missing_digits(&self) -> Option<(Unit, Vec<Digit>)> {
        let (Lesson::MissingDigits, &[unit]) = (self.lesson(), self.step.units()) else {
            return None;
        };
        let rules = self.position.puzzle().rules();
        let placed: DigitSet = rules
            .cells_of(unit)
            .filter_map(|cell| self.position.digit(cell))
            .collect();
        Some((unit, (rules.shape().digits() - placed).iter().collect()))
    }

    /// A game that starts in the position. The candidates are marked only if the step needs them.
    pub fn game(&self, now: Timestamp) -> Game {
        let Self { position, step } = self;
        let puzzle = position.puzzle();
        let mut progress = Progress::new(puzzle.shape());
        for cell in puzzle.shape().cells() {
            match position.digit(cell) {
                None if needs_candidates(step) => {
                    progress.set_marks(cell, Some(position.candidates(cell)))
                }
                entry if puzzle.grid().get(cell).is_none() => progress.set_entry(cell, entry),
                _ => {}
            }
        }
        Game::from_progress(puzzle, &progress, now)
    }
}
