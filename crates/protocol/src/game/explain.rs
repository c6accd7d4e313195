//! `game/explain`: a puzzle solved step by step.

use ninefold_core::logic::{Explainer, Position};
use ninefold_game::learn::Exercise;
use serde::Deserialize;

use super::input::puzzle_in;
use super::locale::Locale;
use super::slides::add_step;
use super::walkthrough::{Annotation, Walkthrough};
use crate::limits::LIMITS;
use crate::reply::RouteFailure;

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct WalkthroughRequest {
    link: String,
    #[serde(default)]
    locale: Locale,
}

pub fn explain(
    WalkthroughRequest { link, locale }: WalkthroughRequest,
) -> Result<Walkthrough, RouteFailure> {
    let puzzle = puzzle_in(&link)?;
    let path = Explainer::new().budget(LIMITS.reasoning).explain(&puzzle)?;
    let rules = puzzle.rules();
    let mut walkthrough = Walkthrough::new(rules);
    let mut position = Position::new(&puzzle);
    for step in path.steps() {
        let exercise = Exercise {
            position: position.clone(),
            step: step.clone(),
        };
        add_step(&mut walkthrough, &exercise, exercise.lesson(), &locale);
        position.apply(step);
    }
    walkthrough.push(&position, Annotation::blank(rules));
    Ok(walkthrough)
}
