//! Which techniques suit which rules.

use crate::rules::{Rule, Rules};

/// What must be true of the rules for a technique's finder to be sound, and to have anything to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Needs {
    /// Only that each unit holds each digit once.
    Units,
    /// That there are rectangular boxes, which form straight bands and stacks.
    RectangularBoxes,
    /// Those units and no other rule, so that swapping digits within them gives a second solution.
    FreeSwaps,
    Jigsaw,
    Diagonals,
    ExtraRegions,
    /// A jigsaw's regions, extra regions or disjoint groups.
    Regions,
    /// Any unit that is not a row, a column or a box.
    OtherUnits,
    /// Such units, or any other rule that makes two cells peers.
    OtherPeers,
    /// Cages with sums.
    Cages,
    ParityMarks,
    /// Lines, dots, negative rules or cages without sums.
    Clues,
}

impl Needs {
    pub(super) const COUNT: usize = Self::Clues as usize + 1;

    /// Whether the classic rules meet it.
    pub(super) const fn is_classic(self) -> bool {
        matches!(self, Self::Units | Self::RectangularBoxes | Self::FreeSwaps)
    }

    /// The needs that the rules of a variant meet. Some may come more than once.
    pub(super) fn met_by_variant(rules: &Rules) -> impl Iterator<Item = Self> {
        use Needs::*;
        let of_layout: &[Self] = match rules.regions() {
            Some(_) => &[Units, Jigsaw, Regions, OtherUnits, OtherPeers],
            None => &[Units, RectangularBoxes],
        };
        let of_rule = |rule: &Rule| -> &[Self] {
            match rule {
                Rule::Diagonal(_) => &[Diagonals, OtherUnits, OtherPeers],
                Rule::ExtraRegion(_) => &[ExtraRegions, Regions, OtherUnits, OtherPeers],
                Rule::DisjointGroups => &[Regions, OtherUnits, OtherPeers],
                Rule::Anti(_) => &[OtherPeers],
                Rule::Parity(_) => &[ParityMarks],
                Rule::Cage(cage) if cage.sum.is_some() => &[Cages, OtherPeers],
                Rule::Cage(_) | Rule::Renban(_) => &[Clues, OtherPeers],
                _ => &[Clues],
            }
        };
        of_layout
            .iter()
            .chain(rules.added().iter().flat_map(of_rule))
            .copied()
    }
}
