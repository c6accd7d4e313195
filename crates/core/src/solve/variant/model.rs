//! Rules compiled to the tables that the search reads.

use super::bit_set::BitSet;
use super::cage::{Cage, MAX_COMBINATIONS};
use super::implied;
use super::pairs::Pairs;
use super::sum::Sum;
use crate::rules::Rules;
use crate::rules::constraint::{Constraint, Relation, SetTest};

#[derive(Clone)]
pub(super) struct Model<const W: usize> {
    pub(super) side: usize,
    /// By cell: the digits that its marks allow. All are empty if the rules cannot be kept.
    pub(super) allowed: Vec<u32>,
    /// The rows, the columns, the boxes or regions, then any others.
    pub(super) units: Vec<BitSet<W>>,
    pub(super) cells: Vec<CellLinks<W>>,
    pub(super) pairs: Pairs,
    pub(super) cages: Vec<Cage<W>>,
    pub(super) sums: Vec<Sum<W>>,
    /// Pairs of areas that hold the same digits, by the law of leftovers.
    pub(super) leftovers: Vec<[BitSet<W>; 2]>,
    /// By cell: [`Self::watch_words`] words with a bit for each of its cages, sums and leftovers.
    watchers: Vec<u64>,
    pub(super) watch_words: usize,
}

#[derive(Clone, Copy)]
pub(super) struct CellLinks<const W: usize> {
    pub(super) itself: BitSet<W>,
    pub(super) peers: BitSet<W>,
    pub(super) units: BitSet<W>,
}

/// Cells whose digits, each times its factor, add up to a total.
pub(super) type Equation = (Vec<(usize, i32)>, i32);

impl<const W: usize> Model<W> {
    pub(super) fn new(rules: &Rules) -> Self {
        let shape = rules.shape();
        let links = |cell| CellLinks {
            itself: BitSet::of(cell),
            peers: BitSet::EMPTY,
            units: BitSet::EMPTY,
        };
        let mut model = Self {
            side: shape.side(),
            allowed: vec![shape.digits().bits(); shape.cell_count()],
            units: Vec::new(),
            cells: (0..shape.cell_count()).map(links).collect(),
            pairs: Pairs::default(),
            cages: Vec::new(),
            sums: Vec::new(),
            leftovers: Vec::new(),
            watchers: Vec::new(),
            watch_words: 0,
        };
        model.add_units(rules);
        let constraints = rules.constraints().iter().flatten();
        constraints
            .clone()
            .for_each(|constraint| model.add_peers(constraint));
        implied::add_peers(&mut model, rules);
        let mut arcs = Vec::new();
        for constraint in constraints {
            model.add_constraint(constraint, &mut arcs);
        }
        model.pairs = Pairs::new(shape, arcs);
        implied::add_sums(&mut model, rules);
        model.watch();
        model
    }

    fn add_units(&mut self, rules: &Rules) {
        let (shape, side) = (rules.shape(), self.side);
        let mut units = vec![BitSet::EMPTY; 3 * side];
        for (cell, links) in shape.cells().zip(&self.cells) {
            for unit in [
                cell.row(),
                side + cell.column(),
                2 * side + rules.box_index(cell),
            ] {
                units[unit] |= links.itself;
            }
        }
        for (_, cells) in rules.extra_units() {
            units.push(cells.into_iter().map(|cell| shape.index_of(cell)).collect());
        }
        units.into_iter().for_each(|unit| self.add_unit(unit));
        implied::add_units(self);
    }

    pub(super) fn add_unit(&mut self, cells: BitSet<W>) {
        let unit = BitSet::of(self.units.len());
        self.units.push(cells);
        cells.iter().for_each(|cell| self.cells[cell].units |= unit);
        self.make_peers(cells);
    }

    pub(super) fn make_peers(&mut self, cells: BitSet<W>) {
        for cell in cells.iter() {
            let links = &mut self.cells[cell];
            links.peers |= cells - links.itself;
        }
    }

