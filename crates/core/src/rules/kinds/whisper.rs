use crate::grid::{Cell, Shape};
use crate::rules::constraint::{Constraint, Relation};
use crate::rules::rule::Kind;
use crate::rules::{Decoration, Flaw, LineStyle, Point, Rules, Variant};

/// A line on which each digit differs from the next by at least a gap.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Whisper {
    /// The cells, from one end to the other. A loop has its first cell again.
    pub cells: Vec<Cell>,
    /// The least difference.
    pub gap: u8,
}

impl Kind for Whisper {
    fn variant(&self) -> Variant {
        Variant::Whisper
    }

    fn cells(&self, _: Shape) -> Vec<Cell> {
        self.cells.clone()
    }

    fn check(&self, _: &Rules) -> Result<(), Flaw> {
        if self.gap == 0 {
            return Err(Flaw::Number(0));
        }
        Flaw::of_line(&self.cells)
    }

    fn constrain(&self, rules: &Rules, add: &mut dyn FnMut(Constraint)) {
        for &cells in self.cells.array_windows() {
            add(Constraint::pair(
                rules.shape(),
                cells,
                Relation::Gap(self.gap),
            ));
        }
    }

    fn draw(&self, rules: &Rules, add: &mut dyn FnMut(Decoration)) {
        add(Decoration::line(&self.cells, LineStyle::Whisper));
        if self.gap != Self::usual_gap(rules.shape()) {
            let at = Point::between(self.cells[0], self.cells[1]);
            add(Decoration::label(at, self.gap));
        }
    }
}

impl Whisper {
    /// The gap of a line that states none: half the side, rounded up.
    pub const fn usual_gap(shape: Shape) -> u8 {
        shape.side().div_ceil(2) as u8
    }
}
