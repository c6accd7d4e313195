use ninefold_core::grid::{Cell, Unit};
use ninefold_core::rules::Rules;

/// The units through which a digit in `blocker` rules out cells of `unit`, which it is not in.
///
/// A box that meets a line takes in all that the blocker's row or column would, so it stands alone.
pub fn blocking_units(rules: &Rules, blocker: Cell, unit: Unit) -> Vec<Unit> {
    let meets = |own: &Unit| {
        let mut cells = rules.cells_of(unit);
        cells.any(|cell| rules.units_of(cell).any(|other| other == *own))
    };
    match rules.box_of(blocker) {
        own_box if meets(&own_box) => vec![own_box],
        _ => rules.units_of(blocker).filter(meets).collect(),
    }
}
