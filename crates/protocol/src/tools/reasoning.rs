//! `rate`, `explain` and `hint`, which need exactly one solution.

use ninefold_core::grid::Puzzle;
use ninefold_core::logic::{Explainer, TechniqueSet};
use ninefold_core::solve::{Solver, Verdict};
use ninefold_words::{Narrator, Words};
use serde::Deserialize;
use serde_json::Value;

use super::input::{Answer, Subject, option};
use crate::limits;
use crate::records::{self, Explained, Rating, Several};
use crate::reply::Failure;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RateRequest {
    puzzle: Value,
    r#box: Option<String>,
    lang: Option<String>,
    only: Option<Figure>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Figure {
    Level,
    Se,
    Effort,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StepsRequest {
    puzzle: Value,
    r#box: Option<String>,
    lang: Option<String>,
    techniques: Option<String>,
}

impl StepsRequest {
    fn explainer(&self) -> Result<Explainer, Failure> {
        let techniques =
            option("techniques", self.techniques.as_deref())?.unwrap_or(TechniqueSet::ALL);
        Ok(Explainer::new()
            .techniques(techniques)
            .budget(limits::REASONING))
    }
}

pub(crate) fn rate(request: RateRequest) -> Result<Answer, Failure> {
    let subject = Subject::read(&request.puzzle, request.r#box.as_deref())?;
    if_unique(&subject, request.lang.as_deref(), |puzzle, _| {
        let rating = match request.only {
            Some(Figure::Level) => Rating::level(puzzle),
            Some(Figure::Se) => Rating::se(puzzle, limits::SE),
            Some(Figure::Effort) => Rating::effort(puzzle),
            None => Rating::all(puzzle, limits::SE),
        };
        Ok(subject.answer("ok", rating.json()))
    })
}

pub(crate) fn explain(request: StepsRequest) -> Result<Answer, Failure> {
    let subject = Subject::read(&request.puzzle, request.r#box.as_deref())?;
    let explainer = request.explainer()?;
    if_unique(&subject, request.lang.as_deref(), |puzzle, narrator| {
        let path = explainer.explain(puzzle)?;
        Ok(subject.answer(
            "ok",
            Explained::new(puzzle, &path, subject.0.alphabet(), narrator),
        ))
    })
}

pub(crate) fn hint(request: StepsRequest) -> Result<Answer, Failure> {
    let subject = Subject::read(&request.puzzle, request.r#box.as_deref())?;
    let explainer = request.explainer()?;
    if_unique(&subject, request.lang.as_deref(), |puzzle, narrator| {
        let hint = explainer.hint(&records::position(puzzle, &subject.0))?;
        Ok(subject.answer("ok", narrator.hint_json(&hint)))
    })
}

/// Calls `answer` if the subject has exactly one solution, and otherwise says what it lacks.
fn if_unique(
    subject: &Subject,
    lang: Option<&str>,
    answer: impl FnOnce(&Puzzle, &Narrator) -> Result<Answer, Failure>,
) -> Result<Answer, Failure> {
    let (words, alphabet) = (
        Words::new(option("lang", lang)?.unwrap_or_default()),
        subject.0.alphabet(),
    );
    let narrator = Narrator::new(words, subject.grid().shape(), |digit| {
        alphabet.text(digit).to_owned()
    });
    match Solver::with_budget(limits::SEARCH).check(subject.grid())? {
        Verdict::Unique(puzzle) => answer(&puzzle, &narrator),
        Verdict::None => Ok(subject.no_solution()),
        Verdict::Several(first, second) => Ok(subject.answer(
            Several::STATUS,
            Several::new([&first, &second], alphabet, &narrator),
        )),
    }
}
