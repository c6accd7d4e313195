//! `game/read`: turns pasted text, in any format that the reader knows, into links.

use ninefold_formats::native::{LinkError, PuzzleLink};
use ninefold_formats::{ReadError, ReadOptions, Reader, Record};
use serde::{Deserialize, Serialize};

use crate::limits::MAX_LISTED;
use crate::reply::RouteFailure;

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ReadRequest {
    text: String,
    file_name: Option<String>,
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct FoundLinks {
    /// The first puzzles, up to a limit.
    links: Vec<String>,
    /// How many puzzles the text holds.
    count: usize,
    /// The first record that could not be read.
    fault: Option<ReadFault>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct ReadFault {
    line: Option<u64>,
    column: Option<usize>,
    cause: String,
}

impl From<&ReadError> for ReadFault {
    fn from(error: &ReadError) -> Self {
        let at = error.location();
        Self {
            line: at.map(|at| at.line),
            column: at.map(|at| at.column),
            cause: error.cause().to_owned(),
        }
    }
}

pub fn read(ReadRequest { text, file_name }: ReadRequest) -> Result<FoundLinks, RouteFailure> {
    match lone_link(&text).map(read_link) {
        // It may start with `#`, which the reader would take for a comment.
        Some(Ok(link)) => {
            return Ok(FoundLinks {
                links: vec![link.to_string()],
                count: 1,
                fault: None,
            });
        }
        // The page has words of its own for this.
        Some(Err(error @ LinkError::NewerVersion)) => return Err(error.into()),
        _ => {}
    }
    let options = ReadOptions {
        file_name,
        ..ReadOptions::default()
    };
    let mut found = FoundLinks::default();
    for item in Reader::of_text(&text, &options) {
        match item {
            Ok(record) => {
                if found.count < MAX_LISTED {
                    found.links.push(link_to(&record).to_string());
                }
                found.count += 1;
            }
            Err(error) => drop(found.fault.get_or_insert_with(|| ReadFault::from(&error))),
        }
    }
    Ok(found)
}

/// What follows `#`, if the whole text is one of ninefold's links.
fn lone_link(text: &str) -> Option<&str> {
    let mut words = text.split_whitespace();
    match (words.next(), words.next()) {
        (Some(word), None) => PuzzleLink::find_in(word),
        _ => None,
    }
}

/// The reader is more lenient than the codec: it knows cells in letters or hexadecimal, and the
/// punctuation of a sentence that ends in a link.
pub fn read_link(text: &str) -> Result<PuzzleLink, LinkError> {
    let parsed = text.parse();
    if let Err(LinkError::Cells(_) | LinkError::TwoBlanks | LinkError::Boxes(_)) = parsed {
        let address = format!("index.html#{text}");
        if let Ok(record) = Reader::of_text(&address, &ReadOptions::default()).only_record() {
            return Ok(link_to(&record));
        }
    }
    parsed
}

fn link_to(record: &Record) -> PuzzleLink {
    let mut link = PuzzleLink::to(record.grid());
    if let Some(progress) = record.progress() {
        link.progress = progress.clone();
    }
    link
}
