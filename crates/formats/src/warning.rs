//! What the reader passed over, though the user may have meant it.

use std::fmt;

use ninefold_core::grid::Cell;

use crate::invisible::printable;
use crate::location::Location;

/// A doubt about input that was read all the same. It displays as `LINE:COLUMN: warning: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadWarning {
    pub(crate) location: Location,
    pub(crate) doubt: Doubt,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Doubt {
    #[error("this full grid solves the puzzle before it, and is read as another puzzle")]
    Solution,
    #[error("'{0}' is no puzzle, so this line is skipped and has no result")]
    SkippedLine(String),
    #[error("only one puzzle is read from a line, so this one is skipped")]
    SecondPuzzle,
    #[error("more lines between puzzles are skipped, from this one on")]
    MoreSkippedLines,
    #[error("\"{0:.40}\" is set but not understood; the puzzle is read without it")]
    UnknownKey(String),
    #[error("the cage at {0} has more cells than there are digits, so the puzzle has no solution")]
    LargeCage(Cell),
    #[error(
        "the cages add up to {total}, but a full grid adds up to {expected}, so a sum is wrong"
    )]
    CageTotal { total: usize, expected: usize },
    #[error("cells are coloured; a rule that the colours stand for is not read")]
    Colours,
    #[error("only the puzzles are checked, and not the column '{0}'")]
    Predictions(String),
}

impl Doubt {
    /// What a command's user can pass instead.
    fn flag_advice(&self) -> Option<String> {
        match self {
            Self::Solution => Some("--skip-solutions drops such grids".into()),
            Self::Predictions(column) => Some(format!(
                "`ninefold verify --answers-column '{column}'` scores that"
            )),
            _ => None,
        }
    }
}

impl ReadWarning {
    /// Where the doubt arose.
    pub fn location(&self) -> Location {
        self.location
    }

    /// The doubt, without its place.
    pub fn cause(&self) -> String {
        printable(&self.doubt.to_string())
    }

    /// The message as the commands print it: `FILE:LINE:COLUMN: warning: cause`, and any flag that
    /// would help.
    pub fn report(&self, file_name: &str) -> String {
        printable(&match self.doubt.flag_advice() {
            Some(advice) => format!("{file_name}:{self}; {advice}"),
            None => format!("{file_name}:{self}"),
        })
    }
}

impl fmt::Display for ReadWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: warning: {}", self.location, self.cause())
    }
}
