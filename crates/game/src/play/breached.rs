use std::collections::BTreeSet;
use std::sync::OnceLock;

use ninefold_core::grid::{Cell, Grid};

/// The cells whose digits break an added rule on a game's board. They are found when first asked
/// for, since a request may make many moves and show only the last.
#[derive(Clone, Debug, Default, Eq)]
pub(super) struct Breached(OnceLock<BTreeSet<Cell>>);

impl Breached {
    pub fn contains(&self, cell: Cell, grid: impl FnOnce() -> Grid) -> bool {
        let cells = self.0.get_or_init(|| {
            let mut cells = BTreeSet::new();
            for breach in grid().breaches() {
                cells.extend(breach.cells());
            }
            cells
        });
        cells.contains(&cell)
    }
}

/// It follows from the board, so it makes no two games differ.
impl PartialEq for Breached {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
