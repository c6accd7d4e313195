use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};
use std::str::FromStr;

use super::needs::Needs;
use super::{Family, Level, Technique, UnknownTechnique};
use crate::bits::set_bits;
use crate::rules::Rules;

/// A set of techniques. `&`, `|` and `-` combine sets.
///
/// It parses from a list separated by commas. An item is a technique's id; a level, for everything up
/// to it; or a group: `singles`, `hidden-single`, `locked-candidates`, `pairs`, `triples`, `quads`,
/// `fish`, `wings`, `unique-rectangle`, `uniqueness`, `colouring`, `chains`, `als`, `cages`,
/// `innies-outies`, `clues` or `all`.
///
/// ```
/// use ninefold_core::logic::{Technique, TechniqueSet};
///
/// let lesson: TechniqueSet = "singles,pairs,triples,trial".parse()?;
/// assert!(lesson.contains(Technique::HiddenPair));
/// assert!(!lesson.contains(Technique::Pointing));
/// # Ok::<(), ninefold_core::logic::UnknownTechnique>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TechniqueSet(u128);

const _: () = assert!(
    Technique::ALL.len() < u128::BITS as usize,
    "a TechniqueSet needs a wider integer"
);

/// The set of the techniques that pass a test. A `const fn` cannot take a closure.
macro_rules! techniques_where {
    (|$technique:ident| $test:expr) => {{
        let (mut set, mut index) = (TechniqueSet::EMPTY, 0);
        while index < Technique::ALL.len() {
            let $technique = Technique::ALL[index];
            if $test {
                set.0 |= 1 << index;
            }
            index += 1;
        }
        set
    }};
}

impl TechniqueSet {
    /// The set with no technique.
    pub const EMPTY: Self = Self(0);

    /// Every technique.
    pub const ALL: Self = Self((1 << Technique::ALL.len()) - 1);

    pub(super) const SINGLES: Self =
        Self::of_families(&[Family::HiddenSingle, Family::NakedSingle]);

    const UNIQUENESS: Self = techniques_where!(|technique| technique.assumes_uniqueness());

    /// The techniques for classic rules.
    pub(super) const CLASSIC: Self = techniques_where!(|technique| technique.is_classic());

    /// The techniques of this level and of the easier ones.
    pub fn up_to(level: Level) -> Self {
        const UP_TO: [TechniqueSet; Level::ALL.len()] = {
            let (mut sets, mut level) = ([TechniqueSet::EMPTY; Level::ALL.len()], 0);
            while level < sets.len() {
                sets[level] =
                    techniques_where!(|technique| technique.level() as usize <= level + 1);
                level += 1;
            }
            sets
        };
        UP_TO[level as usize - 1]
    }

    /// Whether the technique is in the set.
    pub const fn contains(self, technique: Technique) -> bool {
        self.0 >> technique.rank() & 1 != 0
    }

    /// The techniques, easiest first.
    pub fn iter(self) -> impl Iterator<Item = Technique> + Clone {
        set_bits(self.0).map(|index| Technique::ALL[index])
    }

    /// A technique and all the easier ones.
    pub(crate) const fn through(hardest: Technique) -> Self {
        Self((2 << hardest.rank()) - 1)
    }

    pub(super) const fn without(self, technique: Technique) -> Self {
        Self(self.0 & !(1 << technique.rank()))
    }

    pub(super) const fn of_family(family: Family) -> Self {
        techniques_where!(|technique| technique.family() as u8 == family as u8)
    }

    pub(super) const fn of_families(families: &[Family]) -> Self {
        match families {
            [] => Self::EMPTY,
            [first, rest @ ..] => Self(Self::of_family(*first).0 | Self::of_families(rest).0),
        }
    }

    pub(super) fn needing(needs: Needs) -> Self {
        static NEEDING: [TechniqueSet; Needs::COUNT] = {
            let (mut sets, mut needs) = ([TechniqueSet::EMPTY; Needs::COUNT], 0);
            while needs < sets.len() {
                sets[needs] = techniques_where!(|technique| technique.needs() as usize == needs);
                needs += 1;
            }
            sets
        };
        NEEDING[needs as usize]
    }

    /// The techniques of this set that [apply](Technique::applies_to) to some rules.
    pub(crate) fn valid_for(self, rules: &Rules) -> Self {
        if rules.is_classic() {
            return self & Self::CLASSIC;
        }
        let met = Needs::met_by_variant(rules).map(Self::needing);
        self & met.fold(Self::EMPTY, BitOr::bitor)
    }

    /// This set less the techniques that assume one solution.
    pub(crate) fn without_uniqueness(self) -> Self {
        self - Self::UNIQUENESS
    }

    /// The groups that a list may name.
    fn group(name: &str) -> Option<Self> {
        use Technique::*;
        Some(match name.to_ascii_lowercase().as_str() {
            "all" => Self::ALL,
            "singles" => Self::SINGLES,
            "hidden-single" => Self::of_family(Family::HiddenSingle) - FullHouse.into(),
            "locked-candidates" => Self::of_family(Family::LockedCandidates),
            "pairs" => Self::from_iter([NakedPair, HiddenPair]),
            "triples" => Self::from_iter([NakedTriple, HiddenTriple]),
            "quads" => Self::from_iter([NakedQuad, HiddenQuad]),
            "fish" => Self::of_families(&[Family::Fish, Family::FinnedFish]),
            "wings" => Self::of_family(Family::Wing) | WWing.into(),
            "unique-rectangle" => {
                Self::of_family(Family::Rectangle)
                    - Self::from_iter([HiddenRectangle, AvoidableRectangle])
            }
            "uniqueness" => Self::UNIQUENESS,
            "colouring" => Self::of_family(Family::Colouring),
            "chains" => {
                Self::of_families(&[Family::Chain, Family::Loop, Family::RemotePairs])
                    - WWing.into()
            }
            "als" => Self::of_families(&[Family::SueDeCoq, Family::AlmostLockedSets]),
            "cages" => Self::of_families(&[Family::Cage, Family::CagePair]),
            "innies-outies" => Self::of_family(Family::RuleOf45),
            "clues" => Self::of_family(Family::Clue),
            _ => return None,
        })
    }

    /// One item of a list.
    fn item(name: &str) -> Result<Self, UnknownTechnique> {
        match (Self::group(name), name.parse::<Level>()) {
            (Some(group), _) => Ok(group),
            (None, Ok(level)) => Ok(Self::up_to(level)),
            (None, Err(_)) => name.parse::<Technique>().map(Self::from),
        }
    }
}

impl From<Technique> for TechniqueSet {
    fn from(technique: Technique) -> Self {
        Self(1 << technique.rank())
    }
}

impl FromIterator<Technique> for TechniqueSet {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        techniques
            .into_iter()
            .fold(Self::EMPTY, |set, technique| set | technique.into())
    }
}

impl FromStr for TechniqueSet {
    type Err = UnknownTechnique;

    fn from_str(list: &str) -> Result<Self, UnknownTechnique> {
        list.split(',')
            .try_fold(Self::EMPTY, |set, name| Ok(set | Self::item(name.trim())?))
    }
}

impl BitAnd for TechniqueSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for TechniqueSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for TechniqueSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Debug for TechniqueSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
