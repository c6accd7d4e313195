//! Direct steps: a pattern that leaves a hidden single. They place the digit and keep none of the removals.

use super::bitboard::Bitboard;
use super::candidate::SeCandidate;
use super::group::{BOX, CandidateGroup};
use super::patterns::Pattern;

/// The one place that pointing leaves its digit in another box of the line.
pub(super) fn after_pointing(board: &Bitboard, pattern: &Pattern) -> Option<SeCandidate> {
    let mut boxes = pattern.removals(board).map(|removed| removed.groups()[BOX]);
    boxes.find_map(|box_| last_place(board, box_, pattern))
}

/// The one place that a hidden set leaves another digit in the same unit.
pub(super) fn after_hidden_set(board: &Bitboard, pattern: &Pattern) -> Option<SeCandidate> {
    let unit = pattern.bases()[0].index() / 9;
    (0..9).find_map(|digit| last_place(board, CandidateGroup::unit(unit, digit), pattern))
}

/// The only member of a group, among several, that lies outside the pattern's covers.
fn last_place(board: &Bitboard, group: CandidateGroup, pattern: &Pattern) -> Option<SeCandidate> {
    let is_covered = |member: &SeCandidate| {
        let groups = member.groups();
        pattern.covers().iter().any(|cover| groups.contains(cover))
    };
    let mut outside = board.members(group).filter(|member| !is_covered(member));
    let last = outside.next()?;
    (outside.next().is_none() && board.members(group).nth(1).is_some()).then_some(last)
}
