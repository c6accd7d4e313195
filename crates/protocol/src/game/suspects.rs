//! Finds the given that was most likely mistyped, in a grid with no solution or several.
//!
//! What was copied had one solution. So a *repair* is a change of one given to another digit that
//! leaves exactly one, and a given is as suspect as its repairs are many and plausible.

use ninefold_core::grid::{Cell, Digit, Grid};
use ninefold_core::solve::Solver;
use serde::Serialize;

use crate::limits::{SUSPECTS_WORK, budget};

/// As many cells as a player will compare with the original.
const MAX_SUSPECTS: usize = 5;

/// The steps that a search gets in each round.
const ROUNDS: [u64; 5] = [8, 32, 128, 512, 2048];

/// Setters take out the givens that a puzzle does not need. So each one that a repaired puzzle could
/// spare makes the repair this much less plausible.
const SPARE_GIVEN_WEIGHT: f64 = 0.6;

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Suspects {
    /// The givens that may be mistyped, the likeliest first.
    cells: Vec<usize>,
    /// A blank that alone spoils the symmetry of the givens, and where a digit would leave one solution.
    missing: Option<usize>,
    /// Whether the search ended within its budget, so that no suspect means no single typo.
    is_complete: bool,
}

/// A given, or a blank, set to another digit.
type Change = (Cell, Option<Digit>);

impl Suspects {
    pub fn of_unsolvable(clues: &Grid) -> Self {
        let mut searches = Searches::new(clues);
        let (repairs, ambiguous) = searches.change_each_given(clues);
        let is_complete = searches.is_complete;
        let weighted = if repairs.is_empty() {
            // A given may be missing as well.
            ambiguous.iter().map(|&(cell, _)| (cell, 1.0)).collect()
        } else {
            searches.weigh(clues, &repairs)
        };
        Self {
            cells: likeliest(clues, &weighted),
            missing: None,
            is_complete,
        }
    }

    pub fn of_ambiguous(clues: &Grid) -> Self {
        let mut searches = Searches::new(clues);
        let missing = gap_in_symmetry(clues).filter(|&gap| {
            let fillings: Vec<Change> = other_digits(clues, gap).collect();
            let counts = searches.count(fillings.len(), |index| changed(clues, fillings[index]));
            counts.contains(&Some(1))
        });
        let (repairs, _) = searches.change_each_given(clues);
        Self {
            missing: missing.map(|cell| clues.shape().index_of(cell)),
            is_complete: searches.is_complete,
            cells: likeliest(clues, &searches.weigh(clues, &repairs)),
        }
    }
}

/// The cells with the greatest sums of weights.
fn likeliest(clues: &Grid, weighted: &[(Cell, f64)]) -> Vec<usize> {
    let mut sums = vec![0.0; clues.shape().cell_count()];
    for &(cell, weight) in weighted {
        sums[clues.shape().index_of(cell)] += weight;
    }
    let mut cells: Vec<usize> = (0..sums.len()).filter(|&cell| sums[cell] > 0.0).collect();
    cells.sort_by(|&one, &other| sums[other].total_cmp(&sums[one]));
    cells.truncate(MAX_SUSPECTS);
    cells
}

/// The one blank, if there is only one, that a half turn of the grid puts on a given.
fn gap_in_symmetry(clues: &Grid) -> Option<Cell> {
    let turned = clues.values().iter().rev();
    let mut gaps = (clues.shape().cells().zip(turned))
        .filter(|&(cell, &opposite)| clues.get(cell).is_none() && opposite != 0);
    let (gap, _) = gaps.next()?;
    gaps.next().is_none().then_some(gap)
}

/// The changes of a cell that clash with no given.
fn other_digits(clues: &Grid, cell: Cell) -> impl Iterator<Item = Change> {
    let digits = changed(clues, (cell, None)).candidates(cell).iter();
    digits
        .map(move |digit| (cell, Some(digit)))
        .filter(|&(cell, digit)| digit != clues.get(cell))
}

fn changed(clues: &Grid, (cell, digit): Change) -> Grid {
    let mut grid = clues.clone();
    grid.set(cell, digit);
    grid
}

/// All the searches of one request, which share one budget.
struct Searches {
    steps_left: u64,
    /// No search has been left without an answer.
    is_complete: bool,
}

impl Searches {
    fn new(clues: &Grid) -> Self {
        Self {
            steps_left: SUSPECTS_WORK / clues.shape().cell_count() as u64,
            is_complete: true,
        }
    }

    /// The repairs, and the changes that leave several solutions.
    fn change_each_given(&mut self, clues: &Grid) -> (Vec<Change>, Vec<Change>) {
        let changes: Vec<Change> = clues
            .givens()
            .flat_map(|(cell, _)| other_digits(clues, cell))
            .collect();
        let counts = self.count(changes.len(), |index| changed(clues, changes[index]));
        let leaving = |solutions| {
            let counted = changes.iter().zip(&counts);
            counted
                .filter_map(|(&change, &count)| (count == Some(solutions)).then_some(change))
                .collect()
        };
        (leaving(1), leaving(2))
    }

    /// How plausible each repair is. All weigh the same if the budget does not reach.
    fn weigh(&mut self, clues: &Grid, repairs: &[Change]) -> Vec<(Cell, f64)> {
        let givens: Vec<Cell> = clues.givens().map(|(cell, _)| cell).collect();
        let each = givens.len();
        let counts = self.count(repairs.len() * each, |index| {
            let repaired = changed(clues, repairs[index / each]);
            changed(&repaired, (givens[index % each], None))
        });
        let is_known = !counts.contains(&None);
        let weight = |index: usize| {
            let without_each = counts[index * each..][..each].iter();
            let spare = without_each.filter(|&&count| is_known && count == Some(1));
            SPARE_GIVEN_WEIGHT.powi(spare.count() as i32)
        };
        (repairs.iter().enumerate())
            .map(|(index, &(cell, _))| (cell, weight(index)))
            .collect()
    }

    /// The solutions of each of some grids, up to 2, or `None` where the budget did not reach.
    ///
    /// Every grid has a short search before any has a longer one, so a hard grid starves no other.
    /// A search is charged all the steps that it was allowed.
    fn count(&mut self, grids: usize, grid_at: impl Fn(usize) -> Grid) -> Vec<Option<u128>> {
        let mut counts = vec![None; grids];
        for steps in ROUNDS {
            let open = (counts.iter_mut().enumerate()).filter(|(_, count)| count.is_none());
            for (index, count) in open.take((self.steps_left / steps) as usize) {
                self.steps_left -= steps;
                let solver = Solver::with_budget(budget(steps));
                *count = solver.count(&grid_at(index), 2).ok();
            }
        }
        self.is_complete &= !counts.contains(&None);
        counts
    }
}
