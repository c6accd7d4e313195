//! One grid.

use ninefold_core::grid::{Cell, Digit, Grid, Puzzle, Shape};

use super::figures;
use crate::Symbols;
use crate::layout::candidate_columns;
use crate::mark::{Area, Ink, Marks, Path, Point, Segment};
use crate::text::{CAP_HEIGHT, Style};

/// A grid's place on the page. Its border lies wholly inside the square.
#[derive(Clone, Copy)]
pub(crate) struct Board {
    pub(crate) square: Area,
    pub(crate) shape: Shape,
    pub(crate) symbols: Symbols,
}

impl Board {
    /// The side of a cell.
    pub(crate) fn cell(self) -> f32 {
        (self.square.width - self.thick_line()) / self.shape.side() as f32
    }

    pub(crate) fn digit_size(self) -> f32 {
        self.cell() * self.size_in_cell()
    }

    pub(crate) fn candidate_size(self) -> f32 {
        (self.candidate_step() * self.size_in_cell() * 1.25).min(self.cell() / 4.0)
    }

    pub(super) fn draw_puzzle(self, marks: &mut Marks, grid: &Grid) {
        self.draw_lines(marks);
        self.draw_digits(marks, grid.givens(), Style::regular(self.digit_size()));
    }

    pub(super) fn draw_answer(self, marks: &mut Marks, puzzle: &Puzzle) {
        let givens = puzzle.grid();
        // Figures have no bold, and bold alone is easy to miss in small type.
        self.shade(marks, givens.givens().map(|(cell, _)| cell));
        self.draw_lines(marks);
        self.draw_digits(marks, givens.givens(), Style::bold(self.digit_size()));
        let found = puzzle
            .solution()
            .grid()
            .givens()
            .filter(|&(cell, _)| givens.get(cell).is_none());
        let scale = if self.symbols.are_drawn() { 0.82 } else { 1.0 };
        self.draw_digits(marks, found, Style::regular(self.digit_size() * scale));
    }

    /// Each candidate has the same place in every cell.
    pub(super) fn draw_candidates(
        self,
        marks: &mut Marks,
        candidates: impl Iterator<Item = (Cell, Digit)>,
    ) {
        let columns = candidate_columns(self.shape);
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
                Point {
                    x: centre.x + x,
                    y: centre.y + y,
                },
                digit,
            )
        });
        self.draw_symbols(marks, placed, Style::grey(self.candidate_size()));
    }

    /// Every symbol in a row under the grid, since the givens may not show them all.
    pub(super) fn draw_key(self, marks: &mut Marks, height: f32) {
        let size = (height * 0.55).min(self.cell() * 0.55);
        let step = (size * 1.7).min(self.cell());
        let first = self.square.centre().x - step * (self.shape.side() - 1) as f32 / 2.0;
        let y = self.square.bottom() + height * 0.62;
        let digits = self.shape.digits().iter().enumerate();
        let placed = digits.map(|(index, digit)| {
            (
                Point {
                    x: first + step * index as f32,
                    y,
                },
                digit,
            )
        });
        self.draw_symbols(marks, placed, Style::regular(size));
    }

    pub(super) fn shade(self, marks: &mut Marks, cells: impl Iterator<Item = Cell>) {
        let squares = cells
            .flat_map(|cell| Area::square(cell.column() as f32, cell.row() as f32, 1.0).outline());
        marks.path(self.in_cells(squares.collect()).filled(Ink::SHADE));
    }

    fn draw_lines(self, marks: &mut Marks) {
        let side = self.shape.side();
        let (mut thin, mut thick) = (
            Vec::new(),
            Area::square(0.0, 0.0, side as f32).outline().to_vec(),
        );
        for line in 1..side {
            let (at, end) = (line as f32, side as f32);
            let across = if line.is_multiple_of(self.shape.box_height()) {
                &mut thick
            } else {
                &mut thin
            };
            across.extend([Segment::Move(0.0, at), Segment::Line(end, at)]);
            let down = if line.is_multiple_of(self.shape.box_width()) {
                &mut thick
            } else {
                &mut thin
            };
            down.extend([Segment::Move(at, 0.0), Segment::Line(at, end)]);
        }
        marks.path(self.in_cells(thin).stroked(self.thick_line() / 4.0));
        marks.path(self.in_cells(thick).stroked(self.thick_line()));
    }

    fn draw_digits(
        self,
        marks: &mut Marks,
        digits: impl Iterator<Item = (Cell, Digit)>,
        style: Style,
    ) {
        self.draw_symbols(
            marks,
            digits.map(|(cell, digit)| (self.centre(cell), digit)),
            style,
        );
    }

    fn draw_symbols(
        self,
        marks: &mut Marks,
        placed: impl Iterator<Item = (Point, Digit)>,
        style: Style,
    ) {
        let mut labels = Vec::new();
        for (centre, digit) in placed {
            match self.symbols {
                Symbols::Colours => figures::draw_colour(marks, digit, centre, style.size),
                Symbols::Figures => figures::draw_figure(marks, digit, centre, style.size),
                written => {
                    let y = centre.y + style.size * CAP_HEIGHT / 2.0;
                    labels.push((Point { y, ..centre }, written.text(digit)));
                }
            }
        }
        labels.sort_by(|(one, _), (other, _)| one.y.total_cmp(&other.y));
        marks.labels(labels, style);
    }

    /// The size of type for each point of a cell's side. Two-figure numbers need more room.
    fn size_in_cell(self) -> f32 {
        if self.symbols == Symbols::Numbers && self.shape.side() > 9 {
            0.56
        } else {
            0.66
        }
    }

    fn thick_line(self) -> f32 {
        (self.square.width / self.shape.side() as f32 * 0.08).clamp(1.2, 3.2)
    }

    fn candidate_step(self) -> f32 {
        self.cell() * 0.88 / candidate_columns(self.shape) as f32
    }

    fn origin(self) -> Point {
        Point {
            x: self.square.left + self.thick_line() / 2.0,
            y: self.square.top + self.thick_line() / 2.0,
        }
    }

    fn centre(self, cell: Cell) -> Point {
        let origin = self.origin();
        Point {
            x: origin.x + (cell.column() as f32 + 0.5) * self.cell(),
            y: origin.y + (cell.row() as f32 + 0.5) * self.cell(),
        }
    }

    fn in_cells(self, segments: Vec<Segment>) -> Path {
        Path::new(segments, self.origin(), self.cell())
    }
}
