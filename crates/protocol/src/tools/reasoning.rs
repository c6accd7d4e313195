//! `rate`, `explain` and `hint`, which need exactly one solution.

use ninefold_core::logic::TechniqueSet;
use ninefold_ops::json::{AllHintsJson, ExplainedJson, HintJson, RatingJson, TraceJson};
use ninefold_ops::{Explain, ExplainCompact, Figure, FindAllHints, FindHint, Rate, parse_option};
use serde::Serialize;

use super::input::{RecordReply, puzzle_request};
use crate::reply::RouteFailure;

puzzle_request! { RateRequest {
    /// The language of the sentences.
    #[cfg_attr(
        feature = "schema",
        schemars(with = "Option<crate::schema::LanguageTag>", extend("default" = "en"))
    )]
    lang: Option<String>,
    /// Compute just this figure.
    only: Option<Figure>,
}}

puzzle_request! { ExplainRequest {
    /// The language of the sentences.
    #[cfg_attr(
        feature = "schema",
        schemars(with = "Option<crate::schema::LanguageTag>", extend("default" = "en"))
    )]
    lang: Option<String>,
    /// Use only these: technique ids, levels or families, separated by commas.
    #[cfg_attr(feature = "schema", schemars(extend("default" = "all")))]
    techniques: Option<String>,
    /// Give only each step's technique, placements and eliminations.
    #[serde(default)]
    compact: bool,
}}

puzzle_request! { HintRequest {
    /// The language of the sentences.
    #[cfg_attr(
        feature = "schema",
        schemars(with = "Option<crate::schema::LanguageTag>", extend("default" = "en"))
    )]
    lang: Option<String>,
    /// Use only these: technique ids, levels or families, separated by commas.
    #[cfg_attr(feature = "schema", schemars(extend("default" = "all")))]
    techniques: Option<String>,
    /// List every step on offer too, easiest first.
    #[serde(default)]
    all: bool,
}}

/// The steps in full or, with `compact`, in short.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub(crate) enum ExplainReply {
    Full(RecordReply<ExplainedJson>),
    Compact(RecordReply<TraceJson>),
}

/// One hint or, with `all`, every step too.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub(crate) enum HintReply {
    All(RecordReply<AllHintsJson>),
    One(RecordReply<HintJson>),
}

pub(crate) fn rate(request: RateRequest) -> Result<RecordReply<RatingJson>, RouteFailure> {
    let puzzle = request.read()?;
    puzzle.answer(&Rate { only: request.only }, request.lang.as_deref())
}

pub(crate) fn explain(request: ExplainRequest) -> Result<ExplainReply, RouteFailure> {
    let puzzle = request.read()?;
    let techniques = techniques(request.techniques.as_deref())?;
    let (explain, lang) = (Explain { techniques }, request.lang.as_deref());
    if request.compact {
        puzzle
            .answer(&ExplainCompact(explain), lang)
            .map(ExplainReply::Compact)
    } else {
        puzzle.answer(&explain, lang).map(ExplainReply::Full)
    }
}

pub(crate) fn hint(request: HintRequest) -> Result<HintReply, RouteFailure> {
    let puzzle = request.read()?;
    let techniques = techniques(request.techniques.as_deref())?;
    let lang = request.lang.as_deref();
    if request.all {
        puzzle
            .answer(&FindAllHints { techniques }, lang)
            .map(HintReply::All)
    } else {
        puzzle
            .answer(&FindHint { techniques }, lang)
            .map(HintReply::One)
    }
}

fn techniques(list: Option<&str>) -> Result<TechniqueSet, RouteFailure> {
    Ok(parse_option("techniques", list)?.unwrap_or(TechniqueSet::ALL))
}
