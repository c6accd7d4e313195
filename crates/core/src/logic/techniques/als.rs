//! ALS-XZ and ALS-XY-Wing.
//!
//! An almost locked set is some cells of a unit with one more candidate than cells, so it can do
//! without only one of its digits. Two sets are *joined* by a digit that they cannot both hold.

use std::ops::ControlFlow;

use super::almost_locked::{AlmostLockedSet, each_almost_locked_set};
use crate::bits::{has_several, set_bits};
use crate::cell_set::CellSet;
use crate::logic::board::CandidateBoard;
use crate::logic::indexes::{CellIndex, DigitIndex, DigitMask, PlaceMask};
use crate::logic::pattern::{Pattern, StepBuilder};
use crate::logic::{Role, Subtype};

#[derive(Clone, Copy, Debug)]
pub(crate) struct JoinedSets {
    pincers: [AlmostLockedSet; 2],
    pivot: Option<AlmostLockedSet>,
    /// The digits that join each pincer to the pivot or, if there is none, to the other pincer.
    joints: [DigitMask; 2],
}

/// How many sets a pattern has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SetCount {
    Two,
    Three,
}

/// Adds the pairs of sets that it tries to `comparisons`.
pub(crate) fn find<B>(
    board: &CandidateBoard,
    sets: SetCount,
    comparisons: &mut usize,
    visit: &mut impl FnMut(JoinedSets) -> ControlFlow<B>,
) -> ControlFlow<B> {
    match board.topology().cells().len() {
        ..=128 => SetIndex::<2>::new(board).find(sets, comparisons, visit),
        129..=256 => SetIndex::<4>::new(board).find(sets, comparisons, visit),
        _ => SetIndex::<10>::new(board).find(sets, comparisons, visit),
    }
}

struct SetIndex<const WORDS: usize> {
    side: usize,
    sets: Vec<AlmostLockedSet>,
    /// By set, then digit: the cells that lose the digit if the set holds it.
    cleared: Vec<CellSet<WORDS>>,
    /// By unit, then digit: the sets whose places for the digit all lie in the unit, with those places.
    within: Vec<Vec<(usize, PlaceMask)>>,
    /// By set: each entry of `within` that it is in, with its places and the digit.
    entries: Vec<Vec<(usize, PlaceMask, DigitIndex)>>,
}

impl<const WORDS: usize> SetIndex<WORDS> {
    fn new(board: &CandidateBoard) -> Self {
        let topology = board.topology();
        let side = board.side();
        let mut sets = Vec::new();
        for unit in topology.units() {
            each_almost_locked_set(board, unit, 1, &mut |set| {
                if topology.common_units(set.cells(board)).next() == Some(unit) {
                    sets.push(set);
                }
            });
        }
        let mut cleared = vec![CellSet::EMPTY; sets.len() * side];
        let mut within = vec![Vec::new(); topology.units().len() * side];
        let mut entries = vec![Vec::new(); sets.len()];
        for (index, set) in sets.iter().enumerate() {
            for digit in set_bits(set.digits) {
                let cells = set.cells_for(board, digit);
                for unit in topology.common_units(cells.clone()) {
                    let places = board.places(unit, digit);
                    let others = cells
                        .clone()
                        .fold(places, |places, cell| places & topology.seeing(unit, cell));
                    if others != 0 {
                        topology
                            .cells_at(unit, others)
                            .for_each(|cell| cleared[index * side + digit].insert(cell));
                        within[unit * side + digit].push((index, places & !others));
                        entries[index].push((unit * side + digit, places & !others, digit));
                    }
                }
            }
        }
        Self {
            side,
            sets,
            cleared,
            within,
            entries,
        }
    }

    fn cleared(&self, set: usize, digit: DigitIndex) -> CellSet<WORDS> {
        self.cleared[set * self.side + digit]
    }

    /// Whether two sets both clear one of these digits from some cell.
    fn clear_together(&self, one: usize, other: usize, digits: DigitMask) -> bool {
        let common = digits & self.sets[one].digits & self.sets[other].digits;
        set_bits(common).any(|digit| self.cleared(one, digit).meets(self.cleared(other, digit)))
    }

    fn find<B>(
        &self,
        sets: SetCount,
        comparisons: &mut usize,
        visit: &mut impl FnMut(JoinedSets) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let mut joints = vec![0; self.sets.len()];
        let mut neighbours = Vec::new();
        for set in 0..self.sets.len() {
            for &(entry, places, digit) in &self.entries[set] {
                *comparisons += self.within[entry].len();
                for &(other, _) in self.within[entry]
                    .iter()
                    .filter(|&&(_, others)| others & places == 0)
                {
                    if joints[other] == 0 {
                        neighbours.push((other, 0));
                    }
                    joints[other] |= 1 << digit;
                }
            }
            for (other, digits) in &mut neighbours {
                *digits = std::mem::take(&mut joints[*other]);
            }
            match sets {
                SetCount::Two => self.pairs(set, &neighbours, visit)?,
                SetCount::Three => self.wings(set, &neighbours, comparisons, visit)?,
            }
            neighbours.clear();
        }
        ControlFlow::Continue(())
    }

