//! One grid.

use ninefold_core::grid::{Cell, Digit, Grid, Puzzle};
use ninefold_core::rules::{Decoration, Rules};
use ninefold_formats::native::Symbols;

use super::figures;
use crate::display_list::DisplayList;
use crate::layout::PlacedGrid;
use crate::path::{Ink, PagePoint, PaintedPath, PathSegment, Rect};
use crate::text::{CAP_HEIGHT, TextStyle};

impl PlacedGrid {
    pub(super) fn draw_puzzle(self, list: &mut DisplayList, grid: &Grid) {
        self.draw_lines(list, grid.rules());
        self.draw_digits(list, grid.givens(), TextStyle::regular(self.digit_size()));
    }

    pub(super) fn draw_answer(self, list: &mut DisplayList, puzzle: &Puzzle) {
        let givens = puzzle.grid();
        // Figures have no bold, and bold alone is easy to miss in small type.
        self.shade(list, givens.givens().map(|(cell, _)| cell));
        self.draw_lines(list, puzzle.rules());
        self.draw_digits(list, givens.givens(), TextStyle::bold(self.digit_size()));
        let found = puzzle
            .solution()
            .grid()
            .givens()
            .filter(|&(cell, _)| givens.get(cell).is_none());
        let scale = if self.symbols.are_drawn() { 0.82 } else { 1.0 };
        self.draw_digits(list, found, TextStyle::regular(self.digit_size() * scale));
    }

    /// Each candidate has the same place in every cell.
    pub(super) fn draw_candidates(
        self,
        list: &mut DisplayList,
        candidates: impl Iterator<Item = (Cell, Digit)>,
    ) {
        let columns = self.candidate_columns();
        let rows = self.shape.side().div_ceil(columns);
        let offset = |place: usize, count: usize| {
            (place as f32 - (count - 1) as f32 / 2.0) * self.candidate_step()
        };
        let placed = candidates.map(|(cell, digit)| {
            let (centre, index) = (self.centre(cell), usize::from(digit.get()) - 1);
            let (x, y) = (
                offset(index % columns, columns),
                offset(index / columns, rows),
            );
            (
                PagePoint {
                    x: centre.x + x,
                    y: centre.y + y,
                },
                digit,
            )
        });
        self.draw_symbols(list, placed, TextStyle::grey(self.candidate_size()));
    }

    /// Every symbol in a row under the grid, since the givens may not show them all.
    pub(super) fn draw_key(self, list: &mut DisplayList, height: f32) {
        let size = (height * 0.55).min(self.cell() * 0.55);
        let step = (size * 1.7).min(self.cell());
        let first = self.square.centre().x - step * (self.shape.side() - 1) as f32 / 2.0;
        let y = self.square.bottom() + height * 0.62;
        let digits = self.shape.digits().iter().enumerate();
        let placed = digits.map(|(index, digit)| {
            (
                PagePoint {
                    x: first + step * index as f32,
                    y,
                },
                digit,
            )
        });
        self.draw_symbols(list, placed, TextStyle::regular(size));
    }

    pub(super) fn shade(self, list: &mut DisplayList, cells: impl Iterator<Item = Cell>) {
        let squares = cells
            .flat_map(|cell| Rect::square(cell.column() as f32, cell.row() as f32, 1.0).outline());
        list.path(self.in_cells(squares.collect()).filled(Ink::SHADE));
    }

    /// Thin lines between all the cells, and over them the frame and the borders of the rules.
    fn draw_lines(self, list: &mut DisplayList, rules: &Rules) {
        let side = self.shape.side();
        let line = |(x1, y1): (usize, usize), (x2, y2): (usize, usize)| {
            [
                PathSegment::Move(x1 as f32, y1 as f32),
                PathSegment::Line(x2 as f32, y2 as f32),
            ]
        };
        let thin = (1..side).flat_map(|at| [line((0, at), (side, at)), line((at, 0), (at, side))]);
        let mut thick = Rect::square(0.0, 0.0, side as f32).outline().to_vec();
        for decoration in rules.decorations() {
            thick.extend(match decoration {
                Decoration::HorizontalBorder { row, columns } => {
                    line((columns.start, row), (columns.end, row))
                }
                Decoration::VerticalBorder { column, rows } => {
                    line((column, rows.start), (column, rows.end))
                }
                // Printing a puzzle without one of its rules would be worse than not printing it.
                other => unreachable!("{other:?} has no drawing"),
            });
        }
        let thin = self.in_cells(thin.flatten().collect());
        list.path(thin.stroked(self.thick_line() / 4.0));
        list.path(self.in_cells(thick).stroked(self.thick_line()));
    }

    fn draw_digits(
        self,
        list: &mut DisplayList,
        digits: impl Iterator<Item = (Cell, Digit)>,
        style: TextStyle,
    ) {
        self.draw_symbols(
            list,
            digits.map(|(cell, digit)| (self.centre(cell), digit)),
            style,
        );
    }

    fn draw_symbols(
        self,
        list: &mut DisplayList,
        placed: impl Iterator<Item = (PagePoint, Digit)>,
        style: TextStyle,
    ) {
        let mut labels = Vec::new();
        for (centre, digit) in placed {
            match self.symbols {
                Symbols::Colours => figures::draw_colour(list, digit, centre, style.size),
                Symbols::Figures => figures::draw_figure(list, digit, centre, style.size),
                written => {
                    let y = centre.y + style.size * CAP_HEIGHT / 2.0;
                    labels.push((PagePoint { y, ..centre }, written.text(digit)));
                }
            }
        }
        labels.sort_by(|(one, _), (other, _)| one.y.total_cmp(&other.y));
        list.labels(labels, style);
    }

    fn in_cells(self, segments: Vec<PathSegment>) -> PaintedPath {
        PaintedPath::new(segments, self.origin(), self.cell())
    }
}
