//! Where a hint says to look, before it gives anything away.

use super::{Hint, Step};
use crate::grid::{Cell, Unit};
use crate::rules::Rules;

impl Step {
    /// Where to look for the step: its own units, or else the boxes of its cells, in order.
    ///
    /// A trial spreads over the grid, so its area is the box in which it starts.
    ///
    /// # Panics
    ///
    /// It may if the rules are not those of the step's puzzle.
    pub fn area(&self, rules: &Rules) -> Vec<Unit> {
        let box_of = |cell: Cell| rules.box_of(cell);
        let mut units = match self.trial() {
            Some(trial) => vec![box_of(trial.supposed().cell())],
            None if self.units().is_empty() => self.cells().into_iter().map(box_of).collect(),
            None => self.units().to_vec(),
        };
        units.sort_unstable();
        units.dedup();
        units
    }
}

impl Hint {
    /// Where to look: the [area](Step::area) of a step, or the box of a mistake. Other hints have none.
    ///
    /// ```
    /// use ninefold_core::grid::{Cell, Digit, Unit};
    /// use ninefold_core::logic::{Explainer, Position};
    /// use ninefold_core::solve::Solver;
    ///
    /// let puzzle = Solver::new().check(&"1... ..2. .3.. ...4".parse()?)?.unique().expect("one solution");
    /// let mut position = Position::new(&puzzle);
    /// position.enter(Cell::new(3, 2), Digit::new(1));
    /// assert_eq!(Explainer::new().hint(&position)?.area(puzzle.rules()), [Unit::Box(3)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    ///
    /// It may if the rules are not those of the hint's puzzle.
    pub fn area(&self, rules: &Rules) -> Vec<Unit> {
        match self {
            Self::Step(step) => step.area(rules),
            Self::WrongEntry(mistake) | Self::WronglyRemoved(mistake) => {
                vec![rules.box_of(mistake.cell())]
            }
            Self::Stuck | Self::Solved => Vec::new(),
        }
    }
}
