//! `game/hint`: all three stages of a hint at once, which the page reveals one by one.

use ninefold_core::logic::{Hint, Position};
use ninefold_game::learn::{Exercise, needs_candidates};
use ninefold_game::{Action, Game, NoAdvice, Save};
use serde::{Deserialize, Serialize};

use super::drawing::{Drawing, Illustration};
use super::locale::Locale;
use super::slides;
use super::view::digit_list;
use crate::limits::LIMITS;
use crate::reply::RouteFailure;

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct GameHintRequest {
    save: Save,
    #[serde(default)]
    locale: Locale,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct StagedHint {
    /// The technique's name. A mistake has none, and no lesson.
    title: Option<String>,
    lesson: Option<&'static str>,
    look: HintSlide,
    /// One or more. A chain or a trial goes link by link.
    why: Vec<HintSlide>,
    action: Action,
    /// What the action does.
    done: String,
    /// The last cell that it changes.
    target: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct HintSlide {
    #[serde(flatten)]
    illustration: Illustration,
    /// Every cell's candidates, to show in place of the player's marks if the step needs them.
    candidates: Option<Vec<Vec<u8>>>,
}

pub fn hint(GameHintRequest { save, locale }: GameHintRequest) -> Result<StagedHint, RouteFailure> {
    let advice = Game::restore(&save)?.advice(LIMITS.reasoning)?;
    let (position, hint) = (advice.position(), advice.hint());
    let rules = position.puzzle().rules();
    let narrator = locale.narrator(rules);
    let (mut look, mut why) = (Drawing::blank(rules), Drawing::blank(rules));
    let (exercise, changed) = match hint {
        Hint::Step(step) => {
            look.look(step, rules);
            let exercise = Exercise {
                position: position.clone(),
                step: step.clone(),
            };
            (
                Some(exercise),
                step.placements().iter().chain(step.eliminations()).last(),
            )
        }
        Hint::WrongEntry(mistake) | Hint::WronglyRemoved(mistake) => {
            let is_entry = matches!(hint, Hint::WrongEntry(_));
            look.shade(&hint.area(rules), "unit");
            why.spotlight(&[*mistake], if is_entry { "wrong" } else { "pattern" }, 0);
            (None, Some(mistake))
        }
        _ => (None, None),
    };
    let why = match &exercise {
        Some(exercise) => slides::why(exercise, &narrator),
        None => vec![(
            position.clone(),
            Illustration::of(narrator.hint_why(hint), why),
        )],
    };
    let step = exercise.as_ref().map(|exercise| &exercise.step);
    let slide = |position: &Position, illustration| HintSlide {
        illustration,
        candidates: step
            .is_some_and(needs_candidates)
            .then(|| all_candidates(position)),
    };
    Ok(StagedHint {
        title: step.map(|step| locale.words().technique_name(step.technique())),
        lesson: exercise
            .as_ref()
            .and_then(|exercise| slides::lesson_id(exercise.lesson())),
        look: slide(position, Illustration::of(narrator.hint_look(hint), look)),
        why: why
            .into_iter()
            .map(|(position, illustration)| slide(&position, illustration))
            .collect(),
        action: advice.action(),
        done: narrator.hint_conclusion(hint),
        target: changed.map(|changed| rules.shape().index_of(changed.cell())),
    })
}

fn all_candidates(position: &Position) -> Vec<Vec<u8>> {
    let cells = position.puzzle().shape().cells();
    cells
        .map(|cell| digit_list(position.candidates(cell)))
        .collect()
}

impl From<NoAdvice> for RouteFailure {
    fn from(reason: NoAdvice) -> Self {
        let code = match reason {
            NoAdvice::Solved => "solved",
            NoAdvice::GaveUp => "gave-up",
            NoAdvice::SeveralSolutions => "not-unique",
        };
        Self::new(code, reason)
    }
}
