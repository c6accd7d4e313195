use crate::grid::{Cell, Unit};
use crate::rules::rule::Kind;
use crate::rules::{Flaw, Rules, Variant};

pub(in crate::rules) struct DisjointGroups;

impl Kind for DisjointGroups {
    fn variant(&self) -> Variant {
        Variant::DisjointGroups
    }

    fn check(&self, rules: &Rules) -> Result<(), Flaw> {
        match rules.regions() {
            Some(_) => Err(Flaw::NeedsBoxes),
            None => Ok(()),
        }
    }

    fn units(&self, rules: &Rules) -> Vec<(Unit, Vec<Cell>)> {
        let shape = rules.shape();
        let (height, width) = (shape.box_height(), shape.box_width());
        let place_of = |cell: Cell| cell.row() % height * width + cell.column() % width;
        let group = |place| {
            let cells = shape.cells().filter(|&cell| place_of(cell) == place);
            (Unit::DisjointGroup(place), cells.collect())
        };
        (0..shape.side()).map(group).collect()
    }
}
