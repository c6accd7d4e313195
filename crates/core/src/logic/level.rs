use std::fmt;
use std::str::FromStr;

/// How hard a puzzle is: the first of six growing sets of techniques that solves it.
///
/// It displays as its English name, and parses from that or from its number.
///
/// ```
/// use ninefold_core::logic::Level;
///
/// assert_eq!("4".parse(), Ok(Level::Hard));
/// assert_eq!("expert".parse::<Level>().map(Level::number), Ok(5));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// The last empty cell of a unit, and hidden singles in boxes.
    Beginner = 1,
    /// Every kind of single.
    Easy,
    /// Pointing, claiming and pairs.
    Medium,
    /// Larger subsets, fish, wings, short single-digit patterns and uniqueness.
    Hard,
    /// Chains, colouring and almost locked sets.
    Expert,
    /// Trial: suppose a digit and follow it to a contradiction.
    Master,
}

/// Text that names no [`Level`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a level: 1 to 6, or beginner, easy, medium, hard, expert or master")]
#[non_exhaustive]
pub struct UnknownLevel;

impl Level {
    /// The six levels, easiest first.
    pub const ALL: [Self; 6] = [
        Self::Beginner,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
        Self::Master,
    ];

    /// The level with this number, or `None` outside 1 to 6.
    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.number() == number)
    }

    /// The number, from 1 to 6.
    pub const fn number(self) -> u8 {
        self as u8
    }

    /// The English name, in lower case. It never changes, so programs can rely on it.
    pub const fn id(self) -> &'static str {
        ["beginner", "easy", "medium", "hard", "expert", "master"][self as usize - 1]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        let named = Self::ALL
            .into_iter()
            .find(|level| level.id().eq_ignore_ascii_case(text));
        named
            .or_else(|| Self::new(text.parse().ok()?))
            .ok_or(UnknownLevel)
    }
}
