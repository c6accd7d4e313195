//! A laid-out page as a display list.

mod book_pages;
mod decorations;
pub(crate) mod figures;
mod grid;
mod header_footer;
mod outlines;
mod tiles;

pub(crate) use self::outlines::has_lettered_pieces;
use crate::display_list::{Anchor, DisplayList};
use crate::layout::{Document, PageContent};

impl Document {
    /// Made for one page at a time, so that a long document never holds them all.
    pub(crate) fn display_list(&self, index: usize) -> DisplayList {
        let mut list = DisplayList::default();
        let area = self.template.page_area(index);
        self.draw_header(&mut list, index);
        match &self.pages[index] {
            PageContent::Title => self.draw_title_page(&mut list, area),
            PageContent::Contents => self.draw_contents(&mut list, self.template.body_area(index)),
            PageContent::Rules => self.draw_rules(&mut list, self.template.body_area(index)),
            PageContent::Section(level, entries) => {
                self.draw_section(&mut list, area, *level, entries)
            }
            PageContent::Puzzles(entries) => {
                if let Some(rules) = &self.template.rules {
                    let body = self.template.body_area(index);
                    rules.draw(&mut list, body.left, body.top, Anchor::Start);
                }
                self.draw_puzzles(&mut list, self.template.puzzle_area(index), entries)
            }
            PageContent::Answers(entries) => {
                self.draw_answers(&mut list, self.template.answer_area(index), entries)
            }
        }
        self.draw_footer(&mut list, index);
        if self.options.large_print {
            list.blacken_text();
        }
        list
    }
}
