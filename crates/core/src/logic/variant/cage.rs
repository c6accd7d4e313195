//! What the sum of one cage says about its empty cells.

use std::ops::ControlFlow;

use super::Scratch;
use super::combinations::{OpenCage, complements, in_every, least_and_most};
use super::effect::{Argument, Deduction, Effect};
use crate::bits::{has_several, set_bits};
use crate::logic::board::CandidateBoard;
use crate::logic::indexes::{CellIndex, DigitMask, UnitIndex};
use crate::logic::pattern::{Pattern, StepBuilder};
use crate::logic::{Role, Technique, TechniqueSet};
use crate::rules::derived::SummedCage;

/// Visits what some of the techniques on one cage find in it, easiest first.
pub(super) fn effects<B>(
    techniques: TechniqueSet,
    cage: OpenCage,
    board: &CandidateBoard,
    scratch: &mut Scratch,
    visit: &mut impl FnMut(Technique, Effect) -> ControlFlow<B>,
) -> ControlFlow<B> {
    use Technique::*;
    let mut cells = cage.cells();
    let keep_all = |digits| Effect::keep(board, cage.cells().map(move |cell| (cell, digits)));
    let mut offer = |technique, effect: Option<Effect>| {
        effect.map_or(ControlFlow::Continue(()), |effect| visit(technique, effect))
    };
    let Some(first) = cells.next() else {
        return ControlFlow::Continue(());
    };
    let Some(second) = cells.next() else {
        let is_wanted = techniques.contains(CageLastCell);
        return offer(
            CageLastCell,
            Effect::value(board, first, cage.rest).filter(|_| is_wanted),
        );
    };
    if techniques.contains(CageSingleCombination)
        && let Some(sets) = cage.sets_of(cage.unused, scratch)
        && let [only] = sets[..]
    {
        offer(CageSingleCombination, keep_all(only))?;
    }
    if techniques.contains(CagePartners) && cage.len == 2 {
        // The two cells differ, so neither is half the sum.
        let half = if cage.rest % 2 == 0 {
            complements(1, cage.rest / 2 + 1)
        } else {
            0
        };
        let partners = |own, other| {
            board.candidates(own) & complements(board.candidates(other), cage.rest) & !half
        };
        let kept = [
            (first, partners(first, second)),
            (second, partners(second, first)),
        ];
        if kept[0].1 != 0 {
            offer(CagePartners, Effect::keep(board, kept.into_iter()))?;
        }
    }
    let needs_sets = techniques.contains(CageCombinations) || techniques.contains(CageLocked);
    let (mut in_any, mut in_all) = (0, 0);
    if needs_sets && let Some(sets) = cage.sets(scratch) {
        in_any = sets.iter().fold(0, |digits, set| digits | set);
        in_all = in_every(sets.iter().copied());
    }
    if techniques.contains(CageCombinations) && in_any != 0 {
        offer(CageCombinations, keep_all(in_any))?;
    }
    if techniques.contains(CageBounds) && cage.len > 2 {
        each_bound(cage, board, &mut |effect| offer(CageBounds, effect))?;
    }
    if techniques.contains(CageLocked) {
        Effect::each_required(board, in_all, cage.cells(), |effect| {
            offer(CageLocked, Some(effect))
        })?;
    }
    if techniques.contains(CageLayout)
        && cage.len > 2
        && let Some(sets) = cage.fitting_sets(scratch)
    {
        of_sets(cage, sets, board, &mut |effect| {
            offer(CageLayout, Some(effect))
        })?;
    }
    ControlFlow::Continue(())
}

