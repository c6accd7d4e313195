//! What a negative rule, such as non-consecutive, says of a digit that has few places in a unit.
//!
//! If a row's 5 is in one of two neighbours, neither is a 4 or a 6. Pairs alone do not show that.

use super::bit_set::BitSet;
use super::propagator::{Narrowed, Propagator};
use crate::rules::constraint::{Constraint, Relation};
use crate::rules::{Rule, Rules};

pub(super) struct NegativeRule<const W: usize> {
    relation: Relation,
    /// By cell: itself, and the neighbours that the rule binds it to.
    near: Vec<BitSet<W>>,
}

impl<const W: usize> NegativeRule<W> {
    pub(super) fn all_of(rules: &Rules) -> Vec<Self> {
        let of_rule = |(rule, constraints): (&Rule, &Vec<Constraint>)| {
            let (Rule::Negative(_), &Constraint::Pair { relation, .. }) =
                (rule, constraints.first()?)
            else {
                return None;
            };
            let mut near: Vec<_> = (0..rules.shape().cell_count()).map(BitSet::of).collect();
            for constraint in constraints {
                if let &Constraint::Pair { cells: [a, b], .. } = constraint {
                    near[a] |= BitSet::of(b);
                    near[b] |= BitSet::of(a);
                }
            }
            Some(Self { relation, near })
        };
        rules
            .added()
            .iter()
            .zip(rules.constraints())
            .filter_map(of_rule)
            .collect()
    }

    /// One of these places holds the digit.
    #[inline(always)]
    pub(super) fn narrow(
        &self,
        digit: usize,
        places: BitSet<W>,
        propagator: &mut Propagator<'_, W>,
    ) -> Narrowed {
        let [first, last] = places.ends();
        let near = self.near[first] & self.near[last];
        if (first == last) | near.is_empty() {
            return Ok(());
        }
        let near_all = places
            .iter()
            .fold(near, |near, place| near & self.near[place]);
        let digits = self.relation.partners(1 << digit) | 1 << digit;
        near_all
            .iter()
            .try_for_each(|cell| propagator.keep(cell, digits))
    }
}
