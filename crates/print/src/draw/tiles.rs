//! Grids with their captions.

use std::ops::Range;

use ninefold_core::grid::{Cell, DigitSet, Grid};
use ninefold_core::logic::Level;

use super::{Board, figures};
use crate::Document;
use crate::mark::{Anchor, Area, Ink, Marks, Path, Point};
use crate::qr::{self, Code};
use crate::text::{CAP_HEIGHT, Style};

/// The width of the row of dots that shows a level, in ems of the text beside it.
pub(super) const DOTS_WIDTH: f32 = DOT_STEP * Level::ALL.len() as f32;
const DOT_STEP: f32 = 0.68;

const LEAST_KEY_NAME: f32 = 6.0;

impl Document {
    pub(super) fn draw_puzzles(&self, marks: &mut Marks, area: Area, entries: &Range<usize>) {
        let tiling = &self.puzzle_tiling;
        for (place, index) in entries.clone().enumerate() {
            let entry = &self.entries[index];
            let board = self.board(index, tiling.square(area, place, entries.len()));
            if let Some(level) = entry.level() {
                self.draw_caption(marks, board.square, index, level);
            }
            board.draw_puzzle(marks, entry.grid());
            if self.options.candidates || entry.grid().is_restricted() {
                let cells = entry
                    .shape()
                    .cells()
                    .filter(|&cell| entry.grid().get(cell).is_none());
                let with_digits = |cell| {
                    self.candidates(entry.grid(), cell)
                        .iter()
                        .map(move |digit| (cell, digit))
                };
                board.draw_candidates(marks, cells.flat_map(with_digits));
            }
            if board.symbols.are_drawn() {
                board.draw_key(marks, tiling.below);
            }
        }
    }

    pub(super) fn draw_answers(&self, marks: &mut Marks, area: Area, entries: &Range<usize>) {
        let Some(tiling) = &self.answer_tiling else {
            return;
        };
        for (place, index) in entries.clone().enumerate() {
            let Some((puzzle, level)) = self.entries[index].puzzle() else {
                continue;
            };
            let square = tiling.square(area, place, tiling.capacity());
            let size = tiling.caption_size;
            let note = match self.pupil(index) {
                Some(pupil) => {
                    let name = &self.options.names()[pupil];
                    let style = Style::bold(size).within(name, square.width);
                    let style = Style::bold(style.size.max(self.options.type_size(LEAST_KEY_NAME)));
                    let name = style.shorten(name, square.width);
                    marks.text(
                        &name,
                        square.left,
                        square.top - 1.7 * size,
                        Anchor::Start,
                        style,
                    );
                    self.sheet_label(pupil)
                }
                None if self.options.is_book() || self.options.page_numbers => self.words.format(
                    "print-page",
                    &[("number", (self.entry_pages[index] + 1).into())],
                ),
                None => self.words.level_name(level.number()),
            };
            let number = self.number(index).to_string();
            let needed = Style::bold(size).width(&number) + size + Style::grey(size).width(&note);
            let size = size * (square.width / needed).min(1.0);
            let baseline = square.top - 0.45 * size;
            marks.text(
                &number,
                square.left,
                baseline,
                Anchor::Start,
                Style::bold(size),
            );
            marks.text(
                &note,
                square.right(),
                baseline,
                Anchor::End,
                Style::grey(size),
            );
            self.board(index, square).draw_answer(marks, puzzle);
        }
    }

    pub(super) fn board(&self, entry: usize, square: Area) -> Board {
        Board {
            square,
            shape: self.entries[entry].shape(),
            symbols: self.options.symbols,
        }
    }

    /// Candidates that are a puzzle's own clues are printed even when none were asked for.
    fn candidates(&self, grid: &Grid, cell: Cell) -> DigitSet {
        if self.options.candidates {
            grid.candidates(cell)
        } else {
            grid.allowed(cell)
        }
    }

    /// The number on the left and the level on the right. With a QR code there, the two are stacked.
    fn draw_caption(&self, marks: &mut Marks, square: Area, index: usize, level: Level) {
        let size = self.puzzle_tiling.caption_size;
        let baseline = square.top - 0.55 * size;
        let number = self.number(index).to_string();
        let name = self.words.level_name(level.number());
        let code = self
            .options
            .qr_base
            .as_deref()
            .map(|base| Code::new(base, self.entries[index].grid()));

        let taken = code
            .as_ref()
            .map_or(Style::bold(size).width(&number) + size, |code| {
                code.side() + qr::QUIET_ZONE
            });
        let room = square.width - taken;
        let style = Style::regular(self.options.type_size(size * 0.9)).within(&name, room);
        let (name_width, dots_width) = (style.width(&name), (DOTS_WIDTH + 0.5) * style.size);
        let has_dots = name_width + dots_width <= room;

        if let Some(code) = code {
            marks.text(
                &number,
                square.left,
                baseline - 1.3 * size,
                Anchor::Start,
                Style::bold(size),
            );
            marks.text(&name, square.left, baseline, Anchor::Start, style);
            if has_dots {
                draw_dots(
                    marks,
                    level,
                    square.left + name_width + dots_width,
                    baseline,
                    style.size,
                );
            }
            let top = square.top - qr::QUIET_ZONE - code.side();
            marks.path(code.path(Point {
                x: square.right() - code.side(),
                y: top,
            }));
        } else {
            marks.text(
                &number,
                square.left,
                baseline,
                Anchor::Start,
                Style::bold(size),
            );
            marks.text(
                &name,
                square.right() - if has_dots { dots_width } else { 0.0 },
                baseline,
                Anchor::End,
                style,
            );
            if has_dots {
                draw_dots(marks, level, square.right(), baseline, style.size);
            }
        }
    }
}

/// A dot for each level, filled up to this one, set like text of some size that ends at `right`.
pub(super) fn draw_dots(marks: &mut Marks, level: Level, right: f32, baseline: f32, size: f32) {
    for (place, step) in Level::ALL.into_iter().enumerate() {
        let x = right + size * (DOT_STEP * (place as f32 + 0.5) - DOTS_WIDTH);
        let centre = Point {
            x,
            y: baseline - size * CAP_HEIGHT / 2.0,
        };
        let ink = if step <= level {
            Ink::BLACK
        } else {
            Ink::WHITE
        };
        marks.path(
            Path::new(figures::CIRCLE, centre, size * 0.048)
                .filled(ink)
                .stroked(size * 0.06)
                .rounded(),
        );
    }
}
