//! What goes on which page, and where.

mod book;
mod class;
mod frame;
mod tiling;

use std::ops::Range;

use ninefold_core::grid::Shape;
use ninefold_core::logic::Level;
use ninefold_words::Words;

pub(crate) use self::frame::{Frame, NameLine};
use self::tiling::{Needs, Tiler};
pub(crate) use self::tiling::{Tiling, candidate_columns};
use crate::{Entry, Error, Kind, MAX_PUZZLES, Options};

/// Puzzles laid out on pages, ready to draw.
#[derive(Clone, Debug)]
pub struct Document {
    pub(crate) options: Options,
    pub(crate) words: Words,
    /// In the order of printing. In a class pack, one pupil's copies follow another's.
    pub(crate) entries: Vec<Entry>,
    pub(crate) frame: Frame,
    pub(crate) puzzle_tiling: Tiling,
    pub(crate) answer_tiling: Option<Tiling>,
    pub(crate) pages: Vec<Page>,
    /// The index of each entry's page.
    pub(crate) entry_pages: Vec<usize>,
    repeats: usize,
}

/// What a page holds. The ranges are of entries.
#[derive(Clone, Debug)]
pub(crate) enum Page {
    Title,
    Contents,
    Rules,
    Section(Level, Range<usize>),
    Puzzles(Range<usize>),
    Answers(Range<usize>),
}

impl Document {
    /// Lays out the entries, or says why they cannot be printed this way.
    pub fn new(mut entries: Vec<Entry>, options: Options, words: Words) -> Result<Self, Error> {
        options.check()?;
        check_entries(&entries, &options)?;
        let given = entries.len();
        if options.is_book() {
            entries = book::arrange(entries);
        }
        let repeats = given - entries.len();
        let needs = Needs::of(&entries, &options);
        if let Kind::Class(names) = &options.kind {
            entries = class::copies(&entries, names.len(), options.seed.unwrap_or_default())?;
        }
        let groups = groups(&entries, &options);
        let longest_group = groups.iter().map(Range::len).max().unwrap_or_default();

        // A thicker book needs a wider gutter, which may in turn leave room for fewer grids a page.
        let mut gutter = book::gutter(0);
        loop {
            let frame = Frame::new(&options, words, gutter)?;
            let tiler = Tiler {
                needs: &needs,
                options: &options,
            };
            let (puzzle_tiling, answer_tiling) = tiler.tilings(&frame, longest_group)?;
            let pages = paginate(
                &entries,
                &groups,
                &options,
                &puzzle_tiling,
                answer_tiling.as_ref(),
            );
            if options.is_book() && book::gutter(pages.len()) > gutter {
                gutter = book::gutter(pages.len());
                continue;
            }
            let entry_pages = entry_pages(&pages);
            return Ok(Self {
                options,
                words,
                entries,
                frame,
                puzzle_tiling,
                answer_tiling,
                pages,
                entry_pages,
                repeats,
            });
        }
    }

    /// Refuses at once what [`new`](Self::new) would refuse for `count` puzzles of this shape, so that
    /// nobody waits for puzzles that cannot be printed.
    pub fn foresee(
        shape: Shape,
        count: usize,
        options: &Options,
        words: Words,
    ) -> Result<(), Error> {
        options.check()?;
        check_count(count, options)?;
        let needs = Needs::of(&[Entry::blank(shape)], options).with_captions();
        let frame = Frame::new(options, words, book::gutter(0))?;
        Tiler {
            needs: &needs,
            options,
        }
        .tilings(&frame, count)
        .map(drop)
    }

    /// The number of pages.
    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// The number of puzzles printed, counting every pupil's copies.
    pub fn puzzle_count(&self) -> usize {
        self.entries.len()
    }

    /// The number of puzzles that a book left out because it already had them.
    pub fn repeats(&self) -> usize {
        self.repeats
    }

