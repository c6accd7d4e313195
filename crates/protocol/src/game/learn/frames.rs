//! One step taken slowly: where to look, why it works, and what follows.

use ninefold_core::grid::{Cell, Digit, Shape, Unit};
use ninefold_core::logic::{Candidate, Position, Step, Trial};
use ninefold_words::Narrator;

use super::Lesson;
use crate::game::drawing::{Drawing, needs_candidates};
use crate::game::walk::{Caption, Walk};

pub(super) struct Teacher<'a> {
    pub walk: &'a mut Walk,
    pub narrator: &'a Narrator,
    pub title: String,
    pub position: &'a Position,
    pub step: &'a Step,
}

impl Teacher<'_> {
    /// Adds the frames of the step.
    pub fn teach(&mut self) {
        let (narrator, step) = (self.narrator, self.step);
        let reason = match (step.trial(), Lesson::at(step, self.position), step.units()) {
            (Some(trial), ..) => self.follow(trial),
            (_, Lesson::MissingDigits, &[unit]) => self.list_missing(unit),
            _ => {
                self.say(
                    narrator.look(step),
                    self.blank().units(&narrator.area(step)),
                );
                self.say(narrator.reason(step), self.blank().reason(step))
            }
        };
        self.say(narrator.conclusion(step), reason.conclusion(step));
    }

    /// The same step in one frame's words.
    pub fn summary(narrator: &Narrator, step: &Step, position: &Position) -> String {
        match (Lesson::at(step, position), step.units()) {
            (Lesson::MissingDigits, &[unit]) => {
                format!(
                    "{} {}",
                    narrator.missing(unit, &missing(position, unit)),
                    narrator.why(step)
                )
            }
            _ => narrator.why(step),
        }
    }

    fn list_missing(&mut self, unit: Unit) -> Drawing {
        let mut digits = missing(self.position, unit);
        let mut drawing = self.say(
            self.narrator.missing(unit, &digits),
            self.blank().units(&[unit]),
        );
        // The digit that settles it comes last.
        digits.sort_by_key(|&digit| self.step.digits().contains(digit));
        for digit in digits {
            let fits = |&cell: &Cell| self.position.candidates(cell).contains(digit);
            let cells: Vec<Cell> = self.shape().cells_of(unit).filter(fits).collect();
            let places: Vec<Candidate> = cells
                .iter()
                .map(|&cell| Candidate::new(cell, digit))
                .collect();
            drawing = drawing.marks(&places, "pattern");
            if self.step.digits().contains(digit) {
                drawing = drawing.reason(self.step);
            }
            drawing = self.say(self.narrator.fits(digit, &cells), drawing);
        }
        drawing
    }

    fn follow(&mut self, trial: &Trial) -> Drawing {
        let supposed = trial.supposed();
        let choices = self.position.candidates(supposed.cell());
        self.say(
            self.narrator.supposition(supposed, choices),
            self.blank().trail(trial, 0),
        );
        let mut position = self.position.clone();
        position.enter(supposed.cell(), Some(supposed.digit()));
        for (index, step) in trial.consequences().iter().enumerate() {
            let drawing = self.blank().trail(trial, index + 1).units(step.units());
            self.say_at(&position, self.narrator.why(step), drawing);
            position.apply(step);
        }
        self.say_at(
            &position,
            self.narrator.contradiction(trial),
            self.blank().reason(self.step),
        );
        self.blank()
    }

    fn say(&mut self, text: String, drawing: Drawing) -> Drawing {
        self.say_at(self.position, text, drawing.clone());
        drawing
    }

    fn say_at(&mut self, position: &Position, text: String, drawing: Drawing) {
        let (title, shows_candidates) = (self.title.clone(), needs_candidates(self.step));
        self.walk.push(
            position,
            Caption {
                title,
                text,
                lesson: None,
                shows_candidates,
                drawing,
            },
        );
    }

    fn shape(&self) -> Shape {
        self.position.puzzle().shape()
    }

    fn blank(&self) -> Drawing {
        Drawing::blank(self.shape())
    }
}

fn missing(position: &Position, unit: Unit) -> Vec<Digit> {
    let shape = position.puzzle().shape();
    (shape.digits()
        - shape
            .cells_of(unit)
            .filter_map(|cell| position.digit(cell))
            .collect())
    .iter()
    .collect()
}