    fn add_peers(&mut self, constraint: &Constraint) {
        match constraint {
            Constraint::Pair { cells, relation } if relation.is_irreflexive() => {
                self.make_peers(cells.iter().copied().collect());
            }
            Constraint::Set { cells, .. } if cells.len() > self.side => self.allowed.fill(0),
            Constraint::Set { cells, .. } => self.make_peers(cells.iter().copied().collect()),
            _ => {}
        }
    }

    fn add_constraint(&mut self, constraint: &Constraint, arcs: &mut Vec<([usize; 2], Relation)>) {
        match *constraint {
            Constraint::Allowed { cell, digits } => self.allowed[cell] &= digits,
            Constraint::Pair {
                relation: Relation::Different,
                ..
            } => {}
            Constraint::Pair { cells, relation } => arcs.push((cells, relation)),
            Constraint::Set { ref cells, test } => {
                self.add_set(cells.iter().copied().collect(), test)
            }
            Constraint::Sum { ref terms, total } => self.add_equation(terms, total),
        }
    }

    /// Only a large grid has sets with too many combinations to list. Their peers and sum suffice.
    fn add_set(&mut self, cells: BitSet<W>, test: SetTest) {
        let combinations = test.sets(cells.len(), self.all_digits());
        let combinations: Vec<u32> = combinations.take(MAX_COMBINATIONS + 1).collect();
        if combinations.len() <= MAX_COMBINATIONS {
            self.cages.push(Cage::new(self, cells, combinations));
        } else if let SetTest::Sum(total) = test {
            let terms: Vec<_> = cells.iter().map(|cell| (cell, 1)).collect();
            self.sums.push(Sum::new(self, &terms, total as i32));
        }
    }

    pub(super) fn add_equation(&mut self, terms: &[(usize, i32)], total: i32) {
        let cells: BitSet<W> = terms.iter().map(|&(cell, _)| cell).collect();
        let is_plain = |sign| terms.iter().all(|&(_, factor)| factor == sign) && total * sign >= 0;
        if terms.is_empty() {
            if total != 0 {
                self.allowed.fill(0);
            }
        } else if (is_plain(1) || is_plain(-1)) && self.all_differ(cells) {
            self.add_set(cells, SetTest::Sum(total.unsigned_abs()));
        } else {
            self.sums.push(Sum::new(self, terms, total));
        }
    }

    pub(super) fn all_differ(&self, cells: BitSet<W>) -> bool {
        let sees_the_rest = |links: &CellLinks<W>| cells.is_within(links.peers | links.itself);
        cells.iter().all(|cell| sees_the_rest(&self.cells[cell]))
    }

    /// The cells of each cage, then of each sum, then of each pair of leftovers.
    pub(super) fn scopes(&self) -> impl Iterator<Item = BitSet<W>> {
        let cages = self.cages.iter().map(|cage| cage.cells);
        let sums = self.sums.iter().map(|sum| sum.cells);
        cages
            .chain(sums)
            .chain(self.leftovers.iter().map(|&[a, b]| a | b))
    }

    pub(super) fn watch(&mut self) {
        let words = self.scopes().count().div_ceil(64);
        let mut watchers = vec![0; words * self.cells.len()];
        for (index, cells) in self.scopes().enumerate() {
            for cell in cells.iter() {
                watchers[cell * words + index / 64] |= 1 << (index % 64);
            }
        }
        (self.watchers, self.watch_words) = (watchers, words);
    }

    #[inline(always)]
    pub(super) fn watchers(&self, cell: usize) -> &[u64] {
        &self.watchers[cell * self.watch_words..][..self.watch_words]
    }

    #[inline(always)]
    pub(super) fn all_digits(&self) -> u32 {
        (1 << self.side) - 1
    }

    /// Whether nothing but its places tells one digit from another.
    pub(super) fn ignores_values(&self) -> bool {
        self.pairs.is_empty() && self.cages.is_empty() && self.sums.is_empty()
    }
}
