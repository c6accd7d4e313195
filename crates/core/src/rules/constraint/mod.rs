//! What every [`Rule`](super::Rule) comes down to, besides units.
//!
//! Cells are numbered in reading order, and a set of digits is a mask in which bit 0 stands for 1.

mod relation;
mod set;
mod sum;

pub(crate) use relation::Relation;
pub(crate) use set::SetTest;

use crate::grid::{Cell, Shape};

/// A condition on the digits of a few cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Constraint {
    /// A cell holds one of these digits.
    Allowed { cell: usize, digits: u32 },
    /// The digit of the first cell is so related to that of the second.
    Pair {
        cells: [usize; 2],
        relation: Relation,
    },
    /// The cells, which are sorted, all differ, and the set of their digits passes a test.
    Set { cells: Vec<usize>, test: SetTest },
    /// The digits of the cells, which are sorted, add up to a total when each has its factor.
    Sum {
        terms: Vec<(usize, i32)>,
        total: i32,
    },
}

/// No digits from the candidates keep a constraint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Unsatisfiable;

impl Constraint {
    pub(super) fn pair(shape: Shape, cells: [Cell; 2], relation: Relation) -> Self {
        let cells = cells.map(|cell| shape.index_of(cell));
        Self::Pair { cells, relation }
    }

    pub(super) fn set(shape: Shape, cells: &[Cell], test: SetTest) -> Self {
        let cells = cells.iter().map(|&cell| shape.index_of(cell)).collect();
        Self::Set { cells, test }
    }

    /// A cell that comes twice, as where a line crosses itself, gets both its factors.
    pub(super) fn sum(shape: Shape, terms: impl Iterator<Item = (Cell, i32)>, total: i32) -> Self {
        let mut terms: Vec<_> = terms
            .map(|(cell, factor)| (shape.index_of(cell), factor))
            .collect();
        terms.sort_unstable();
        terms.dedup_by(|(cell, factor), (kept, kept_factor)| {
            *kept_factor += if cell == kept { *factor } else { 0 };
            cell == kept
        });
        terms.retain(|&(_, factor)| factor != 0);
        Self::Sum { terms, total }
    }

    pub(crate) fn cells(&self) -> Vec<usize> {
        match self {
            Self::Allowed { cell, .. } => vec![*cell],
            Self::Pair { cells, .. } => cells.into(),
            Self::Set { cells, .. } => cells.clone(),
            Self::Sum { terms, .. } => terms.iter().map(|&(cell, _)| cell).collect(),
        }
    }

    /// The cells that any of these constraints is about, in reading order.
    pub(crate) fn cells_of_all(constraints: &[Self]) -> Vec<usize> {
        let mut cells: Vec<usize> = constraints.iter().flat_map(Self::cells).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// The cells that it makes peers of each other.
    pub(crate) fn peers(&self) -> &[usize] {
        match self {
            Self::Pair {
                cells,
                relation: Relation::Different,
            } => cells,
            Self::Set { cells, .. } => cells,
            _ => &[],
        }
    }

    /// Takes from its cells the candidates that it cannot be kept with, whatever other rules say.
    ///
    /// `candidates` has a mask for each cell of the grid, with one digit for a filled cell. Once all
    /// its cells are filled, this fails exactly if the constraint is broken.
    pub(crate) fn narrow(&self, candidates: &mut [u32]) -> Result<(), Unsatisfiable> {
        match *self {
            Self::Allowed { cell, digits } => keep(&mut candidates[cell], digits),
            Self::Pair {
                cells: [first, second],
                relation,
            } => {
                let after = relation.partners(candidates[first]);
                keep(&mut candidates[second], after)?;
                let before = relation.reversed().partners(candidates[second]);
                keep(&mut candidates[first], before)
            }
            Self::Set { ref cells, test } => set::narrow(cells, test, candidates),
            Self::Sum { ref terms, total } => sum::narrow(terms, total, candidates),
        }
    }
}

fn keep(candidates: &mut u32, digits: u32) -> Result<(), Unsatisfiable> {
    *candidates &= digits;
    if *candidates == 0 {
        Err(Unsatisfiable)
    } else {
        Ok(())
    }
}

/// Visits each cell with each cell that lies one of these steps from it.
pub(super) fn each_pair_apart(
    shape: Shape,
    steps: &[(isize, isize)],
    mut visit: impl FnMut([Cell; 2]),
) {
    for row in 0..shape.side() {
        for cell in (0..shape.side()).map(|column| Cell::new(row, column)) {
            let others = steps.iter().filter_map(|&step| shape.step(cell, step));
            others.for_each(|other| visit([cell, other]));
        }
    }
}
