use std::ops::Range;

use super::topology::Topology;
use crate::grid::Cell;

/// Something drawn on a grid to show its [`Rules`](super::Rules). Rows and columns count from 0.
///
/// Other rules may bring other kinds. A picture that leaves one out shows a different puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Decoration {
    /// A thick line between boxes, along the top of some cells of a row.
    HorizontalBorder {
        /// The row below the line.
        row: usize,
        /// The columns that the line spans.
        columns: Range<usize>,
    },
    /// A thick line between boxes, along the left of some cells of a column.
    VerticalBorder {
        /// The column to the right of the line.
        column: usize,
        /// The rows that the line spans.
        rows: Range<usize>,
    },
    /// A light tint on an extra region.
    Shading {
        /// The cells, in reading order.
        cells: Vec<Cell>,
        /// Closed paths around them, to fill. Those of holes run the other way round.
        outline: Vec<Vec<Point>>,
    },
    /// A dashed outline, with any sum in the top left corner of the first cell.
    Cage {
        /// The cells, in reading order.
        cells: Vec<Cell>,
        /// The sum.
        sum: Option<u16>,
        /// Closed paths around them. The first starts in the corner that has the sum.
        outline: Vec<Vec<Point>>,
    },
    /// A line with round ends and joins, behind the digits.
    Line {
        /// Its ends, and its corners between them.
        points: Vec<Point>,
        /// What it stands for.
        style: LineStyle,
    },
    /// The circle of an arrow: a thin line at [`RING_RADIUS`](Self::RING_RADIUS) from a segment.
    Ring {
        /// The centre of its first cell.
        from: Point,
        /// The centre of its last cell, which is usually the same.
        to: Point,
    },
    /// A small figure in a cell or on an edge.
    Symbol {
        /// Its centre.
        at: Point,
        /// What it stands for.
        symbol: Symbol,
    },
    /// A letter or a number in front of the lines. It may lie up to one cell outside the grid.
    Label {
        /// Its centre.
        at: Point,
        /// The letter or number.
        text: String,
    },
}

/// A place in a picture, in hundredths of a cell from the top left corner of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    /// To the right.
    pub x: i32,
    /// Down.
    pub y: i32,
}

/// What a [line](Decoration::Line) stands for. Each must look different, with colour or without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LineStyle {
    /// A long diagonal, which is thin.
    Diagonal,
    /// A thermometer, which is thick and grey.
    Thermometer,
    /// The shaft or the head of an arrow, which is thin.
    Arrow,
    /// A whisper line, which is green where there is colour.
    Whisper,
    /// A palindrome, which is grey.
    Palindrome,
    /// A renban line, which is purple where there is colour.
    Renban,
    /// A region sum line, which is blue where there is colour.
    RegionSum,
}

/// What a [symbol](Decoration::Symbol) stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symbol {
    /// The bulb of a thermometer: a disc of the line's grey, behind the digit.
    Bulb,
    /// An even cell: a grey square, behind the digit.
    Even,
    /// An odd cell: a grey disc, behind the digit.
    Odd,
    /// A white dot in front of an edge, with its number if that is not the usual one.
    WhiteDot(Option<u8>),
    /// A black dot in front of an edge, with its number if that is not the usual one.
    BlackDot(Option<u8>),
}

impl Decoration {
    /// The radius of a [ring](Self::Ring), in the units of a [`Point`].
    pub const RING_RADIUS: i32 = 38;

    pub(super) fn line(cells: &[Cell], style: LineStyle) -> Self {
        let points = cells.iter().copied().map(Point::centre).collect();
        Self::Line { points, style }
    }

    pub(super) fn label(at: Point, text: impl ToString) -> Self {
        let text = text.to_string();
        Self::Label { at, text }
    }

    /// The shaft and the head of an arrow that ends at the last of these points.
    pub(super) fn arrow(points: Vec<Point>) -> [Self; 2] {
        const HEAD_LENGTH: i32 = 13;
        let tip = points[points.len() - 1];
        let base = tip.towards(points[points.len() - 2], HEAD_LENGTH);
        let barb = |turn: i32| Point {
            x: base.x + turn * (tip.y - base.y),
            y: base.y - turn * (tip.x - base.x),
        };
        [points, vec![barb(1), tip, barb(-1)]].map(|points| Self::Line {
            points,
            style: LineStyle::Arrow,
        })
    }
}

impl Point {
    /// The side of a cell.
    pub const CELL: i32 = 100;

    pub(super) fn corner(row: usize, column: usize) -> Self {
        Self {
            x: column as i32 * Self::CELL,
            y: row as i32 * Self::CELL,
        }
    }

    pub(super) fn centre(cell: Cell) -> Self {
        Self::between(cell, cell)
    }

    pub(super) fn between(cell: Cell, other: Cell) -> Self {
        let twice = Self::corner(
            cell.row() + other.row() + 1,
            cell.column() + other.column() + 1,
        );
        Self {
            x: twice.x / 2,
            y: twice.y / 2,
        }
    }

    /// The point at this distance on the way to another.
    pub(super) fn towards(self, other: Self, distance: i32) -> Self {
        let (across, down) = (other.x - self.x, other.y - self.y);
        let length = (across * across + down * down).isqrt().max(1);
        Self {
            x: self.x + across * distance / length,
            y: self.y + down * distance / length,
        }
    }
}

/// The longest straight lines between cells of different boxes, from the top left corner on.
pub(super) fn borders(topology: &Topology) -> Vec<Decoration> {
    let side = topology.side();
    let box_at = |row: usize, column: usize| topology.box_of(row * side + column);
    let mut borders = Vec::new();
    for line in 1..side {
        let has_border_above = |column| box_at(line - 1, column) != box_at(line, column);
        for columns in runs(side, &has_border_above) {
            borders.push(Decoration::HorizontalBorder { row: line, columns });
        }
        let has_border_left = |row| box_at(row, line - 1) != box_at(row, line);
        for rows in runs(side, &has_border_left) {
            borders.push(Decoration::VerticalBorder { column: line, rows });
        }
    }
    borders
}

/// The longest ranges within `0..length` whose members all pass a test.
fn runs(length: usize, passes: &dyn Fn(usize) -> bool) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for index in (0..length).filter(|&index| passes(index)) {
        match runs.last_mut() {
            Some(run) if run.end == index => run.end += 1,
            _ => runs.push(index..index + 1),
        }
    }
    runs
}

#[cfg(test)]
mod tests {
    use super::runs;

    #[test]
    fn a_gap_ends_a_run() {
        let passes = |index| [0, 1, 3, 5, 6].contains(&index);
        assert_eq!(runs(7, &passes), [0..2, 3..4, 5..7]);
    }
}
