//! Words and draws the slides that teach one step.

use ninefold_core::logic::Candidate;
use ninefold_game::learn::{Exercise, Point, Slide, needs_candidates};

use super::drawing::Drawing;
use super::locale::Locale;
use super::walkthrough::{Annotation, Walkthrough};

/// Adds a frame for each slide of the exercise.
pub fn add_slides(walkthrough: &mut Walkthrough, exercise: &Exercise, locale: &Locale) {
    let (step, rules) = (&exercise.step, exercise.position.puzzle().rules());
    let narrator = locale.narrator(rules);
    let blank = || Drawing::blank(rules);
    // The drawing of the slide before, which some slides add to.
    let mut drawing = blank();
    for Slide { position, point } in exercise.slides() {
        let text;
        (text, drawing) = match point {
            Point::Look => (narrator.look(step), blank().units(&step.area(rules))),
            Point::Reason => (narrator.reason(step), blank().reason(step)),
            Point::Missing { unit, digits } => {
                (narrator.missing(unit, &digits), blank().units(&[unit]))
            }
            Point::Fits { digit, cells } => {
                let place = |&cell| Candidate::new(cell, digit);
                drawing = drawing.marks(&Vec::from_iter(cells.iter().map(place)), "pattern");
                if step.digits().contains(digit) {
                    drawing = drawing.reason(step);
                }
                (narrator.fits(digit, &cells), drawing)
            }
            Point::Supposition { trial } => {
                let choices = position.candidates(trial.supposed().cell());
                let text = narrator.supposition(trial.supposed(), choices);
                (text, blank().trial(trial, 0))
            }
            Point::Consequence { trial, index } => {
                let consequence = &trial.consequences()[index];
                let drawing = blank().trial(trial, index + 1).units(consequence.units());
                (narrator.why(consequence), drawing)
            }
            Point::Contradiction { trial } => (narrator.contradiction(trial), blank().reason(step)),
            // The digits of a trial were only supposed, so they leave the board.
            Point::Conclusion if step.trial().is_some() => {
                (narrator.conclusion(step), blank().conclusion(step))
            }
            Point::Conclusion => (narrator.conclusion(step), drawing.conclusion(step)),
        };
        let annotation = Annotation {
            title: locale.words().technique_name(step.technique()),
            text,
            lesson: None,
            shows_candidates: needs_candidates(step),
            drawing: drawing.clone(),
        };
        walkthrough.push(&position, annotation);
    }
}
