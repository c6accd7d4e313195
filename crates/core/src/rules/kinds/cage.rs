use crate::grid::{Cell, DigitSet, Shape};
use crate::rules::constraint::{Constraint, SetTest};
use crate::rules::outline::outline;
use crate::rules::rule::Kind;
use crate::rules::{Decoration, Flaw, Rule, Rules, Variant};

/// The cage of a killer: its cells all differ, and add up to its sum.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cage {
    /// The cells, which need not touch. With a sum, there are no more of them than there are digits.
    pub cells: Vec<Cell>,
    /// The sum, if it is given.
    pub sum: Option<u16>,
}

/// The gap between the outline and the lines of the grid.
const INSET: i32 = 9;

impl Cage {
    /// The sets of digits that could fill it on an empty grid, in lexicographic order.
    ///
    /// ```
    /// use ninefold_core::grid::{Cell, Shape};
    /// use ninefold_core::rules::Cage;
    ///
    /// let cage = Cage { cells: vec![Cell::new(0, 0), Cell::new(0, 1)], sum: Some(15) };
    /// let sets: Vec<_> = cage.combinations(Shape::CLASSIC).collect();
    /// assert_eq!(format!("{sets:?}"), "[{6, 9}, {7, 8}]");
    /// ```
    pub fn combinations(&self, shape: Shape) -> impl Iterator<Item = DigitSet> + use<> {
        let sets = self.test().sets(self.cells.len(), shape.digits().bits());
        sets.map(DigitSet::from_bits)
    }

    fn test(&self) -> SetTest {
        self.sum
            .map_or(SetTest::Any, |sum| SetTest::Sum(sum.into()))
    }
}

impl Kind for Cage {
    fn variant(&self) -> Variant {
        Variant::Killer
    }

    fn cells(&self, _: Shape) -> Vec<Cell> {
        self.cells.clone()
    }

    fn check(&self, rules: &Rules) -> Result<(), Flaw> {
        // With no sum it only says that its cells differ, which too many cells cannot.
        let most = self.sum.map_or(Rule::MAX_CELLS, |_| rules.shape().side());
        Flaw::of_repeats(&self.cells)?;
        Flaw::of_count(self.cells.len(), 1, most)
    }

    fn constrain(&self, rules: &Rules, add: &mut dyn FnMut(Constraint)) {
        add(Constraint::set(rules.shape(), &self.cells, self.test()));
    }

    fn draw(&self, _: &Rules, add: &mut dyn FnMut(Decoration)) {
        add(Decoration::Cage {
            cells: self.cells.clone(),
            sum: self.sum,
            outline: outline(&self.cells, INSET),
        });
    }
}
