//! Reads the puzzles of a call, and has an operation answer them.

use ninefold_formats::Record;
use ninefold_ops::json::{AnswerRecord, RecordStatus, ToJson, Wording};
use ninefold_ops::{NoAnswer, Operation, PuzzleOptions, parse_option};
use ninefold_words::Words;
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::host::{Failure, Options};

#[wasm_bindgen(raw_module = "../warning.js")]
extern "C" {
    fn warn(message: &str);
}

impl Options {
    /// A string in any format, rows, or an object.
    pub(super) fn read(&self, puzzle: &str) -> Result<Record, Failure> {
        self.read_value(&self.reading()?, &parse(puzzle)?)
    }

    /// Like [`read`](Self::read), for the part of `puzzles` that starts at an index.
    pub(super) fn read_each(&self, puzzles: &str, first: usize) -> Result<Vec<Record>, Failure> {
        let (reading, list) = (self.reading()?, parse(puzzles)?);
        let read = |(index, puzzle)| {
            let at = |failure: Failure| failure.at(format_args!("puzzles[{index}]"));
            self.read_value(&reading, puzzle).map_err(at)
        };
        let puzzles = list.as_array().into_iter().flatten();
        (first..).zip(puzzles).map(read).collect()
    }

    pub(super) fn words(&self) -> Result<Words, Failure> {
        let language = parse_option("lang", self.lang().as_deref())?;
        Ok(Words::new(language.unwrap_or_default()))
    }

    fn read_value(&self, reading: &PuzzleOptions, puzzle: &Value) -> Result<Record, Failure> {
        let mut warnings = Vec::new();
        let record = reading.read_json_warning(puzzle, |warning| warnings.push(warning.cause()));
        if !warnings.is_empty() {
            warn(&warnings.join("\n"));
        }
        record.map_err(|error| {
            if puzzle.is_string() && self.rules().is_none() {
                Failure::bad_puzzle(error)
            } else {
                // Its line and column are in JSON that the caller never wrote.
                Failure::bad_puzzle(error.cause())
            }
        })
    }

    fn reading(&self) -> Result<PuzzleOptions, Failure> {
        let (boxes, rules, variant) = (self.r#box(), self.rules(), self.variant());
        Ok(PuzzleOptions::new(
            boxes.as_deref(),
            rules.as_deref(),
            variant.as_deref(),
        )?)
    }
}

pub(super) fn parse(json: &str) -> Result<Value, Failure> {
    serde_json::from_str(json).map_err(Failure::bad_puzzle)
}

/// An operation's answer for one puzzle.
pub(super) fn answer<O: Operation>(
    operation: &O,
    record: &Record,
    options: &Options,
) -> Result<O::Answer, Failure> {
    let answer = operation.one(record, &options.limits());
    answer.map_err(|cause| Failure::no_answer(&cause, record.grid()))
}

/// The JSON record of an operation's answer for one puzzle.
pub(super) fn record<O: Operation<Answer: ToJson>>(
    operation: &O,
    puzzle: &str,
    options: &Options,
) -> Result<String, Failure> {
    let record = options.read(puzzle)?;
    record_of(&answer(operation, &record, options)?, &record, options)
}

/// An answer that the budget cut short is an error, as it is over HTTP.
pub(super) fn record_of(
    answer: &impl ToJson,
    record: &Record,
    options: &Options,
) -> Result<String, Failure> {
    if answer.status() == RecordStatus::GaveUp {
        return Err(Failure::gave_up(NoAnswer::GaveUp));
    }
    let wording = Wording {
        symbols: record.symbols(),
        words: options.words()?,
    };
    let json = AnswerRecord::of(record.grid(), Ok(answer), wording);
    Ok(serde_json::to_string(&json).expect("a record is JSON"))
}
