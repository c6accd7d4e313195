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
    /// A region of a jigsaw, which has no boxes. Regions go in the order of their first cells.
    Region(usize),
    /// A long diagonal: 0 from the top left corner, and 1 from the bottom left.
    Diagonal(usize),
    /// An extra region, such as a window of windoku. They go in the order of their first cells.
    ExtraRegion(usize),
    /// The cells at one place of every box.
    DisjointGroup(usize),
}

impl Unit {
    /// A name for programs, such as `row` or `box`. It never changes and is never translated.
    pub const fn kind(self) -> &'static str {
        match self {
            Self::Row(_) => "row",
            Self::Column(_) => "column",
            Self::Box(_) => "box",
            Self::Region(_) => "region",
            Self::Diagonal(_) => "diagonal",
            Self::ExtraRegion(_) => "extra-region",
            Self::DisjointGroup(_) => "disjoint-group",
        }
    }

    /// Its place among the units of its [`kind`](Self::kind), from 0.
    pub const fn index(self) -> usize {
        let (Self::Row(index)
        | Self::Column(index)
        | Self::Box(index)
        | Self::Region(index)
        | Self::Diagonal(index)
        | Self::ExtraRegion(index)
        | Self::DisjointGroup(index)) = self;
        index
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind().replace('-', " "), self.index() + 1)
    }
}
