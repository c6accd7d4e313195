//! The outline of a set of cells.

use super::Point;
use crate::grid::Cell;

/// Rows down and columns to the right, clockwise from the right.
const HEADINGS: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// The corners of the closed paths that run `inset` inside the edge of some sorted cells.
///
/// There is one path for each piece, clockwise from its top left corner, and one for each hole.
pub(super) fn outline(cells: &[Cell], inset: i32) -> Vec<Vec<Point>> {
    let position = |cell: &Cell| (cell.row() as i32, cell.column() as i32);
    let has = |at: (i32, i32)| cells.binary_search_by_key(&at, position).is_ok();
    let step = |(row, column): (i32, i32), heading: usize| {
        (
            row + HEADINGS[heading % 4].0,
            column + HEADINGS[heading % 4].1,
        )
    };
    // The point in a cell that lies ahead and to the left, as seen with this heading.
    let corner = |(row, column): (i32, i32), heading: usize| {
        let (down, right) = step(step((0, 0), heading), heading + 3);
        let reach = Point::CELL / 2 - inset;
        Point {
            x: column * Point::CELL + Point::CELL / 2 + right * reach,
            y: row * Point::CELL + Point::CELL / 2 + down * reach,
        }
    };
    let mut followed = Vec::new();
    let mut paths = Vec::new();
    for start in cells.iter().map(position) {
        for first_heading in [3, 0, 1, 2] {
            // The walk keeps the outside on its left.
            let (mut at, mut heading, mut path) = (start, first_heading, Vec::new());
            while !has(step(at, heading + 3)) && !followed.contains(&(at, heading)) {
                followed.push((at, heading));
                let ahead = step(at, heading);
                if !has(ahead) {
                    path.push(corner(at, heading));
                    heading = (heading + 1) % 4;
                } else if has(step(ahead, heading + 3)) {
                    heading = (heading + 3) % 4;
                    path.push(corner(ahead, heading));
                    at = step(ahead, heading);
                } else {
                    at = ahead;
                }
            }
            if !path.is_empty() {
                paths.push(path);
            }
        }
    }
    for path in &mut paths {
        let top_left = (0..path.len()).min_by_key(|&index| (path[index].y, path[index].x));
        path.rotate_left(top_left.unwrap_or(0));
    }
    paths
}

#[cfg(test)]
mod tests {
    use super::*;

    fn corners(cells: &[(usize, usize)]) -> Vec<Vec<(i32, i32)>> {
        let cells: Vec<Cell> = cells
            .iter()
            .map(|&(row, column)| Cell::new(row, column))
            .collect();
        let pairs = |path: Vec<Point>| path.iter().map(|point| (point.x, point.y)).collect();
        outline(&cells, 10).into_iter().map(pairs).collect()
    }

    #[test]
    fn an_l_has_six_corners() {
        assert_eq!(
            corners(&[(0, 0), (1, 0), (1, 1)]),
            [[
                (10, 10),
                (90, 10),
                (90, 110),
                (190, 110),
                (190, 190),
                (10, 190)
            ]]
        );
    }

    #[test]
    fn a_hole_and_a_cell_that_only_touches_get_paths_of_their_own() {
        let ring = [
            (0, 0),
            (0, 1),
            (0, 2),
            (1, 0),
            (1, 2),
            (2, 0),
            (2, 1),
            (2, 2),
            (3, 3),
        ];
        assert_eq!(
            corners(&ring),
            [
                [(10, 10), (290, 10), (290, 290), (10, 290)],
                [(90, 90), (90, 210), (210, 210), (210, 90)],
                [(310, 310), (390, 310), (390, 390), (310, 390)],
            ]
        );
    }
}
