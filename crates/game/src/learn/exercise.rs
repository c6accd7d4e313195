use ninefold_core::grid::{Digit, DigitSet, Unit};
use ninefold_core::logic::{Level, Position, Role, Step};

use super::lesson::Lesson;

/// A position, with the step that the learner is to find in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// The board before the step.
    pub position: Position,
    /// The step.
    pub step: Step,
}

/// What an [`Exercise`] asks the learner to do with one candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// To enter it as its cell's digit.
    Place,
    /// To rule it out.
    Remove,
}

/// Whether a step can only be followed with the candidates in view.
pub fn needs_candidates(step: &Step) -> bool {
    let mut roles = step.parts().iter().map(|part| part.role());
    step.technique().level() > Level::Easy
        || !step.eliminations().is_empty()
        || roles.any(|role| role == Role::RuledOut)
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

    /// What the learner is to do.
    pub fn goal(&self) -> Goal {
        match self.step.placements() {
            [] => Goal::Remove,
            _ => Goal::Place,
        }
    }
}
