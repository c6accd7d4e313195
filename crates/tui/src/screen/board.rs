//! Draws a board from a description of each cell.

use ninefold_core::grid::{Cell, Digit, Unit};
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType};

use super::Canvas;
use super::geometry::Geometry;

/// How one cell looks.
#[derive(Clone, Debug, Default)]
pub(crate) struct Face {
    /// The style of the whole cell, beneath that of its writing.
    pub ground: Style,
    /// A character in the last corner, for terminals without colour.
    pub tag: Option<char>,
    pub writing: Writing,
}

#[derive(Clone, Debug, Default)]
pub(crate) enum Writing {
    #[default]
    Nothing,
    /// A glyph in the middle, with a sign or a space on either side.
    Digit {
        glyph: char,
        sign: char,
        style: Style,
    },
    /// A lone one is drawn in parentheses, so that it cannot pass for an entry.
    Marks(Vec<Mark>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Mark {
    pub digit: Digit,
    pub glyph: char,
    pub style: Style,
    /// Whether a hint points at it, so that it is the last to be left out of a crowded cell.
    pub is_hinted: bool,
}

impl<T: Copy> Canvas<'_, T> {
    /// Draws the lines, the numbers of rows and columns, and each cell, which can then be clicked.
    ///
    /// The units of a hint are framed or, where there are no lines to frame them with, shaded.
    pub fn board(
        &mut self,
        board: Geometry,
        cursor: Cell,
        hinted: &[Unit],
        face: impl Fn(Cell) -> Face,
        target: fn(Cell) -> T,
    ) {
        self.grid_lines(board);
        self.line_numbers(board, cursor);
        let (framed, shaded): (Vec<Unit>, Vec<Unit>) = hinted
            .iter()
            .partition(|unit| board.is_lined || matches!(unit, Unit::Box(_)));
        framed.into_iter().for_each(|unit| self.frame(board, unit));
        for cell in board.shape.cells() {
            let (area, mut face) = (board.area_of(cell), face(cell));
            let is_shaded = board
                .shape
                .units_of(cell)
                .any(|unit| shaded.contains(&unit));
            if is_shaded {
                face.ground = self.theme.hint_area().patch(face.ground);
            }
            self.face(board, area, &face, is_shaded && !self.theme.has_colour);
            // A click on a line goes to the nearest cell rather than nowhere.
            self.targets.add(
                Rect {
                    width: area.width + 1,
                    height: area.height + 1,
                    ..area
                },
                target(cell),
            );
        }
    }

    fn grid_lines(&mut self, board: Geometry) {
        let (shape, area) = (board.shape, board.area());
        let lines = |per_box: usize| {
            let all = (0..=shape.side()).map(move |index| (index, index % per_box == 0));
            all.filter(|&(_, is_thick)| is_thick || board.is_lined)
        };
        let faint = self.theme.faint();
        let style = |is_thick| if is_thick { Style::new() } else { faint };
        for (column, is_thick) in lines(shape.box_width()) {
            let line = Rect {
                x: board.left_of(column) - 1,
                width: 1,
                ..area
            };
            self.fill(line, if is_thick { '┃' } else { '│' }, style(is_thick));
        }
        for (row, across) in lines(shape.box_height()) {
            let y = board.top_of(row) - 1;
            self.fill(
                Rect {
                    y,
                    height: 1,
                    ..area
                },
                if across { '━' } else { '─' },
                style(across),
            );
            for (column, down) in lines(shape.box_width()) {
                let place = |index| usize::from(index > 0) + usize::from(index == shape.side());
                let crossings = match (across, down) {
                    (true, true) => [['┏', '┳', '┓'], ['┣', '╋', '┫'], ['┗', '┻', '┛']][place(row)]
                        [place(column)],
                    (true, false) => ['┯', '┿', '┷'][place(row)],
                    (false, true) => ['┠', '╂', '┨'][place(column)],
                    (false, false) => '┼',
                };
                self.put(
                    board.left_of(column) - 1,
                    y,
                    crossings,
                    style(across || down),
                );
            }
        }
    }

    fn frame(&mut self, board: Geometry, unit: Unit) {
        let cells = board.shape.cells_of(unit).map(|cell| board.area_of(cell));
        let inside = cells.reduce(Rect::union).unwrap_or_default();
        let frame = Block::bordered().border_type(BorderType::Double);
        self.widget(
            inside.outer(Margin::new(1, 1)),
            frame.border_style(self.theme.hint_frame()),
        );
    }

    fn line_numbers(&mut self, board: Geometry, cursor: Cell) {
        let (lit, unlit) = (self.theme.accent().bold(), self.theme.faint());
        let number = |index: usize, at: usize| {
            Line::styled(
                (index + 1).to_string(),
                if index == at { lit } else { unlit },
            )
        };
        for index in 0..board.shape.side() {
            let cell = board.area_of(Cell::new(index, index));
            let beside = Rect::new(board.origin.x - 3, cell.y + cell.height / 2, 2, 1);
            self.line(beside, 0, number(index, cursor.row()).right_aligned());
            // Two-digit numbers over narrow cells would run together.
            if cell.width > 2 || index < 9 || index % 2 == cursor.column() % 2 {
                self.line(
                    Rect {
                        y: board.origin.y - 1,
                        ..cell
                    },
                    0,
                    number(index, cursor.column()).centered(),
                );
            }
        }
    }

    fn face(&mut self, board: Geometry, area: Rect, face: &Face, is_hatched: bool) {
        let (ground, faint) = (face.ground, self.theme.faint().patch(face.ground));
        self.fill(area, if is_hatched { '░' } else { ' ' }, ground);
        if let Some(tag) = face.tag {
            self.put(area.right() - 1, area.bottom() - 1, tag, ground);
        }
        let (x, y) = (area.x + (area.width - 1) / 2, area.y + area.height / 2);
        match &face.writing {
            Writing::Nothing if board.is_lined || is_hatched => {}
            Writing::Nothing => self.put(x, y, '·', faint),
            &Writing::Digit { glyph, sign, style } => {
                let style = ground.patch(style);
                self.fill(
                    Rect::new(x - 1, y, 3, 1).intersection(area),
                    sign,
                    style.not_underlined().not_crossed_out(),
                );
                self.put(x, y, glyph, style);
            }
            Writing::Marks(marks) if area.height >= 3 && board.shape.side() <= 9 => {
                for mark in marks {
                    let index = u16::from(mark.digit.get() - 1);
                    let (column, row) = if board.shape.side() == 4 {
                        (index % 2 * 2, index / 2 * 2)
                    } else {
                        (index % 3, index / 3)
                    };
                    let (x, y) = (area.x + 1 + 2 * column, area.y + row);
                    self.put(x, y, mark.glyph, ground.patch(mark.style));
                    if marks.len() == 1 {
                        self.put(x - 1, y, '(', faint);
                        self.put(x + 1, y, ')', faint);
                    }
                }
            }
            Writing::Marks(marks) => self.packed_marks(board, area, ground, marks),
        }
    }

    /// Marks side by side. Those that do not fit go on the line below, and then give way to `…`.
    fn packed_marks(&mut self, board: Geometry, area: Rect, ground: Style, marks: &[Mark]) {
        // With no line between two cells, a space has to part their marks.
        let width = usize::from(area.width) - usize::from(!board.is_lined && marks.len() > 1);
        let rows = usize::from(area.height) + usize::from(board.is_lined);
        let is_crowded = marks.len() > width * rows;
        let mut marks = marks.to_vec();
        marks.sort_by_key(|mark| is_crowded && !mark.is_hinted);
        let mut glyphs: Vec<(char, Style)> = marks
            .iter()
            .map(|mark| (mark.glyph, ground.patch(mark.style)))
            .collect();
        let faint = self.theme.faint().patch(ground);
        if is_crowded {
            glyphs.truncate(width * rows - 1);
            glyphs.push(('…', faint));
        } else if let [only] = glyphs[..] {
            glyphs = [('(', faint), only, (')', faint)]
                .into_iter()
                .take(width)
                .collect();
        }
        let top = area.y
            + area
                .height
                .saturating_sub(glyphs.len().div_ceil(width) as u16)
                / 2;
        for (y, row) in (top..).zip(glyphs.chunks(width)) {
            let left = area.x + (area.width - row.len() as u16) / 2;
            (left..)
                .zip(row)
                .for_each(|(x, &(glyph, style))| self.put(x, y, glyph, style));
        }
    }
}
