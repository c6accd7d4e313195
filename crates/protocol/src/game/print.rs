//! `game/print`: sheets or a class pack, as one SVG a page.

use ninefold_formats::native::{PuzzleLink, Symbols};
use ninefold_print::{Document, DocumentKind, Paper, PrintEntry, PrintError, PrintOptions};
use serde::ser::SerializeSeq;
use serde::{Deserialize, Serialize, Serializer};

use super::class_list::ClassRequest;
use super::input::{level_numbered, puzzle_within};
use super::locale::Locale;
use crate::cancellation::is_cancelled;
use crate::limits::{MAX_COPIES, MAX_PRINTED, SEARCH_STEPS, budget};
use crate::reply::RouteFailure;

#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct PrintRequest {
    puzzles: Vec<RatedLink>,
    locale: Locale,
    /// A name such as `a4`, or a size such as `6x9in`.
    paper: Option<String>,
    per_page: Option<usize>,
    title: Option<String>,
    answers: bool,
    large_print: bool,
    candidates: bool,
    class: Option<ClassRequest>,
    seed: Option<u64>,
    /// The address of the game, for a QR code that opens each puzzle.
    qr: Option<String>,
}

/// The level is taken on trust: it is only a caption.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct RatedLink {
    link: String,
    level: u8,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PrintedPages {
    #[serde(serialize_with = "write_pages")]
    #[cfg_attr(feature = "schema", schemars(with = "Vec<String>"))]
    pages: Document,
}

/// Each page goes straight into the reply, whose limit then bounds the memory.
fn write_pages<S: Serializer>(document: &Document, serializer: S) -> Result<S::Ok, S::Error> {
    let mut pages = serializer.serialize_seq(None)?;
    for page in document.svg_pages().take_while(|_| !is_cancelled()) {
        pages.serialize_element(&format_args!("{page}"))?;
    }
    pages.end()
}

pub fn print(request: PrintRequest) -> Result<PrintedPages, RouteFailure> {
    let names = request
        .class
        .as_ref()
        .map(ClassRequest::names)
        .transpose()?;
    let copies = names.as_ref().map_or(1, Vec::len);
    RouteFailure::check_count(request.puzzles.len(), MAX_PRINTED, "puzzles")?;
    RouteFailure::check_count(
        request.puzzles.len() * copies,
        MAX_COPIES,
        "copies of puzzles",
    )?;
    // The puzzles share the steps of one search.
    let proof = budget(SEARCH_STEPS / request.puzzles.len().max(1) as u64);
    let (mut entries, mut symbols) = (Vec::new(), request.locale.symbols);
    for RatedLink { link, level } in &request.puzzles {
        let puzzle = puzzle_within(&link.parse::<PuzzleLink>()?.clues, proof)?;
        // The page shows such a puzzle in numbers, whatever its setting.
        if puzzle.rules().needs_numbers() {
            symbols = Symbols::Numbers;
        }
        entries.push(PrintEntry::new(puzzle, level_numbered(*level)?));
    }
    let paper = request.paper.as_deref().map_or(Ok(Paper::A4), str::parse);
    let options = PrintOptions {
        page_numbers: entries.len() > 1,
        kind: names.map_or(DocumentKind::Sheets, DocumentKind::Class),
        paper: paper.map_err(|error| RouteFailure::new("bad-paper", error))?,
        per_page: request.per_page,
        title: request.title,
        answers: request.answers,
        symbols,
        large_print: request.large_print,
        candidates: request.candidates,
        seed: request.seed,
        qr_base: request.qr,
    };
    let document =
        Document::new(entries, options, request.locale.words()).map_err(|error| match error {
            PrintError::Unreadable(_) => RouteFailure::new("too-small", error),
            PrintError::FewDisguises { .. } => RouteFailure::new("few-copies", error),
            _ => RouteFailure::new("unprintable", error),
        })?;
    Ok(PrintedPages { pages: document })
}
