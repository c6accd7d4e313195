use ninefold_core::grid::Puzzle;
use ninefold_core::logic::Technique;
use ninefold_core::rules::{Rules, Variant};

use super::bank::bank_positions;
use super::lesson::Lesson;

/// A variant that has a page of rules, and a lesson for each technique that it adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Course {
    /// Cages with sums.
    Killer,
    /// Regions in place of boxes.
    Jigsaw,
    /// The two long diagonals.
    Diagonal,
}

impl Course {
    /// Every course, in the order in which they are offered.
    pub const ALL: [Self; 3] = [Self::Killer, Self::Jigsaw, Self::Diagonal];

    /// The course whose variant has this id.
    pub fn named(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|course| course.id() == id)
    }

    /// The id of its variant.
    pub fn id(self) -> &'static str {
        self.variant().id()
    }

    /// The variant that it teaches.
    pub fn variant(self) -> Variant {
        match self {
            Self::Killer => Variant::Killer,
            Self::Jigsaw => Variant::Jigsaw,
            Self::Diagonal => Variant::Diagonal,
        }
    }

    /// Its lessons, easiest first.
    pub fn lessons(self) -> impl Iterator<Item = Lesson> {
        let techniques = Technique::ALL.iter().copied();
        techniques
            .filter(move |&technique| self.teaches(technique))
            .map(move |technique| Lesson::Variant(self, technique))
    }

    /// A puzzle to picture its rules with, or `None` if the bank lacks one.
    pub fn sample(self) -> Option<Puzzle> {
        let sample = bank_positions(self.id()).pop()?;
        Some(sample.position().puzzle().clone())
    }

    /// A course that teaches a technique, and if there is a choice, one for these rules.
    pub(super) fn teaching(technique: Technique, rules: &Rules) -> Option<Self> {
        let courses = Self::ALL.into_iter();
        courses
            .filter(|course| course.teaches(technique))
            .max_by_key(|course| rules.variants().contains(&course.variant()))
    }

    fn teaches(self, technique: Technique) -> bool {
        use Technique::*;
        use ninefold_core::logic::Family::{Cage, CagePair, RuleOf45};
        match (self, technique) {
            (_, CommonPeer) => true,
            (Self::Killer, _) => matches!(technique.family(), Cage | CagePair | RuleOf45),
            (_, Intersection | MixedFish) => true,
            (Self::Jigsaw, HiddenSingleRegion | Leftovers | LargeLeftovers | RegionXWing) => true,
            (Self::Diagonal, HiddenSingleDiagonal) => true,
            _ => false,
        }
    }

    /// A technique that several courses teach has a lesson in each, with that variant's boards.
    pub(super) fn lesson_id(self, technique: Technique) -> &'static str {
        match (self, technique) {
            (Self::Killer, Technique::CommonPeer) => "killer-common-peer",
            (Self::Jigsaw, Technique::CommonPeer) => "jigsaw-common-peer",
            (Self::Jigsaw, Technique::Intersection) => "jigsaw-intersection",
            (Self::Jigsaw, Technique::MixedFish) => "jigsaw-mixed-fish",
            (Self::Diagonal, Technique::CommonPeer) => "diagonal-common-peer",
            (Self::Diagonal, Technique::Intersection) => "diagonal-intersection",
            (Self::Diagonal, Technique::MixedFish) => "diagonal-mixed-fish",
            _ => technique.id(),
        }
    }
}
