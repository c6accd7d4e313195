//! Relations between two cells, as tables from the candidates of one to those of the other.

use crate::grid::Shape;
use crate::rules::constraint::Relation;

/// A table is looked up by this many digits at a time, so a 9x9 grid needs one look.
const DIGITS_PER_TABLE: usize = 9;

type Table = [u32; 1 << DIGITS_PER_TABLE];

#[derive(Default)]
pub(super) struct Pairs {
    /// By cell: the cells that it is related to, each with the first table of the relation.
    arcs: Vec<Vec<(usize, usize)>>,
    tables: Vec<Table>,
}

impl Pairs {
    pub(super) fn new(shape: Shape, related: Vec<([usize; 2], Relation)>) -> Self {
        let mut pairs = Self::default();
        let mut known: Vec<(Relation, usize)> = Vec::new();
        for ([first, second], relation) in related {
            pairs.arcs.resize(shape.cell_count(), Vec::new());
            for (from, to, relation) in [
                (first, second, relation),
                (second, first, relation.reversed()),
            ] {
                let table = known
                    .iter()
                    .find(|&&(other, _)| other == relation)
                    .map(|&(_, table)| table);
                let table = table.unwrap_or_else(|| {
                    known.push((relation, pairs.tables.len()));
                    pairs.tabulate(shape, relation)
                });
                pairs.arcs[from].push((to, table));
            }
        }
        pairs
    }

    fn tabulate(&mut self, shape: Shape, relation: Relation) -> usize {
        let first = self.tables.len();
        for start in (0..shape.side()).step_by(DIGITS_PER_TABLE) {
            let mut table: Table = [0; _];
            for digit in 0..DIGITS_PER_TABLE {
                let partners = relation.partners(1 << (start + digit));
                for smaller in 0..1 << digit {
                    table[1 << digit | smaller] = table[smaller] | partners;
                }
            }
            self.tables.push(table);
        }
        first
    }

    pub(super) fn is_empty(&self) -> bool {
        self.arcs.is_empty()
    }

    /// The cells that are related to one with these candidates, and the digits that it leaves each.
    #[inline(always)]
    pub(super) fn partners(&self, cell: usize, digits: u32) -> impl Iterator<Item = (usize, u32)> {
        let arcs = self.arcs.get(cell).map_or(&[][..], Vec::as_slice);
        arcs.iter().map(move |&(other, mut table)| {
            let (mut partners, mut rest) = (0, digits as usize);
            while rest != 0 {
                partners |= self.tables[table][rest % (1 << DIGITS_PER_TABLE)];
                (rest, table) = (rest >> DIGITS_PER_TABLE, table + 1);
            }
            (other, partners)
        })
    }
}
