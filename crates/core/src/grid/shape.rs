use std::fmt;
use std::str::FromStr;

use super::{Cell, DigitSet, MAX_SIDE, Unit};

/// The size of a grid, given by the height and width of its boxes.
///
/// It parses from and displays as `HxW`, so the classic 9x9 shape is `3x3`. Its units and peers are
/// those of the classic rules: for any grid's own, ask its [`Rules`](crate::rules::Rules).
///
/// ```
/// use ninefold_core::grid::Shape;
///
/// let wide = Shape::with_side(6)?;
/// assert_eq!((wide.box_height(), wide.box_width()), (2, 3));
/// assert_eq!("3x2".parse::<Shape>()?.side(), 6);
/// # Ok::<(), ninefold_core::grid::ShapeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    box_height: u8,
    box_width: u8,
}

/// Why there is no such [`Shape`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// The height and width of a box that is too thin or too large.
    #[error("a box must be at least 2x2 and hold at most 25 cells, not {0}x{1}")]
    Box(usize, usize),
    /// A side that is prime or out of range.
    #[error(
        "no grid has side {0}: the sides are 4, 6, 8, 9, 10, 12, 14, 15, 16, 18, 20, 21, 22, 24 and 25"
    )]
    Side(usize),
    /// Text that is not of the form `HxW`.
    #[error("expected the height and width of a box, such as 2x3")]
    Syntax,
}

impl Shape {
    /// The 9x9 grid.
    pub const CLASSIC: Self = Self {
        box_height: 3,
        box_width: 3,
    };

    /// The side of the largest grid.
    pub const MAX_SIDE: usize = MAX_SIDE;

    /// The shape whose boxes have this many rows and columns.
    pub const fn new(box_height: usize, box_width: usize) -> Result<Self, ShapeError> {
        if box_height < 2 || box_width < 2 || box_height.saturating_mul(box_width) > Self::MAX_SIDE
        {
            return Err(ShapeError::Box(box_height, box_width));
        }
        Ok(Self {
            box_height: box_height as u8,
            box_width: box_width as u8,
        })
    }

    /// The usual shape for this side: boxes as near to square as can be, and never taller than
    /// wide.
    pub fn with_side(side: usize) -> Result<Self, ShapeError> {
        (2..=side.min(Self::MAX_SIDE).isqrt())
            .rfind(|&height| side.is_multiple_of(height))
            .and_then(|height| Self::new(height, side / height).ok())
            .ok_or(ShapeError::Side(side))
    }

    /// The shape of a jigsaw: the usual one, or one whose boxes are its rows if the side is prime.
    ///
    /// It is `None` unless the side is from 4 to 25.
    pub fn of_jigsaw(side: usize) -> Option<Self> {
        let rows = Self {
            box_height: 1,
            box_width: side as u8,
        };
        (4..=Self::MAX_SIDE)
            .contains(&side)
            .then(|| Self::with_side(side).unwrap_or(rows))
    }

    /// Whether its side can be cut into boxes. Only a [jigsaw](crate::rules::Rules::jigsaw) can have
    /// a prime side, and its shape then has boxes that are one row high.
    #[inline]
    pub const fn has_boxes(self) -> bool {
        self.box_height > 1
    }

    /// Whether this is the shape that [`with_side`](Self::with_side) gives, so that its side says
    /// all.
    pub fn has_default_boxes(self) -> bool {
        Self::with_side(self.side()) == Ok(self)
    }

    /// The rows in a box.
    #[inline]
    pub const fn box_height(self) -> usize {
        self.box_height as usize
    }

    /// The columns in a box.
    #[inline]
    pub const fn box_width(self) -> usize {
        self.box_width as usize
    }

    /// The cells in a row, which is also the number of digits.
    #[inline]
    pub const fn side(self) -> usize {
        self.box_height() * self.box_width()
    }

