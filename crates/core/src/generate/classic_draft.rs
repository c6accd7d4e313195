//! A classic 9x9 draft, with the tests of a given that need no search.
//!
//! They settle about two in three of the tests that digging asks for. Hundreds of drafts are dug in
//! turn, so the tables are small enough for all of them to stay in the cache.

use crate::bits::{lowest, set_bits};
use crate::grid::{Digit, Grid};
use crate::logic::tables::CELLS;

/// The length of a table by unit. A power of two lets the compiler drop bounds checks.
const PADDED: usize = 16;

/// A cell's row, column and box, and its place in the box.
#[derive(Clone, Copy)]
struct Home {
    row: usize,
    column: usize,
    box_: usize,
    place: usize,
}

impl Home {
    #[inline(always)]
    fn of(cell: usize) -> Self {
        static HOMES: [[u8; 4]; CELLS] = {
            let (mut homes, mut cell) = ([[0; 4]; CELLS], 0);
            while cell < CELLS as u8 {
                let (row, column) = (cell / 9, cell % 9);
                homes[cell as usize] = [
                    row,
                    column,
                    row / 3 * 3 + column / 3,
                    row % 3 * 3 + column % 3,
                ];
                cell += 1;
            }
            homes
        };
        let at = |index: usize| usize::from(HOMES[cell][index]) % PADDED;
        Self {
            row: at(0),
            column: at(1),
            box_: at(2),
            place: at(3),
        }
    }
}

/// What is not given in a unit.
#[derive(Clone, Copy, Default)]
struct Blanks {
    places: u16,
    digits: u16,
}

/// Where one digit lies.
#[derive(Clone, Copy, Default)]
struct DigitPlaces {
    /// The rows, the columns and the boxes in which it is not given.
    open: [u16; 3],
    /// The bit of its box on each row and on each column.
    box_on_row: [u16; 9],
    box_on_column: [u16; 9],
    /// Its row and its column in each box.
    lines_in_box: [[u8; 2]; 9],
}

pub(super) struct ClassicDraft {
    givens: Grid,
    /// The solution's digit in each cell, counted from 0.
    answers: [u8; CELLS],
    rows: [Blanks; PADDED],
    columns: [Blanks; PADDED],
    boxes: [Blanks; PADDED],
    digits: [DigitPlaces; 9],
}

impl ClassicDraft {
    /// A draft in which every cell is given.
    pub(super) fn new(full: &Grid) -> Self {
        let (mut answers, mut digits) = ([0; CELLS], [DigitPlaces::default(); 9]);
        for (cell, value) in full.values()[..CELLS].iter().enumerate() {
            let (home, digit) = (Home::of(cell), &mut digits[usize::from(value - 1)]);
            answers[cell] = value - 1;
            digit.box_on_row[home.row] = 1 << home.box_;
            digit.box_on_column[home.column] = 1 << home.box_;
            digit.lines_in_box[home.box_] = [home.row as u8, home.column as u8];
        }
        let [rows, columns, boxes] = Default::default();
        Self {
            givens: full.clone(),
            answers,
            rows,
            columns,
            boxes,
            digits,
        }
    }

    pub(super) fn givens(&self) -> &Grid {
        &self.givens
    }

    pub(super) fn answer(&self, cell: usize) -> Digit {
        Digit::from_index(self.answers[cell].into())
    }

    /// Blanks a given, or gives a blank.
    #[inline(always)]
    pub(super) fn toggle(&mut self, cell: usize) {
        let (
            answer,
            Home {
                row,
                column,
                box_,
                place,
            },
        ) = (self.answers[cell], Home::of(cell));
        self.givens.values_mut()[cell] ^= answer + 1;
        let open = &mut self.digits[usize::from(answer)].open;
        *open = [
            open[0] ^ 1 << row,
            open[1] ^ 1 << column,
            open[2] ^ 1 << box_,
        ];
        for (unit, place) in [
            (&mut self.rows[row], column),
            (&mut self.columns[column], row),
            (&mut self.boxes[box_], place),
        ] {
            unit.places ^= 1 << place;
            unit.digits ^= 1 << answer;
        }
    }

    /// The digits, other than its own, that no given keeps out of a cell.
    #[inline(always)]
    fn false_candidates(&self, cell: usize) -> u16 {
        let Home {
            row, column, box_, ..
        } = Home::of(cell);
        self.rows[row].digits
            & self.columns[column].digits
            & self.boxes[box_].digits
            & !(1 << self.answers[cell])
    }

    /// Whether the givens alone make a blank a naked or a hidden single.
    #[inline(always)]
    pub(super) fn is_single(&self, cell: usize) -> bool {
        let Home {
            row,
            column,
            box_,
            place,
        } = Home::of(cell);
        let [rows, columns, boxes] = self.digits[usize::from(self.answers[cell])].open;
        // The first row and the first column of the box.
        let (top, left) = (row - place / 3, column - place % 3);
        // Three bits side by side become three places each.
        static THIRDS: [u16; 8] = [0, 0o007, 0o070, 0o077, 0o700, 0o707, 0o770, 0o777];
        let thirds = |bits: u16| THIRDS[usize::from(bits & 7)];
        let in_row = self.rows[row].places & columns & thirds(boxes >> top);
        let in_column = self.columns[column].places & rows & ((boxes >> (left / 3) & 0o111) * 7);
        let in_box =
            self.boxes[box_].places & thirds(rows >> top) & ((columns >> left & 7) * 0o111);
        let fewest = (in_row ^ 1 << column)
            .min(in_column ^ 1 << row)
            .min(in_box ^ 1 << place);
        fewest.min(self.false_candidates(cell)) == 0
    }

    /// Whether, were a cell blank, its digit could trade places with another in blank cells alone.
    /// That would give a second solution.
    #[inline(always)]
    pub(super) fn allows_swap(&self, cell: usize) -> bool {
        let (own, first) = (
            &self.digits[usize::from(self.answers[cell])],
            1 << Home::of(cell).box_,
        );
        set_bits(self.false_candidates(cell)).any(|other| {
            let other = &self.digits[other];
            let free = (own.open[2] | first) & other.open[2];
            // A swap in one box forces one in each box that has the other digit on the same lines.
            let (mut swapped, mut waiting) = (0, first);
            loop {
                let box_ = lowest(waiting);
                let [row, column] = own.lines_in_box[box_].map(usize::from);
                swapped |= 1 << box_;
                waiting =
                    (waiting | other.box_on_row[row] | other.box_on_column[column]) & !swapped;
                if (waiting == 0) | (waiting & !free != 0) {
                    return waiting == 0;
                }
            }
        })
    }
}
