//! The regions of a jigsaw, made from boxes by trading cells between neighbouring regions.

use super::cells::{Cells, Neighbours};
use crate::generate::Random;
use crate::grid::{Cell, Grid, Shape};
use crate::rules::Rules;

/// The trades that are tried for each cell of the grid. Fewer leave the boxes plain to see.
const TRADES_PER_CELL: usize = 5;

/// A trade is kept one time in so many for each inner edge that it loses, so regions stay compact.
const ODDS_AGAINST_LOST_EDGE: usize = 2;

struct Layout {
    shape: Shape,
    neighbours: Neighbours,
    /// By cell, the number of its region.
    labels: Vec<u8>,
    regions: Vec<Cells>,
}

/// Regions that look the same upside down. They may have no full grid.
pub(super) fn symmetric(shape: Shape, random: &mut Random) -> Option<Rules> {
    let mut layout = Layout::of_boxes(shape);
    let opposite = |cell: usize| shape.cell_count() - 1 - cell;
    layout.vary(random, |_, _| true, Some(&opposite))
}

/// Regions in which a full grid with boxes is still a solution: only equal digits are traded.
pub(super) fn fitting(full: &Grid, random: &mut Random) -> Option<Rules> {
    let is_same_digit = |cell: usize, other: usize| full.values()[cell] == full.values()[other];
    Layout::of_boxes(full.shape()).vary(random, is_same_digit, None)
}

impl Layout {
    fn of_boxes(shape: Shape) -> Self {
        let boxes = Rules::classic(shape);
        let labels = Vec::from_iter(shape.cells().map(|cell| boxes.box_index(cell) as u8));
        let region = |label| {
            (0..labels.len())
                .filter(|&cell| labels[cell] == label)
                .collect()
        };
        Self {
            shape,
            neighbours: Neighbours::new(shape),
            regions: (0..shape.side() as u8).map(region).collect(),
            labels,
        }
    }

    /// Trades cells, and their opposites with them. It fails if a region is a row or a column, or
    /// if many are still boxes.
    fn vary(
        &mut self,
        random: &mut Random,
        may_trade: impl Fn(usize, usize) -> bool,
        opposite: Option<&dyn Fn(usize) -> usize>,
    ) -> Option<Rules> {
        let boxes = self.regions.clone();
        for _ in 0..TRADES_PER_CELL * self.shape.cell_count() {
            let cell = random.below(self.shape.cell_count());
            let own = self.region_of(cell);
            let Some(across) = (self.neighbours.of(cell) - own).pick(random) else {
                continue;
            };
            let border = self.neighbours.around(own - Cells::only(cell)) & self.region_of(across);
            let partners = Cells::from_iter(border.iter().filter(|&other| may_trade(cell, other)));
            let Some(other) = partners.pick(random) else {
                continue;
            };
            let mut trades = vec![[cell, other]];
            trades.extend(opposite.map(|opposite| [cell, other].map(opposite)));
            self.try_trades(&trades, random);
        }
        let unchanged = self.regions.iter().filter(|region| boxes.contains(region));
        let is_line = |cells: &Cells| {
            let cells = cells.iter().map(|cell| self.shape.cell_at(cell));
            cells.clone().map(Cell::row).is_sorted_by(usize::eq)
                || cells.map(Cell::column).is_sorted_by(usize::eq)
        };
        if unchanged.count() > self.shape.side() / 4 || self.regions.iter().any(is_line) {
            return None;
        }
        let rules = Rules::jigsaw(&self.labels).expect("trades keep the sizes");
        (!rules.is_classic()).then_some(rules)
    }

    fn try_trades(&mut self, trades: &[[usize; 2]], random: &mut Random) {
        let mut touched = Vec::from_iter(trades.as_flattened().iter().map(|&at| self.labels[at]));
        touched.sort_unstable();
        touched.dedup();
        let regions = |layout: &Self| {
            Vec::from_iter(
                touched
                    .iter()
                    .map(|&label| layout.regions[usize::from(label)]),
            )
        };
        let before = regions(self);
        trades.iter().for_each(|&cells| self.trade(cells));
        let after = regions(self);
        let edges = |regions: &[Cells]| -> usize {
            regions
                .iter()
                .map(|&cells| self.neighbours.inner_edges(cells))
                .sum()
        };
        let is_kept = after
            .iter()
            .all(|&cells| self.neighbours.are_connected(cells))
            && (edges(&after)..edges(&before)).all(|_| random.below(ODDS_AGAINST_LOST_EDGE) == 0);
        if !is_kept {
            trades.iter().rev().for_each(|&cells| self.trade(cells));
        }
    }

    fn trade(&mut self, [cell, other]: [usize; 2]) {
        for (leaving, joining) in [(cell, other), (other, cell)] {
            let region = &mut self.regions[usize::from(self.labels[leaving])];
            if !region.contains(joining) {
                *region = (*region - Cells::only(leaving)) | Cells::only(joining);
            }
        }
        self.labels.swap(cell, other);
    }

    fn region_of(&self, cell: usize) -> Cells {
        self.regions[usize::from(self.labels[cell])]
    }
}
