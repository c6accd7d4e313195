//! Reads the puzzle and the options of a request, and wraps what is said about that puzzle.

use std::fmt::Display;
use std::str::FromStr;

use ninefold_core::grid::Grid;
use ninefold_formats::{ReadOptions, Reader, Record};
use serde::Serialize;
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use crate::records::{self, Envelope};
use crate::reply::Failure;

/// A record, whose keys depend on its status.
pub(crate) type Answer = Box<RawValue>;

/// The puzzle that a request is about.
pub(super) struct Subject(pub Record);

impl Subject {
    /// A string is read as a file would be, and so is the text of any other JSON value.
    pub fn read(puzzle: &Value, boxes: Option<&str>) -> Result<Self, Failure> {
        let text = puzzle
            .as_str()
            .map_or_else(|| puzzle.to_string(), str::to_owned);
        let options = ReadOptions {
            boxes: option("box", boxes)?,
            ..ReadOptions::default()
        };
        let mut items = Vec::new();
        let mut reader = Reader::new(text.as_bytes(), &options);
        while items.len() < 2 && reader.read_batch(&mut items, 2) > 0 {}
        let records: Result<Vec<Record>, _> = items.into_iter().collect();
        match <[Record; 1]>::try_from(records.map_err(|error| Failure::new("bad-puzzle", error))?) {
            Ok([record]) => Ok(Self(record)),
            Err(none) if none.is_empty() => {
                Err(Failure::new("bad-puzzle", "the text holds no puzzle"))
            }
            Err(_) => Err(Failure::new("too-many", "a request takes one puzzle")),
        }
    }

    pub fn grid(&self) -> &Grid {
        self.0.grid()
    }

    /// A grid in the puzzle's own symbols.
    pub fn cells(&self, grid: &Grid) -> String {
        records::cells(grid, self.0.alphabet())
    }

    pub fn answer(&self, status: &str, rest: impl Serialize) -> Answer {
        to_raw_value(&Envelope::new(self.grid(), self.0.alphabet(), status, rest))
            .expect("the keys are strings")
    }

    pub fn why_no_solution(&self) -> String {
        self.grid()
            .clash()
            .map_or_else(|| "no solution".to_owned(), |clash| clash.to_string())
    }

    pub fn no_solution(&self) -> Answer {
        self.answer(
            "no solution",
            records::Unanswered {
                error: self.why_no_solution(),
            },
        )
    }
}

/// Parses an option as the command line does.
pub(super) fn option<T: FromStr<Err: Display>>(
    key: &str,
    text: Option<&str>,
) -> Result<Option<T>, Failure> {
    text.map(str::parse)
        .transpose()
        .map_err(|error| bad_option(format_args!("{key}: {error}")))
}

pub(super) fn bad_option(cause: impl Display) -> Failure {
    Failure::new("bad-option", cause)
}

/// A number from 1 to `most`.
pub(super) fn amount(key: &str, value: u64, most: u64) -> Result<u64, Failure> {
    match value {
        0 => Err(bad_option(format_args!("{key} is at least 1"))),
        _ if value > most => Err(Failure::new(
            "too-many",
            format_args!("{key} is at most {most}, not {value}"),
        )),
        _ => Ok(value),
    }
}
