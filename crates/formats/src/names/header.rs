//! Finds where the titles end and the table begins.

use super::heading::{ListHeading, SHORTEST_TITLE, is_also_surname};
use super::row::ListRow;

/// The header is among so many first rows.
const MAX_TITLE_ROWS: usize = 30;

/// The index of the row that is most like a header, if any is.
pub(super) fn find_header(rows: &[ListRow]) -> Option<usize> {
    // A last row heads nothing, unless it is the only one.
    let candidates = 0..rows.len().saturating_sub(1).max(1).min(rows.len());
    let (_, best) = (candidates.take(MAX_TITLE_ROWS))
        .filter_map(|index| Some((header_score(rows, index)?, index)))
        .max()?;
    // A report repeats its header on each page.
    rows.iter().position(|row| row.cells == rows[best].cells)
}

/// The higher, the more of the row's cells are known headings.
fn header_score(rows: &[ListRow], index: usize) -> Option<usize> {
    let row = &rows[index];
    let filled = row.filled().count();
    // "Student" in every row is a value.
    let is_repeated = |column: usize| {
        let neighbours = [index.wrapping_sub(1), index + 1].map(|index| rows.get(index));
        (neighbours.into_iter().flatten())
            .any(|other| other.cell(column) == row.cell(column) && other.cells != row.cells)
    };
    let (mut certain, mut names, mut others, mut surnames) = (0, 0, 0, 0);
    for (column, cell) in row.cells.iter().enumerate() {
        match ListHeading::of(cell) {
            Some(ListHeading::Name { is_certain, .. }) if is_certain => certain += 1,
            None => {}
            Some(_) if is_repeated(column) => {}
            Some(_) if filled > 1 && is_also_surname(cell) => surnames += 1,
            Some(ListHeading::Name { .. }) => names += 1,
            Some(ListHeading::Other) => others += usize::from(filled > 1),
        }
    }
    let is_title = |above: &ListRow| above.filled().count() < filled.max(2);
    // "Class, 4B" and "Teacher:, Ms Hall" are titles.
    let is_label = row
        .filled()
        .any(|cell| cell.ends_with(':') || cell.contains(char::is_numeric));
    let is_header = certain > 0
        || names + others + surnames > 1
        || names + others == 1 && (names == 1 || !is_label) && rows[..index].iter().all(is_title);
    is_header.then_some(4 * certain + 2 * (names + surnames) + others)
}

/// The number of titles above a table that has no header. Each stands alone in its row.
pub(super) fn count_titles(rows: &[ListRow]) -> usize {
    let is_lone = |row: &ListRow| row.filled().count() == 1;
    let lone = rows.iter().take_while(|row| is_lone(row)).count();
    let (titles, table) = rows.split_at(lone);
    let is_table = table.len() > lone && !table.iter().any(is_lone);
    let is_set_apart = |last: &ListRow| table[0].line > last.line + 1;
    let is_long = |row: &ListRow| {
        row.filled()
            .any(|cell| cell.split(' ').count() >= SHORTEST_TITLE)
    };
    if is_table && (titles.last().is_some_and(is_set_apart) || titles.iter().any(is_long)) {
        lone
    } else {
        0
    }
}
