//! `game/read`: turns pasted text, in any format that the reader knows, into links.

use ninefold_formats::{ReadError, ReadOptions, Record, read_text};
use ninefold_game::Game;
use serde::{Deserialize, Serialize};

use super::link::{Link, check_version};
use crate::limits::MAX_LISTED;
use crate::reply::Failure;

#[derive(Deserialize)]
pub(crate) struct Request {
    text: String,
    #[serde(default)]
    file_name: Option<String>,
}

#[derive(Serialize)]
pub(crate) struct Found {
    /// The first [`MAX_LISTED`] puzzles.
    links: Vec<String>,
    /// How many puzzles the text holds.
    count: usize,
    /// The first record that could not be read.
    fault: Option<Fault>,
}

#[derive(Serialize)]
struct Fault {
    line: Option<u64>,
    column: Option<usize>,
    cause: String,
}

impl From<&ReadError> for Fault {
    fn from(error: &ReadError) -> Self {
        let at = error.position();
        Self {
            line: at.map(|at| at.line),
            column: at.map(|at| at.column),
            cause: error.cause().to_owned(),
        }
    }
}

pub(crate) fn read(request: Request) -> Result<Found, Failure> {
    if let Some(link) = own_link(&request.text)? {
        return Ok(Found {
            links: vec![link.to_string()],
            count: 1,
            fault: None,
        });
    }
    let items = read_text(
        &request.text,
        &ReadOptions {
            file_name: request.file_name,
            ..Default::default()
        },
    );
    let records = || items.iter().filter_map(|item| item.as_ref().ok());
    Ok(Found {
        links: records()
            .take(MAX_LISTED)
            .map(|record| link_to(record).to_string())
            .collect(),
        count: records().count(),
        fault: items
            .iter()
            .find_map(|item| item.as_ref().err())
            .map(Fault::from),
    })
}

/// The reader knows share links too, but would drop their progress.
fn own_link(text: &str) -> Result<Option<Link>, Failure> {
    let word = Some(text.trim()).filter(|text| !text.contains(char::is_whitespace));
    let Some((_, link)) = word.and_then(|word| word.split_once('#')) else {
        return Ok(None);
    };
    check_version(link)?;
    Ok(link.parse().ok())
}

fn link_to(record: &Record) -> Link {
    let progress = record
        .progress()
        .map(|progress| Game::progress_of(record.grid(), progress.entries(), progress.marks()));
    Link {
        clues: record.grid().clone(),
        progress: progress.unwrap_or_default(),
    }
}
