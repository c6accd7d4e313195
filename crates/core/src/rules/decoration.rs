use std::ops::Range;

use super::topology::Topology;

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
