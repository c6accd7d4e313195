//! The rule of 45: innies and outies.
//!
//! The edge of an area cuts some cages. Each is either left out, and its cells inside are *innies*,
//! or counted, and its cells outside are *outies*. Innies minus outies is then the area's total less
//! the counted cages. A cage that has no empty cell on one side adds nothing unknown.

use std::ops::ControlFlow;

use super::effect::{Argument, Deduction, Effect};
use super::virtual_cage::{MAX_CELLS, VirtualCage};
use crate::logic::board::CandidateBoard;
use crate::logic::indexes::CellIndex;
use crate::logic::masks::{count, has};
use crate::logic::pattern::{Pattern, StepBuilder};
use crate::logic::{Sum, Technique};
use crate::rules::derived::{Area, AreaSize, Areas, Cut};

/// An area, and a choice of the cages that are counted.
#[derive(Clone, Copy)]
struct Equation<'a> {
    areas: &'a Areas,
    area: &'a Area,
    /// By cage: its empty cells.
    empty: &'a [u32],
    /// Of the cuts that have empty cells on both sides, in order: those that are counted.
    counted: u32,
    empty_count: usize,
}

pub(super) fn find<B>(
    technique: Technique,
    board: &CandidateBoard,
    comparisons: &mut usize,
    visit: &mut dyn FnMut(&dyn Pattern) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let (sizes, most_cells): (&[_], _) = match technique {
        Technique::RuleOf45 => (&[AreaSize::OneUnit], 1),
        Technique::RuleOf45Units => (&[AreaSize::SeveralUnits], 1),
        _ => (&[AreaSize::OneUnit, AreaSize::SeveralUnits], MAX_CELLS),
    };
    let empty_cells = |cells: &[CellIndex]| {
        cells.iter().rev().fold(0, |empty, &cell| {
            empty << 1 | u32::from(board.is_empty(cell))
        })
    };
    let cages = board.rules().summed_cages().iter();
    let empty: &[u32] = &Vec::from_iter(cages.map(|cage| empty_cells(&cage.cells)));
    for areas in sizes.iter().filter_map(|&size| board.rules().areas(size)) {
        'areas: for area in areas.iter() {
            let uncaged = areas
                .uncaged(area)
                .iter()
                .filter(|&&cell| board.is_empty(cell));
            let uncaged = uncaged.take(most_cells + 1).count();
            // For each cut with empty cells on both sides: those inside and those outside.
            let (mut sides, mut open_cuts) = ([[0; 2]; MAX_CELLS], 0);
            for cut in areas.cuts(area) {
                let both = empty_sides(cut, empty);
                if both[0] != 0 && both[1] != 0 {
                    if uncaged + open_cuts >= most_cells {
                        continue 'areas;
                    }
                    sides[open_cuts] = both;
                    open_cuts += 1;
                }
            }
            for counted in 0..1 << open_cuts {
                let mut counts = [uncaged, 0];
                for (index, both) in sides[..open_cuts].iter().enumerate() {
                    let side = usize::from(has(counted, index));
                    counts[side] += count(both[side]);
                }
                let empty_count = counts[0] + counts[1];
                let is_wanted = match counts {
                    _ if empty_count == 0 || empty_count > most_cells => false,
                    _ if empty_count == 1 => most_cells == 1,
                    [innies, outies] if innies > 0 && outies > 0 => {
                        technique == Technique::InniesMinusOuties
                    }
                    _ if (uncaged, open_cuts) == (0, 1) => technique == Technique::CageSplit,
                    _ => technique == Technique::VirtualCage,
                };
                if is_wanted {
                    let argument = Equation {
                        areas,
                        area,
                        empty,
                        counted,
                        empty_count,
                    };
                    argument.effects(board, comparisons, &mut |effect| {
                        visit(&Deduction { argument, effect })
                    })?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

#[inline]
fn empty_sides(cut: &Cut, empty: &[u32]) -> [u32; 2] {
    [empty[cut.cage] & cut.inside, empty[cut.cage] & !cut.inside]
}

impl Equation<'_> {
    /// Each cut, and whether its cage is counted.
    fn cuts(&self) -> impl Iterator<Item = (&Cut, bool)> {
        let mut open_cuts = 0;
        self.areas.cuts(self.area).iter().map(move |cut| {
            let is_counted = match empty_sides(cut, self.empty) {
                // A full cage goes the way of the others, so that innies and outies seldom mix.
                [0, 0] => self.counted != 0,
                [0, _] => false,
                [_, 0] => true,
                _ => {
                    open_cuts += 1;
                    has(self.counted, open_cuts - 1)
                }
            };
            (cut, is_counted)
        })
    }

    /// Visits each innie with 1 and each outie with -1, and returns what they come to.
    fn each_term(&self, board: &CandidateBoard, mut visit: impl FnMut(CellIndex, i32)) -> i32 {
        let mut total = self.area.rest;
        self.areas
            .uncaged(self.area)
            .iter()
            .for_each(|&cell| visit(cell, 1));
        for (cut, is_counted) in self.cuts() {
            let cage = &board.rules().summed_cages()[cut.cage];
            total -= if is_counted { cage.sum } else { 0 };
            for (place, &cell) in cage.cells.iter().enumerate() {
                if has(cut.inside, place) != is_counted {
                    visit(cell, if is_counted { -1 } else { 1 });
                }
            }
        }
        total
    }

    fn effects<B>(
        &self,
        board: &CandidateBoard,
        comparisons: &mut usize,
        visit: &mut impl FnMut(Effect) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let mut cage = VirtualCage::default();
        let total = self.each_term(board, |cell, sign| cage.add(cell, sign, board));
        cage.total += total;
        let cells = cage.cells().iter().copied();
        if let &[only] = cage.cells() {
            Effect::value(board, only, cage.only_value())
                .into_iter()
                .try_for_each(visit)
        } else if let Some(ways) = cage.ways(board, comparisons) {
            let kept = Effect::keep(board, cells.clone().zip(ways.supported));
            kept.into_iter().try_for_each(&mut *visit)?;
            Effect::each_required(board, ways.required, cells, visit)
        } else {
            ControlFlow::Continue(())
        }
    }
}

impl Argument for Equation<'_> {
    /// Fewest empty cells first, then fewest units, then fewest cages that are cut.
    fn size(&self) -> usize {
        let cuts = self.areas.cuts(self.area).len() + self.areas.uncaged(self.area).len();
        self.empty_count << 20 | self.area.units().count() << 10 | cuts
    }

    fn describe(&self, board: &CandidateBoard, builder: &mut StepBuilder) -> Vec<CellIndex> {
        self.area.units().for_each(|unit| builder.unit(unit));
        let cells = self
            .area
            .units()
            .flat_map(|unit| board.topology().cells_of(unit));
        let mut cages: Vec<usize> = cells
            .filter_map(|&cell| self.areas.cage_of(cell.into()))
            .collect();
        cages.sort_unstable();
        cages.dedup();
        cages.retain(|&cage| {
            !self
                .cuts()
                .any(|(cut, is_counted)| cut.cage == cage && !is_counted)
        });
        for cage in cages
            .into_iter()
            .map(|cage| &board.rules().summed_cages()[cage])
        {
            builder.clue(cage.rule, &cage.cells);
        }

        let [mut innies, mut outies] = [Vec::new(), Vec::new()];
        let total = self.each_term(board, |cell, sign| {
            if sign > 0 {
                innies.push(cell)
            } else {
                outies.push(cell)
            }
        });
        let terms = innies.iter().chain(&outies).copied();
        builder.filled_cells(terms.clone());
        let empty: Vec<CellIndex> = terms.filter(|&cell| board.is_empty(cell)).collect();
        if empty.len() > 1 {
            empty.iter().for_each(|&cell| builder.needs_cell(cell));
        }
        builder.sum(Sum {
            added: board.cells(innies),
            subtracted: board.cells(outies),
            total,
            combinations: Vec::new(),
            ruled_out: Vec::new(),
        });
        empty
    }
}
