//! `game/lessons`, `game/lesson`, `game/example` and `game/sample`.
//!
//! The prose of a lesson is among the page's words. Its boards and their sentences come from here.

use ninefold_core::grid::Shape;
use ninefold_core::rules::Rules;
use ninefold_game::learn::{Course, Lesson, worked_example};
use serde::{Deserialize, Serialize};

use super::geometry::BoardGeometry;
use super::locale::Locale;
use super::slides::{add_slides, add_step};
use super::walkthrough::{Annotation, Walkthrough};
use crate::reply::RouteFailure;

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LocaleRequest {
    #[serde(default)]
    locale: Locale,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LessonRequest {
    pub id: String,
    pub seed: u64,
    #[serde(default)]
    pub locale: Locale,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ListedLesson {
    id: &'static str,
    level: u8,
    /// The name of its technique, if it has just one.
    technique: Option<String>,
    is_strategy: bool,
    /// The variant on whose boards it is taught. A classic lesson has none.
    variant: Option<&'static str>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SampleRequest {
    variant: String,
}

/// A puzzle that pictures a variant's rules.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SamplePuzzle {
    geometry: BoardGeometry,
    /// By cell, with 0 for an empty one.
    givens: Vec<u8>,
    solution: Vec<u8>,
}

pub fn list(LocaleRequest { locale }: LocaleRequest) -> Result<Vec<ListedLesson>, RouteFailure> {
    let listed = |lesson: Lesson| ListedLesson {
        id: lesson.id(),
        level: lesson.level().number(),
        technique: lesson
            .technique()
            .map(|technique| locale.words().technique_name(technique)),
        is_strategy: Lesson::STRATEGIES.contains(&lesson),
        variant: match lesson {
            Lesson::Variant(course, _) => Some(course.id()),
            _ => None,
        },
    };
    Ok(Lesson::all().map(listed).collect())
}

pub fn show(
    LessonRequest { id, seed, locale }: LessonRequest,
) -> Result<Walkthrough, RouteFailure> {
    let exercises = Lesson::named(&id).and_then(|lesson| lesson.examples(seed));
    let exercises = exercises.ok_or_else(|| no_lesson(&id))?;
    // Only a classic lesson has several boards, so they all have the same rules.
    let mut walkthrough = Walkthrough::new(exercises[0].position.puzzle().rules());
    for exercise in exercises {
        add_slides(&mut walkthrough, &exercise, &locale);
    }
    Ok(walkthrough)
}

pub fn example(LocaleRequest { locale }: LocaleRequest) -> Result<Walkthrough, RouteFailure> {
    let path = worked_example().ok_or_else(|| no_lesson("example"))?;
    let rules = &Rules::classic(Shape::CLASSIC);
    let mut walkthrough = Walkthrough::new(rules);
    for (strategy, exercise) in &path {
        add_step(&mut walkthrough, exercise, *strategy, &locale);
    }
    if let Some((_, last)) = path.last() {
        let mut solved = last.position.clone();
        solved.apply(&last.step);
        walkthrough.push(&solved, Annotation::blank(rules));
    }
    Ok(walkthrough)
}

pub fn sample(SampleRequest { variant }: SampleRequest) -> Result<SamplePuzzle, RouteFailure> {
    let puzzle = Course::named(&variant).and_then(Course::sample);
    let puzzle = puzzle.ok_or_else(|| no_lesson(&variant))?;
    Ok(SamplePuzzle {
        geometry: BoardGeometry::of(puzzle.rules()),
        givens: puzzle.grid().values().into(),
        solution: puzzle.solution().grid().values().into(),
    })
}

pub fn no_lesson(id: &str) -> RouteFailure {
    RouteFailure::new("no-lesson", format_args!("there is no lesson {id:?}"))
}
