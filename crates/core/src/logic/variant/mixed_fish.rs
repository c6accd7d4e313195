//! Fish whose units are not all lines.
//!
//! Some base units share no place for a digit, and their places all lie in as many cover units.
//! The bases then use the digit up in the covers.

use std::ops::ControlFlow;

use crate::bits::{has_several, lowest};
use crate::logic::board::CandidateBoard;
use crate::logic::indexes::{CellIndex, DigitIndex, PlaceMask, UnitIndex};
use crate::logic::pattern::{Pattern, StepBuilder};
use crate::logic::{Role, Technique};

const MAX_SIZE: usize = 3;

/// Past this side, a grid has too many triples of units to go through.
const MAX_SIDE_FOR_THREE: usize = 9;

struct Fish {
    digit: DigitIndex,
    bases: Vec<UnitIndex>,
    covers: Vec<UnitIndex>,
}

struct Search<'a, B> {
    technique: Technique,
    board: &'a CandidateBoard,
    size: usize,
    fish: Fish,
    comparisons: &'a mut usize,
    visit: &'a mut dyn FnMut(&dyn Pattern) -> ControlFlow<B>,
}

pub(super) fn find<B>(
    technique: Technique,
    board: &CandidateBoard,
    comparisons: &mut usize,
    visit: &mut dyn FnMut(&dyn Pattern) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let has_three = technique == Technique::MixedFish && board.side() <= MAX_SIDE_FOR_THREE;
    let fish = Fish {
        digit: 0,
        bases: Vec::new(),
        covers: Vec::new(),
    };
    let mut search = Search {
        technique,
        board,
        size: 0,
        fish,
        comparisons,
        visit,
    };
    for size in 2..=if has_three { MAX_SIZE } else { 2 } {
        for digit in 0..board.side() {
            (search.size, search.fish.digit) = (size, digit);
            search.add_base(0, [0; MAX_SIZE])?;
        }
    }
    ControlFlow::Continue(())
}

impl<B> Search<'_, B> {
    /// `places` has those of each base so far.
    fn add_base(&mut self, first: UnitIndex, mut places: [PlaceMask; MAX_SIZE]) -> ControlFlow<B> {
        let (topology, count) = (self.board.topology(), self.fish.bases.len());
        if count == self.size {
            return self.add_cover(places);
        }
        for base in first..topology.units().end {
            places[count] = self.board.places(base, self.fish.digit);
            let is_apart = |&other: &UnitIndex| places[count] & topology.shared(base, other) == 0;
            if has_several(places[count]) && self.fish.bases.iter().all(is_apart) {
                self.fish.bases.push(base);
                // Bases that the covers cannot take in stay so with one more.
                if count + 1 == self.size || self.can_cover(places, self.size) {
                    self.add_base(base + 1, places)?;
                }
                self.fish.bases.pop();
            }
        }
        ControlFlow::Continue(())
    }

    /// The units that could cover the first place left, or `None` if none is left.
    fn covers(
        &self,
        left: [PlaceMask; MAX_SIZE],
    ) -> Option<impl Iterator<Item = UnitIndex> + Clone + '_> {
        let (topology, index) = (
            self.board.topology(),
            left.iter().position(|&places| places != 0)?,
        );
        let cell = topology.cell_at(self.fish.bases[index], lowest(left[index]));
        Some(
            topology
                .all_units_of(cell)
                .filter(|unit| !self.fish.bases.contains(unit)),
        )
    }

    fn without(&self, mut left: [PlaceMask; MAX_SIZE], cover: UnitIndex) -> [PlaceMask; MAX_SIZE] {
        for (places, &base) in left.iter_mut().zip(&self.fish.bases) {
            *places &= !self.board.topology().shared(base, cover);
        }
        left
    }

    fn can_cover(&self, left: [PlaceMask; MAX_SIZE], most: usize) -> bool {
        self.covers(left).is_none_or(|mut covers| {
            most > 0 && covers.any(|cover| self.can_cover(self.without(left, cover), most - 1))
        })
    }

    fn add_cover(&mut self, left: [PlaceMask; MAX_SIZE]) -> ControlFlow<B> {
        let spare = self.size - self.fish.covers.len();
        *self.comparisons += 10 * spare;
        if !self.can_cover(left, spare) {
            return ControlFlow::Continue(());
        }
        let Some(covers) = self.covers(left).map(Vec::from_iter) else {
            let is_wanted = spare == 0 && self.fish.technique(self.board) == Some(self.technique);
            return if is_wanted && self.fish.is_useful(self.board) {
                (self.visit)(&self.fish)
            } else {
                ControlFlow::Continue(())
            };
        };
        for cover in covers {
            self.fish.covers.push(cover);
            self.add_cover(self.without(left, cover))?;
            self.fish.covers.pop();
        }
        ControlFlow::Continue(())
    }
}

impl Fish {
    /// `None` if it has only rows, columns and boxes.
    fn technique(&self, board: &CandidateBoard) -> Option<Technique> {
        let topology = board.topology();
        let are_in = |units: &[UnitIndex], kind: std::ops::Range<usize>| {
            units.iter().all(|unit| kind.contains(unit))
        };
        let are_regions_and_lines = |regions, lines| {
            are_in(regions, topology.boxes())
                && (are_in(lines, topology.rows()) || are_in(lines, topology.columns()))
        };
        let (bases, covers) = (&self.bases[..], &self.covers[..]);
        let is_plain = are_regions_and_lines(bases, covers) || are_regions_and_lines(covers, bases);
        let mut units = bases.iter().chain(covers);
        units
            .any(|&unit| unit >= board.first_other_unit())
            .then_some(match bases.len() {
                2 if is_plain => Technique::RegionXWing,
                _ => Technique::MixedFish,
            })
    }
}

impl Pattern for Fish {
    fn removals(&self, board: &CandidateBoard, remove: &mut dyn FnMut(CellIndex, DigitIndex)) {
        let topology = board.topology();
        for &cover in &self.covers {
            let in_bases = self
                .bases
                .iter()
                .fold(0, |places, &base| places | topology.shared(cover, base));
            let cleared = board.places(cover, self.digit) & !in_bases;
            topology
                .cells_at(cover, cleared)
                .for_each(|cell| remove(cell, self.digit));
        }
    }

    fn size(&self) -> usize {
        self.bases.len()
    }

    fn describe(&self, board: &CandidateBoard, builder: &mut StepBuilder) {
        builder.digits(1 << self.digit);
        for &base in &self.bases {
            builder.unit(base);
            builder.needs_places(base, self.digit);
        }
        let mut covers = self.covers.clone();
        covers.sort_unstable();
        covers
            .into_iter()
            .for_each(|cover| builder.cover_unit(cover));
        let places = self
            .bases
            .iter()
            .flat_map(|&base| board.cells_for(base, self.digit));
        builder.part_within(Role::Pattern, places, 1 << self.digit);
    }
}
