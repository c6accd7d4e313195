use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};
use std::str::FromStr;

use super::{Level, Technique, UnknownTechnique};

/// A set of techniques. `&`, `|` and `-` combine sets.
///
/// It parses from a list parted by commas. An item is a technique's id; a level, for everything up
/// to it; or a family: `singles`, `hidden-single`, `locked-candidates`, `pairs`, `triples`, `quads`,
/// `fish`, `wings`, `unique-rectangle`, `uniqueness`, `colouring`, `chains`, `als` or `all`.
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
pub struct TechniqueSet(u64);

impl TechniqueSet {
    /// The set with no technique.
    pub const EMPTY: Self = Self(0);

    /// Every technique.
    pub const ALL: Self = Self((1 << Technique::ALL.len()) - 1);

    /// The techniques of this level and of the easier ones.
    pub fn up_to(level: Level) -> Self {
        Self((1 << Technique::ALL.partition_point(|technique| technique.level() <= level)) - 1)
    }

    /// Whether the technique is in the set.
    pub const fn contains(self, technique: Technique) -> bool {
        self.0 >> technique as u8 & 1 != 0
    }

    /// The techniques, easiest first.
    pub fn iter(self) -> impl Iterator<Item = Technique> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let easiest = *Technique::ALL.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(easiest)
        })
    }

    /// This set less the techniques that assume one solution.
    pub(crate) fn without_uniqueness(self) -> Self {
        self - Self::span(Technique::UniqueRectangle1, Technique::BugPlusOne)
    }

    pub(crate) const fn span(first: Technique, last: Technique) -> Self {
        Self((2 << last as u8) - (1 << first as u8))
    }

    fn family(name: &str) -> Option<Self> {
        use Technique::*;
        Some(match name.to_ascii_lowercase().as_str() {
            "all" => Self::ALL,
            "singles" => Self::up_to(Level::Easy),
            "hidden-single" => Self::span(HiddenSingleBox, HiddenSingleLine),
            "locked-candidates" => Self::span(Pointing, Claiming),
            "pairs" => Self::span(NakedPair, HiddenPair),
            "triples" => Self::span(NakedTriple, HiddenTriple),
            "quads" => Self::span(NakedQuad, HiddenQuad),
            "fish" => {
                Self::from_iter([XWing, Swordfish, Jellyfish, FinnedXWing, SashimiXWing])
                    | Self::span(FinnedSwordfish, SashimiJellyfish)
            }
            "wings" => Self::span(XyWing, WWing),
            "unique-rectangle" => Self::span(UniqueRectangle1, UniqueRectangle6),
            "uniqueness" => Self::ALL - Self::ALL.without_uniqueness(),
            "colouring" => Self::from_iter([SimpleColouring, MultiColouring]),
            "chains" => Self::span(XChain, GroupedChain) | RemotePairs.into(),
            "als" => Self::span(SueDeCoq, AlsXyWing),
            _ => return None,
        })
    }
}

impl From<Technique> for TechniqueSet {
    fn from(technique: Technique) -> Self {
        Self(1 << technique as u8)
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
            .map(str::trim)
            .try_fold(Self::EMPTY, |set, item| {
                let group = Self::family(item).or_else(|| item.parse().ok().map(Self::up_to));
                Ok(set | group.map_or_else(|| item.parse::<Technique>().map(Self::from), Ok)?)
            })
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
