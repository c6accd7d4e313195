use std::sync::Arc;

use super::indexes::{CellIndex, DigitIndex, DigitMask, PlaceMask, UnitIndex};
use super::masks::has;
use crate::bits::set_bits;
use crate::grid::{Grid, Puzzle, Shape};
use crate::rules::{Rules, Topology};

/// What techniques look at: the candidates of each cell and the places of each digit in each unit.
///
/// A filled cell has no candidates, and a digit has no places in a unit that holds it.
#[derive(Clone, Debug)]
pub(crate) struct CandidateBoard {
    rules: Rules,
    topology: Arc<Topology>,
    /// Whether a cell may have more units and peers than its row, column and box give it.
    has_added_rules: bool,
    candidates: Vec<DigitMask>,
    /// By unit, then digit.
    places: Vec<PlaceMask>,
    units: Vec<Unfilled>,
    /// As in a grid: 0 for an empty cell, and otherwise the digit counted from 1.
    values: Vec<u8>,
    starting_candidates: Vec<DigitMask>,
    empty_count: usize,
}

/// The empty places of a unit, and the digits that it lacks.
#[derive(Clone, Copy, Debug)]
struct Unfilled {
    places: PlaceMask,
    digits: DigitMask,
}

impl CandidateBoard {
    /// The board with every candidate that the givens' peers allow, or `None` if the givens clash.
    ///
    /// What a cage's sum, a line or a dot rules out is left to techniques.
    pub(crate) fn new(grid: &Grid) -> Option<Self> {
        let (topology, values) = (grid.rules().topology(), grid.values());
        let mut missing = [grid.shape().digits().bits(); 3 * Shape::MAX_SIDE];
        for cell in topology.cells().filter(|&cell| values[cell] != 0) {
            let digit = grid.allowed_at(cell).bits();
            for unit in topology.units_of(cell) {
                if missing[unit] & digit == 0 {
                    return None;
                }
                missing[unit] &= !digit;
            }
        }
        let allowed = |cell| {
            let own = grid.restriction_at(cell).bits() * u32::from(values[cell] == 0);
            let units = topology.units_of(cell).into_iter();
            units.fold(own, |digits, unit| digits & missing[unit])
        };
        let mut candidates: Vec<DigitMask> = topology.cells().map(allowed).collect();
        if !grid.rules().added().is_empty() {
            for cell in topology.cells().filter(|&cell| values[cell] != 0) {
                for peer in topology.peers(cell) {
                    if values[peer] == values[cell] {
                        return None;
                    }
                    candidates[peer] &= !(1 << (values[cell] - 1));
                }
            }
        }
        Some(Self::from_cells(
            grid.rules().clone(),
            values.to_vec(),
            candidates.clone(),
            candidates,
        ))
    }

    /// The board with these values, which must not clash, and these candidates in its empty cells.
    pub(crate) fn from_cells(
        rules: Rules,
        values: Vec<u8>,
        candidates: Vec<DigitMask>,
        starting_candidates: Vec<DigitMask>,
    ) -> Self {
        let topology = rules.topology().clone();
        let side = topology.side();
        let nothing_known = Unfilled {
            places: 0,
            digits: (1 << side) - 1,
        };
        let mut units = vec![nothing_known; topology.units().len()];
        let mut places = vec![0; units.len() * side];
        for cell in topology.cells() {
            let homes = topology.homes(cell);
            for (unit, place) in homes {
                units[unit].digits &= !(1 << values[cell] >> 1);
                units[unit].places |= u32::from(values[cell] == 0) << place;
            }
            for digit in set_bits(candidates[cell]) {
                for (unit, place) in homes {
                    places[unit * side + digit] |= 1 << place;
                }
            }
        }
        for unit in topology.extra_units() {
            for place in 0..side {
                let cell = topology.cell_at(unit, place);
                units[unit].digits &= !(1 << values[cell] >> 1);
                units[unit].places |= u32::from(values[cell] == 0) << place;
                set_bits(candidates[cell])
                    .for_each(|digit| places[unit * side + digit] |= 1 << place);
            }
        }
        Self {
            has_added_rules: !rules.added().is_empty(),
            rules,
            topology,
            candidates,
            places,
            units,
            empty_count: values.iter().filter(|&&value| value == 0).count(),
            values,
            starting_candidates,
        }
    }

