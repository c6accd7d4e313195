//! One step taken slowly: where to look, why it works, and what follows.

use ninefold_core::grid::{Cell, Digit, Unit};
use ninefold_core::logic::{Family, Position, Trial};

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
    /// A strong link of a chain, and the weak link after it.
    Link {
        /// An index into the step's links.
        index: usize,
    },
    /// Why the step holds. In a chain, it is what the links add up to.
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
        let mut slides = match self.missing_digits() {
            Some((unit, digits)) => self.missing_digit_slides(unit, digits),
            // A trial's first slide already says where to look.
            None if self.step.trial().is_some() => self.reason_slides(),
            None => [vec![self.slide(Point::Look)], self.reason_slides()].concat(),
        };
        slides.push(self.slide(Point::Conclusion));
        slides
    }

    /// The slides that say why the step holds. A chain or a trial goes link by link.
    pub fn reason_slides(&self) -> Vec<Slide<'_>> {
        if let Some(trial) = self.step.trial() {
            return self.trial_slides(trial);
        }
        let chain = match self.step.technique().family() {
            Family::SingleDigitPattern | Family::RemotePairs | Family::Chain | Family::Loop => {
                self.step.links()
            }
            _ => &[],
        };
        let links = (0..chain.len())
            .step_by(2)
            .map(|index| Point::Link { index });
        links
            .chain([Point::Reason])
            .map(|point| self.slide(point))
            .collect()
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

    /// A point made on the exercise's own board.
    pub fn slide<'a>(&self, point: Point<'a>) -> Slide<'a> {
        Slide {
            position: self.position.clone(),
            point,
        }
    }
}