/// Visits, for each cell, the digits that the least and the most of the other cells leave room for.
fn each_bound<B>(
    cage: OpenCage,
    board: &CandidateBoard,
    visit: &mut impl FnMut(Option<Effect>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let (least, most) = cage.bounds();
    if !(least..=most).contains(&cage.rest) || cage.candidates().any(|digits| digits == 0) {
        return ControlFlow::Continue(());
    }
    let up_to = |value: i32| (1 << value.clamp(0, board.side() as i32)) - 1;
    cage.cells().try_for_each(|cell| {
        let (low, high) = least_and_most(board.candidates(cell));
        let room = up_to(cage.rest - (least - low)) & !up_to(cage.rest - (most - high) - 1);
        let others = cage.cells().map(|other| {
            (
                other,
                if other == cell {
                    room
                } else {
                    board.candidates(other)
                },
            )
        });
        visit(Effect::keep(board, others))
    })
}

/// Visits what follows if a cage holds one of these sets, each of which can be laid on its cells.
pub(super) fn of_sets<B>(
    cage: OpenCage,
    sets: &[DigitMask],
    board: &CandidateBoard,
    visit: &mut impl FnMut(Effect) -> ControlFlow<B>,
) -> ControlFlow<B> {
    if sets.is_empty() {
        return ControlFlow::Continue(());
    }
    let kept = cage.cells().zip(cage.supported(sets));
    Effect::keep(board, kept)
        .into_iter()
        .try_for_each(&mut *visit)?;
    Effect::each_required(board, in_every(sets.iter().copied()), cage.cells(), visit)
}

/// Whether no digits from the candidates make the sum, as far as a list of the sets shows.
pub(super) fn is_broken(cage: OpenCage, scratch: &mut Scratch) -> bool {
    if cage.len == 0 {
        return cage.rest != 0;
    }
    let (least, most) = cage.bounds();
    !(least..=most).contains(&cage.rest)
        || cage
            .fitting_sets(scratch)
            .is_some_and(|sets| sets.is_empty())
}

/// The same, whatever the candidates.
pub(super) fn is_broken_by_digits(cage: OpenCage, scratch: &mut Scratch) -> bool {
    match cage.len {
        0 => cage.rest != 0,
        _ => cage
            .sets_of(cage.unused, scratch)
            .is_some_and(|sets| sets.is_empty()),
    }
}

/// Records a cage's sum, with the sets that one of the techniques of [`effects`] goes through.
pub(super) fn describe_sum(technique: Technique, cage: OpenCage, builder: &mut StepBuilder) {
    let scratch = &mut Scratch::default();
    let sets = match technique {
        Technique::CageSingleCombination => cage.sets_of(cage.unused, scratch),
        Technique::CageCombinations | Technique::CageLocked => cage.sets(scratch),
        Technique::CagePartners | Technique::CageLayout => cage.fitting_sets(scratch),
        _ => None,
    };
    builder.sum(cage.sum(sets.map_or(&[], |sets| sets), &[]));
}

/// Digits whose places in a unit all lie in one cage.
#[derive(Clone, Copy)]
struct Confined<'a> {
    cage: OpenCage<'a>,
    unit: UnitIndex,
    digits: DigitMask,
    /// The cage's sets that have all those digits, and its others.
    sets: [&'a [DigitMask]; 2],
}

pub(super) fn confined<B>(
    board: &CandidateBoard,
    scratch: &mut Scratch,
    visit: &mut dyn FnMut(&dyn Pattern) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let topology = board.topology();
    let mut places_by_unit = vec![0; topology.units().len()];
    for cage in open_cages(board) {
        let homes = cage.cells().flat_map(|cell| {
            topology
                .homes(cell)
                .into_iter()
                .chain(topology.extra_homes(cell))
        });
        homes
            .clone()
            .for_each(|(unit, place)| places_by_unit[unit] |= 1 << place);
        for (unit, _) in homes {
            let inside: u32 = std::mem::take(&mut places_by_unit[unit]);
            if !has_several(inside) {
                continue;
            }
            let is_confined = |&digit: &usize| board.places(unit, digit) & !inside == 0;
            let digits = set_bits(board.missing_digits(unit)).filter(is_confined);
            let digits = digits.fold(0, |digits, digit| digits | 1 << digit);
            if digits != 0
                && let Some(sets) = cage.fitting_sets(scratch)
                && sets.iter().any(|set| digits & !set != 0)
            {
                // A digit that every set has says nothing new.
                let digits = digits & !in_every(sets.iter().copied());
                let (with, without): (Vec<_>, Vec<_>) =
                    sets.iter().partition(|&set| digits & !set == 0);
                let argument = Confined {
                    cage,
                    unit,
                    digits,
                    sets: [&with, &without],
                };
                of_sets(cage, &with, board, &mut |effect| {
                    visit(&Deduction { argument, effect })
                })?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// The cages that have two or more empty cells.
pub(super) fn open_cages(board: &CandidateBoard) -> impl Iterator<Item = OpenCage<'_>> {
    let cages = board.rules().summed_cages().iter();
    cages
        .map(|cage| OpenCage::new(cage, board))
        .filter(|cage| cage.len > 1)
}

/// Records a cage as a clue, and that the step rests on the candidates of its empty cells.
pub(super) fn needs_cage(cage: &SummedCage, board: &CandidateBoard, builder: &mut StepBuilder) {
    builder.clue(cage.rule, &cage.cells);
    OpenCage::new(cage, board)
        .cells()
        .for_each(|cell| builder.needs_cell(cell));
}

impl Argument for Confined<'_> {
    fn size(&self) -> usize {
        self.cage.len + self.sets[0].len()
    }

    fn describe(&self, board: &CandidateBoard, builder: &mut StepBuilder) -> Vec<CellIndex> {
        let cage = self.cage.cage;
        needs_cage(cage, board, builder);
        builder.filled_cells(cage.cells.iter().copied());
        builder.sum(self.cage.sum(self.sets[0], self.sets[1]));
        builder.unit(self.unit);
        set_bits(self.digits).for_each(|digit| builder.needs_places(self.unit, digit));
        let places = set_bits(self.digits).flat_map(|digit| board.cells_for(self.unit, digit));
        builder.part_within(Role::Pivot, places, self.digits);
        self.cage.cells().collect()
    }
}