    /// The name and first page of each part of a book or class pack.
    pub(crate) fn bookmarks(&self) -> Vec<(String, usize)> {
        let name = |page: &Page| match page {
            Page::Rules => Some(self.words.get("rules-title")),
            Page::Section(level, _) => Some(self.words.level_name(level.number())),
            Page::Puzzles(range) if self.number(range.start) == 1 => {
                self.pupil(range.start).map(|pupil| self.sheet_name(pupil))
            }
            Page::Answers(range) if range.start == 0 => Some(self.words.get("print-answers")),
            _ => None,
        };
        self.pages
            .iter()
            .enumerate()
            .filter_map(|(index, page)| Some((name(page)?, index)))
            .collect()
    }

    fn sheet_name(&self, pupil: usize) -> String {
        match crate::text::single_spaced(&self.options.names()[pupil]) {
            name if name.is_empty() => self.sheet_label(pupil),
            name => name,
        }
    }

    pub(crate) fn sheet_label(&self, pupil: usize) -> String {
        self.words
            .format("print-sheet", &[("number", (pupil + 1).into())])
    }

    pub(crate) fn title(&self) -> String {
        self.options
            .title()
            .map_or_else(|| self.words.get("print-title"), str::to_owned)
    }

    /// The number printed by an entry. Each pupil's puzzles count from 1.
    pub(crate) fn number(&self, entry: usize) -> usize {
        entry % entries_each(&self.entries, &self.options) + 1
    }

    /// Whose copy an entry is, in a class pack.
    pub(crate) fn pupil(&self, entry: usize) -> Option<usize> {
        (!self.options.names().is_empty())
            .then(|| entry / entries_each(&self.entries, &self.options))
    }
}

fn entries_each(entries: &[Entry], options: &Options) -> usize {
    entries.len() / options.names().len().max(1)
}

fn check_count(count: usize, options: &Options) -> Result<(), Error> {
    match count.saturating_mul(options.names().len().max(1)) {
        0 => Err(Error::Empty),
        1..=MAX_PUZZLES => Ok(()),
        total => Err(Error::TooMany(total)),
    }
}

fn check_entries(entries: &[Entry], options: &Options) -> Result<(), Error> {
    check_count(entries.len(), options)?;
    let has_links = options.qr_base.is_some();
    if (options.has_answers() || has_links) && entries.iter().any(|entry| entry.puzzle().is_none())
    {
        return Err(Error::Blank);
    }
    match entries
        .iter()
        .position(|entry| has_links && entry.grid().is_restricted())
    {
        Some(index) => Err(Error::NoLink(index + 1)),
        None => Ok(()),
    }
}

/// The runs of entries that start on a new page: a pupil's copies, or a book's section.
fn groups(entries: &[Entry], options: &Options) -> Vec<Range<usize>> {
    if !options.is_book() {
        return split(0..entries.len(), entries_each(entries, options)).collect();
    }
    let mut end = 0;
    let sections = entries
        .chunk_by(|one, next| one.level() == next.level())
        .map(|section| {
            end += section.len();
            end - section.len()..end
        });
    sections.collect()
}

fn split(range: Range<usize>, size: usize) -> impl Iterator<Item = Range<usize>> {
    let end = range.end;
    range
        .step_by(size)
        .map(move |start| start..end.min(start + size))
}

fn paginate(
    entries: &[Entry],
    groups: &[Range<usize>],
    options: &Options,
    puzzles: &Tiling,
    answers: Option<&Tiling>,
) -> Vec<Page> {
    let mut pages = Vec::new();
    if options.is_book() {
        pages.extend([Page::Title, Page::Contents, Page::Rules]);
    }
    for group in groups {
        if let Some(level) = entries[group.start].level().filter(|_| options.is_book()) {
            pages.push(Page::Section(level, group.clone()));
        }
        pages.extend(split(group.clone(), puzzles.capacity()).map(Page::Puzzles));
    }
    if let Some(answers) = answers {
        pages.extend(split(0..entries.len(), answers.capacity()).map(Page::Answers));
    }
    pages
}

fn entry_pages(pages: &[Page]) -> Vec<usize> {
    let mut entry_pages = Vec::new();
    for (index, page) in pages.iter().enumerate() {
        if let Page::Puzzles(range) = page {
            entry_pages.resize(range.end, index);
        }
    }
    entry_pages
}
