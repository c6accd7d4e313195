//! Whether some rows are one whole grid, and if not, where the damaged grid ends.

use super::group::{Gap, GroupMember};
use crate::cause::Cause;
use crate::read::cells::size::SLIP;
use crate::read::context::Found;

/// The error if the first `side` rows, whose widths are given, are not one whole grid.
///
/// `is_closed` says that a line follows the rows, so that it is not the file that ends early.
pub(super) fn find_damage(
    rows: &[GroupMember],
    widths: &[usize],
    side: usize,
    is_closed: bool,
) -> Option<Found> {
    let first_line = rows[0].row.line.number;
    let runs_on = |(member, width): &(&GroupMember, &usize)| {
        member.gap == Gap::None && **width == side && !member.row.may_be_heading()
    };
    let surplus = rows
        .iter()
        .zip(widths)
        .skip(side)
        .take_while(runs_on)
        .count();
    let available = side.min(rows.len());
    let last_gap = (1..available).rfind(|&index| rows[index].gap != Gap::None);
    // If the rows from the last gap on are a whole grid, then a short grid ended at that gap.
    let count = last_gap
        .filter(|&index| index == surplus)
        .unwrap_or(available);
    let last = &rows[count - 1];

    if let Some((member, &found)) = rows[..count]
        .iter()
        .zip(widths)
        .find(|(_, width)| **width != side)
    {
        let (row, cause) = (
            &member.row,
            Cause::RowWidth {
                found,
                needed: side,
            },
        );
        let error = match row.cells().get(side) {
            Some(extra_cell) => row.line.error_in(extra_cell, cause),
            None => row.line.error_at_end(cause),
        };
        Some(Found::one(last.end, Err(error)))
    } else if count < side {
        let cause = if is_closed || count < rows.len() {
            Cause::GridEnds {
                rows: count,
                side,
                first_line,
            }
        } else {
            Cause::FileEndsInGrid {
                rows: count,
                side,
                first_line,
            }
        };
        Some(Found::one(last.end, Err(last.row.line.error_at_end(cause))))
    } else if (1..=SLIP).contains(&surplus) {
        let error = rows[side].row.line.error(Cause::ExtraRows {
            rows: side + surplus,
            side,
            first_line,
        });
        Some(Found::one(rows[side + surplus - 1].end, Err(error)))
    } else {
        None
    }
}
