use super::bands::{Bands, ByDigit};
use crate::bits::set_bits;
use crate::grid::{Puzzle, Shape};
use crate::logic::board::CandidateBoard;
use crate::logic::indexes::{CellIndex, DigitMask};
use crate::logic::tables::{CELLS, UNITS_OF};
use crate::rules::Rules;

/// A position of a classic 9x9 puzzle, held as what still stands between it and the solution.
///
/// A candidate is *true* if the solution has it, and *false* otherwise.
#[derive(Clone)]
pub(crate) struct ClassicBoard {
    /// The solution's digit in each cell.
    pub(super) answers: [u8; CELLS],
    /// The solution's cells for each digit, filled or not.
    pub(super) solution: ByDigit,
    pub(super) empty: Bands,
    pub(super) false_candidates: ByDigit,
    /// The candidates that the clues alone allowed.
    pub(super) starting: ByDigit,
}

impl ClassicBoard {
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let grid = puzzle.grid();
        let (givens, values) = (
            &grid.values()[..CELLS],
            &puzzle.solution().grid().values()[..CELLS],
        );
        let answers: [u8; CELLS] = std::array::from_fn(|cell| values[cell] - 1);
        let (mut solution, mut empty) = (ByDigit::NONE, Bands::NONE);
        for band in 0..3 {
            for place in 0..27 {
                let cell = 27 * band + place;
                solution.insert(cell, answers[cell].into());
                empty.0[band] |= u32::from(givens[cell] == 0) << place;
            }
        }
        let mut barred = solution;
        for cell in (0..CELLS).take_while(|_| grid.is_restricted()) {
            let digits = grid.shape().digits() - grid.restriction_at(cell);
            set_bits(digits.bits()).for_each(|digit| barred.insert(cell, digit));
        }
        let mut board = Self {
            answers,
            solution,
            empty: Bands::ALL,
            false_candidates: ByDigit::from_fn(|digit| {
                solution.of(digit).rows() - barred.of(digit)
            }),
            starting: ByDigit::NONE,
        };
        board.fill(Bands::ALL - empty);
        board.starting = board.places();
        board
    }

    pub(crate) fn empty_count(&self) -> usize {
        self.empty.len()
    }

    /// Puts the solution's digits in some cells, and clears them from their peers.
    pub(super) fn fill(&mut self, cells: Bands) {
        self.empty = self.empty - cells;
        self.false_candidates = ByDigit::from_fn(
            #[inline(always)]
            |digit| {
                let placed = self.solution.of(digit) & cells;
                self.false_candidates.of(digit)
                    - (cells | placed.rows() | placed.columns() | placed.boxes())
            },
        );
    }

    pub(crate) fn reveal(&mut self, cell: CellIndex) {
        self.fill(Bands::of(1 << cell));
    }

    pub(super) fn remove(&mut self, candidates: &ByDigit) {
        self.false_candidates =
            ByDigit::from_fn(|digit| self.false_candidates.of(digit) - candidates.of(digit));
    }

    /// The empty cells in which each digit can go.
    #[inline]
    pub(super) fn places(&self) -> ByDigit {
        ByDigit::from_fn(|digit| {
            self.false_candidates.of(digit) | self.solution.of(digit) & self.empty
        })
    }

    /// The candidates of each cell. A filled cell has none.
    pub(crate) fn candidates(&self) -> [DigitMask; CELLS] {
        by_cell(&self.places())
    }

    /// By digit, then unit: the empty cell that the solution gives it. The rest is padding.
    pub(super) fn true_cells(&self) -> [[u8; 32]; 9] {
        let mut cells = [[0; 32]; 9];
        for cell in set_bits(self.empty.cells()) {
            for unit in UNITS_OF[cell] {
                cells[usize::from(self.answers[cell])][unit % 32] = cell as u8;
            }
        }
        cells
    }

    /// The cells with two candidates, and those with three.
    pub(super) fn cells_by_candidate_count(&self) -> [u128; 2] {
        let [mut one, mut two, mut three] = [0; 3];
        for cells in self.false_candidates.cells() {
            three |= two & cells;
            two |= one & cells;
            one |= cells;
        }
        [one & !two, two & !three]
    }

    /// The same position, for the general finders.
    pub(crate) fn to_general(&self) -> CandidateBoard {
        let candidates = self.candidates();
        let value = |(answer, digits): (u8, DigitMask)| (answer + 1) * u8::from(digits == 0);
        CandidateBoard::from_cells(
            Rules::classic(Shape::CLASSIC),
            self.answers
                .into_iter()
                .zip(candidates)
                .map(value)
                .collect(),
            candidates.into(),
            by_cell(&self.starting).into(),
        )
    }
}

/// The digits of each cell. It takes 16 cells at a time, in a loop that becomes vector code.
fn by_cell(candidates: &ByDigit) -> [DigitMask; CELLS] {
    let mut runs = [[0_u16; 16]; CELLS.div_ceil(16)];
    let bits: [u16; 16] = std::array::from_fn(|bit| 1 << bit);
    let by_digit = candidates.cells();
    for (index, run) in runs.iter_mut().enumerate() {
        for (digit, cells) in by_digit.iter().enumerate() {
            let cells = (cells >> (16 * index)) as u16;
            for at in 0..16 {
                run[at] |= if cells & bits[at] != 0 { 1 << digit } else { 0 };
            }
        }
    }
    let mut digits = [0; CELLS];
    for (wide, &narrow) in digits.iter_mut().zip(runs.as_flattened()) {
        *wide = narrow.into();
    }
    digits
}