    fn pairs<B>(
        &self,
        set: usize,
        neighbours: &[(usize, DigitMask)],
        visit: &mut impl FnMut(JoinedSets) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        for &(other, joints) in neighbours.iter().filter(|&&(other, _)| other > set) {
            let clears_alone = |set: usize| {
                set_bits(self.sets[set].digits & !joints)
                    .any(|digit| self.cleared(set, digit) != CellSet::EMPTY)
            };
            let is_useful = if has_several(joints) {
                self.clear_together(set, other, joints) || clears_alone(set) || clears_alone(other)
            } else {
                self.clear_together(set, other, !joints)
            };
            if is_useful {
                visit(JoinedSets {
                    pincers: [self.sets[set], self.sets[other]],
                    pivot: None,
                    joints: [joints; 2],
                })?;
            }
        }
        ControlFlow::Continue(())
    }

    fn wings<B>(
        &self,
        pivot: usize,
        neighbours: &[(usize, DigitMask)],
        comparisons: &mut usize,
        visit: &mut impl FnMut(JoinedSets) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let joined_by = |digit| {
            neighbours
                .iter()
                .filter(move |(_, joints)| joints >> digit & 1 != 0)
                .map(|&(set, _)| set)
        };
        // By digit: all that the pincers on the smaller joints clear. Few later pincers meet any of it.
        let mut earlier = vec![CellSet::EMPTY; self.side];
        for joint in set_bits(self.sets[pivot].digits) {
            let others = |set: usize| set_bits(self.sets[set].digits & !(1 << joint));
            for second in joined_by(joint) {
                if !others(second).any(|digit| self.cleared(second, digit).meets(earlier[digit])) {
                    continue;
                }
                for smaller in set_bits(self.sets[pivot].digits & ((1 << joint) - 1)) {
                    *comparisons += neighbours.len();
                    let joints = [1 << smaller, 1 << joint];
                    for first in joined_by(smaller).filter(|&first| first != second) {
                        if self.clear_together(first, second, !(joints[0] | joints[1])) {
                            let pincers = [self.sets[first], self.sets[second]];
                            visit(JoinedSets {
                                pincers,
                                pivot: Some(self.sets[pivot]),
                                joints,
                            })?;
                        }
                    }
                }
            }
            for set in joined_by(joint) {
                for digit in others(set) {
                    earlier[digit] = earlier[digit] | self.cleared(set, digit);
                }
            }
        }
        ControlFlow::Continue(())
    }
}

impl JoinedSets {
    fn subtype(&self) -> Subtype {
        match self.pivot {
            Some(_) => Subtype::SetsWithPivot,
            None if has_several(self.joints[0]) => Subtype::DoublyLinkedSets,
            None => Subtype::SinglyLinkedSets,
        }
    }
}

impl Pattern for JoinedSets {
    fn removals(&self, board: &CandidateBoard, remove: &mut dyn FnMut(CellIndex, DigitIndex)) {
        let mut clear = |sets: &[AlmostLockedSet], digits| {
            for digit in set_bits(digits) {
                let holders: Vec<usize> = sets
                    .iter()
                    .flat_map(|set| set.cells_for(board, digit))
                    .collect();
                board.each_seeing_all(&holders, digit, |cell| remove(cell, digit));
            }
        };
        let ([one, other], joints) = (self.pincers, self.joints[0] | self.joints[1]);
        if self.subtype() == Subtype::DoublyLinkedSets {
            // Each set gives up one joint, so it needs all its other digits.
            clear(&self.pincers, joints);
            clear(&[one], one.digits & !joints);
            clear(&[other], other.digits & !joints);
        } else {
            clear(&self.pincers, one.digits & other.digits & !joints);
        }
    }

    fn size(&self) -> usize {
        self.pincers
            .iter()
            .chain(&self.pivot)
            .map(AlmostLockedSet::size)
            .sum()
    }

    fn describe(&self, board: &CandidateBoard, builder: &mut StepBuilder) {
        builder.subtype(self.subtype());
        let [one, other] = self.pincers;
        let roles = [
            (Role::Pincer, Some(one)),
            (Role::Pivot, self.pivot),
            (Role::Pincer, Some(other)),
        ];
        let sets: Vec<_> = roles
            .into_iter()
            .filter_map(|(role, set)| Some((role, set?)))
            .collect();
        for (role, set) in &sets {
            builder.digits(set.digits);
            builder.whole_cells(*role, set.cells(board));
            builder.unit(set.unit);
        }
        for (pair, joints) in sets.windows(2).zip(self.joints) {
            for digit in set_bits(joints) {
                let [from, to] = [pair[0].1, pair[1].1]
                    .map(|set| set.cells_for(board, digit).collect::<Vec<_>>());
                let unit = board
                    .topology()
                    .common_units(from.iter().chain(&to).copied())
                    .next();
                builder.link([(digit, &from), (digit, &to)], false, unit);
            }
        }
    }
}
