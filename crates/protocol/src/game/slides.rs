//! Words and draws the slides that tell one step, for hints, lessons and whole solutions.

use ninefold_core::logic::{Candidate, Position};
use ninefold_game::learn::{Exercise, Lesson, Point, Slide, needs_candidates};
use ninefold_words::Narrator;

use super::drawing::{Drawing, Illustration};
use super::locale::Locale;
use super::walkthrough::{Annotation, Walkthrough};

/// Adds a frame for each slide of a lesson's exercise. The conclusion waits for the last.
pub fn add_slides(walkthrough: &mut Walkthrough, exercise: &Exercise, locale: &Locale) {
    let narrator = locale.narrator(exercise.position.puzzle().rules());
    let slides = illustrate_all(exercise, exercise.slides(), &narrator);
    add_frames(walkthrough, slides, exercise, None, locale);
}

/// Adds the frames for one step of a whole solution.
pub fn add_step(
    walkthrough: &mut Walkthrough,
    exercise: &Exercise,
    lesson: Lesson,
    locale: &Locale,
) {
    let narrator = locale.narrator(exercise.position.puzzle().rules());
    let mut slides = why(exercise, &narrator);
    if let Some((unit, digits)) = exercise.missing_digits() {
        let (_, first) = &mut slides[0];
        first.text = format!("{} {}", narrator.missing(unit, &digits), first.text);
    }
    add_frames(walkthrough, slides, exercise, Some(lesson), locale);
}

fn add_frames(
    walkthrough: &mut Walkthrough,
    slides: Vec<(Position, Illustration)>,
    Exercise { step, .. }: &Exercise,
    lesson: Option<Lesson>,
    locale: &Locale,
) {
    for (position, illustration) in slides {
        let annotation = Annotation {
            title: locale.words().technique_name(step.technique()),
            lesson: lesson.and_then(lesson_id),
            shows_candidates: needs_candidates(step),
            illustration,
        };
        walkthrough.push(&position, annotation);
    }
}

/// The id by which to open a lesson, if it has been written.
pub fn lesson_id(lesson: Lesson) -> Option<&'static str> {
    Lesson::named(lesson.id()).map(Lesson::id)
}

/// The step's reason, slide by slide, with the conclusion on each.
pub fn why(exercise: &Exercise, narrator: &Narrator) -> Vec<(Position, Illustration)> {
    let step = &exercise.step;
    let mut slides = illustrate_all(exercise, exercise.reason_slides(), narrator);
    for (_, illustration) in &mut slides {
        illustration.conclusion = Some(narrator.conclusion(step));
        illustration.drawing.conclusion(step);
    }
    // The digits of a trial were only supposed, so it ends on the board as it really is.
    if step.trial().is_some() {
        slides.extend(illustrate_all(
            exercise,
            [exercise.slide(Point::Conclusion)],
            narrator,
        ));
    }
    slides
}

fn illustrate_all<'a>(
    exercise: &Exercise,
    slides: impl IntoIterator<Item = Slide<'a>>,
    narrator: &Narrator,
) -> Vec<(Position, Illustration)> {
    let mut illustrated = Vec::new();
    for slide in slides {
        let (texts, whole) = illustrate(exercise, &slide, narrator);
        for (index, text) in texts.into_iter().enumerate() {
            let mut drawing = whole.clone();
            drawing.passage(&exercise.step, index, slide.position.puzzle().rules());
            illustrated.push((slide.position.clone(), Illustration::of(text, drawing)));
        }
    }
    illustrated
}

/// A slide's passages, and its drawing. Only a reason has more than one passage.
fn illustrate(exercise: &Exercise, slide: &Slide, narrator: &Narrator) -> (Vec<String>, Drawing) {
    let Exercise {
        step,
        position: start,
    } = exercise;
    let rules = start.puzzle().rules();
    let mut drawing = Drawing::blank(rules);
    let text = match slide.point {
        Point::Look => {
            drawing.look(step, rules);
            narrator.look(step)
        }
        Point::Link { index } => {
            drawing.chain(step, index);
            narrator.link(step, index)
        }
        Point::Reason => {
            drawing.reason(step, start);
            drawing.groups(step, narrator);
            return (narrator.passages(step), drawing);
        }
        Point::Missing { unit, ref digits } => {
            drawing.shade(&[unit], "unit");
            narrator.missing(unit, digits)
        }
        Point::Fits { digit, ref cells } if step.digits().contains(digit) => {
            drawing.reason(step, start);
            let sentences = [narrator.fits(digit, cells)].into_iter();
            Vec::from_iter(sentences.chain(narrator.blocked_places(step))).join(" ")
        }
        Point::Fits { digit, ref cells } => {
            let places = cells.iter().map(|&cell| Candidate::new(cell, digit));
            drawing.shade(step.units(), "unit");
            drawing.mark(&Vec::from_iter(places), "pattern", 0);
            narrator.fits(digit, cells)
        }
        Point::Supposition { trial } => {
            drawing.supposition(trial, start);
            narrator.supposition(trial.supposed(), start.candidates(trial.supposed().cell()))
        }
        Point::Consequence { trial, index } => {
            drawing.consequence(trial, index, start, &slide.position);
            narrator.follows(&trial.consequences()[index])
        }
        Point::Contradiction { trial } => {
            drawing.contradiction(trial, start, &slide.position);
            narrator.contradiction(trial)
        }
        Point::Conclusion if let Some(trial) = step.trial() => {
            let supposed = trial.supposed();
            let others = start.candidates(supposed.cell()) - supposed.digit().into();
            drawing.spotlight(&[supposed], "remove", 0);
            match Vec::from_iter(others.iter())[..] {
                [other] => {
                    drawing.place(Candidate::new(supposed.cell(), other));
                    narrator.refuted(supposed, other)
                }
                _ => narrator.conclusion(step),
            }
        }
        Point::Conclusion => {
            drawing.reason(step, start);
            drawing.groups(step, narrator);
            drawing.conclusion(step);
            narrator.conclusion(step)
        }
    };
    (vec![text], drawing)
}
