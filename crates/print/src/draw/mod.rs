//! A laid-out page as marks.

mod board;
mod figures;
mod front;
mod furniture;
mod tiles;

pub(crate) use self::board::Board;
use crate::Document;
use crate::layout::Page;
use crate::mark::Marks;

impl Document {
    /// Made for one page at a time, so that a long document never holds them all.
    pub(crate) fn marks(&self, index: usize) -> Marks {
        let mut marks = Marks::default();
        let area = self.frame.page_area(index);
        self.draw_head(&mut marks, index);
        match &self.pages[index] {
            Page::Title => self.draw_title_page(&mut marks, area),
            Page::Contents => self.draw_contents(&mut marks, self.frame.puzzle_area(index)),
            Page::Rules => self.draw_rules(&mut marks, self.frame.puzzle_area(index)),
            Page::Section(level, entries) => self.draw_section(&mut marks, area, *level, entries),
            Page::Puzzles(entries) => {
                self.draw_puzzles(&mut marks, self.frame.puzzle_area(index), entries)
            }
            Page::Answers(entries) => {
                self.draw_answers(&mut marks, self.frame.answer_area(index), entries)
            }
        }
        self.draw_foot(&mut marks, index);
        if self.options.large_print {
            marks.blacken_text();
        }
        marks
    }
}
