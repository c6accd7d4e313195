//! Where a board's cells and lines fall on the screen.

use ninefold_core::grid::{Cell, Shape};
use ninefold_core::rules::{Decoration, Rules};
use ratatui::layout::{Position, Rect, Size};

/// A way to draw a board. Its origin is the top left corner of the outer frame.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BoardLayout {
    pub shape: Shape,
    pub cell: Size,
    /// Whether thin lines separate all cells. Otherwise there is room only for the borders.
    pub is_lined: bool,
    pub origin: Position,
    /// Bit `i` is set if there is room for a line above row `i`. The last is below the grid.
    lines_above: u32,
    /// The same for lines to the left of a column.
    lines_before: u32,
}

/// Cell width, cell height and thin lines, the roomiest first. Odd sizes keep a digit in the middle.
const SCALES: [(u16, u16, bool); 5] = [
    (7, 3, true),
    (5, 1, true),
    (3, 1, true),
    (3, 1, false),
    (2, 1, false),
];

impl BoardLayout {
    /// Every way to draw a board with these rules, the roomiest first.
    pub fn choices(rules: &Rules) -> impl DoubleEndedIterator<Item = Self> + use<> {
        let shape = rules.shape();
        let outer_frame = 1 | (1 << shape.side());
        let (mut borders_above, mut borders_before) = (outer_frame, outer_frame);
        let mut has_cages = false;
        for decoration in rules.decorations() {
            match decoration {
                Decoration::HorizontalBorder { row, .. } => borders_above |= 1 << row,
                Decoration::VerticalBorder { column, .. } => borders_before |= 1 << column,
                Decoration::Cage { .. } => has_cages = true,
                _ => {}
            }
        }
        SCALES
            .into_iter()
            // Cages and their sums are drawn in the lines.
            .filter(move |&(.., is_lined)| is_lined || !has_cages)
            .map(move |(width, height, is_lined)| Self {
                shape,
                cell: Size { width, height },
                is_lined,
                origin: Position::ORIGIN,
                lines_above: if is_lined { u32::MAX } else { borders_above },
                lines_before: if is_lined { u32::MAX } else { borders_before },
            })
    }

    pub fn size(self) -> Size {
        let side = self.shape.side();
        Size {
            width: self.left_of(side) - self.origin.x,
            height: self.top_of(side) - self.origin.y,
        }
    }

    pub fn area_of(self, cell: Cell) -> Rect {
        let (x, y) = (self.left_of(cell.column()), self.top_of(cell.row()));
        Rect::new(x, y, self.cell.width, self.cell.height)
    }

    pub fn has_line_above(self, row: usize) -> bool {
        self.lines_above & (1 << row) != 0
    }

    pub fn has_line_before(self, column: usize) -> bool {
        self.lines_before & (1 << column) != 0
    }

    /// The first character of a column. Any line before the column is one to the left.
    pub fn left_of(self, column: usize) -> u16 {
        let lines = (0..=column).filter(|&other| self.has_line_before(other));
        self.origin.x + column as u16 * self.cell.width + lines.count() as u16
    }

    /// The first row of characters of a row. Any line above the row is one higher.
    pub fn top_of(self, row: usize) -> u16 {
        let lines = (0..=row).filter(|&other| self.has_line_above(other));
        self.origin.y + row as u16 * self.cell.height + lines.count() as u16
    }
}
