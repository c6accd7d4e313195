use crate::grid::{Cell, Shape};
use crate::rules::constraint::{Constraint, Relation};
use crate::rules::rule::Kind;
use crate::rules::{Decoration, Flaw, Point, Rules, Symbol, Variant};

/// A mark on the edge between two neighbours: a kropki dot, an X or a V.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dot {
    /// The two cells, which share an edge.
    pub cells: [Cell; 2],
    /// What it says of their digits.
    pub kind: DotKind,
}

/// What a [`Dot`] says of its two digits, whichever is the larger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum DotKind {
    /// They differ by this much, which is usually 1.
    White(u8),
    /// One is so many times the other, which is usually 2.
    Black(u8),
    /// They add up to 10.
    X,
    /// They add up to 5.
    V,
}

impl Kind for Dot {
    fn variant(&self) -> Variant {
        match self.kind {
            DotKind::White(_) | DotKind::Black(_) => Variant::Kropki,
            DotKind::X | DotKind::V => Variant::Xv,
        }
    }

    fn cells(&self, _: Shape) -> Vec<Cell> {
        self.cells.into()
    }

    fn check(&self, _: &Rules) -> Result<(), Flaw> {
        match self.kind {
            DotKind::White(number @ 0) | DotKind::Black(number @ (0 | 1)) => {
                Err(Flaw::Number(number.into()))
            }
            _ if !self.cells[0].is_beside(self.cells[1]) => Err(Flaw::NotNeighbours),
            _ => Ok(()),
        }
    }

    fn constrain(&self, rules: &Rules, add: &mut dyn FnMut(Constraint)) {
        let relation = match self.kind {
            DotKind::White(difference) => Relation::Difference(difference),
            DotKind::Black(ratio) => Relation::Ratio(ratio),
            DotKind::X => Relation::Sum(10),
            DotKind::V => Relation::Sum(5),
        };
        add(Constraint::pair(rules.shape(), self.cells, relation));
    }

    fn draw(&self, _: &Rules, add: &mut dyn FnMut(Decoration)) {
        let at = Point::between(self.cells[0], self.cells[1]);
        let dot = |symbol| Decoration::Symbol { at, symbol };
        add(match self.kind {
            DotKind::White(1) => dot(Symbol::WhiteDot(None)),
            DotKind::White(difference) => dot(Symbol::WhiteDot(Some(difference))),
            DotKind::Black(2) => dot(Symbol::BlackDot(None)),
            DotKind::Black(ratio) => dot(Symbol::BlackDot(Some(ratio))),
            DotKind::X => Decoration::label(at, 'X'),
            DotKind::V => Decoration::label(at, 'V'),
        });
    }
}
