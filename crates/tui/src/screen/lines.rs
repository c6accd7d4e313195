//! The lines of a board: the borders, cages and diagonals that its rules draw, and the frames of a hint.

use std::collections::{BTreeMap, BTreeSet};

use ninefold_core::grid::Cell;
use ninefold_core::rules::{Decoration, Diagonal, Rule, Rules};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::symbols::merge::MergeStrategy;

use super::board_layout::BoardLayout;
use super::canvas::Canvas;
use crate::rule_marks::RuleMarks;

/// One side of the cell at a row and column. Those just past the grid give its bottom and right sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum CellEdge {
    Top(usize, usize),
    Left(usize, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum LineKind {
    Thin,
    /// A border that runs through a cage.
    Broken,
    Thick,
    /// A hint's frame.
    Double,
}

impl CellEdge {
    fn around(cell: Cell) -> [Self; 4] {
        let (row, column) = (cell.row(), cell.column());
        [
            Self::Top(row, column),
            Self::Top(row + 1, column),
            Self::Left(row, column),
            Self::Left(row, column + 1),
        ]
    }

    /// The four that meet at the top left corner of a cell: up, right, down and left.
    fn meeting_at(row: usize, column: usize) -> [Option<Self>; 4] {
        [
            row.checked_sub(1).map(|above| Self::Left(above, column)),
            Some(Self::Top(row, column)),
            Some(Self::Left(row, column)),
            column.checked_sub(1).map(|before| Self::Top(row, before)),
        ]
    }

    /// The cells on either side, unless it is part of the frame.
    fn cells(self, side: usize) -> Option<[Cell; 2]> {
        let (before, (row, column)) = match self {
            Self::Top(row, column) => ((row.checked_sub(1)?, column), (row, column)),
            Self::Left(row, column) => ((row, column.checked_sub(1)?), (row, column)),
        };
        (row < side && column < side)
            .then(|| [Cell::new(before.0, before.1), Cell::new(row, column)])
    }

    fn fits(self, board: BoardLayout) -> bool {
        match self {
            Self::Top(row, _) => board.has_line_above(row),
            Self::Left(_, column) => board.has_line_before(column),
        }
    }
}

/// The edges that have one of these cells on just one side.
fn outline(cells: impl IntoIterator<Item = Cell>) -> BTreeSet<CellEdge> {
    let mut edges = BTreeSet::new();
    for edge in cells.into_iter().flat_map(CellEdge::around) {
        if !edges.remove(&edge) {
            edges.insert(edge);
        }
    }
    edges
}

fn border_edges(decoration: Decoration) -> Vec<CellEdge> {
    match decoration {
        Decoration::HorizontalBorder { row, columns } => {
            columns.map(|column| CellEdge::Top(row, column)).collect()
        }
        Decoration::VerticalBorder { column, rows } => {
            rows.map(|row| CellEdge::Left(row, column)).collect()
        }
        _ => Vec::new(),
    }
}

/// The character that joins lines which go up, right, down and left.
fn junction(arms: [Option<LineKind>; 4]) -> Option<char> {
    if arms.contains(&Some(LineKind::Double)) {
        // Unicode has no halves of a double line to merge. An outline has two arms here, or four.
        return Some(match arms.map(|arm| arm.is_some()) {
            [true, false, true, false] => '║',
            [false, true, false, true] => '═',
            [false, true, true, false] => '╔',
            [false, false, true, true] => '╗',
            [true, true, false, false] => '╚',
            [true, false, false, true] => '╝',
            _ => '╬',
        });
    }
    let halves = [("╵", "╹"), ("╶", "╺"), ("╷", "╻"), ("╴", "╸")];
    let drawn = arms
        .into_iter()
        .zip(halves)
        .filter_map(|(arm, (thin, thick))| Some(if arm? == LineKind::Thin { thin } else { thick }));
    let joined = drawn.reduce(|joined, half| MergeStrategy::Exact.merge(joined, half))?;
    joined.chars().next()
}

impl<T: Copy> Canvas<'_, T> {
    /// Draws the outer frame and the borders thick and, on a lined board, every other edge thin.
    ///
    /// A cage shows as cells with no solid line between them.
    pub(super) fn grid_lines(&mut self, board: BoardLayout, rules: &Rules) {
        let marks = RuleMarks::of(rules);
        let is_in_cage = |edge: &CellEdge| {
            let cages = edge
                .cells(board.shape.side())
                .map(|cells| cells.map(|cell| marks.cage_index(cell)));
            matches!(cages, Some([Some(cage), Some(other)]) if cage == other)
        };
        let cells = || board.shape.cells();
        let thin = cells()
            .flat_map(CellEdge::around)
            .filter(|edge| board.is_lined && !is_in_cage(edge));
        let thick = rules
            .decorations()
            .flat_map(border_edges)
            .chain(outline(cells()));
        let mut edges: BTreeMap<_, _> = thin.map(|edge| (edge, LineKind::Thin)).collect();
        edges.extend(thick.map(|edge| {
            (
                edge,
                if is_in_cage(&edge) {
                    LineKind::Broken
                } else {
                    LineKind::Thick
                },
            )
        }));
        self.edges(board, &edges);
        self.diagonal_crossings(board, rules);
    }

    /// Carries each diagonal over the corners between its cells.
    fn diagonal_crossings(&mut self, board: BoardLayout, rules: &Rules) {
        let side = board.shape.side();
        let has = |diagonal| board.is_lined && rules.added().contains(&Rule::Diagonal(diagonal));
        let (falls, rises) = (has(Diagonal::Falling), has(Diagonal::Rising));
        for row in 1..side {
            for (is_drawn, column, sign) in [(falls, row, '╲'), (rises, side - row, '╱')] {
                if is_drawn {
                    let sign = if falls && rises && 2 * row == side {
                        '╳'
                    } else {
                        sign
                    };
                    let (x, y) = (board.left_of(column) - 1, board.top_of(row) - 1);
                    self.put(x, y, sign, self.theme.rule_sign());
                }
            }
        }
    }

    /// Writes each sum on the line above its cage's first cell. That of the cursor's cage is lit.
    pub(super) fn cage_sums(&mut self, board: BoardLayout, marks: &RuleMarks, cursor: Cell) {
        for cage in &marks.cages {
            let style = if cage.cells.contains(&cursor) {
                self.theme.cursor()
            } else {
                self.theme.rule_sign()
            };
            let area = board.area_of(cage.cells[0]);
            let sum = cage.sum.map(|sum| sum.to_string()).unwrap_or_default();
            for (x, figure) in (area.x..).zip(sum.chars()) {
                self.put(x, area.y - 1, figure, style);
            }
        }
    }

    /// Draws a frame around some cells, and says whether the board has room for it.
    pub(super) fn frame(&mut self, board: BoardLayout, cells: &[Cell]) -> bool {
        let edges = outline(cells.iter().copied());
        let fits = edges.iter().all(|edge| edge.fits(board));
        if fits {
            let edges = edges.into_iter().map(|edge| (edge, LineKind::Double));
            self.edges(board, &edges.collect());
        }
        fits
    }

    fn edges(&mut self, board: BoardLayout, edges: &BTreeMap<CellEdge, LineKind>) {
        let theme = self.theme;
        let look = |kind| match kind {
            LineKind::Thin => ('─', '│', theme.faint()),
            LineKind::Broken => ('┅', '┋', Style::new()),
            LineKind::Thick => ('━', '┃', Style::new()),
            LineKind::Double => ('═', '║', theme.hint_frame()),
        };
        let corner = |row, column| (board.left_of(column) - 1, board.top_of(row) - 1);
        for (&edge, &kind) in edges {
            let (across, down, style) = look(kind);
            let (CellEdge::Top(row, column) | CellEdge::Left(row, column)) = edge;
            let (x, y) = corner(row, column);
            match edge {
                CellEdge::Top(..) => {
                    self.fill(Rect::new(x + 1, y, board.cell.width, 1), across, style)
                }
                CellEdge::Left(..) => {
                    self.fill(Rect::new(x, y + 1, 1, board.cell.height), down, style)
                }
            }
        }
        let side = board.shape.side();
        for row in (0..=side).filter(|&row| board.has_line_above(row)) {
            for column in (0..=side).filter(|&column| board.has_line_before(column)) {
                let arms = CellEdge::meeting_at(row, column).map(|edge| edges.get(&edge?).copied());
                if let Some(boldest) = arms.into_iter().flatten().max()
                    && let Some(junction) = junction(arms)
                {
                    let ((x, y), (.., style)) = (corner(row, column), look(boldest));
                    self.put(x, y, junction, style);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use ninefold_core::grid::Shape;
    use ratatui::buffer::Buffer;

    use super::*;
    use crate::screen::theme::Theme;

    /// A 4x4 board with cells three characters wide, and a frame around these cells if it fits.
    fn framed(is_lined: bool, cells: &[(usize, usize)]) -> Option<Vec<String>> {
        let rules = Rules::classic(Shape::with_side(4).unwrap());
        let is_wanted = |board: &BoardLayout| board.cell.width == 3 && board.is_lined == is_lined;
        let board = BoardLayout::choices(&rules).find(is_wanted).unwrap();
        let mut buffer = Buffer::empty(Rect::from((board.origin, board.size())));
        let mut canvas = Canvas::<()>::new(&mut buffer, Theme { has_colour: false });
        canvas.grid_lines(board, &rules);
        let cells: Vec<Cell> = cells
            .iter()
            .map(|&(row, column)| Cell::new(row, column))
            .collect();
        let fits = canvas.frame(board, &cells);
        let rows = buffer.content.chunks(board.size().width.into());
        fits.then(|| {
            rows.map(|row| row.iter().map(|cell| cell.symbol()).collect())
                .collect()
        })
    }

    #[test]
    fn a_frame_follows_its_cells_and_not_their_rectangle() {
        let expected = [
            "╔═══════╗━━━┯━━━┓",
            "║   │   ║   │   ┃",
            "╚═══╗───║───┼───┨",
            "┃   ║   ║   │   ┃",
            "┣━━━╚═══╬═══╗━━━┫",
            "┃   │   ║   ║   ┃",
            "┠───┼───╚═══╝───┨",
            "┃   │   ┃   │   ┃",
            "┗━━━┷━━━┻━━━┷━━━┛",
        ];
        assert_eq!(
            framed(true, &[(0, 0), (0, 1), (1, 1), (2, 2)]).unwrap(),
            expected
        );
    }

    #[test]
    fn without_thin_lines_only_a_frame_along_the_borders_fits() {
        let expected = [
            "┏━━━━━━╔══════╗",
            "┃      ║      ║",
            "┃      ║      ║",
            "┣━━━━━━╚══════╝",
            "┃      ┃      ┃",
            "┃      ┃      ┃",
            "┗━━━━━━┻━━━━━━┛",
        ];
        assert_eq!(
            framed(false, &[(0, 2), (0, 3), (1, 2), (1, 3)]).unwrap(),
            expected
        );
        assert_eq!(framed(false, &[(0, 0), (0, 1), (0, 2), (0, 3)]), None);
    }
}
