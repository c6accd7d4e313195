//! `game/hint`: all three stages of a hint at once, which the page reveals one by one.

use ninefold_core::logic::Hint;
use ninefold_game::{Action, NoAdvice, Save};
use serde::{Deserialize, Serialize};

use super::drawing::{Drawing, needs_candidates};
use super::learn::Lesson;
use super::play::restore;
use super::view::listed;
use super::voice::Voice;
use crate::limits;
use crate::reply::Failure;

#[derive(Deserialize)]
pub(crate) struct Request {
    save: Save,
    #[serde(default)]
    voice: Voice,
}

#[derive(Serialize)]
pub(crate) struct Stages {
    /// The technique's name. A mistake has none, and no lesson.
    title: Option<String>,
    lesson: Option<&'static str>,
    look: Stage,
    why: Stage,
    /// Every cell's candidates, to show in place of the player's marks when the reason needs them.
    candidates: Option<Vec<Vec<u8>>>,
    action: Action,
    /// What the action does.
    done: String,
}

#[derive(Serialize)]
struct Stage {
    text: String,
    drawing: Drawing,
}

pub(crate) fn hint(request: Request) -> Result<Stages, Failure> {
    let game = restore(&request.save)?;
    let advice = game
        .advice(limits::REASONING)
        .map_err(|reason| match reason {
            NoAdvice::Solved => Failure::new("solved", reason),
            NoAdvice::GaveUp => Failure::new("gave-up", reason),
            NoAdvice::SeveralSolutions => Failure::new("not-unique", reason),
        })?;
    let (shape, hint) = (game.shape(), advice.hint());
    let (narrator, blank) = (request.voice.narrator(shape), Drawing::blank(shape));
    let (step, drawing) = match hint {
        Hint::Step(step) => (Some(step), blank.clone().reason(step).conclusion(step)),
        Hint::WrongEntry(entry) => (None, blank.clone().marks(&[*entry], "wrong")),
        Hint::WronglyRemoved(candidate) => (None, blank.clone().marks(&[*candidate], "pattern")),
        _ => (None, blank.clone()),
    };
    let is_empty = |cell| game.cell(cell).digit.is_none();
    let candidates = || {
        shape
            .cells()
            .map(|cell| listed(advice.candidates(cell)))
            .collect()
    };
    Ok(Stages {
        title: step.map(|step| request.voice.words().technique_name(step.technique())),
        lesson: step.map(|step| Lesson::of(step, shape, is_empty).id()),
        look: Stage {
            text: narrator.hint_look(hint),
            drawing: blank.units(&advice.area()),
        },
        why: Stage {
            text: narrator.hint_why(hint),
            drawing,
        },
        candidates: step.is_some_and(needs_candidates).then(candidates),
        action: advice.action(),
        done: narrator.hint_conclusion(hint),
    })
}
