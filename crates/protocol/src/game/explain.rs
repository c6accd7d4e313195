//! `game/explain`: a puzzle solved step by step.

use ninefold_core::logic::{Explainer, Position};
use serde::Deserialize;

use super::learn::Lesson;
use super::link::Link;
use super::voice::Voice;
use super::walk::{Caption, Walk};
use crate::limits;
use crate::reply::Failure;

#[derive(Deserialize)]
pub(crate) struct Request {
    link: String,
    #[serde(default)]
    voice: Voice,
}

pub(crate) fn explain(request: Request) -> Result<Walk, Failure> {
    let puzzle = request.link.parse::<Link>()?.puzzle()?;
    let path = Explainer::new()
        .budget(limits::REASONING)
        .explain(&puzzle)?;
    let shape = puzzle.shape();
    let narrator = request.voice.narrator(shape);
    let (mut walk, mut position) = (Walk::new(shape), Position::new(&puzzle));
    for step in path.steps() {
        let caption = Caption {
            title: request.voice.words().technique_name(step.technique()),
            text: narrator.why(step),
            lesson: Some(Lesson::at(step, &position).id()),
            ..Caption::of(step, shape)
        };
        walk.push(&position, caption);
        position.apply(step);
    }
    walk.push(&position, Caption::blank(shape));
    Ok(walk)
}