    /// The board at the start of a puzzle.
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        Self::new(puzzle.grid()).expect("the givens of a puzzle do not clash")
    }

    #[inline]
    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whether two cells may see each other with no row, column or box in common.
    #[inline]
    pub(crate) fn has_added_rules(&self) -> bool {
        self.has_added_rules
    }

    /// The units from this one on are those that are no row, column or box.
    pub(crate) fn first_other_unit(&self) -> UnitIndex {
        match self.rules.regions() {
            Some(_) => self.topology.boxes().start,
            None => self.topology.extra_units().start,
        }
    }

    /// How the cells and units meet.
    #[inline]
    pub(crate) fn topology(&self) -> &Arc<Topology> {
        &self.topology
    }

    /// How many digits there are, and so how many places a unit has.
    #[inline]
    pub(crate) fn side(&self) -> usize {
        self.topology.side()
    }

    #[inline]
    pub(crate) fn all_digits(&self) -> DigitMask {
        (1 << self.side()) - 1
    }

    #[inline]
    pub(crate) fn candidates(&self, cell: CellIndex) -> DigitMask {
        self.candidates[cell]
    }

    /// The candidates of every cell.
    #[inline]
    pub(crate) fn all_candidates(&self) -> &[DigitMask] {
        &self.candidates
    }

    /// The candidates of an empty cell, or the digit of a filled one.
    #[inline]
    pub(crate) fn options(&self, cell: CellIndex) -> DigitMask {
        self.candidates[cell] | 1 << self.values[cell] >> 1
    }

    /// What a cell adds to a sum: 0 if it is empty.
    #[inline]
    pub(crate) fn value(&self, cell: CellIndex) -> i32 {
        self.values[cell].into()
    }

    #[inline]
    pub(crate) fn is_empty(&self, cell: CellIndex) -> bool {
        self.values[cell] == 0
    }

    /// What the clues alone allowed in a cell: nothing, for a given.
    #[inline]
    pub(crate) fn starting_candidates(&self, cell: CellIndex) -> DigitMask {
        self.starting_candidates[cell]
    }

    #[inline]
    pub(crate) fn has(&self, cell: CellIndex, digit: DigitIndex) -> bool {
        has(self.candidates[cell], digit)
    }

    #[inline]
    pub(crate) fn places(&self, unit: UnitIndex, digit: DigitIndex) -> PlaceMask {
        self.places[unit * self.side() + digit]
    }

    /// The places of each digit in a unit.
    #[inline]
    pub(crate) fn places_by_digit(&self, unit: UnitIndex) -> &[PlaceMask] {
        &self.places[unit * self.side()..][..self.side()]
    }

    /// The cells of a unit where a digit can go.
    #[inline]
    pub(crate) fn cells_for(
        &self,
        unit: UnitIndex,
        digit: DigitIndex,
    ) -> impl Iterator<Item = CellIndex> + Clone + use<'_> {
        self.topology.cells_at(unit, self.places(unit, digit))
    }

    #[inline]
    pub(crate) fn empty_places(&self, unit: UnitIndex) -> PlaceMask {
        self.units[unit].places
    }

    #[inline]
    pub(crate) fn missing_digits(&self, unit: UnitIndex) -> DigitMask {
        self.units[unit].digits
    }

    /// The digit in a filled cell.
    #[inline]
    pub(crate) fn digit(&self, cell: CellIndex) -> Option<DigitIndex> {
        usize::from(self.values[cell]).checked_sub(1)
    }

    #[inline]
    pub(crate) fn empty_count(&self) -> usize {
        self.empty_count
    }

    #[inline]
    pub(crate) fn is_solved(&self) -> bool {
        self.empty_count == 0
    }

    /// Takes a candidate away, if it is there.
    #[inline]
    pub(crate) fn remove(&mut self, cell: CellIndex, digit: DigitIndex) {
        let side = self.side();
        self.candidates[cell] &= !(1 << digit);
        for (unit, place) in self.topology.homes(cell) {
            self.places[unit * side + digit] &= !(1 << place);
        }
        if !self.topology.extra_units().is_empty() {
            for (unit, place) in self.topology.extra_homes(cell) {
                self.places[unit * side + digit] &= !(1 << place);
            }
        }
    }

    /// Fills a cell with one of its candidates, and clears that digit from its peers.
    #[inline]
    pub(crate) fn place(&mut self, cell: CellIndex, digit: DigitIndex) {
        debug_assert!(self.has(cell, digit));
        for candidate in set_bits(self.candidates[cell]) {
            self.remove(cell, candidate);
        }
        for (unit, place) in self.topology.homes(cell) {
            for place in set_bits(self.places(unit, digit)) {
                self.remove(self.topology.cell_at(unit, place), digit);
            }
            self.units[unit].places &= !(1 << place);
            self.units[unit].digits &= !(1 << digit);
        }
        if self.has_added_rules {
            self.place_under_added_rules(cell, digit);
        }
        self.values[cell] = digit as u8 + 1;
        self.empty_count -= 1;
    }

    fn place_under_added_rules(&mut self, cell: CellIndex, digit: DigitIndex) {
        for row in self.topology.rows() {
            for column in set_bits(self.places(row, digit) & self.topology.seeing(row, cell)) {
                self.remove(self.topology.cell_at(row, column), digit);
            }
        }
        for (unit, place) in self.topology.extra_homes(cell) {
            self.units[unit].places &= !(1 << place);
            self.units[unit].digits &= !(1 << digit);
        }
    }

    /// Visits the cell and digit of each candidate that placing this one removes.
    #[inline]
    pub(crate) fn each_excluded_by(
        &self,
        cell: CellIndex,
        digit: DigitIndex,
        mut visit: impl FnMut(CellIndex, DigitIndex),
    ) {
        set_bits(self.candidates[cell] & !(1 << digit)).for_each(|other| visit(cell, other));
        self.each_seeing_all(&[cell], digit, |peer| visit(peer, digit));
    }

    /// Visits, once each, the cells that have a candidate and see all of one or more cells.
    #[inline]
    pub(crate) fn each_seeing_all(
        &self,
        cells: &[CellIndex],
        digit: DigitIndex,
        mut visit: impl FnMut(CellIndex),
    ) {
        if self.has_added_rules {
            for row in self.topology.rows() {
                let seeing = self.places_seeing_all(row, cells, digit);
                self.topology.cells_at(row, seeing).for_each(&mut visit);
            }
            return;
        }
        let [row, column, box_] = self.topology.units_of(cells[0]);
        let outside_box = |line| !self.topology.shared(line, box_);
        for (unit, unvisited) in [
            (box_, !0),
            (row, outside_box(row)),
            (column, outside_box(column)),
        ] {
            let seeing = self.places_seeing_all(unit, cells, digit) & unvisited;
            self.topology.cells_at(unit, seeing).for_each(&mut visit);
        }
    }

    /// Whether some cell has a candidate and sees all of one or more cells.
    #[inline]
    pub(crate) fn any_seeing_all(&self, cells: &[CellIndex], digit: DigitIndex) -> bool {
        let has_one = |unit| self.places_seeing_all(unit, cells, digit) != 0;
        if self.has_added_rules {
            self.topology.rows().any(has_one)
        } else {
            self.topology.units_of(cells[0]).into_iter().any(has_one)
        }
    }

    #[inline]
    fn places_seeing_all(
        &self,
        unit: UnitIndex,
        cells: &[CellIndex],
        digit: DigitIndex,
    ) -> PlaceMask {
        let seeing = cells.iter().map(|&cell| self.topology.seeing(unit, cell));
        seeing.fold(self.places(unit, digit), |places, seeing| places & seeing)
    }
}
