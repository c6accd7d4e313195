use crate::grid::{Cell, Shape};
use crate::rules::constraint::{Constraint, Relation};
use crate::rules::rule::Kind;
use crate::rules::{Decoration, Flaw, LineStyle, Point, Rules, Symbol, Variant};

/// A line along which digits rise. Each branch of a forked one is a thermometer of its own.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Thermometer {
    /// The cells, from the bulb on.
    pub cells: Vec<Cell>,
}

impl Kind for Thermometer {
    fn variant(&self) -> Variant {
        Variant::Thermo
    }

    fn cells(&self, _: Shape) -> Vec<Cell> {
        self.cells.clone()
    }

    fn check(&self, _: &Rules) -> Result<(), Flaw> {
        Flaw::of_line(&self.cells)
    }

    fn constrain(&self, rules: &Rules, add: &mut dyn FnMut(Constraint)) {
        for &cells in self.cells.array_windows() {
            add(Constraint::pair(rules.shape(), cells, Relation::Less));
        }
    }

    fn draw(&self, _: &Rules, add: &mut dyn FnMut(Decoration)) {
        add(Decoration::line(&self.cells, LineStyle::Thermometer));
        add(Decoration::Symbol {
            at: Point::centre(self.cells[0]),
            symbol: Symbol::Bulb,
        });
    }
}
