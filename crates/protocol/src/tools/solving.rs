//! `solve`, `count` and `check`.

use ninefold_ops::json::{CheckedJson, ListedJson, SolvedJson};
use ninefold_ops::{Check, Count, Counted, Operation, SolveAll, SolveAny, SolveSmallest};
use ninefold_words::Language;
use serde::Serialize;

use super::input::{RecordReply, bad_option, puzzle_request};
use super::limits::{MAX_COUNTED, MAX_SOLUTIONS, within};
use crate::limits::LIMITS;
use crate::reply::RouteFailure;

puzzle_request! { SolveRequest {
    /// Give any one solution, with no proof of uniqueness.
    #[serde(default)]
    any: bool,
    /// List the solutions in lexicographic order.
    #[serde(default)]
    all: bool,
    /// With `all`, the most solutions to list.
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = MAX_SOLUTIONS), extend("default" = MAX_SOLUTIONS)))]
    limit: Option<u64>,
}}

puzzle_request! { CountRequest {
    /// The count stops here.
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = MAX_COUNTED), extend("default" = MAX_COUNTED)))]
    limit: Option<u64>,
}}

puzzle_request! { CheckRequest {} }

/// One solution or, with `all`, the list.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub(crate) enum SolveReply {
    One(RecordReply<SolvedJson>),
    All(RecordReply<ListedJson>),
}

pub(crate) fn solve(request: SolveRequest) -> Result<SolveReply, RouteFailure> {
    let puzzle = request.read()?;
    // A generated client sends the default even where it has no meaning.
    match (
        request.any,
        request.all,
        request.limit.unwrap_or(MAX_SOLUTIONS),
    ) {
        (false, false, MAX_SOLUTIONS) => puzzle.answer(&SolveSmallest, None).map(SolveReply::One),
        (true, false, MAX_SOLUTIONS) => puzzle.answer(&SolveAny, None).map(SolveReply::One),
        (false, true, limit) => {
            let limit = within("limit", limit, MAX_SOLUTIONS)?;
            let all = SolveAll {
                limit: limit.into(),
            };
            let listed = all
                .one(&puzzle.record, &LIMITS)
                .and_then(|listing| all.collect(listing));
            puzzle
                .reply(listed, Language::default())
                .map(SolveReply::All)
        }
        (true, true, _) => Err(bad_option("any and all exclude each other")),
        (_, false, _) => Err(bad_option("limit needs all")),
    }
}

pub(crate) fn count(request: CountRequest) -> Result<RecordReply<Counted>, RouteFailure> {
    let puzzle = request.read()?;
    let limit = within("limit", request.limit.unwrap_or(MAX_COUNTED), MAX_COUNTED)?.into();
    puzzle.answer(&Count { limit, threads: 1 }, None)
}

pub(crate) fn check(request: CheckRequest) -> Result<RecordReply<CheckedJson>, RouteFailure> {
    request.read()?.answer(&Check, None)
}
