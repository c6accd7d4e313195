use std::fmt;
use std::str::FromStr;

macro_rules! variants {
    ($($(#[$doc:meta])* $name:ident = ($id:literal, $noun:literal),)*) => {
        /// The name of a kind of puzzle. One puzzle may be of several kinds.
        ///
        /// It displays as its [`id`](Self::id), and parses from it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Variant {
            $($(#[$doc])* $name,)*
        }

        impl Variant {
            /// Every variant, in order.
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            /// A name for programs, such as `anti-knight`. It never changes and is never translated.
            pub const fn id(self) -> &'static str {
                match self {
                    $(Self::$name => $id,)*
                }
            }

            /// What a message calls one rule of this kind.
            pub(crate) const fn noun(self) -> &'static str {
                match self {
                    $(Self::$name => $noun,)*
                }
            }
        }
    };
}

// A program can cast a variant to its number, so a new one goes last.
variants! {
    /// Regions of any form take the place of the boxes.
    Jigsaw = ("jigsaw", "region"),
    /// One long diagonal, or both, holds every digit.
    Diagonal = ("diagonal", "diagonal"),
    /// The windows between the boxes hold every digit.
    Windoku = ("windoku", "window"),
    /// Shaded regions other than windows hold every digit.
    ExtraRegion = ("extra-region", "extra region"),
    /// The same place in every box holds every digit.
    DisjointGroups = ("disjoint-groups", "rule of disjoint groups"),
    /// Cells a knight's move apart differ.
    AntiKnight = ("anti-knight", "anti-knight rule"),
    /// Cells a king's move apart differ.
    AntiKing = ("anti-king", "anti-king rule"),
    /// Some cells are marked even or odd.
    EvenOdd = ("even-odd", "even or odd mark"),
    /// Cages have no repeats, and add up to their sums.
    Killer = ("killer", "cage"),
    /// Digits rise along thermometers.
    Thermo = ("thermo", "thermometer"),
    /// White dots give a difference, and black dots a ratio.
    Kropki = ("kropki", "dot"),
    /// An X gives a sum of 10, and a V a sum of 5.
    Xv = ("xv", "X or V"),
    /// Neighbours without a dot never differ by 1.
    NonConsecutive = ("non-consecutive", "non-consecutive rule"),
    /// Of neighbours without a dot, neither is twice the other.
    NegativeRatio = ("negative-ratio", "negative rule for black dots"),
    /// Neighbours without an X or a V add up to neither 5 nor 10.
    NegativeXv = ("negative-xv", "negative rule for X and V"),
    /// Digits next to each other on a line are far apart.
    Whisper = ("whisper", "whisper line"),
    /// Lines read the same from both ends.
    Palindrome = ("palindrome", "palindrome"),
    /// Arrows add up to their circles.
    Arrow = ("arrow", "arrow"),
    /// Lines hold runs of consecutive digits.
    Renban = ("renban", "renban line"),
    /// Diagonals add up to numbers outside the grid.
    LittleKiller = ("little-killer", "little killer diagonal"),
    /// The boxes cut lines into parts of equal sum.
    RegionSum = ("region-sum", "region sum line"),
}

/// Text that names no [`Variant`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no variant is called {0:?}")]
pub struct UnknownVariant(String);

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Variant {
    type Err = UnknownVariant;

    fn from_str(text: &str) -> Result<Self, UnknownVariant> {
        let is_named = |variant: &&Self| variant.id().eq_ignore_ascii_case(text);
        let found = Self::ALL.iter().find(is_named).copied();
        found.ok_or_else(|| UnknownVariant(text.to_owned()))
    }
}
