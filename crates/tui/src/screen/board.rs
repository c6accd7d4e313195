//! Draws a board from a description of each cell.

use ninefold_core::grid::{Cell, Digit};
use ninefold_core::rules::Rules;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::board_layout::BoardLayout;
use super::canvas::Canvas;
use crate::rule_marks::{RuleMarks, SHADED};

/// How one cell looks.
#[derive(Clone, Debug)]
pub(crate) struct CellLook {
    /// The style of the whole cell, beneath that of its text.
    pub background: Style,
    /// A character in the last corner, for terminals without colour.
    pub tag: Option<char>,
    pub text: CellSymbols,
}

#[derive(Clone, Debug)]
pub(crate) enum CellSymbols {
    Nothing,
    /// A glyph in the middle, with a sign or a space on either side.
    Digit {
        glyph: char,
        sign: char,
        style: Style,
    },
    /// A lone one is drawn in parentheses, so that it cannot pass for an entry.
    Marks(Vec<StyledMark>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct StyledMark {
    pub digit: Digit,
    pub glyph: char,
    pub style: Style,
    pub priority: MarkPriority,
}

/// Which marks a crowded cell keeps, the first before the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum MarkPriority {
    /// A hint places or removes it.
    Conclusion,
    /// A hint reasons from it.
    Reason,
    Other,
}

/// A narrower cell gives up the sign of its rule to its marks.
pub(crate) const LEAST_WIDTH_FOR_BOTH: u16 = 5;

/// What a cell shows of the rules and of a hint, around its digit or marks.
#[derive(Clone, Copy)]
struct CellGround {
    fill: char,
    sign: Option<char>,
    /// Whether it needs a dot while it is empty, since lines do not show where it is.
    is_unlined: bool,
}

impl<T: Copy> Canvas<'_, T> {
    /// Draws the lines, the numbers of rows and columns, and each cell, which can then be clicked.
    ///
    /// Each list of `hinted` cells is framed or shaded. A frame needs lines to lie on, and it
    /// would hide those of cages and regions.
    pub fn board(
        &mut self,
        board: BoardLayout,
        rules: &Rules,
        cursor: Cell,
        hinted: &[Vec<Cell>],
        look: impl Fn(Cell) -> CellLook,
        target: fn(Cell) -> T,
    ) {
        self.grid_lines(board, rules);
        self.line_numbers(board, cursor);
        let marks = RuleMarks::of(rules);
        self.cage_sums(board, &marks, cursor);
        let can_frame = marks.cages.is_empty() && rules.regions().is_none();
        let has_shaded_regions = board.shape.cells().any(|cell| marks.is_shaded(cell));
        let hatching = if has_shaded_regions { '▒' } else { SHADED };
        let mut shaded: Vec<Cell> = Vec::new();
        for cells in hinted {
            if !(can_frame && self.frame(board, cells)) {
                shaded.extend(cells);
            }
        }
        for cell in board.shape.cells() {
            let (area, mut look) = (board.area_of(cell), look(cell));
            let is_shaded = shaded.contains(&cell);
            if is_shaded {
                look.background = self.theme.hint_area().patch(look.background);
            }
            let ground = CellGround {
                fill: if is_shaded && !self.theme.has_colour {
                    hatching
                } else if marks.is_shaded(cell) {
                    SHADED
                } else {
                    ' '
                },
                sign: marks.sign(cell),
                is_unlined: !board.is_lined || !marks.cages.is_empty(),
            };
            self.cell(board, area, &look, ground);
            // A click on a line goes to the nearest cell rather than nowhere.
            let with_lines = Rect::new(area.x, area.y, area.width + 1, area.height + 1);
            self.targets.add(with_lines, target(cell));
        }
    }