    /// The cells in the grid.
    #[inline]
    pub const fn cell_count(self) -> usize {
        self.side() * self.side()
    }

    /// Every digit of this shape.
    #[inline]
    pub const fn digits(self) -> DigitSet {
        DigitSet::from_bits((1 << self.side()) - 1)
    }

    /// The cell at this row and column, counted from 0, or `None` outside the grid.
    pub fn cell(self, row: usize, column: usize) -> Option<Cell> {
        (row < self.side() && column < self.side()).then(|| Cell::new(row, column))
    }

    /// The cell that lies so many rows down and columns to the right, or `None` outside the grid.
    #[inline]
    pub(crate) fn step(self, cell: Cell, (down, right): (isize, isize)) -> Option<Cell> {
        self.cell(
            cell.row().wrapping_add_signed(down),
            cell.column().wrapping_add_signed(right),
        )
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.cell_count()).map(move |index| self.cell_at(index))
    }

    /// A cell's place in reading order.
    ///
    /// # Panics
    ///
    /// If the cell is outside the grid.
    #[inline]
    pub const fn index_of(self, cell: Cell) -> usize {
        assert!(
            cell.row() < self.side() && cell.column() < self.side(),
            "cell outside the grid"
        );
        cell.row() * self.side() + cell.column()
    }

    #[inline]
    pub(crate) const fn cell_at(self, index: usize) -> Cell {
        Cell::new(index / self.side(), index % self.side())
    }

    /// Every unit: the rows, then the columns, then the boxes.
    pub fn units(self) -> impl Iterator<Item = Unit> + Clone {
        [Unit::Row, Unit::Column, Unit::Box]
            .into_iter()
            .flat_map(move |kind| (0..self.side()).map(kind))
    }

    /// The row, column and box of a cell.
    pub fn units_of(self, cell: Cell) -> impl Iterator<Item = Unit> + Clone {
        let band = cell.row() / self.box_height();
        let stack = cell.column() / self.box_width();
        [
            Unit::Row(cell.row()),
            Unit::Column(cell.column()),
            Unit::Box(band * self.box_height() + stack),
        ]
        .into_iter()
    }

    /// The cells of a unit, in reading order.
    ///
    /// # Panics
    ///
    /// If the unit is not a row, a column or a box of the grid.
    pub fn cells_of(self, unit: Unit) -> impl Iterator<Item = Cell> + Clone {
        let index = unit.index();
        let is_classic = matches!(unit, Unit::Row(_) | Unit::Column(_) | Unit::Box(_));
        assert!(is_classic && index < self.side(), "unit outside the grid");
        let (height, width) = (self.box_height(), self.box_width());
        (0..self.side()).map(move |place| match unit {
            Unit::Row(_) => Cell::new(index, place),
            Unit::Column(_) => Cell::new(place, index),
            _ => Cell::new(
                index / height * height + place / width,
                index % height * width + place % width,
            ),
        })
    }

    /// The other cells that share a unit with this one, in reading order.
    ///
    /// # Panics
    ///
    /// If the cell is outside the grid.
    pub fn peers(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let own_index = self.index_of(cell);
        let (side, height, width) = (self.side(), self.box_height(), self.box_width());
        let box_left = cell.column() / width * width;
        let in_row = move |row: usize| {
            let columns = if row == cell.row() {
                0..side
            } else if row / height == cell.row() / height {
                box_left..box_left + width
            } else {
                cell.column()..cell.column() + 1
            };
            columns.map(move |column| Cell::new(row, column))
        };
        (0..side)
            .flat_map(in_row)
            .filter(move |&peer| self.index_of(peer) != own_index)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.box_height, self.box_width)
    }
}

impl FromStr for Shape {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        let (height, width) = text.split_once(['x', 'X']).ok_or(ShapeError::Syntax)?;
        let number = |text: &str| text.parse().map_err(|_| ShapeError::Syntax);
        Self::new(number(height)?, number(width)?)
    }
}
