//! `game/print`: sheets or a class pack, as one SVG a page.

use ninefold_print::{Document, Entry, Error, Kind, Options, Paper, names_in};
use serde::{Deserialize, Serialize};

use super::link::Link;
use super::view::level;
use super::voice::{Symbols, Voice};
use crate::limits::{MAX_COPIES, MAX_PRINTED};
use crate::reply::Failure;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Request {
    puzzles: Vec<Rated>,
    voice: Voice,
    /// A name such as `a4`, or a size such as `6x9in`.
    paper: Option<String>,
    per_page: Option<usize>,
    title: Option<String>,
    answers: bool,
    large_print: bool,
    candidates: bool,
    class: Option<Class>,
    seed: Option<u64>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Class {
    /// As they were typed, or pasted from a spreadsheet.
    names: String,
    /// How many sheets to leave unnamed, if there are no names.
    pupils: usize,
}

impl Class {
    fn names(&self) -> Result<Vec<String>, Failure> {
        let names = names_in(&self.names);
        if !names.is_empty() {
            return Ok(names);
        }
        Failure::check_count(self.pupils, MAX_COPIES, "pupils")?;
        Ok(vec![String::new(); self.pupils])
    }
}

/// The level is taken on trust: it is only a caption, and rating would link every technique.
#[derive(Deserialize)]
struct Rated {
    link: String,
    level: u8,
}

#[derive(Serialize)]
pub(crate) struct Printed {
    pages: Vec<String>,
}

pub(crate) fn print(request: Request) -> Result<Printed, Failure> {
    let names = request.class.as_ref().map(Class::names).transpose()?;
    let copies = names.as_ref().map_or(1, Vec::len);
    Failure::check_count(request.puzzles.len(), MAX_PRINTED, "puzzles")?;
    Failure::check_count(
        request.puzzles.len() * copies,
        MAX_COPIES,
        "copies of puzzles",
    )?;
    let entries = request
        .puzzles
        .iter()
        .map(entry)
        .collect::<Result<Vec<_>, _>>()?;
    let paper = request.paper.as_deref().map_or(Ok(Paper::A4), str::parse);
    let options = Options {
        page_numbers: entries.len() > 1,
        kind: names.map_or(Kind::Sheets, Kind::Class),
        paper: paper.map_err(|error| Failure::new("bad-paper", error))?,
        per_page: request.per_page,
        title: request.title,
        answers: request.answers,
        symbols: match request.voice.symbols {
            Symbols::Numbers => ninefold_print::Symbols::Numbers,
            Symbols::Letters => ninefold_print::Symbols::Letters,
            Symbols::Colours => ninefold_print::Symbols::Colours,
            Symbols::Figures => ninefold_print::Symbols::Figures,
        },
        large_print: request.large_print,
        candidates: request.candidates,
        seed: request.seed,
        ..Options::default()
    };
    let document =
        Document::new(entries, options, request.voice.words()).map_err(|error| match error {
            Error::Unreadable(_) => Failure::new("too-small", error),
            Error::FewDisguises { .. } => Failure::new("few-copies", error),
            _ => Failure::new("unprintable", error),
        })?;
    Ok(Printed {
        pages: document.svg_pages().collect(),
    })
}

fn entry(rated: &Rated) -> Result<Entry, Failure> {
    Ok(Entry::new(
        rated.link.parse::<Link>()?.puzzle()?,
        level(rated.level)?,
    ))
}
