use super::indexes::{CellIndex, DigitIndex, DigitMask, PlaceMask, UnitIndex};
use super::masks::has;
use crate::bits::set_bits;
use crate::grid::{Grid, Puzzle};
use crate::rules::Topology;

/// What techniques look at: the candidates of each cell and the places of each digit in each unit.
///
/// A filled cell has no candidates, and a digit has no places in a unit that holds it.
#[derive(Clone, Debug)]
pub(crate) struct CandidateBoard {
    topology: &'static Topology,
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
    /// The board with every candidate that the clues allow, or `None` if the givens clash.
    pub(crate) fn new(grid: &Grid) -> Option<Self> {
        let topology = grid.rules().topology();
        let (side, all) = (topology.side(), grid.shape().digits().bits());
        let values = grid.values().to_vec();
        let mut units = vec![
            Unfilled {
                places: all,
                digits: all
            };
            topology.units().len()
        ];
        let mut empty_count = values.len();
        for cell in topology.cells().filter(|&cell| values[cell] != 0) {
            let digit = grid.allowed_at(cell).bits();
            for (unit, place) in topology.homes(cell) {
                if units[unit].digits & digit == 0 {
                    return None;
                }
                units[unit].digits &= !digit;
                units[unit].places &= !(1 << place);
            }
            empty_count -= 1;
        }

        let mut candidates = vec![0; values.len()];
        let mut places = vec![0; units.len() * side];
        for cell in topology.cells().filter(|&cell| values[cell] == 0) {
            let homes = topology.homes(cell);
            let allowed = grid.restriction_at(cell).bits();
            candidates[cell] = homes
                .iter()
                .fold(allowed, |digits, &(unit, _)| digits & units[unit].digits);
            for digit in set_bits(candidates[cell]) {
                for (unit, place) in homes {
                    places[unit * side + digit] |= 1 << place;
                }
            }
        }
        let starting_candidates = candidates.clone();
        Some(Self {
            topology,
            candidates,
            places,
            units,
            values,
            starting_candidates,
            empty_count,
        })
    }

    /// The board at the start of a puzzle.
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        Self::new(puzzle.grid()).expect("the givens of a puzzle do not clash")
    }

    /// How the cells and units meet.
    #[inline]
    pub(crate) fn topology(&self) -> &'static Topology {
        self.topology
    }

    /// How many digits there are, and so how many places a unit has.
    #[inline]
    pub(crate) fn side(&self) -> usize {
        self.topology.side()
    }

    #[inline]
    pub(crate) fn candidates(&self, cell: CellIndex) -> DigitMask {
        self.candidates[cell]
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
    ) -> impl Iterator<Item = CellIndex> + Clone + use<> {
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
    }

    /// Fills a cell with one of its candidates, and clears that digit from its peers.
    #[inline]
    pub(crate) fn place(&mut self, cell: CellIndex, digit: DigitIndex) {
        debug_assert!(self.has(cell, digit));
        for candidate in set_bits(self.candidates[cell]) {
            self.remove(cell, candidate);
        }
        for (unit, place) in self.topology.homes(cell) {
            for peer in self.cells_for(unit, digit) {
                self.remove(peer, digit);
            }
            self.units[unit].places &= !(1 << place);
            self.units[unit].digits &= !(1 << digit);
        }
        self.values[cell] = digit as u8 + 1;
        self.empty_count -= 1;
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
        let [row, column, box_] = self.topology.units_of(cells[0]);
        let outside_box = |line| !self.topology.shared(line, box_);
        for (unit, unvisited) in [
            (box_, !0),
            (row, outside_box(row)),
            (column, outside_box(column)),
        ] {
            let places = self.places(unit, digit) & unvisited;
            let seeing = cells.iter().fold(places, |places, &cell| {
                places & self.topology.seeing(unit, cell)
            });
            self.topology.cells_at(unit, seeing).for_each(&mut visit);
        }
    }

    /// Whether some cell has a candidate and sees all of one or more cells.
    #[inline]
    pub(crate) fn any_seeing_all(&self, cells: &[CellIndex], digit: DigitIndex) -> bool {
        self.topology.units_of(cells[0]).into_iter().any(|unit| {
            cells
                .iter()
                .fold(self.places(unit, digit), |places, &cell| {
                    places & self.topology.seeing(unit, cell)
                })
                != 0
        })
    }
}
