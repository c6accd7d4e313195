//! Books: what they are made of, and all their pages that hold no puzzle.

mod body;
mod cover;
mod diagram;
mod flow;
mod front;
mod isbn;
mod page_breaks;
mod rules;
mod strategies;
mod title;

use std::collections::HashSet;

use ninefold_core::grid::Puzzle;
use ninefold_words::Words;

use self::body::{Body, SectionOpener};
pub use self::cover::{Cover, PaperStock};
use self::flow::Flow;
pub use self::isbn::Isbn;
use crate::entry::PrintEntry;
use crate::error::{BookPart, PrintError};
use crate::layout::{Document, Run, check_entries};
use crate::options::{DocumentKind, PrintOptions, check_per_page};
use crate::pdf::TitlePicture;

/// All that a book has besides its puzzles and its [`PrintOptions`].
///
/// In a text of several paragraphs, an empty line separates them.
#[derive(Clone, Debug, Default)]
pub struct Book {
    /// Under the title. Without one, the number of puzzles stands there.
    pub subtitle: Option<String>,
    /// For the running heads and the spine. Without one, a long title is cut short.
    pub short_title: Option<String>,
    /// On the title page and the cover.
    pub author: Option<String>,
    /// The paragraphs of the copyright page. Without them, it names the author.
    pub copyright: Option<String>,
    /// On the copyright page.
    pub isbn: Option<Isbn>,
    /// On the title page and the cover.
    pub picture: Option<TitlePicture>,
    /// The paragraphs that come first after the contents.
    pub introduction: Option<String>,
    /// Whether a chapter teaches the six strategies.
    pub strategies: bool,
    /// What follows the answers.
    pub closing: Vec<Chapter>,
    /// The cover, which is a PDF of its own.
    pub cover: Option<Cover>,
}

/// Paragraphs under a heading.
#[derive(Clone, Debug)]
pub struct Chapter {
    /// The heading.
    pub title: String,
    /// The paragraphs.
    pub text: String,
}

/// Puzzles that open with a page of their own.
#[derive(Clone, Debug, Default)]
pub struct Section {
    /// Without one, it is named by what its puzzles have in common.
    pub title: Option<String>,
    /// In place of the options' number.
    pub per_page: Option<usize>,
    /// In the order of printing.
    pub entries: Vec<PrintEntry>,
    /// A puzzle that is not in the book, shown solved under the rules if there is room.
    pub example: Option<Puzzle>,
}

impl Document {
    /// Lays out a book. A puzzle that it already has is left out.
    pub fn book(
        book: Book,
        sections: Vec<Section>,
        options: PrintOptions,
        words: Words,
    ) -> Result<Self, PrintError> {
        let options = PrintOptions {
            kind: DocumentKind::Book,
            ..options
        };
        options.check()?;
        let (mut entries, mut runs, mut openers) = (Vec::new(), Vec::new(), Vec::new());
        let (mut seen, mut repeats) = (HashSet::new(), 0);
        for (index, mut section) in sections.into_iter().enumerate() {
            let within = |error: PrintError| error.within(BookPart::Section(index));
            check_entries(&section.entries, &options).map_err(within)?;
            (section.per_page.map_or(Ok(()), check_per_page)).map_err(within)?;
            let with_repeats = section.entries.len();
            (section.entries)
                .retain(|entry| entry.puzzle().is_none() || seen.insert(entry.grid().clone()));
            if section.entries.is_empty() {
                return Err(within(PrintError::OnlyRepeats));
            }
            repeats += with_repeats - section.entries.len();
            openers.push(SectionOpener::of(&section, &options, words));
            runs.push(Run {
                entries: entries.len()..entries.len() + section.entries.len(),
                group: section.entries.len(),
                per_page: section.per_page.or(options.per_page),
            });
            entries.append(&mut section.entries);
            check_entries(&entries, &options).map_err(within)?;
        }
        check_entries(&entries, &options)?;

        let body = Body::new(&book, openers);
        let mut document = Self::lay_out(
            entries,
            &runs,
            options,
            words,
            &|entries, options, template, runs| {
                let flow = || Flow::new(&book, options, template, words);
                // Both start on a right-hand page, so neither moves when they are joined.
                let body = body.pages(flow(), entries, runs);
                let front = |length| front::pages(flow(), entries.len(), &body, length);
                let mut pages = front(front(0)?.len())?;
                pages.extend(body);
                Ok(pages)
            },
        )?;
        (document.repeats, document.book) = (repeats, book);
        // A cover that cannot be made is refused with the book.
        document.cover().transpose()?;
        Ok(document)
    }

    /// A book with a section for each level, in which puzzles go by size and then by variant.
    pub(crate) fn book_by_level(
        mut entries: Vec<PrintEntry>,
        options: PrintOptions,
        words: Words,
    ) -> Result<Self, PrintError> {
        entries.sort_by_cached_key(|entry| (entry.level(), entry.shape().side(), entry.variants()));
        let section = |entries: &[PrintEntry]| Section {
            title: (entries[0].level()).map(|level| words.level_name(level.number())),
            entries: entries.into(),
            ..Section::default()
        };
        let levels = entries.chunk_by(|one, next| one.level() == next.level());
        // Nobody wrote these sections, so an error does not point to one.
        Self::book(
            Book::default(),
            levels.map(section).collect(),
            options,
            words,
        )
        .map_err(|error| match error {
            PrintError::Within(_, cause) => *cause,
            error => error,
        })
    }
}

/// The paragraphs of a text, which empty lines separate.
fn paragraphs(text: &str) -> Vec<String> {
    let lines = Vec::from_iter(text.lines().map(str::trim));
    let runs = lines.split(|line| line.is_empty());
    let runs = runs.filter(|lines| !lines.is_empty());
    runs.map(|lines| lines.join(" ")).collect()
}