    fn line_numbers(&mut self, board: BoardLayout, cursor: Cell) {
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

    fn cell(&mut self, board: BoardLayout, area: Rect, look: &CellLook, ground: CellGround) {
        let (background, faint) = (look.background, self.theme.faint().patch(look.background));
        // The cursor's own colour reads best on it.
        let sign_style = match background.bg {
            Some(_) => background,
            None => self.theme.rule_sign().patch(background),
        };
        let is_region = ground.fill == SHADED && self.theme.has_colour;
        self.fill(
            area,
            ground.fill,
            if is_region { sign_style } else { background },
        );
        let (x, y) = (area.x + (area.width - 1) / 2, area.y + area.height / 2);
        if let Some(tag) = look.tag {
            self.put(area.right() - 1, area.bottom() - 1, tag, background);
        }
        match &look.text {
            CellSymbols::Nothing if !ground.is_unlined || ground.fill != ' ' => {}
            CellSymbols::Nothing => self.put(x, y, '·', faint),
            &CellSymbols::Digit { glyph, sign, style } => {
                let style = background.patch(style);
                self.fill(
                    Rect::new(x - 1, y, 3, 1).intersection(area),
                    sign,
                    style.not_underlined().not_crossed_out(),
                );
                self.put(x, y, glyph, style);
            }
            CellSymbols::Marks(marks) if area.height >= 3 && board.shape.side() <= 9 => {
                self.marks_in_places(board, area, background, marks);
            }
            CellSymbols::Marks(marks) => {
                let taken = u16::from(ground.sign.is_some() && area.width >= LEAST_WIDTH_FOR_BOTH);
                let room = Rect {
                    x: area.x + taken,
                    width: area.width - taken,
                    ..area
                };
                self.packed_marks(board, room, background, marks);
            }
        }
        // A lone mark may have taken the first place, and a narrow cell has none before its digit.
        let places = [(area.x, y), (area.x, area.y), (area.right() - 1, y)];
        let is_free = |&(x, y): &(u16, u16)| self.shows_any_of(x, y, [' ', ground.fill]);
        if let Some(sign) = ground.sign
            && let Some((x, y)) = places.into_iter().find(is_free)
        {
            self.put(x, y, sign, sign_style);
        }
    }

    /// Each mark in a place of its own: three rows of three, or the four corners on a 4x4 board.
    fn marks_in_places(
        &mut self,
        board: BoardLayout,
        area: Rect,
        background: Style,
        marks: &[StyledMark],
    ) {
        let faint = self.theme.faint().patch(background);
        for mark in marks {
            let index = u16::from(mark.digit.get() - 1);
            let (column, row) = match board.shape.side() {
                4 => (index % 2 * 2, index / 2 * 2),
                _ => (index % 3, index / 3),
            };
            let (x, y) = (area.x + 1 + 2 * column, area.y + row);
            self.put(x, y, mark.glyph, background.patch(mark.style));
            if marks.len() == 1 {
                self.put(x - 1, y, '(', faint);
                self.put(x + 1, y, ')', faint);
            }
        }
    }

    /// Marks side by side. Those that do not fit in the cell give way to `…`.
    fn packed_marks(
        &mut self,
        board: BoardLayout,
        area: Rect,
        background: Style,
        marks: &[StyledMark],
    ) {
        // With no line between two cells, a space has to separate their marks.
        let width = usize::from(area.width) - usize::from(!board.is_lined && marks.len() > 1);
        let rows = usize::from(area.height);
        let is_crowded = marks.len() > width * rows;
        let mut marks = marks.to_vec();
        if is_crowded {
            marks.sort_by_key(|mark| mark.priority);
            marks.truncate(width * rows - 1);
            marks.sort_by_key(|mark| mark.digit);
        }
        let mut glyphs: Vec<(char, Style)> = marks
            .iter()
            .map(|mark| (mark.glyph, background.patch(mark.style)))
            .collect();
        let faint = self.theme.faint().patch(background);
        if is_crowded {
            glyphs.push(('…', faint));
        } else if let [only] = glyphs[..] {
            glyphs = [('(', faint), only, (')', faint)]
                .into_iter()
                .take(width)
                .collect();
        }
        let used_rows = glyphs.len().div_ceil(width) as u16;
        let top = area.y + area.height.saturating_sub(used_rows) / 2;
        for (y, row) in (top..).zip(glyphs.chunks(width)) {
            let left = area.x + (area.width - row.len() as u16) / 2;
            (left..)
                .zip(row)
                .for_each(|(x, &(glyph, style))| self.put(x, y, glyph, style));
        }
    }
}
