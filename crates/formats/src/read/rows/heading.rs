//! Whether a first row that reads `1 2 3 …` names the columns. It may as well be a row of the grid.

use super::classify::RowKind;
use super::group::{Gap, GroupMember, RowGroup};
use super::label::bare_label;
use super::row::TextRow;

/// The rows and rules that are counted. Those of the largest grid are fewer.
const MAX_MEMBERS: usize = 80;

pub(super) fn starts_with_heading(group: &mut RowGroup) -> bool {
    let first = group.members[0].row.clone();
    if !first.may_be_heading() {
        return false;
    }
    if has_named_columns(&first) {
        return true;
    }
    group.reach(3);
    let [_, second, rest @ ..] = &group.members[..] else {
        return true;
    };
    is_set_apart(&first, second, rest.first())
        || has_letters_above_digits(&first, &second.row)
        || has_empty_corner(&first, &second.row)
        || has_one_row_too_many(group, &first)
}

/// Such as `c1 c2 c3`.
fn has_named_columns(first: &TextRow) -> bool {
    first
        .words()
        .next_back()
        .is_some_and(|name| name.starts_with(char::is_alphabetic) && name != bare_label(name))
}

/// Whether the first row is drawn differently from those below it.
fn is_set_apart(first: &TextRow, second: &GroupMember, third: Option<&GroupMember>) -> bool {
    let is_or_follows_rule = |member: &GroupMember| {
        let is_rule = matches!(member.row.kind, RowKind::RuleOrBlanks('-' | '_'))
            && member.row.width() != first.width();
        is_rule || member.gap == Gap::Rule
    };
    let has_other_bars = second.row.bars.len() != first.bars.len();
    if is_or_follows_rule(second) {
        // Some grids have a rule below every row.
        let is_only_rule = !third.is_some_and(is_or_follows_rule);
        is_only_rule || (has_other_bars && second.row.kind == RowKind::Cells)
    } else {
        let second_has_label = second.row.width() == first.width() + 1;
        has_other_bars || second_has_label
    }
}

/// A grid up to 9x9 does not mix the two.
fn has_letters_above_digits(first: &TextRow, second: &TextRow) -> bool {
    let has_digits = |row: &TextRow| row.line.text.contains(|symbol| matches!(symbol, '1'..='9'));
    first.width() <= 9 && !has_digits(first) && has_digits(second)
}

/// Whether an empty field stands above the first row's label. With nine fields it is rather a
/// blank.
fn has_empty_corner(first: &TextRow, second: &TextRow) -> bool {
    let is_first_label = |word| matches!(bare_label(word), "0" | "1" | "A");
    first.words().next() == Some("")
        && second.words().next().is_some_and(is_first_label)
        && first.width() != 9
}

fn has_one_row_too_many(group: &mut RowGroup, first: &TextRow) -> bool {
    let width = first.width();
    let has_corner_field = first.is_sheet && width == 10;
    let names = first.cells().iter().filter(|cell| !cell.is_empty()).count();
    let side = names.max(width - usize::from(has_corner_field));
    let is_row =
        |member: &&GroupMember| member.row.kind == RowKind::Cells || member.row.width() == width;
    while group.members.len() < MAX_MEMBERS {
        let count = group.members.iter().filter(is_row).count();
        if count >= side + 2 || !group.grow(count < side) {
            break;
        }
    }
    let rows: Vec<&GroupMember> = group.members.iter().filter(is_row).collect();
    let follows_directly = |index: usize| {
        rows.get(index)
            .is_some_and(|member| member.end == rows[index - 1].end + 1)
    };
    follows_directly(side) && !follows_directly(side + 1)
}
