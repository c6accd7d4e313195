use crate::grid::{Cell, Shape};
use crate::rules::constraint::Constraint;
use crate::rules::rule::Kind;
use crate::rules::{Decoration, Flaw, LineStyle, Rules, Variant};

/// A line that the borders of boxes or regions cut into parts of equal sum.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RegionSumLine {
    /// The cells, from one end to the other. A loop has its first cell again.
    pub cells: Vec<Cell>,
}

impl Kind for RegionSumLine {
    fn variant(&self) -> Variant {
        Variant::RegionSum
    }

    fn cells(&self, _: Shape) -> Vec<Cell> {
        self.cells.clone()
    }

    fn check(&self, _: &Rules) -> Result<(), Flaw> {
        Flaw::of_line(&self.cells)
    }

    fn constrain(&self, rules: &Rules, add: &mut dyn FnMut(Constraint)) {
        let is_same_box = |a: &Cell, b: &Cell| rules.box_index(*a) == rules.box_index(*b);
        let mut cells = self.cells.clone();
        if cells.first() == cells.last() {
            // A loop has no ends, so it is made to start at a border.
            cells.pop();
            let start = cells
                .windows(2)
                .position(|pair| !is_same_box(&pair[0], &pair[1]));
            cells.rotate_left(start.map_or(0, |before| before + 1));
        }
        let parts: Vec<&[Cell]> = cells.chunk_by(is_same_box).collect();
        // The shortest part has the tightest bounds, so each other part is compared with it.
        let shortest = (0..parts.len())
            .min_by_key(|&index| parts[index].len())
            .unwrap_or(0);
        for (_, part) in parts
            .iter()
            .enumerate()
            .filter(|&(index, _)| index != shortest)
        {
            let added = part.iter().map(|&cell| (cell, 1));
            let taken = parts[shortest].iter().map(|&cell| (cell, -1));
            add(Constraint::sum(rules.shape(), added.chain(taken), 0));
        }
    }

    fn draw(&self, _: &Rules, add: &mut dyn FnMut(Decoration)) {
        add(Decoration::line(&self.cells, LineStyle::RegionSum));
    }
}
