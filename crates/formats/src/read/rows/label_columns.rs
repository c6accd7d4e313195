//! The columns beside a drawn grid that name its rows.

use super::group::GroupMember;
use super::label::is_sequence;
use super::row::TextRow;

/// The bytes from a frame's last bar to a label beside it. A box-drawing bar takes three.
const MAX_LABEL_DISTANCE: usize = 4;

/// Which ends of the rows hold labels.
#[derive(Clone, Copy)]
pub(super) struct LabelColumns {
    pub(super) left: bool,
    right: bool,
}

impl LabelColumns {
    pub(super) fn of(members: &[GroupMember]) -> Self {
        let rows = || members.iter().map(|member| &member.row);
        let has_room = rows().all(|row| row.words().len() > 1 || !row.bars.is_empty());
        let left =
            has_room && is_sequence(rows().map(|row| row.words().next().unwrap_or_default()));
        let right = has_room
            && (left || rows().all(ends_outside_frame))
            && is_sequence(rows().map(|row| row.words().next_back().unwrap_or_default()));
        Self { left, right }
    }

    /// The row's words without its labels.
    pub(super) fn strip(self, row: &TextRow) -> impl Iterator<Item = &str> {
        let end = row.words().len().saturating_sub(self.right.into());
        row.words().take(end).skip(self.left.into())
    }
}

/// Whether the last word stands just after a frame. Two bars alone are the borders between three
/// boxes.
fn ends_outside_frame(row: &TextRow) -> bool {
    let (&[_, _, .., last_bar], Some(last_word)) = (&row.bars[..], row.words().next_back()) else {
        return false;
    };
    (last_bar + 1..=last_bar + MAX_LABEL_DISTANCE).contains(&row.line.offset_of(last_word))
}
