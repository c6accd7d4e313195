use crate::grid::{Cell, Shape};
use crate::rules::constraint::Constraint;
use crate::rules::rule::Kind;
use crate::rules::{Decoration, Point, Rules, Symbol, Variant};

/// A cell that is marked even or odd.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Parity {
    /// The cell.
    pub cell: Cell,
    /// Whether its digit is even, and not odd.
    pub is_even: bool,
}

const ODD_DIGITS: u32 = 0x5555_5555;

impl Kind for Parity {
    fn variant(&self) -> Variant {
        Variant::EvenOdd
    }

    fn cells(&self, _: Shape) -> Vec<Cell> {
        vec![self.cell]
    }

    fn constrain(&self, rules: &Rules, add: &mut dyn FnMut(Constraint)) {
        let shape = rules.shape();
        add(Constraint::Allowed {
            cell: shape.index_of(self.cell),
            digits: shape.digits().bits() & ODD_DIGITS << u8::from(self.is_even),
        });
    }

    fn draw(&self, _: &Rules, add: &mut dyn FnMut(Decoration)) {
        add(Decoration::Symbol {
            at: Point::centre(self.cell),
            symbol: if self.is_even {
                Symbol::Even
            } else {
                Symbol::Odd
            },
        });
    }
}
