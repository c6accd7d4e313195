//! Where a board's cells and lines fall on the screen.

use ninefold_core::grid::{Cell, Shape};
use ratatui::layout::{Position, Rect, Size};

/// A way to draw a shape. Its position is that of the top left corner of the outer line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Geometry {
    pub shape: Shape,
    pub cell: Size,
    /// Whether thin lines part the cells of a box. Boxes always have thick ones.
    pub is_lined: bool,
    pub origin: Position,
}

/// Cell width, cell height and thin lines, the roomiest first. Odd sizes keep a digit in the middle.
const SCALES: [(u16, u16, bool); 5] = [
    (7, 3, true),
    (5, 1, true),
    (3, 1, true),
    (3, 1, false),
    (2, 1, false),
];

impl Geometry {
    /// Every way to draw a shape, the roomiest first.
    pub fn choices(shape: Shape) -> impl DoubleEndedIterator<Item = Self> {
        SCALES
            .into_iter()
            .map(move |(width, height, is_lined)| Self {
                shape,
                cell: Size { width, height },
                is_lined,
                origin: Position::ORIGIN,
            })
    }

    pub fn size(self) -> Size {
        let side = self.shape.side();
        Size {
            width: self.left_of(side) - self.origin.x,
            height: self.top_of(side) - self.origin.y,
        }
    }

    pub fn area(self) -> Rect {
        (self.origin, self.size()).into()
    }

    pub fn area_of(self, cell: Cell) -> Rect {
        Rect::new(
            self.left_of(cell.column()),
            self.top_of(cell.row()),
            self.cell.width,
            self.cell.height,
        )
    }

    /// The first character of a column. Any line before the column is one to the left.
    pub fn left_of(self, column: usize) -> u16 {
        self.origin.x + self.offset(column, self.cell.width, self.shape.box_width())
    }

    /// The first row of characters of a row. Any line above the row is one higher.
    pub fn top_of(self, row: usize) -> u16 {
        self.origin.y + self.offset(row, self.cell.height, self.shape.box_height())
    }

    fn offset(self, index: usize, extent: u16, per_box: usize) -> u16 {
        let lines = 1 + if self.is_lined {
            index
        } else {
            index / per_box
        };
        index as u16 * extent + lines as u16
    }
}
