//! `solve`, `count` and `check`.

use ninefold_ops::json::{AnswerRecord, CheckedJson, ListedJson, SolvedJson};
use ninefold_ops::{Check, Count, Counted, Operation, SolveAll, SolveAny, SolveSmallest};
use ninefold_words::Language;
use serde::{Deserialize, Serialize};

use super::input::{PuzzleInput, answer, bad_option, record_of};
use super::limits::{MAX_COUNTED, MAX_SOLUTIONS, within};
use crate::limits::LIMITS;
use crate::reply::RouteFailure;

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct SolveRequest {
    puzzle: PuzzleInput,
    /// The height and width of a box, such as `3x2`. Boxes are wide by default.
    r#box: Option<String>,
    /// A variant's rules, as a reply has them beside `puzzle`.
    rules: Option<String>,
    /// Variants to add that need no drawing, separated by commas, such as `diagonal,anti-knight`.
    variant: Option<String>,
    /// Give any one solution, with no proof of uniqueness.
    #[serde(default)]
    any: bool,
    /// List the solutions in lexicographic order.
    #[serde(default)]
    all: bool,
    /// With `all`, the most solutions to list.
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = MAX_SOLUTIONS), extend("default" = MAX_SOLUTIONS)))]
    limit: Option<u64>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct CountRequest {
    puzzle: PuzzleInput,
    /// The height and width of a box, such as `3x2`. Boxes are wide by default.
    r#box: Option<String>,
    /// A variant's rules, as a reply has them beside `puzzle`.
    rules: Option<String>,
    /// Variants to add that need no drawing, separated by commas, such as `diagonal,anti-knight`.
    variant: Option<String>,
    /// The count stops here.
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = MAX_COUNTED), extend("default" = MAX_COUNTED)))]
    limit: Option<u64>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct CheckRequest {
    puzzle: PuzzleInput,
    /// The height and width of a box, such as `3x2`. Boxes are wide by default.
    r#box: Option<String>,
    /// A variant's rules, as a reply has them beside `puzzle`.
    rules: Option<String>,
    /// Variants to add that need no drawing, separated by commas, such as `diagonal,anti-knight`.
    variant: Option<String>,
}

/// One solution or, with `all`, the list.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub(crate) enum SolveReply {
    One(AnswerRecord<SolvedJson>),
    All(AnswerRecord<ListedJson>),
}

pub(crate) fn solve(request: SolveRequest) -> Result<SolveReply, RouteFailure> {
    let record = request
        .puzzle
        .read(&request.r#box, &request.rules, &request.variant)?;
    // A generated client sends the default even where it has no meaning.
    match (
        request.any,
        request.all,
        request.limit.unwrap_or(MAX_SOLUTIONS),
    ) {
        (false, false, MAX_SOLUTIONS) => answer(&SolveSmallest, &record, None).map(SolveReply::One),
        (true, false, MAX_SOLUTIONS) => answer(&SolveAny, &record, None).map(SolveReply::One),
        (false, true, limit) => {
            let limit = within("limit", limit, MAX_SOLUTIONS)?;
            let all = SolveAll {
                limit: limit.into(),
            };
            let listed = all
                .one(&record, &LIMITS)
                .and_then(|listing| all.collect(listing));
            record_of(&record, listed, Language::default()).map(SolveReply::All)
        }
        (true, true, _) => Err(bad_option("any and all exclude each other")),
        (_, false, _) => Err(bad_option("limit needs all")),
    }
}

pub(crate) fn count(request: CountRequest) -> Result<AnswerRecord<Counted>, RouteFailure> {
    let record = request
        .puzzle
        .read(&request.r#box, &request.rules, &request.variant)?;
    let limit = within("limit", request.limit.unwrap_or(MAX_COUNTED), MAX_COUNTED)?.into();
    answer(&Count { limit, threads: 1 }, &record, None)
}

pub(crate) fn check(request: CheckRequest) -> Result<AnswerRecord<CheckedJson>, RouteFailure> {
    answer(
        &Check,
        &request
            .puzzle
            .read(&request.r#box, &request.rules, &request.variant)?,
        None,
    )
}
