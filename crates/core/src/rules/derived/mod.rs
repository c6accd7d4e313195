//! What a person works out from a variant's rules before looking at any digit.
//!
//! Each table is built on first use and kept with the rules. The classic rules have none. Cells and
//! units are numbered as in a [`Topology`](super::Topology).

mod areas;
mod clues;
mod leftovers;

use std::sync::OnceLock;

pub(crate) use self::areas::{Area, AreaSize, Areas, Cut};
pub(crate) use self::clues::{OtherClue, SummedCage};
pub(crate) use self::leftovers::Leftover;
use super::Rules;

#[derive(Default)]
pub(super) struct Derived {
    cages: OnceLock<Vec<SummedCage>>,
    other_clues: OnceLock<Vec<OtherClue>>,
    /// By [`AreaSize`].
    areas: [OnceLock<Areas>; 2],
    leftovers: OnceLock<Vec<Leftover>>,
}

impl Rules {
    /// The cages that have a sum.
    #[inline]
    pub(crate) fn summed_cages(&self) -> &[SummedCage] {
        let cages = self.derived().map(|derived| &derived.cages);
        cages.map_or(&[], |cages| cages.get_or_init(|| clues::cages(self)))
    }

    /// Every other clue, but for chess moves, which say no more than that two cells are peers.
    #[inline]
    pub(crate) fn other_clues(&self) -> &[OtherClue] {
        let clues = self.derived().map(|derived| &derived.other_clues);
        clues.map_or(&[], |clues| clues.get_or_init(|| clues::others(self)))
    }

    /// The areas in which to apply the rule of 45.
    pub(crate) fn areas(&self, size: AreaSize) -> Option<&Areas> {
        Some(self.derived()?.areas[size as usize].get_or_init(|| Areas::new(self, size)))
    }

    /// The leftovers of a jigsaw, and the units that extra regions imply.
    pub(crate) fn leftovers(&self) -> &[Leftover] {
        let leftovers = self.derived().map(|derived| &derived.leftovers);
        leftovers.map_or(&[], |all| all.get_or_init(|| leftovers::all(self)))
    }
}
