//! `game/read`: turns a pasted text or a file, in any format that the reader knows, into links.

use base64::prelude::{BASE64_STANDARD, Engine};
use ninefold_formats::native::{LinkError, PuzzleLink};
use ninefold_formats::{Cause, Location, ReadError, ReadOptions, Reader, Record};
use serde::{Deserialize, Serialize};

use crate::limits::MAX_LISTED;
use crate::reply::RouteFailure;

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ReadRequest {
    /// What was pasted, unless there is a file.
    text: Option<String>,
    file: Option<UploadedFile>,
    /// How many puzzles to pass over before the first one listed.
    skip: Option<usize>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct UploadedFile {
    name: String,
    /// Its bytes, which the reader decodes as it does for the commands.
    base64: String,
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct FoundLinks {
    /// The puzzles after those skipped, up to a limit.
    links: Vec<String>,
    /// How many puzzles the text holds.
    count: usize,
    /// The first record that could not be read.
    fault: Option<ReadRemark>,
    /// How many records could not be read.
    fault_count: usize,
    /// What the reader passed over, though it may have been meant.
    warnings: Vec<ReadRemark>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct ReadRemark {
    line: Option<u64>,
    column: Option<usize>,
    cause: String,
}

impl ReadRemark {
    fn of(error: &ReadError) -> Self {
        match error.kind() {
            // The page already says that the file cannot be read.
            Cause::NotText(advice) => Self::new(None, *advice),
            _ => Self::new(error.location(), error.cause()),
        }
    }

    fn new(at: Option<Location>, cause: impl Into<String>) -> Self {
        Self {
            line: at.map(|at| at.line),
            column: at.map(|at| at.column),
            cause: cause.into(),
        }
    }
}

pub fn read(ReadRequest { text, file, skip }: ReadRequest) -> Result<FoundLinks, RouteFailure> {
    let skip = skip.unwrap_or(0);
    if let Some(UploadedFile { name, base64 }) = file {
        let bytes = BASE64_STANDARD
            .decode(base64)
            .map_err(|error| RouteFailure::new("bad-file", error))?;
        let options = ReadOptions {
            file_name: Some(name),
            ..ReadOptions::default()
        };
        return Ok(list(Reader::new(&bytes[..], &options), skip));
    }
    let text = text.unwrap_or_default();
    // A link may start with `#`, which the reader would take for a comment.
    let link = match lone_link(&text).map(|keys| (keys, read_link(keys))) {
        Some((_, Ok(link))) => link.to_string(),
        // `game/open` offers its clues.
        Some((keys, Err(LinkError::CutShort | LinkError::Progress(_)))) => keys.to_owned(),
        // The page has words of its own for this.
        Some((_, Err(error @ LinkError::NewerVersion))) => return Err(error.into()),
        _ => return Ok(list(Reader::of_text(&text, &ReadOptions::default()), skip)),
    };
    Ok(FoundLinks {
        links: vec![link],
        count: 1,
        ..FoundLinks::default()
    })
}

fn list(mut reader: Reader, skip: usize) -> FoundLinks {
    let mut found = FoundLinks::default();
    for item in &mut reader {
        match item {
            Ok(record) => {
                if found.count >= skip && found.links.len() < MAX_LISTED {
                    found.links.push(link_to(&record).to_string());
                }
                found.count += 1;
            }
            Err(error) => {
                found.fault.get_or_insert_with(|| ReadRemark::of(&error));
                found.fault_count += 1;
            }
        }
    }
    let warnings = reader.take_warnings().into_iter();
    found.warnings = warnings
        .map(|warning| ReadRemark::new(Some(warning.location()), warning.cause()))
        .collect();
    found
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
