//! What goes on which page, and where.

mod book;
mod class;
mod placed_grid;
mod stated_rules;
mod template;
mod tile_needs;
mod tiling;

use std::ops::Range;

use ninefold_core::grid::Shape;
use ninefold_core::logic::Level;
use ninefold_core::rules::{Rules, Variant};
use ninefold_words::Words;

pub use self::class::Substitute;
pub(crate) use self::class::disguised;
pub(crate) use self::placed_grid::{GridForm, PlacedGrid};
pub(crate) use self::stated_rules::{StatedRules, rules_sentences, rules_text};
pub(crate) use self::template::NameLine;
use self::template::PageTemplate;
use self::tile_needs::TileNeeds;
use self::tiling::{Tiler, Tiling};
use crate::entry::PrintEntry;
use crate::error::PrintError;
use crate::limits::MAX_PUZZLES;
use crate::options::{DocumentKind, PrintOptions};

/// Puzzles laid out on pages, ready to draw.
#[derive(Clone, Debug)]
pub struct Document {
    pub(crate) options: PrintOptions,
    pub(crate) words: Words,
    /// In the order of printing. In a class pack, one pupil's copies follow another's.
    pub(crate) entries: Vec<PrintEntry>,
    pub(crate) stated_rules: StatedRules,
    pub(crate) template: PageTemplate,
    pub(crate) puzzle_tiling: Tiling,
    pub(crate) answer_tiling: Option<Tiling>,
    pub(crate) pages: Vec<PageContent>,
    /// The index of each entry's page.
    pub(crate) entry_pages: Vec<usize>,
    repeats: usize,
}

/// What a page holds. The ranges are of entries.
#[derive(Clone, Debug)]
pub(crate) enum PageContent {
    Title,
    Contents,
    Rules,
    Section(Level, Range<usize>),
    Puzzles(Range<usize>),
    Answers(Range<usize>),
}

impl Document {
    /// Lays out the entries, or says why they cannot be printed this way.
    pub fn new(
        entries: Vec<PrintEntry>,
        options: PrintOptions,
        words: Words,
    ) -> Result<Self, PrintError> {
        Self::with_substitutes(entries, options, words, &mut |_, _, _| None)
    }

    /// The same, for a class that may have more pupils than a variant puzzle has disguises.
    pub fn with_substitutes(
        mut entries: Vec<PrintEntry>,
        options: PrintOptions,
        words: Words,
        substitute: &mut Substitute<'_>,
    ) -> Result<Self, PrintError> {
        options.check()?;
        check_entries(&entries, &options)?;
        let with_repeats = entries.len();
        if options.is_book() {
            entries = book::arrange(entries);
        }
        let repeats = with_repeats - entries.len();
        if let DocumentKind::Class(names) = &options.kind {
            let seed = options.seed.unwrap_or_default();
            entries = class::copies(&entries, names.len(), seed, substitute)?;
        }
        let needs = TileNeeds::of(&entries, &options)?;
        let stated_rules = StatedRules::of(&entries, &options, words);
        let groups = groups(&entries, &options);
        let longest_group = groups.iter().map(Range::len).max().unwrap_or_default();

        // A thicker book needs a wider gutter, which may in turn leave room for fewer grids a page.
        let mut gutter = book::gutter(0);
        loop {
            let template = PageTemplate::new(&options, words, gutter, stated_rules.on_each_page())?;
            let tiler = Tiler {
                needs: &needs,
                options: &options,
                stated_rules: &stated_rules,
            };
            let (puzzle_tiling, answer_tiling) = tiler.tilings(&template, longest_group)?;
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
                stated_rules,
                template,
                puzzle_tiling,
                answer_tiling,
                pages,
                entry_pages,
                repeats,
            });
        }
    }

    /// Refuses at once what [`new`](Self::new) would refuse for `count` puzzles of this kind, so that
    /// nobody waits for puzzles that cannot be printed. It cannot know the room that their rules take.
    pub fn preflight(
        shape: Shape,
        variants: &[Variant],
        count: usize,
        options: &PrintOptions,
        words: Words,
    ) -> Result<(), PrintError> {
        options.check()?;
        check_count(count, options)?;
        let blank = PrintEntry::blank(Rules::classic(shape));
        let needs = TileNeeds::of(&[blank], options)?.for_puzzles_of(variants);
        let template = PageTemplate::new(options, words, book::gutter(0), None)?;
        Tiler {
            needs: &needs,
            options,
            stated_rules: &StatedRules::NONE,
        }
        .tilings(&template, count)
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
        let name = |page: &PageContent| match page {
            PageContent::Rules => Some(self.words.get("rules-title")),
            PageContent::Section(level, _) => Some(self.words.level_name(level.number())),
            PageContent::Puzzles(range) if self.number(range.start) == 1 => {
                self.pupil(range.start).map(|pupil| self.sheet_name(pupil))
            }
            PageContent::Answers(range) if range.start == 0 => {
                Some(self.words.get("print-answers"))
            }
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
        self.options
            .is_class()
            .then(|| entry / entries_each(&self.entries, &self.options))
    }
}

fn entries_each(entries: &[PrintEntry], options: &PrintOptions) -> usize {
    entries.len() / options.names().len().max(1)
}

fn check_count(count: usize, options: &PrintOptions) -> Result<(), PrintError> {
    match count.saturating_mul(options.names().len().max(1)) {
        0 => Err(PrintError::Empty),
        1..=MAX_PUZZLES => Ok(()),
        total => Err(PrintError::TooMany(total)),
    }
}

fn check_entries(entries: &[PrintEntry], options: &PrintOptions) -> Result<(), PrintError> {
    check_count(entries.len(), options)?;
    let has_links = options.qr_base.is_some();
    if (options.has_answers() || has_links) && entries.iter().any(|entry| entry.puzzle().is_none())
    {
        return Err(PrintError::Blank);
    }
    Ok(())
}

/// The runs of entries that start on a new page: a pupil's copies, or a book's section.
fn groups(entries: &[PrintEntry], options: &PrintOptions) -> Vec<Range<usize>> {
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
    entries: &[PrintEntry],
    groups: &[Range<usize>],
    options: &PrintOptions,
    puzzles: &Tiling,
    answers: Option<&Tiling>,
) -> Vec<PageContent> {
    let mut pages = Vec::new();
    if options.is_book() {
        pages.extend([
            PageContent::Title,
            PageContent::Contents,
            PageContent::Rules,
        ]);
    }
    for group in groups {
        if let Some(level) = entries[group.start].level().filter(|_| options.is_book()) {
            pages.push(PageContent::Section(level, group.clone()));
        }
        pages.extend(split(group.clone(), puzzles.capacity()).map(PageContent::Puzzles));
    }
    if let Some(answers) = answers {
        pages.extend(split(0..entries.len(), answers.capacity()).map(PageContent::Answers));
    }
    pages
}

fn entry_pages(pages: &[PageContent]) -> Vec<usize> {
    let mut entry_pages = Vec::new();
    for (index, page) in pages.iter().enumerate() {
        if let PageContent::Puzzles(range) = page {
            entry_pages.resize(range.end, index);
        }
    }
    entry_pages
}
