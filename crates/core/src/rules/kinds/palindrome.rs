use crate::grid::{Cell, Shape};
use crate::rules::constraint::{Constraint, Relation};
use crate::rules::rule::Kind;
use crate::rules::{Decoration, Flaw, LineStyle, Rules, Variant};

/// A line that reads the same from both ends.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Palindrome {
    /// The cells, from one end to the other.
    pub cells: Vec<Cell>,
}

impl Kind for Palindrome {
    fn variant(&self) -> Variant {
        Variant::Palindrome
    }

    fn cells(&self, _: Shape) -> Vec<Cell> {
        self.cells.clone()
    }

    fn check(&self, _: &Rules) -> Result<(), Flaw> {
        Flaw::of_line(&self.cells)
    }

    fn constrain(&self, rules: &Rules, add: &mut dyn FnMut(Constraint)) {
        let mirrored = self.cells.iter().zip(self.cells.iter().rev());
        for (&cell, &other) in mirrored.take(self.cells.len() / 2) {
            if cell != other {
                add(Constraint::pair(
                    rules.shape(),
                    [cell, other],
                    Relation::Equal,
                ));
            }
        }
    }

    fn draw(&self, _: &Rules, add: &mut dyn FnMut(Decoration)) {
        add(Decoration::line(&self.cells, LineStyle::Palindrome));
    }
}
