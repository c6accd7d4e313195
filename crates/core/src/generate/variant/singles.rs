//! A quick proof that singles restore some blanks, which spares most givens a rating.

use std::sync::Arc;

use super::cells::Cells;
use crate::grid::Grid;
use crate::logic::{Technique, TechniqueSet};
use crate::rules::Topology;

/// Follows singles through units and peers, and ignores what else cages, lines and dots say.
///
/// Knowing the solution makes that cheap: only one digit in each cell needs a look.
pub(super) struct Singles {
    topology: Arc<Topology>,
    /// By cell, the index of its digit.
    answers: Vec<usize>,
    /// By cell.
    peers: Vec<Cells>,
    /// By unit.
    units: Vec<Cells>,
    all: Cells,
    /// By unit: whether its hidden singles count. Its last empty cell always does.
    finds_hidden: Vec<bool>,
    finds_naked: bool,
}

/// The cells that are filled so far, and by digit the cells that see it.
struct Progress {
    filled: Cells,
    seeing: [Cells; super::limits::MAX_SIDE],
}

impl Singles {
    pub(super) fn new(full: &Grid, techniques: TechniqueSet) -> Self {
        let topology = full.rules().topology().clone();
        let cells_of = |unit| {
            topology
                .cells_of(unit)
                .iter()
                .map(|&at| at.into())
                .collect()
        };
        let finds_hidden =
            |unit| techniques.contains(Technique::hidden_single_in(topology.unit(unit)));
        Self {
            answers: Vec::from_iter(full.values().iter().map(|&value| usize::from(value) - 1)),
            peers: Vec::from_iter(topology.cells().map(|cell| topology.peers(cell).collect())),
            units: topology.units().map(cells_of).collect(),
            all: Cells::all(full.shape()),
            finds_hidden: topology.units().map(finds_hidden).collect(),
            finds_naked: techniques.contains(Technique::NakedSingle),
            topology,
        }
    }

    /// Whether singles, one after another, lead from these givens to the wanted cells.
    pub(super) fn reach(&self, givens: Cells, wanted: Cells) -> bool {
        let mut progress = Progress {
            filled: Cells::EMPTY,
            seeing: [Cells::EMPTY; _],
        };
        givens
            .iter()
            .for_each(|cell| self.fill(cell, &mut progress));
        loop {
            let before = progress.filled;
            self.fill_singles_among(wanted, &mut progress);
            if (wanted - progress.filled).is_empty() {
                return true;
            }
            self.fill_singles_among(self.all, &mut progress);
            if progress.filled == before {
                return false;
            }
        }
    }

    fn fill(&self, cell: usize, progress: &mut Progress) {
        let seeing = &mut progress.seeing[self.answers[cell]];
        *seeing = *seeing | self.peers[cell];
        progress.filled = progress.filled | Cells::only(cell);
    }

    fn fill_singles_among(&self, cells: Cells, progress: &mut Progress) {
        let (mut once, mut twice) = (Cells::EMPTY, Cells::EMPTY);
        for &seeing in &progress.seeing[..self.topology.side()] {
            twice = twice | (once - seeing);
            once = once | (self.all - seeing);
        }
        for cell in (cells - progress.filled).iter() {
            if self.finds_naked && !twice.contains(cell) || self.is_hidden(cell, progress) {
                self.fill(cell, progress);
            }
        }
    }

    #[inline]
    fn is_hidden(&self, cell: usize, progress: &Progress) -> bool {
        let others = self.all - progress.filled - Cells::only(cell);
        let rivals = others - progress.seeing[self.answers[cell]];
        let is_alone_in = |unit: usize| {
            let cells = if self.finds_hidden[unit] {
                rivals
            } else {
                others
            };
            (self.units[unit] & cells).is_empty()
        };
        let [row, column, box_] = self.topology.units_of(cell);
        is_alone_in(row) | is_alone_in(column) | is_alone_in(box_)
            || (self.topology.extra_homes(cell)).any(|(unit, _)| is_alone_in(unit))
    }
}
