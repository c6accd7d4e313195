//! Which digits any technique on one digit can succeed on.
//!
//! A *template* is a way to put all nine copies of a digit in its places. No reasoning about that
//! digit alone can remove a candidate that lies on one.
//!
//! In each band a template picks one column from each box. The 27 such *picks* form a cube with an
//! axis for each box, and three bands fit together when their picks differ along every axis.

use super::bands::{BOXES, Bands, ByDigit, COLUMNS, ROWS, first_along, rotate};
use super::board::ClassicBoard;
use crate::logic::indexes::DigitMask;

/// The axis of the cube of picks that stands for each box.
const AXES: [u32; 3] = [COLUMNS, BOXES, ROWS];

/// The digits that have a candidate which lies on no template.
pub(super) fn digits_with_spare_places(board: &ClassicBoard) -> DigitMask {
    let spare = ByDigit::from_fn(
        #[inline(always)]
        |digit| spare_places(board.false_candidates.of(digit) | board.solution.of(digit)),
    );
    (0..9).fold(0, |digits, digit| {
        digits | u32::from(!spare.of(digit).is_empty()) << digit
    })
}

/// Like `std::array::from_fn`, which is not always inlined.
#[inline(always)]
fn three<T>(make: impl Fn(usize) -> T) -> [T; 3] {
    [make(0), make(1), make(2)]
}

/// The picks that have this column in this box.
#[inline(always)]
fn picks_with(box_: usize, column: usize) -> u32 {
    first_along(AXES[box_]) << (AXES[box_] * column as u32)
}

#[inline(always)]
fn spare_places(places: Bands) -> Bands {
    let bands = three(
        #[inline(always)]
        |band| BandPicks::new(places.0[band]),
    );
    let shifted = three(
        #[inline(always)]
        |band| shifts(bands[band].possible()),
    );
    Bands::from_fn(
        #[inline(always)]
        |band| {
            let (one, other) = (shifted[(band + 1) % 3], shifted[(band + 2) % 3]);
            let fitting = (0..8).fold(0, |picks, shift| picks | one[shift] & other[7 - shift]);
            places.0[band] & !bands[band].places_of(fitting)
        },
    )
}

/// The picks moved one step or two along each axis. Entries `i` and `7 - i` differ along all three.
#[inline(always)]
fn shifts(picks: u32) -> [u32; 8] {
    let both = |picks, axis| {
        let once = rotate(picks, axis);
        [once, rotate(once, axis)]
    };
    let [a, b] = both(picks, ROWS);
    let ([c, d], [e, f]) = (both(a, BOXES), both(b, BOXES));
    let ([g, h], [i, j], [k, l], [m, n]) = (
        both(c, COLUMNS),
        both(d, COLUMNS),
        both(e, COLUMNS),
        both(f, COLUMNS),
    );
    [g, h, i, j, k, l, m, n]
}

/// By row, then box: the picks whose column in that box is a place on that row.
struct BandPicks([[u32; 3]; 3]);

impl BandPicks {
    #[inline(always)]
    fn new(places: u32) -> Self {
        Self(three(
            #[inline(always)]
            |row| {
                three(
                    #[inline(always)]
                    |box_| {
                        let [a, b, c] = three(
                            #[inline(always)]
                            |column| {
                                if places >> (9 * row + 3 * box_ + column) & 1 != 0 {
                                    picks_with(box_, column)
                                } else {
                                    0
                                }
                            },
                        );
                        a | b | c
                    },
                )
            },
        ))
    }

    /// The picks with which the other two rows can take the other two boxes.
    #[inline(always)]
    fn completing(&self, row: usize, box_: usize) -> u32 {
        let (one, other) = (self.0[(row + 1) % 3], self.0[(row + 2) % 3]);
        let (left, right) = ((box_ + 1) % 3, (box_ + 2) % 3);
        one[left] & other[right] | one[right] & other[left]
    }

    #[inline(always)]
    fn possible(&self) -> u32 {
        let [a, b, c] = three(
            #[inline(always)]
            |box_| self.0[0][box_] & self.completing(0, box_),
        );
        a | b | c
    }

    /// The cells that one of these picks could use.
    #[inline(always)]
    fn places_of(&self, picks: u32) -> u32 {
        let merged = |[a, b, c]: [u32; 3], axis: u32| a | b << axis | c << (2 * axis);
        let in_triad = |row, box_| {
            let picks = picks & self.completing(row, box_);
            merged(
                three(
                    #[inline(always)]
                    |column| u32::from(picks & picks_with(box_, column) != 0),
                ),
                COLUMNS,
            )
        };
        merged(
            three(
                #[inline(always)]
                |row| {
                    merged(
                        three(
                            #[inline(always)]
                            |box_| in_triad(row, box_),
                        ),
                        BOXES,
                    )
                },
            ),
            ROWS,
        )
    }
}
