//! Reads the puzzle and the options of a request, and has an operation answer it.

use std::fmt::Display;

use ninefold_formats::{Cause, Record};
use ninefold_ops::json::{AnswerRecord, RecordStatus, ToJson, Wording};
use ninefold_ops::{NoAnswer, Operation, OptionError, PuzzleOptions, parse_option};
use ninefold_words::{Language, Words};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::limits::LIMITS;
use crate::reply::RouteFailure;

/// The largest whole number that JavaScript holds exactly.
const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;

/// One puzzle: a string in any format that the commands read, an array of rows, or an object such as
/// `convert --format json` writes, which can hold a player's entries and marks.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(extend("type" = ["string", "array", "object"], "additionalProperties" = true)))]
pub(super) struct PuzzleInput(Value);

impl PuzzleInput {
    /// A string is read as a file would be.
    pub fn read(&self, options: &PuzzleOptions) -> Result<ReadPuzzle, RouteFailure> {
        let mut warnings = Vec::new();
        let record = options.read_json_warning(&self.0, |warning| warnings.push(warning.cause()));
        let record = record.map_err(|error| match error.kind() {
            Cause::SeveralPuzzles => RouteFailure::new("too-many", "a request takes one puzzle"),
            _ => RouteFailure::new("bad-puzzle", error),
        })?;
        Ok(ReadPuzzle { record, warnings })
    }
}

/// Declares a request with the keys that give one puzzle and some more, and its method `read`.
///
/// Serde cannot flatten shared keys into a struct that refuses unknown ones.
macro_rules! puzzle_request {
    ($name:ident { $($more:tt)* }) => {
        #[derive(serde::Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(deny_unknown_fields)]
        pub(crate) struct $name {
            puzzle: super::input::PuzzleInput,
            /// The height and width of a box, such as `3x2`. Boxes are wide by default.
            r#box: Option<String>,
            /// A variant's rules, as a reply has them beside `puzzle`.
            rules: Option<String>,
            /// Variants to add that need no drawing, separated by commas, such as `diagonal,anti-knight`.
            variant: Option<String>,
            $($more)*
        }

        impl $name {
            fn read(&self) -> Result<super::input::ReadPuzzle, crate::reply::RouteFailure> {
                self.puzzle.read(&ninefold_ops::PuzzleOptions::new(
                    self.r#box.as_deref(),
                    self.rules.as_deref(),
                    self.variant.as_deref(),
                )?)
            }
        }
    };
}

pub(super) use puzzle_request;

/// A request's puzzle, and what the reader doubted.
pub(super) struct ReadPuzzle {
    pub record: Record,
    pub warnings: Vec<String>,
}

/// The command's record, and the warnings that the command writes to standard error.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(
    feature = "schema",
    schemars(inline, description = "A puzzle, and what was found out about it.")
)]
pub(crate) struct RecordReply<T> {
    #[serde(flatten)]
    record: AnswerRecord<T>,
    /// The warnings of the reader, in English, such as that a key is not understood. It is absent if there are none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
}

impl ReadPuzzle {
    /// The reply with an operation's answer, within the server's limits.
    pub fn answer<O: Operation<Answer: ToJson>>(
        self,
        operation: &O,
        lang: Option<&str>,
    ) -> Result<RecordReply<<O::Answer as ToJson>::Json>, RouteFailure> {
        let language = parse_option("lang", lang)?.unwrap_or_default();
        let answer = operation.one(&self.record, &LIMITS);
        self.reply(answer, language)
    }

    /// No solution, or several, is an answer to the request. Giving up is its failure.
    pub fn reply<A: ToJson>(
        self,
        answer: Result<A, NoAnswer>,
        language: Language,
    ) -> Result<RecordReply<A::Json>, RouteFailure> {
        if answer.as_ref().map_or_else(RecordStatus::of, A::status) == RecordStatus::GaveUp {
            return Err(RouteFailure::gave_up());
        }
        if let Err(NoAnswer::Unsupported(reason)) = answer {
            return Err(RouteFailure::new("bad-puzzle", reason));
        }
        let wording = Wording {
            symbols: self.record.symbols(),
            words: Words::new(language),
        };
        Ok(RecordReply {
            record: AnswerRecord::of(self.record.grid(), answer.as_ref(), wording),
            warnings: self.warnings,
        })
    }
}

/// The seed of a request that names none.
pub(super) fn new_seed() -> u64 {
    getrandom::u64().expect("the system has random numbers") & MAX_SAFE_INTEGER
}

pub(super) fn bad_option(cause: impl Display) -> RouteFailure {
    RouteFailure::new("bad-option", cause)
}

impl From<OptionError> for RouteFailure {
    fn from(error: OptionError) -> Self {
        bad_option(error)
    }
}
