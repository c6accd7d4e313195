//! Rules compiled to the tables that the search reads.

use super::bit_set::BitSet;
use super::cage::{Cage, MAX_COMBINATIONS, MAX_DIGIT};
use super::implied;
use super::negative::NegativeRule;
use super::pairs::Pairs;
use super::sum::Sum;
use crate::rules::Rules;
use crate::rules::constraint::{Constraint, Relation, SetTest};

pub(super) struct Model<const W: usize> {
    pub(super) rules: Rules,
    pub(super) side: usize,
    /// By cell: the digits that its marks allow. All are empty if the rules cannot be kept.
    pub(super) allowed: Vec<u32>,
    /// The rows, the columns, the boxes or regions, then any others.
    pub(super) units: Vec<BitSet<W>>,
    pub(super) cells: Vec<CellLinks<W>>,
    pub(super) pairs: Pairs,
    pub(super) negative_rules: Vec<NegativeRule<W>>,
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

impl<const W: usize> Model<W> {
    pub(super) fn new(rules: &Rules) -> Self {
        let shape = rules.shape();
        let links = |cell| CellLinks {
            itself: BitSet::of(cell),
            peers: BitSet::EMPTY,
            units: BitSet::EMPTY,
        };
        let mut model = Self {
            rules: rules.clone(),
            side: shape.side(),
            allowed: vec![shape.digits().bits(); shape.cell_count()],
            units: Vec::new(),
            cells: (0..shape.cell_count()).map(links).collect(),
            pairs: Pairs::default(),
            negative_rules: NegativeRule::all_of(rules),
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
            Constraint::Set {
                ref cells,
                test: SetTest::Run,
            } if self.side > MAX_DIGIT => {
                let relation = Relation::Closer(cells.len() as u8);
                for (index, &cell) in cells.iter().enumerate() {
                    arcs.extend(
                        cells[..index]
                            .iter()
                            .map(|&other| ([cell, other], relation)),
                    );
                }
            }
            Constraint::Set { ref cells, test } => {
                self.add_set(cells.iter().copied().collect(), test)
            }
            Constraint::Sum { ref terms, total } => self.add_equation(terms, total),
        }
    }

    /// Where there are too many combinations to list, the cells' being peers and their sum suffice.
    fn add_set(&mut self, cells: BitSet<W>, test: SetTest) {
        let (mut combinations, mut count) = ([0; MAX_COMBINATIONS + 1], 0);
        for (slot, digits) in combinations
            .iter_mut()
            .zip(test.sets(cells.len(), self.all_digits()))
        {
            (*slot, count) = (digits, count + 1);
        }
        if count <= MAX_COMBINATIONS && self.side <= MAX_DIGIT && cells.len() <= self.side {
            self.cages.push(Cage::new(cells, &combinations[..count]));
        } else if let SetTest::Sum(total) = test {
            let terms: Vec<_> = cells.iter().map(|cell| (cell, 1)).collect();
            self.sums.push(Sum::new(self, &terms, total as i32));
        }
    }

    pub(super) fn add_equation(&mut self, terms: &[(usize, i32)], total: i32) {
        let cells: BitSet<W> = terms.iter().map(|&(cell, _)| cell).collect();
        let is_plain = |sign| terms.iter().all(|&(_, factor)| factor == sign) && total * sign >= 0;
        if !terms.is_empty() && (is_plain(1) || is_plain(-1)) && self.all_differ(cells) {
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

    pub(super) fn scope(&self, index: usize) -> BitSet<W> {
        self.scopes().nth(index).expect("a scope of this model")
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
