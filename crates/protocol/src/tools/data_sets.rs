//! `canon`, `dedupe`, `shuffle`, `minimize` and `verify`.

use ninefold_formats::Attempt;
use ninefold_formats::native::PuzzleJson;
use ninefold_ops::json::{JsonRecord, MinimizedJson, MinlexJson, ShuffledJson, VerifiedJson};
use ninefold_ops::{
    Canon, Dedupe, Limits, Minimize, NoAnswer, Operation, PuzzleOptions, Shuffle, Verify,
};
use ninefold_words::Language;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::input::{PuzzleInput, ReadPuzzle, RecordReply, new_seed, puzzle_request};
use super::limits::{MAX_DEDUPED, MAX_SHUFFLED, within};
use crate::limits::{LIMITS, MINLEX_STEPS, budget};
use crate::reply::RouteFailure;

puzzle_request! { CanonRequest {} }

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct DedupeRequest {
    /// The puzzles to choose from.
    puzzles: Vec<PuzzleInput>,
    /// Puzzles that are known already, so that none of their disguises is kept.
    against: Option<Vec<PuzzleInput>>,
    /// The height and width of a box, such as `3x2`. Boxes are wide by default.
    r#box: Option<String>,
}

puzzle_request! { ShuffleRequest {
    /// How many copies.
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = MAX_SHUFFLED), extend("default" = 1)))]
    count: Option<u64>,
    /// The same seed gives the same copies as the command, within one release.
    seed: Option<u64>,
}}

puzzle_request! { MinimizeRequest {
    /// The same seed gives the same puzzle as the command, within one release.
    seed: Option<u64>,
}}

puzzle_request! { VerifyRequest {
    /// The cells of the answer: a string, a list of numbers or a list of rows. A malformed one is wrong, and no failure.
    #[cfg_attr(feature = "schema", schemars(extend("type" = ["string", "array"])))]
    answer: Value,
}}

/// The puzzles that are not disguises of earlier ones.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct DedupeReply {
    /// Where each stands in the request's `puzzles`, from 0.
    indexes: Vec<usize>,
    /// One record for each.
    puzzles: Vec<PuzzleJson>,
    /// The warnings of the reader, in English, such as that a key is not understood. It is absent if there are none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
}

/// Disguised copies.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct ShuffleReply {
    /// The seed that makes them again.
    seed: u64,
    /// One record for each.
    puzzles: Vec<JsonRecord<ShuffledJson>>,
    /// The warnings of the reader, in English, such as that a key is not understood. It is absent if there are none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
}

pub(crate) fn canon(request: CanonRequest) -> Result<RecordReply<MinlexJson>, RouteFailure> {
    request.read()?.answer(&Canon, None)
}

pub(crate) fn dedupe(request: DedupeRequest) -> Result<DedupeReply, RouteFailure> {
    let against = request.against.unwrap_or_default();
    let total = against.len() + request.puzzles.len();
    RouteFailure::check_count(total, MAX_DEDUPED, "puzzles")?;
    let limits = Limits {
        minlex: budget(MINLEX_STEPS / total.max(1) as u64),
        ..LIMITS
    };
    let options = PuzzleOptions::new(request.r#box.as_deref(), None, None)?;
    let (mut seen, mut reply) = (Dedupe::default(), DedupeReply::default());
    for (list, inputs) in [("against", &against), ("puzzles", &request.puzzles)] {
        for (index, input) in inputs.iter().enumerate() {
            let place = format!("{list}[{index}]");
            let read = input.read(&options);
            let ReadPuzzle { record, warnings } = read.map_err(|failure| failure.at(&place))?;
            let form = Canon.one(&record, &limits).map_err(|cause| match cause {
                NoAnswer::GaveUp => RouteFailure::gave_up().at(&place),
                _ => RouteFailure::new("bad-puzzle", cause).at(&place),
            })?;
            let placed = warnings.iter().map(|warning| format!("{place}: {warning}"));
            reply.warnings.extend(placed);
            if seen.insert(&form) && list == "puzzles" {
                reply.indexes.push(index);
                (reply.puzzles).push(PuzzleJson::new(record.grid(), record.symbols()));
            }
        }
    }
    Ok(reply)
}

pub(crate) fn shuffle(request: ShuffleRequest) -> Result<ShuffleReply, RouteFailure> {
    let ReadPuzzle { record, warnings } = request.read()?;
    let count = within("count", request.count.unwrap_or(1), MAX_SHUFFLED)?;
    let seed = request.seed.unwrap_or_else(new_seed);
    let puzzles = Shuffle { count, seed }
        .copies(record.grid())
        .map(|copy| JsonRecord::shuffled(&copy, record.symbols()))
        .collect();
    Ok(ShuffleReply {
        seed,
        puzzles,
        warnings,
    })
}

pub(crate) fn minimize(
    request: MinimizeRequest,
) -> Result<RecordReply<MinimizedJson>, RouteFailure> {
    let puzzle = request.read()?;
    let seed = request.seed.unwrap_or_else(new_seed);
    puzzle.answer(&Minimize { seed }, None)
}

pub(crate) fn verify(request: VerifyRequest) -> Result<RecordReply<VerifiedJson>, RouteFailure> {
    let puzzle = request.read()?;
    let (grid, symbols) = (puzzle.record.grid(), puzzle.record.symbols());
    let attempt = Attempt::from_json(&request.answer, grid, symbols);
    let verified = Verify.one(grid, attempt, &LIMITS);
    puzzle.reply(verified, Language::default())
}
