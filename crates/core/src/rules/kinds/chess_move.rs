use crate::rules::constraint::{Constraint, Relation, each_pair_apart};
use crate::rules::rule::Kind;
use crate::rules::{Rules, Variant};

/// A move between two cells that must differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum ChessMove {
    /// Two cells one way, and one cell across.
    Knight,
    /// To a cell that touches, if only at a corner.
    King,
}

impl ChessMove {
    /// The rows down and the columns to the right of each move that leaves its row and its column.
    pub(crate) fn steps_down(self) -> &'static [(isize, isize)] {
        match self {
            Self::Knight => &[(1, -2), (1, 2), (2, -1), (2, 1)],
            Self::King => &[(1, -1), (1, 1)],
        }
    }
}

impl Kind for ChessMove {
    fn variant(&self) -> Variant {
        match self {
            Self::Knight => Variant::AntiKnight,
            Self::King => Variant::AntiKing,
        }
    }

    fn constrain(&self, rules: &Rules, add: &mut dyn FnMut(Constraint)) {
        each_pair_apart(rules.shape(), self.steps_down(), |cells| {
            add(Constraint::pair(rules.shape(), cells, Relation::Different));
        });
    }
}
