use crate::grid::Cell;
use crate::rules::constraint::{Constraint, Relation, each_pair_apart};
use crate::rules::rule::Kind;
use crate::rules::{Rule, Rules, Variant};

/// What is never true of two neighbours that have no mark between them.
///
/// A dot of either colour spares its pair from the first two, so both together are negative kropki.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Negative {
    /// They differ by 1. With no dots at all, this is the non-consecutive rule.
    Consecutive,
    /// One is twice the other.
    Ratio,
    /// They add up to 5 or to 10.
    Xv,
}

impl Kind for Negative {
    fn variant(&self) -> Variant {
        match self {
            Self::Consecutive => Variant::NonConsecutive,
            Self::Ratio => Variant::NegativeRatio,
            Self::Xv => Variant::NegativeXv,
        }
    }

    fn constrain(&self, rules: &Rules, add: &mut dyn FnMut(Constraint)) {
        let (relation, marks) = match self {
            Self::Consecutive => (Relation::NotConsecutive, Variant::Kropki),
            Self::Ratio => (Relation::NotDouble, Variant::Kropki),
            Self::Xv => (Relation::NotXv, Variant::Xv),
        };
        let pair_of = |rule: &Rule| match rule {
            Rule::Dot(dot) if dot.variant() == marks => Some(dot.cells),
            _ => None,
        };
        // The rules are sorted, and so these are.
        let marked: Vec<[Cell; 2]> = rules.added().iter().filter_map(pair_of).collect();
        each_pair_apart(rules.shape(), &[(0, 1), (1, 0)], |cells| {
            if marked.binary_search(&cells).is_err() {
                add(Constraint::pair(rules.shape(), cells, relation));
            }
        });
    }
}
