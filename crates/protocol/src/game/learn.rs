//! `game/lessons`, `game/lesson` and `game/example`.
//!
//! The prose of a lesson is among the page's words. Its boards and their sentences come from here.

use ninefold_core::grid::Shape;
use ninefold_core::rules::Rules;
use ninefold_game::learn::{Lesson, worked_example};
use serde::{Deserialize, Serialize};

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
}

pub fn list(LocaleRequest { locale }: LocaleRequest) -> Result<Vec<ListedLesson>, RouteFailure> {
    let listed = |lesson: Lesson| ListedLesson {
        id: lesson.id(),
        level: lesson.level().number(),
        technique: match lesson {
            Lesson::Technique(technique) => Some(locale.words().technique_name(technique)),
            _ => None,
        },
        is_strategy: Lesson::STRATEGIES.contains(&lesson),
    };
    Ok(Lesson::all().map(listed).collect())
}

pub fn show(
    LessonRequest { id, seed, locale }: LessonRequest,
) -> Result<Walkthrough, RouteFailure> {
    let exercises = Lesson::named(&id).and_then(|lesson| lesson.examples(seed));
    let mut walkthrough = Walkthrough::new(&Rules::classic(Shape::CLASSIC));
    for exercise in exercises.ok_or_else(|| no_lesson(&id))? {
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

pub fn no_lesson(id: &str) -> RouteFailure {
    RouteFailure::new("no-lesson", format_args!("there is no lesson {id:?}"))
}
