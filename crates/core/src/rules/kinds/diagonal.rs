use crate::grid::{Cell, Shape, Unit};
use crate::rules::rule::Kind;
use crate::rules::{Decoration, LineStyle, Point, Rules, Variant};

/// One of the two long diagonals, as it goes from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Diagonal {
    /// From the top left corner. It is `Unit::Diagonal(0)`.
    Falling,
    /// From the bottom left corner. It is `Unit::Diagonal(1)`.
    Rising,
}

impl Kind for Diagonal {
    fn variant(&self) -> Variant {
        Variant::Diagonal
    }

    fn cells(&self, shape: Shape) -> Vec<Cell> {
        let cell = |row| match self {
            Self::Falling => Cell::new(row, row),
            Self::Rising => Cell::new(row, shape.side() - 1 - row),
        };
        (0..shape.side()).map(cell).collect()
    }

    fn units(&self, rules: &Rules) -> Vec<(Unit, Vec<Cell>)> {
        vec![(Unit::Diagonal(*self as usize), self.cells(rules.shape()))]
    }

    fn draw(&self, rules: &Rules, add: &mut dyn FnMut(Decoration)) {
        let side = rules.shape().side();
        let ends = match self {
            Self::Falling => [(0, 0), (side, side)],
            Self::Rising => [(side, 0), (0, side)],
        };
        add(Decoration::Line {
            points: ends.map(|(row, column)| Point::corner(row, column)).into(),
            style: LineStyle::Diagonal,
        });
    }
}
