use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use super::needs::Needs;
use super::{Family, Level, TechniqueSet};
use crate::grid::Unit;
use crate::rules::Rules;

macro_rules! techniques {
    ($($level:ident {
        $($(#[$doc:meta])* $name:ident = ($number:literal, $id:literal, $family:ident, $needs:ident),)*
    })*) => {
        /// A way of reasoning that places a digit or removes candidates.
        ///
        /// Techniques sort easiest first. One displays as its [`id`](Self::id), and parses from it.
        ///
        /// ```
        /// use ninefold_core::logic::{Level, Technique};
        ///
        /// assert_eq!("x-wing".parse(), Ok(Technique::XWing));
        /// assert_eq!(Technique::XWing.level(), Level::Hard);
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($($(#[$doc])* $name = $number,)*)*
        }

        impl Technique {
            /// Every technique, easiest first.
            pub const ALL: &[Self] = &[$($(Self::$name,)*)*];

            /// A name for programs, such as `naked-pair`. It never changes and is never translated.
            pub const fn id(self) -> &'static str {
                match self {
                    $($(Self::$name => $id,)*)*
                }
            }

            /// The first level that uses this technique.
            pub const fn level(self) -> Level {
                match self {
                    $($(Self::$name)|* => Level::$level,)*
                }
            }

            /// The kind of argument that it makes.
            pub const fn family(self) -> Family {
                match self {
                    $($(Self::$name => Family::$family,)*)*
                }
            }

            pub(super) const fn needs(self) -> Needs {
                match self {
                    $($(Self::$name => Needs::$needs,)*)*
                }
            }
        }
    };
}

// Easiest first. Each row has a technique's number, its id, its `Family`, and what it `Needs` of the
// rules. A program can cast a technique to its number, so a new one takes the next that is free.
techniques! {
    Beginner {
        /// The last empty cell of a unit.
        FullHouse = (0, "full-house", HiddenSingle, Units),
        /// A digit with one place in a box.
        HiddenSingleBox = (1, "hidden-single-box", HiddenSingle, RectangularBoxes),
        /// A digit with one place in a jigsaw's region, an extra region or a disjoint group.
        HiddenSingleRegion = (50, "hidden-single-region", HiddenSingle, Regions),
        /// A digit with one place on a diagonal.
        HiddenSingleDiagonal = (51, "hidden-single-diagonal", HiddenSingle, Diagonals),
        /// The last empty cell of a cage, which takes what is left of its sum.
        CageLastCell = (52, "cage-last-cell", Cage, Cages),
        /// A cell that is marked even or odd.
        EvenOdd = (53, "even-odd", Clue, ParityMarks),
        /// The last empty cell of a line or a dot.
        ClueLastCell = (54, "clue-last-cell", Clue, Clues),
    }
    Easy {
        /// A digit with one place in a row or column.
        HiddenSingleLine = (2, "hidden-single-line", HiddenSingle, Units),
        /// A cell with one candidate.
        NakedSingle = (3, "naked-single", NakedSingle, Units),
        /// A cage whose sum only one set of digits can make.
        CageSingleCombination = (55, "cage-single-combination", Cage, Cages),
        /// A unit whose cages leave out one empty cell, or stick out by one.
        RuleOf45 = (56, "rule-of-45", RuleOf45, Cages),
        /// Digits that a line or a dot has no room for, whatever its other empty cells hold.
        ClueRange = (57, "clue-range", Clue, Clues),
        /// Pointing or claiming between two units, one of which is no row, column or box.
        Intersection = (58, "intersection", LockedCandidates, OtherUnits),
    }
    Medium {
        /// The last two cells of a cage, in which each candidate needs its partner in the other.
        CagePartners = (59, "cage-partners", Cage, Cages),
        /// Digits that are in none of the sets that a cage's candidates allow.
        CageCombinations = (60, "cage-combinations", Cage, Cages),
        /// Digits that are too large or too small for what the rest of a cage can add up to.
        CageBounds = (61, "cage-bounds", Cage, Cages),
        /// A digit that is in every set of a cage.
        CageLocked = (62, "cage-locked", Cage, Cages),
        /// The rule of 45 on several units together, leaving one empty cell.
        RuleOf45Units = (63, "rule-of-45-units", RuleOf45, Cages),
        /// Candidates on a line or a dot that those of its other cells do not support.
        ClueCandidates = (64, "clue-candidates", Clue, Clues),
        /// A digit whose places in a box lie on one line.
        Pointing = (4, "pointing", LockedCandidates, RectangularBoxes),
        /// A digit whose places on a line lie in one box.
        Claiming = (5, "claiming", LockedCandidates, RectangularBoxes),
        /// A cell that sees every place of a digit in a unit, each in its own way.
        CommonPeer = (65, "common-peer", CommonPeer, OtherPeers),
        /// Two cells of a unit with two candidates between them.
        NakedPair = (6, "naked-pair", NakedSubset, Units),
        /// Two digits with two places between them in a unit.
        HiddenPair = (7, "hidden-pair", HiddenSubset, Units),
        /// The law of leftovers, with one or two cells on each side.
        Leftovers = (66, "leftovers", Leftovers, Jigsaw),
    }
    Hard {
        /// Candidates that no way to lay a cage's sets on its cells uses.
        CageLayout = (67, "cage-layout", Cage, Cages),
        /// A digit whose places in a unit all lie in one cage, which must therefore hold it.
        CageConfined = (68, "cage-confined", Cage, Cages),
        /// A cage that the rule of 45 cuts into two parts with known sums.
        CageSplit = (69, "cage-split", RuleOf45, Cages),
        /// Two to four innies or outies, whose sum the rule of 45 gives.
        VirtualCage = (70, "virtual-cage", RuleOf45, Cages),
        /// Candidates that no way to fill a whole line or dot uses, or digits that every way does.
        ClueFillings = (71, "clue-fillings", Clue, Clues),
        /// The law of leftovers, with three to six cells on each side.
        LargeLeftovers = (72, "large-leftovers", Leftovers, Jigsaw),
        /// Cells that must hold every digit because of the windows beside them.
        ImpliedUnit = (73, "implied-unit", Leftovers, ExtraRegions),
        /// Three cells of a unit with three candidates between them.
        NakedTriple = (8, "naked-triple", NakedSubset, Units),
        /// Three digits with three places between them in a unit.
        HiddenTriple = (9, "hidden-triple", HiddenSubset, Units),
        /// A digit whose places on two lines lie on two crossing lines.
        XWing = (10, "x-wing", Fish, Units),
        /// A digit whose places in two regions lie on two parallel lines, or the reverse.
        RegionXWing = (74, "region-x-wing", Fish, Jigsaw),
        /// Two parallel lines with two places each for a digit, one pair of them aligned.
        Skyscraper = (11, "skyscraper", SingleDigitPattern, Units),
        /// A row and a column with two places each for a digit, joined in a box.
        TwoStringKite = (12, "two-string-kite", SingleDigitPattern, Units),
        /// Any other two units with two places each for a digit, joined in a third.
        TurbotFish = (13, "turbot-fish", SingleDigitPattern, Units),
        /// A box whose places for a digit form a cross, and a line with two places for it.
        EmptyRectangle = (14, "empty-rectangle", SingleDigitPattern, Units),
        /// A cell with two candidates, each of which forces the same digit into a cell it sees.
        XyWing = (15, "xy-wing", Wing, Units),
        /// An XY-Wing whose pivot may hold the forced digit itself.
        XyzWing = (16, "xyz-wing", Wing, Units),
        /// Two cells with the same two candidates, joined by the two places of one of them.
        WWing = (17, "w-wing", Chain, Units),
        /// The fish of three lines.
        Swordfish = (18, "swordfish", Fish, Units),
        /// An X-Wing with extra places in one box.
        FinnedXWing = (19, "finned-x-wing", FinnedFish, RectangularBoxes),
        /// A finned X-Wing that lacks a corner.
        SashimiXWing = (20, "sashimi-x-wing", FinnedFish, RectangularBoxes),
        /// A rectangle of two digits with other candidates in one corner.
        UniqueRectangle1 = (21, "unique-rectangle-1", Rectangle, FreeSwaps),
        /// A rectangle with the same one extra candidate in two neighbouring corners.
        UniqueRectangle2 = (22, "unique-rectangle-2", Rectangle, FreeSwaps),
        /// A rectangle whose extra candidates form a naked subset with other cells.
        UniqueRectangle3 = (23, "unique-rectangle-3", Rectangle, FreeSwaps),
        /// A rectangle one of whose digits must lie in the two corners with extra candidates.
        UniqueRectangle4 = (24, "unique-rectangle-4", Rectangle, FreeSwaps),
        /// A rectangle with the same one extra candidate in opposite corners, or in three.
        UniqueRectangle5 = (25, "unique-rectangle-5", Rectangle, FreeSwaps),
        /// A rectangle with extra candidates in opposite corners, and an X-Wing on one digit.
        UniqueRectangle6 = (26, "unique-rectangle-6", Rectangle, FreeSwaps),
        /// A rectangle one of whose digits has no other place on the two lines of a corner.
        HiddenRectangle = (27, "hidden-rectangle", Rectangle, FreeSwaps),
        /// A unique rectangle with some corners already filled, though not given.
        AvoidableRectangle = (28, "avoidable-rectangle", Rectangle, FreeSwaps),
        /// Every empty cell has two candidates, except one.
        BugPlusOne = (29, "bug-plus-one", Bug, FreeSwaps),
        /// Four cells of a unit with four candidates between them.
        NakedQuad = (30, "naked-quad", NakedSubset, Units),
        /// Four digits with four places between them in a unit.
        HiddenQuad = (31, "hidden-quad", HiddenSubset, Units),
        /// The fish of four lines.
        Jellyfish = (32, "jellyfish", Fish, Units),
    }
    Expert {
        /// Innies and outies whose difference the rule of 45 gives.
        InniesMinusOuties = (75, "innies-minus-outies", RuleOf45, Cages),
        /// A set of a cage that would leave nothing for another cell or cage.
        CageConflict = (76, "cage-conflict", Cage, Cages),
        /// Two cages, or a cage and a cell, that share out two digits.
        KillerPair = (77, "killer-pair", CagePair, Cages),
        /// Two cages that see each other, and between them always hold some digits.
        MergedCages = (78, "merged-cages", CagePair, Cages),
        /// A fish of two or three units of any kinds, with a region or a diagonal among them.
        MixedFish = (79, "mixed-fish", Fish, OtherUnits),
        /// A chain of cells that all have the same two candidates.
        RemotePairs = (33, "remote-pairs", RemotePairs, Units),
        /// Two colours for the places of a digit, one of which is true.
        SimpleColouring = (34, "simple-colouring", Colouring, Units),
        /// A Swordfish with extra places in one box.
        FinnedSwordfish = (35, "finned-swordfish", FinnedFish, RectangularBoxes),
        /// A finned Swordfish with a line that has only one place besides its fins.
        SashimiSwordfish = (36, "sashimi-swordfish", FinnedFish, RectangularBoxes),
        /// A Jellyfish with extra places in one box.
        FinnedJellyfish = (37, "finned-jellyfish", FinnedFish, RectangularBoxes),
        /// A finned Jellyfish with a line that has only one place besides its fins.
        SashimiJellyfish = (38, "sashimi-jellyfish", FinnedFish, RectangularBoxes),
        /// Two pairs of colours for one digit that see each other.
        MultiColouring = (39, "multi-colouring", Colouring, Units),
        /// An alternating chain on one digit.
        XChain = (40, "x-chain", Chain, Units),
        /// An alternating chain through cells with two candidates.
        XyChain = (41, "xy-chain", Chain, Units),
        /// An alternating chain whose ends meet: a continuous nice loop.
        AlternatingLoop = (42, "alternating-loop", Loop, Units),
        /// Strong and weak links in turn, so that one end is true: an AIC.
        AlternatingChain = (43, "alternating-chain", Chain, Units),
        /// An alternating loop through groups of places where a line crosses a box.
        GroupedLoop = (44, "grouped-loop", Loop, Units),
        /// An alternating chain through groups of places where a line crosses a box.
        GroupedChain = (45, "grouped-chain", Chain, Units),
        /// Cells of a line and a box that hold as many digits as there are cells.
        SueDeCoq = (46, "sue-de-coq", SueDeCoq, Units),
        /// Two almost locked sets that cannot both hold some digit.
        AlsXz = (47, "als-xz", AlmostLockedSets, Units),
        /// Two almost locked sets joined through a third.
        AlsXyWing = (48, "als-xy-wing", AlmostLockedSets, Units),
    }
    Master {
        /// Suppose a digit and follow it to a contradiction, with more trials inside if need be.
        Trial = (49, "trial", Trial, Units),
    }
}

/// Text that names no [`Technique`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no technique is called {0:?}")]
pub struct UnknownTechnique(String);

impl Technique {
    /// Its index in [`ALL`](Self::ALL).
    #[inline]
    pub(super) const fn rank(self) -> u8 {
        const RANKS: [u8; Technique::ALL.len()] = {
            let (mut ranks, mut rank) = ([0; Technique::ALL.len()], 0);
            while rank < ranks.len() {
                ranks[Technique::ALL[rank] as usize] = rank as u8;
                rank += 1;
            }
            ranks
        };
        RANKS[self as usize]
    }

    /// Whether the reasoning holds only in a puzzle that has one solution.
    pub const fn assumes_uniqueness(self) -> bool {
        matches!(self.needs(), Needs::FreeSwaps)
    }

    /// The technique that finds a digit with one place in a unit.
    pub(crate) const fn hidden_single_in(unit: Unit) -> Self {
        match unit {
            Unit::Row(_) | Unit::Column(_) => Self::HiddenSingleLine,
            Unit::Box(_) => Self::HiddenSingleBox,
            Unit::Diagonal(_) => Self::HiddenSingleDiagonal,
            Unit::Region(_) | Unit::ExtraRegion(_) | Unit::DisjointGroup(_) => {
                Self::HiddenSingleRegion
            }
        }
    }

    /// Whether it is for classic puzzles. The others need a rule of a variant.
    pub const fn is_classic(self) -> bool {
        self.needs().is_classic()
    }

    /// Whether it is sound under some rules, and they have the units or clues that it is about.
    pub fn applies_to(self, rules: &Rules) -> bool {
        TechniqueSet::ALL.valid_for(rules).contains(self)
    }
}

impl Ord for Technique {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Technique {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Technique {
    type Err = UnknownTechnique;

    fn from_str(text: &str) -> Result<Self, UnknownTechnique> {
        let found = Self::ALL
            .iter()
            .find(|technique| technique.id().eq_ignore_ascii_case(text));
        found
            .copied()
            .ok_or_else(|| UnknownTechnique(text.to_owned()))
    }
}
