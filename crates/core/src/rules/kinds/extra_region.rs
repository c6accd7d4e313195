use crate::grid::{Cell, Shape, Unit};
use crate::rules::outline::outline;
use crate::rules::rule::Kind;
use crate::rules::{Decoration, Flaw, Rule, Rules, Variant};

/// As many cells as there are digits, which hold each digit once.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ExtraRegion {
    /// The cells, which need not touch.
    pub cells: Vec<Cell>,
}

/// The gap that tells two regions apart where they touch.
const INSET: i32 = 5;

impl ExtraRegion {
    /// The windows of windoku: blocks like boxes, one cell from the frame and from each other.
    pub(in crate::rules) fn windows(shape: Shape) -> Vec<Self> {
        if !shape.has_boxes() {
            return Vec::new();
        }
        let (height, width) = (shape.box_height(), shape.box_width());
        let starts = |length: usize| (1..shape.side() - length).step_by(length + 1);
        let window = |top: usize, left: usize| Self {
            cells: (0..shape.side())
                .map(|place| Cell::new(top + place / width, left + place % width))
                .collect(),
        };
        starts(height)
            .flat_map(|top| starts(width).map(move |left| window(top, left)))
            .collect()
    }
}

impl Kind for ExtraRegion {
    fn variant(&self) -> Variant {
        Variant::ExtraRegion
    }

    fn cells(&self, _: Shape) -> Vec<Cell> {
        self.cells.clone()
    }

    fn check(&self, rules: &Rules) -> Result<(), Flaw> {
        let side = rules.shape().side();
        Flaw::of_repeats(&self.cells)?;
        Flaw::of_count(self.cells.len(), side, side)
    }

    fn units(&self, rules: &Rules) -> Vec<(Unit, Vec<Cell>)> {
        let is_earlier = |rule: &&Rule| matches!(rule, Rule::ExtraRegion(other) if other < self);
        let index = rules.added().iter().filter(is_earlier).count();
        vec![(Unit::ExtraRegion(index), self.cells.clone())]
    }

    fn draw(&self, _: &Rules, add: &mut dyn FnMut(Decoration)) {
        add(Decoration::Shading {
            cells: self.cells.clone(),
            outline: outline(&self.cells, INSET),
        });
    }
}
