//! `generate`.

use ninefold_core::generate::Shortfall;
use ninefold_formats::native::Symbols;
use ninefold_ops::generate::NamedOptions;
use ninefold_ops::json::{GeneratedJson, JsonRecord};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::input::new_seed;
use super::limits::{self, MAX_GENERATED_SIDE, within};
use crate::limits::LIMITS;
use crate::reply::RouteFailure;

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct GenerateRequest {
    /// The side of the grid. Without it or `box`, the side is 9.
    #[cfg_attr(feature = "schema", schemars(range(min = 4, max = MAX_GENERATED_SIDE)))]
    size: Option<usize>,
    /// The height and width of a box, such as `3x2`. Boxes are wide by default.
    r#box: Option<String>,
    /// The variants that each puzzle is of, as `--variant` names them, such as `killer,diagonal`.
    variant: Option<String>,
    /// How many puzzles to make: at most 100, or 5 if they are larger than 9x9.
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = limits::max_generated(ninefold_core::grid::Shape::CLASSIC)), extend("default" = 1)))]
    count: Option<u64>,
    /// The level, by name or from 1 to 6.
    #[cfg_attr(feature = "schema", schemars(extend("type" = ["integer", "string", "null"])))]
    level: Option<Value>,
    /// The id of a technique that is needed, with nothing harder.
    technique: Option<String>,
    /// The symmetry of the givens, as `--symmetry` names it. Without it, that is `half-turn`, or `none` with `minimal`.
    #[cfg_attr(
        feature = "schema",
        schemars(with = "Option<crate::schema::SymmetryName>")
    )]
    symmetry: Option<String>,
    /// Leave no clue, or symmetric group of clues, that could go.
    #[serde(default)]
    minimal: bool,
    /// The fewest and the most clues.
    clues: Option<[usize; 2]>,
    /// Put the clues on this grid's filled cells, or on each `x` of a drawing.
    #[cfg_attr(feature = "schema", schemars(extend("type" = ["string", "array", "object", "null"], "additionalProperties" = true)))]
    pattern: Option<Value>,
    /// The same seed gives the same puzzles as the command, within one release.
    seed: Option<u64>,
    /// A date as `YYYY-MM-DD`, for the puzzle that everyone gets on that day. It excludes `seed`.
    daily: Option<String>,
}

/// New puzzles.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct GenerateReply {
    /// The seed that makes them again.
    seed: u64,
    /// One record for each.
    puzzles: Vec<JsonRecord<GeneratedJson>>,
}

pub(crate) fn generate(request: GenerateRequest) -> Result<GenerateReply, RouteFailure> {
    let (level, pattern) = (request.level.map(text_of), request.pattern.map(text_of));
    let named = NamedOptions {
        size: request.size,
        r#box: request.r#box.as_deref(),
        variant: request.variant.as_deref(),
        level: level.as_deref(),
        technique: request.technique.as_deref(),
        symmetry: request.symmetry.as_deref(),
        minimal: request.minimal,
        clues: request.clues,
        pattern: pattern.as_deref(),
        seed: request.seed,
        daily: request.daily.as_deref(),
    };
    let (mut options, layout) = named.parse()?;
    let shape = layout.shape();
    within("size", shape.side() as u64, MAX_GENERATED_SIDE)?;
    let count = within(
        "count",
        request.count.unwrap_or(1),
        limits::max_generated(shape),
    )?;
    let is_plain = options.variants.is_empty() && layout.pattern().is_none();
    options.budget = Some(limits::generating(shape, is_plain, count));
    let seed = named.seed()?.unwrap_or_else(new_seed);
    let series = options.series(&layout, seed, count)?;
    let mut puzzles = Vec::new();
    for puzzle in series.puzzles() {
        let puzzle = puzzle?;
        let level = series.level_of(&puzzle, &LIMITS)?;
        puzzles.push(JsonRecord::generated(&puzzle, level, Symbols::Digits));
    }
    Ok(GenerateReply { seed, puzzles })
}

/// A string as it is, and any other value as JSON.
fn text_of(value: Value) -> String {
    match value {
        Value::String(text) => text,
        other => other.to_string(),
    }
}

impl From<Shortfall> for RouteFailure {
    fn from(shortfall: Shortfall) -> Self {
        match shortfall {
            Shortfall::Exhausted(_) => Self::new("too-many", shortfall),
            _ => Self::new(
                "gave-up",
                "such puzzles are too rare for one request; ask for fewer at a time",
            ),
        }
    }
}
