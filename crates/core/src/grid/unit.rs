use std::fmt;

/// A group of cells that holds each digit once. Units count from 0; boxes go in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Unit {
    /// A row, from the top.
    Row(usize),
    /// A column, from the left.
    Column(usize),
    /// A box.
    Box(usize),
}

impl Unit {
    /// A name for programs: `row`, `column` or `box`. It never changes and is never translated.
    pub const fn kind(self) -> &'static str {
        match self {
            Self::Row(_) => "row",
            Self::Column(_) => "column",
            Self::Box(_) => "box",
        }
    }

    /// Its place among the units of its [`kind`](Self::kind), from 0.
    pub const fn index(self) -> usize {
        let (Self::Row(index) | Self::Column(index) | Self::Box(index)) = self;
        index
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind(), self.index() + 1)
    }
}
