//! `shuffle`: disguised copies.

use ninefold_core::generate::Disguise;
use ninefold_core::grid::Grid;

use crate::seed::seed_for;

/// Makes copies of any grid, each with a disguise that keeps its rules. It needs no search.
#[derive(Clone, Copy, Debug)]
pub struct Shuffle {
    /// How many copies of each grid.
    pub count: u64,
    /// The copies depend only on this and on the grid.
    pub seed: u64,
}

/// One disguised copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shuffled {
    /// The copy, with its rules.
    pub grid: Grid,
    /// Its number among the copies of its grid, from 1.
    pub number: u64,
}

impl Shuffle {
    /// The copies of a grid. Each disguise is drawn on its own, so two copies may be equal.
    pub fn copies(self, grid: &Grid) -> impl Iterator<Item = Shuffled> {
        (1..=self.count).map(move |number| Shuffled {
            grid: Disguise::new(grid.shape(), seed_for(self.seed, grid, number)).grid(grid),
            number,
        })
    }

    /// The number of disguises that a grid's rules allow, if that is fewer than the copies.
    pub fn too_few_disguises(self, grid: &Grid) -> Option<u64> {
        Some(Disguise::count(grid.rules())).filter(|&disguises| disguises < self.count)
    }
}
