//! One step taken slowly: where to look, why it works, and what follows.

use ninefold_core::grid::{Cell, Digit, Unit};
use ninefold_core::logic::{Position, Trial};

use super::exercise::Exercise;

/// One moment in the teaching of a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slide<'a> {
    /// The board to show.
    pub position: Position,
    /// What to say about it.
    pub point: Point<'a>,
}

/// What a [`Slide`] says about the exercise's step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Point<'a> {
    /// Where to look.
    Look,
    /// Why the step holds.
    Reason,
    /// The digits that a unit lacks.
    Missing {
        /// The step's unit.
        unit: Unit,
        /// The digits, lowest first.
        digits: Vec<Digit>,
    },
    /// Where one of the missing digits fits. The digit that the step places comes last.
    Fits {
        /// The digit.
        digit: Digit,
        /// Its places in the unit.
        cells: Vec<Cell>,
    },
    /// The digit that a trial supposes.
    Supposition {
        /// The step's trial.
        trial: &'a Trial,
    },
    /// One of the steps that follow from the supposed digit.
    Consequence {
        /// The step's trial.
        trial: &'a Trial,
        /// An index into [`Trial::consequences`].
        index: usize,
    },
    /// The rule that the supposed digit ends up breaking.
    Contradiction {
        /// The step's trial.
        trial: &'a Trial,
    },
    /// What the step places or removes. It is always the last point.
    Conclusion,
}

impl Exercise {
    /// The slides that teach the step, in order.
    pub fn slides(&self) -> Vec<Slide<'_>> {
        let mut slides = if let Some(trial) = self.step.trial() {
            self.trial_slides(trial)
        } else if let Some((unit, digits)) = self.missing_digits() {
            self.missing_digit_slides(unit, digits)
        } else {
            vec![self.slide(Point::Look), self.slide(Point::Reason)]
        };
        slides.push(self.slide(Point::Conclusion));
        slides
    }

    fn missing_digit_slides(&self, unit: Unit, mut digits: Vec<Digit>) -> Vec<Slide<'_>> {
        let mut slides = vec![self.slide(Point::Missing {
            unit,
            digits: digits.clone(),
        })];
        digits.sort_by_key(|&digit| self.step.digits().contains(digit));
        for digit in digits {
            let fits = |&cell: &Cell| self.position.candidates(cell).contains(digit);
            let rules = self.position.puzzle().rules();
            let cells = rules.cells_of(unit).filter(fits).collect();
            slides.push(self.slide(Point::Fits { digit, cells }));
        }
        slides
    }

    fn trial_slides<'a>(&self, trial: &'a Trial) -> Vec<Slide<'a>> {
        let mut slides = vec![self.slide(Point::Supposition { trial })];
        let mut position = self.position.clone();
        position.enter(trial.supposed().cell(), Some(trial.supposed().digit()));
        for (index, step) in trial.consequences().iter().enumerate() {
            slides.push(Slide {
                position: position.clone(),
                point: Point::Consequence { trial, index },
            });
            position.apply(step);
        }
        slides.push(Slide {
            position,
            point: Point::Contradiction { trial },
        });
        slides
    }

    fn slide<'a>(&self, point: Point<'a>) -> Slide<'a> {
        Slide {
            position: self.position.clone(),
            point,
        }
    }
}
