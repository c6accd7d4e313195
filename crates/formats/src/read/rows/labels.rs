//! The numbers or letters that name rows and columns.

use super::block::{Block, Gap, Member};
use super::row::bare_label;
use super::{Row, RowKind};
use crate::read::cells::Symbol;

/// Whether the labels count up from 0, 1 or `A`, or down to 1. A lettered grid may skip `I`.
pub(super) fn is_sequence<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
    let value = |label| match Symbol::of(bare_label(label)) {
        Symbol::Zero => Some(0),
        symbol => symbol.digit_value(),
    };
    let Some(values) = labels.map(value).collect::<Option<Vec<u32>>>() else {
        return false;
    };
    let rises = values
        .windows(2)
        .all(|pair| pair[1].checked_sub(pair[0]) == Some(1) || pair == [17, 19] && values[0] == 10);
    let falls = values
        .windows(2)
        .all(|pair| pair[0].checked_sub(pair[1]) == Some(1));
    values.len() >= 2 && (rises && matches!(values[0], 0 | 1 | 10) || falls && values[0] == 9)
}

/// Whether the row reads like the names of the columns.
pub(super) fn is_heading(row: &Row) -> bool {
    let cells = row.own_cells();
    let names = || cells.iter().copied().filter(|cell| !cell.is_empty());
    let is_whole = cells.len() >= 4
        && names().count() + 1 >= cells.len()
        && !cells[cells.len() / 2].is_empty();
    is_whole && names().next() != Some("9") && is_sequence(names())
}

/// Whether the first row, which reads `1 2 3 …`, names the columns. It may as well be a row of the grid.
pub(super) fn starts_with_heading(block: &mut Block) -> bool {
    let first = block.members[0].row.clone();
    if !is_heading(&first) {
        return false;
    }
    if first
        .words()
        .next_back()
        .is_some_and(|name| name.starts_with(char::is_alphabetic) && name != bare_label(name))
    {
        return true;
    }
    block.reach(3, true);
    let width = first.own_cells().len();
    let [_, second, rest @ ..] = &block.members[..] else {
        return true;
    };
    let is_rule = |member: &Member| {
        member.gap == Gap::Rule
            || matches!(member.row.kind, RowKind::Doubtful('-' | '_') if member.row.own_cells().len() != width)
    };
    let has_digits = |row: &Row| row.line.text.contains(|symbol| matches!(symbol, '1'..='9'));
    let cells = first.own_cells();
    if is_rule(second) && !rest.first().is_some_and(is_rule)
        || !is_rule(second)
            && (second.row.bars.len() != first.bars.len()
                || second.row.own_cells().len() == width + 1)
        || second.row.bars.len() != first.bars.len() && second.row.kind == RowKind::Cells
        || width <= 9 && !has_digits(&first) && has_digits(&second.row)
        || cells[0].is_empty()
            && second
                .row
                .words()
                .next()
                .is_some_and(|label| matches!(bare_label(label), "0" | "1" | "A"))
            && width != 9
    {
        return true;
    }
    // Only the number of rows can tell.
    let side = cells
        .iter()
        .filter(|cell| !cell.is_empty())
        .count()
        .max(width - usize::from(first.is_sheet && width == 10));
    let is_row = |member: &&Member| {
        member.row.kind == RowKind::Cells || member.row.own_cells().len() == width
    };
    while block.members.iter().filter(is_row).count() < side + 2 && block.members.len() < 80 {
        if !block.grow(block.members.iter().filter(is_row).count() < side) {
            break;
        }
    }
    let rows: Vec<&Member> = block.members.iter().filter(is_row).collect();
    let follows_directly = |index: usize| {
        rows.get(index)
            .is_some_and(|member| member.end == rows[index - 1].end + 1)
    };
    follows_directly(side) && !follows_directly(side + 1)
}

/// Which ends of the rows hold labels.
#[derive(Clone, Copy, Default)]
pub(super) struct Labels {
    pub(super) left: bool,
    pub(super) right: bool,
}

impl Labels {
    pub(super) fn of(rows: &[Member]) -> Self {
        let are_words = rows
            .iter()
            .all(|member| member.row.words().len() > 1 || !member.row.bars.is_empty());
        let left = are_words
            && is_sequence(
                rows.iter()
                    .map(|member| member.row.words().next().unwrap_or_default()),
            );
        let is_outside = |member: &Member| {
            let label = member
                .row
                .words()
                .next_back()
                .and_then(|word| member.row.line.offset_of(word));
            member
                .row
                .bars
                .last()
                .zip(label)
                .is_some_and(|(&bar, label)| label > bar && label - bar <= 4)
                && member.row.bars.len() > 2
        };
        let right = are_words
            && (left || rows.iter().all(is_outside))
            && is_sequence(
                rows.iter()
                    .map(|member| member.row.words().next_back().unwrap_or_default()),
            );
        Self { left, right }
    }

    /// The row's words without its labels.
    pub(super) fn strip(self, row: &Row) -> impl Iterator<Item = &str> {
        row.words()
            .take(row.words().len().saturating_sub(self.right.into()))
            .skip(self.left.into())
    }
}
