use crate::grid::{Cell, Shape};
use crate::rules::constraint::{Constraint, SetTest};
use crate::rules::rule::Kind;
use crate::rules::{Decoration, Flaw, LineStyle, Rules, Variant};

/// A line whose cells hold a run of consecutive digits, in any order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Renban {
    /// The cells, as the line is drawn. One that it passes twice counts once.
    pub cells: Vec<Cell>,
}

impl Kind for Renban {
    fn variant(&self) -> Variant {
        Variant::Renban
    }

    fn cells(&self, _: Shape) -> Vec<Cell> {
        self.cells.clone()
    }

    fn check(&self, _: &Rules) -> Result<(), Flaw> {
        Flaw::of_line(&self.cells)
    }

    fn constrain(&self, rules: &Rules, add: &mut dyn FnMut(Constraint)) {
        let mut cells = self.cells.clone();
        cells.sort_unstable();
        cells.dedup();
        add(Constraint::set(rules.shape(), &cells, SetTest::Run));
    }

    fn draw(&self, _: &Rules, add: &mut dyn FnMut(Decoration)) {
        add(Decoration::line(&self.cells, LineStyle::Renban));
    }
}
