//! `game/hint`: all three stages of a hint at once, which the page reveals one by one.

use ninefold_core::logic::Hint;
use ninefold_game::learn::{Lesson, needs_candidates};
use ninefold_game::{Action, Game, NoAdvice, Save};
use serde::{Deserialize, Serialize};

use super::drawing::Drawing;
use super::locale::Locale;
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
    look: IllustratedText,
    why: IllustratedText,
    /// Every cell's candidates, to show in place of the player's marks if the reason needs them.
    candidates: Option<Vec<Vec<u8>>>,
    action: Action,
    /// What the action does.
    done: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct IllustratedText {
    text: String,
    drawing: Drawing,
}

pub fn hint(GameHintRequest { save, locale }: GameHintRequest) -> Result<StagedHint, RouteFailure> {
    let game = Game::restore(&save)?;
    let advice = game.advice(LIMITS.reasoning)?;
    let (rules, hint) = (game.clues().rules(), advice.hint());
    let narrator = locale.narrator(rules);
    let blank = || Drawing::blank(rules);
    let (step, drawing) = match hint {
        Hint::Step(step) => (Some(step), blank().reason(step).conclusion(step)),
        Hint::WrongEntry(entry) => (None, blank().marks(&[*entry], "wrong")),
        Hint::WronglyRemoved(candidate) => (None, blank().marks(&[*candidate], "pattern")),
        _ => (None, blank()),
    };
    let candidates_in = |cell| digit_list(advice.candidates(cell));
    let all_candidates = || game.shape().cells().map(candidates_in).collect();
    Ok(StagedHint {
        title: step.map(|step| locale.words().technique_name(step.technique())),
        lesson: step.map(|step| Lesson::in_game(step, &game).id()),
        look: IllustratedText {
            text: narrator.hint_look(hint),
            drawing: blank().units(&hint.area(rules)),
        },
        why: IllustratedText {
            text: narrator.hint_why(hint),
            drawing,
        },
        candidates: step.is_some_and(needs_candidates).then(all_candidates),
        action: advice.action(),
        done: narrator.hint_conclusion(hint),
    })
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
