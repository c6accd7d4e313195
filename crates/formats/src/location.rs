use std::fmt;

/// A place in a text. Lines and columns count from 1. It displays as `3:14`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    /// The line.
    pub line: u64,
    /// The character within the line.
    pub column: usize,
}

impl Location {
    pub(crate) const fn start_of(line: u64) -> Self {
        Self { line, column: 1 }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}
