use ninefold_core::grid::Grid;
use ninefold_core::rules::Rule;

/// Cages as a label for each cell, which is how most formats state them.
pub(super) struct CageMap {
    /// For each cell, the index of the first cell of its cage. A cell in no cage has its own.
    pub(super) firsts: Vec<usize>,
    /// For each cell, the sum of its cage if it is the first, and otherwise 0.
    pub(super) sums: Vec<u16>,
}

impl CageMap {
    /// `None` if the puzzle has no cages.
    pub(super) fn of(grid: &Grid) -> Option<Self> {
        let shape = grid.shape();
        let mut map = None;
        for rule in grid.rules().added() {
            let Rule::Cage(cage) = rule else { continue };
            let map = map.get_or_insert_with(|| Self {
                firsts: (0..shape.cell_count()).collect(),
                sums: vec![0; shape.cell_count()],
            });
            let first = shape.index_of(cage.cells[0]);
            map.sums[first] = cage.sum.unwrap_or(0);
            for &cell in &cage.cells {
                map.firsts[shape.index_of(cell)] = first;
            }
        }
        map
    }
}
