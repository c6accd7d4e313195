use super::search;
use crate::grid::Grid;
use crate::rules::Variant;
use crate::{Budget, GaveUp};

/// The minlex form of a grid: the smallest of its disguises, read as one line with a blank lowest.
///
/// The disguises relabel the digits, reorder the bands, the stacks and the lines within them, and,
/// where boxes are square, transpose. The grid need not have a solution, and its givens may clash.
/// No release will change the form of a grid, so it may be stored.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Minlex {
    grid: Grid,
    automorphisms: u128,
}

/// Why [`Minlex::of`] found no form.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MinlexError {
    /// The grid is of these variants, whose rules the disguises would break.
    #[error("only classic puzzles have a minlex form, and this one is {}", names(.0))]
    Variants(Vec<Variant>),
    /// Some candidates are clues, which a line of cells cannot hold.
    #[error("a puzzle whose clues are candidates has no minlex form")]
    Restricted,
    /// The budget ran out.
    #[error(transparent)]
    GaveUp(#[from] GaveUp),
}

fn names(variants: &[Variant]) -> String {
    Vec::from_iter(variants.iter().map(|variant| variant.id())).join(", ")
}

impl Minlex {
    /// Enough for every grid up to 9x9, and for most puzzles of any size.
    pub const DEFAULT_BUDGET: Budget = Budget::steps(10_000_000);

    /// Finds the form of a grid. A step of the budget is one row tried in one order of the columns.
    pub fn of(grid: &Grid, mut budget: Budget) -> Result<Self, MinlexError> {
        if !grid.rules().is_classic() {
            return Err(MinlexError::Variants(grid.rules().variants()));
        }
        if grid.is_restricted() {
            return Err(MinlexError::Restricted);
        }
        let mut form = grid.clone();
        let automorphisms = search::make_smallest(grid.shape(), form.values_mut(), &mut budget)?;
        Ok(Self {
            grid: form,
            automorphisms,
        })
    }

    /// The form itself.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// How many ways of moving the cells give the same grid again, once its digits are relabelled.
    ///
    /// Moving nothing is one of them, and for most puzzles the only one. Swapping two empty lines
    /// counts, but swapping two digits that the grid lacks does not.
    pub fn automorphisms(&self) -> u128 {
        self.automorphisms
    }
}
