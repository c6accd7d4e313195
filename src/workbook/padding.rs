//! A workbook does not record a grid's last row or column if that is empty.

use ninefold_core::grid::Shape;

/// The most empty rows or columns that a grid is taken to end with.
const MAX_MISSING: usize = 3;

/// The height and width to give a sheet, so that a grid in it has room on every side that it may
/// extend to. Without that room, the reader would take the margin above a grid for its first row.
pub(super) fn padded_size(rows: &[Vec<String>]) -> (usize, usize) {
    let (height, width) = (rows.len(), rows.iter().map(Vec::len).max().unwrap_or(0));
    let is_grid_row = |row: &Vec<String>| !row.is_empty() && row.iter().all(|cell| cell.len() <= 2);
    let Some(top) = rows.iter().position(is_grid_row) else {
        return (height, width);
    };
    let grid_rows = || rows.iter().filter(|row| is_grid_row(row));
    let margin = |row: &Vec<String>| row.iter().take_while(|cell| cell.is_empty()).count();
    let left = grid_rows().map(margin).min().unwrap_or(0);
    let (used_height, used_width) = (height - top, width - left);

    let numbers = grid_rows().flatten().filter_map(|cell| cell.parse().ok());
    let mut side = numbers.fold(used_width, usize::max);
    if used_height == side + 1 {
        side = used_height;
    }
    let Some(side) = (side..=Shape::MAX_SIDE).find(|&side| Shape::with_side(side).is_ok()) else {
        return (height, width);
    };
    let is_grid = side <= used_height.min(used_width) + MAX_MISSING;
    let fills_sheet = (height, width) == (side, side);
    if !is_grid || fills_sheet {
        return (height, width);
    }
    (height.max(top + side), width.max(left + side))
}
