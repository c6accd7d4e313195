//! Unique, hidden and avoidable rectangles.
//!
//! Four cells in two rows, two columns and two boxes cannot hold only two digits: swapping those
//! would give a second solution. That needs the *clues* to allow both digits in all four, so no
//! corner is a given or restricted against them. What has been deduced since does not matter.

use std::ops::ControlFlow;

use super::largest_set;
use crate::bits::{has_several, lowest, set_bits};
use crate::grid::Shape;
use crate::logic::board::Board;
use crate::logic::masks::{count, has_one, tight_subsets};
use crate::logic::pattern::{Pattern, Sketch};
use crate::logic::{Role, Subtype, Technique, TechniqueSet};

/// Corners are numbered so that `corner ^ 1` shares a row, `corner ^ 2` a column, and `corner ^ 3` neither.
#[derive(Clone, Copy, Debug)]
struct Frame {
    corners: [usize; 4],
    digits: u32,
    /// The corners that have other candidates too.
    roof: u32,
    /// Those other candidates.
    extras: u32,
    has_filled_corner: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rectangle {
    frame: Frame,
    way_out: WayOut,
}

#[derive(Clone, Copy, Debug)]
enum WayOut {
    /// One corner has extras, so it holds one of them.
    OneCorner,
    /// The extras are all one digit, so one of them is true.
    OneDigit,
    /// The extras act as one more cell of a naked set, with these places of a unit.
    Subset {
        unit: usize,
        places: u32,
        digits: u32,
    },
    /// `held` has no place in these units outside the rectangle, so `lost` leaves some corners.
    Confined {
        subtype: Subtype,
        units: [usize; 2],
        held: usize,
        lost: usize,
        corners: u32,
    },
}

/// The rectangles of any of these techniques.
pub(crate) fn find<B>(
    board: &Board,
    techniques: TechniqueSet,
    visit: &mut impl FnMut(Rectangle) -> ControlFlow<B>,
) -> ControlFlow<B> {
    frames(board, &mut |frame| {
        frame.ways_out(board, techniques, &mut |way_out| {
            let rectangle = Rectangle { frame, way_out };
            if rectangle.is_useful(board) {
                visit(rectangle)
            } else {
                ControlFlow::Continue(())
            }
        })
    })
}

fn contents(board: &Board, cell: usize) -> u32 {
    board
        .digit(cell)
        .map_or(board.candidates(cell), |digit| 1 << digit)
}

/// Finds each rectangle from a side that lies within one box.
fn frames<B>(board: &Board, visit: &mut impl FnMut(Frame) -> ControlFlow<B>) -> ControlFlow<B> {
    let mut swappable = [0; Shape::MAX_SIDE];
    for line in board.lines() {
        let first = board.cell_at(line, 0);
        let across = board.lines_across(line).start;
        let later_in_band =
            board.shared(across, board.box_of(first)) & !0 << (line % board.side()) << 1;
        for other in set_bits(later_in_band).map(|place| board.lines_across(across).start + place) {
            let side = |place| [board.cell_at(line, place), board.cell_at(other, place)];
            let mut places = 0;
            for (place, digits) in swappable[..board.side()].iter_mut().enumerate() {
                let [a, b] = side(place);
                *digits = board.starting_candidates(a) & board.starting_candidates(b);
                places |= u32::from(has_several(*digits)) << place;
            }
            for left in set_bits(places) {
                let beyond_box = !board.shared(line, board.box_of(side(left)[0])) & !0 << left;
                for right in set_bits(places & beyond_box) {
                    let common = swappable[left] & swappable[right];
                    if has_several(common) {
                        let ([a, c], [b, d]) = (side(left), side(right));
                        let corners = if line < board.side() {
                            [a, b, c, d]
                        } else {
                            [a, c, b, d]
                        };
                        frames_on(board, corners, common, visit)?;
                    }
                }
            }
        }
    }
    ControlFlow::Continue(())
}

fn frames_on<B>(
    board: &Board,
    corners: [usize; 4],
    common: u32,
    visit: &mut impl FnMut(Frame) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let held = corners.map(|cell| contents(board, cell));
    if held.iter().all(|&digits| digits & !common != 0) {
        return ControlFlow::Continue(());
    }
    for low in set_bits(common) {
        for digits in set_bits(common & !1 << low).map(|high| 1 << low | 1 << high) {
            let roof = (0..4).fold(0, |roof, corner| {
                roof | u32::from(held[corner] & !digits != 0) << corner
            });
            if roof != 0 && roof != 0b1111 && held.iter().all(|&content| content & digits != 0) {
                let extras = held.iter().fold(0, |all, content| all | content) & !digits;
                let has_filled_corner = corners.iter().any(|&cell| board.digit(cell).is_some());
                visit(Frame {
                    corners,
                    digits,
                    roof,
                    extras,
                    has_filled_corner,
                })?;
            }
        }
    }
    ControlFlow::Continue(())
}

impl Frame {
    fn cells(&self, corners: u32) -> impl Iterator<Item = usize> + Clone {
        set_bits(corners).map(|corner| self.corners[corner])
    }

    /// Whether a digit has places in a unit, and all of them are corners.
    fn confines(&self, board: &Board, unit: usize, digit: usize) -> bool {
        board.places(unit, digit) != 0
            && board
                .cells_for(unit, digit)
                .all(|cell| self.corners.contains(&cell))
    }

    fn ways_out<B>(
        &self,
        board: &Board,
        techniques: TechniqueSet,
        visit: &mut impl FnMut(WayOut) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        use Technique::*;
        let wants = |kind| {
            techniques.contains(if self.has_filled_corner {
                AvoidableRectangle
            } else {
                kind
            })
        };
        let is_diagonal = self.roof == 0b1001 || self.roof == 0b0110;
        let is_side = count(self.roof) == 2 && !is_diagonal;
        if has_one(self.roof) {
            if wants(UniqueRectangle1) {
                visit(WayOut::OneCorner)?;
            }
        } else if has_one(self.extras) {
            if wants(if is_side {
                UniqueRectangle2
            } else {
                UniqueRectangle5
            }) {
                visit(WayOut::OneDigit)?;
            }
        } else if is_side && wants(UniqueRectangle3) {
            self.subsets(board, visit)?;
        }

        for held in set_bits(self.digits) {
            let other = lowest(self.digits & !(1 << held));
            let mut offer = |subtype, units: [usize; 2], lost, corners| {
                if units.iter().all(|&unit| self.confines(board, unit, held)) {
                    visit(WayOut::Confined {
                        subtype,
                        units,
                        held,
                        lost,
                        corners,
                    })?;
                }
                ControlFlow::Continue(())
            };
            // Once a corner is filled, singles turn types 4 and 6 into type 1.
            if is_side && !self.has_filled_corner && wants(UniqueRectangle4) {
                for unit in board.common_units(self.cells(self.roof)) {
                    offer(Subtype::RectangleSide, [unit, unit], other, self.roof)?;
                }
            }
            if is_diagonal && !self.has_filled_corner && wants(UniqueRectangle6) {
                let [first, last] = [0, 3].map(|corner| board.units_of(self.corners[corner]));
                offer(
                    Subtype::RectangleDiagonal,
                    [first[0], last[0]],
                    held,
                    self.roof,
                )?;
                offer(
                    Subtype::RectangleDiagonal,
                    [first[1], last[1]],
                    held,
                    self.roof,
                )?;
            }
            if wants(HiddenRectangle) {
                for opposite in set_bits(0b1111 & !self.roof).map(|floor| floor ^ 3) {
                    let [row, column, _] = board.units_of(self.corners[opposite]);
                    offer(
                        Subtype::RectangleHidden,
                        [row, column],
                        other,
                        1 << opposite,
                    )?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn subsets<B>(
        &self,
        board: &Board,
        visit: &mut impl FnMut(WayOut) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let mut with_extras = [0; Shape::MAX_SIDE];
        for unit in board.common_units(self.cells(self.roof)) {
            let others = self.places_outside(board, unit);
            for place in set_bits(others) {
                with_extras[place] = board.candidates(board.cell_at(unit, place)) | self.extras;
            }
            for size in count(self.extras) - 1..count(others).min(largest_set(board) + 1) {
                tight_subsets(
                    others,
                    &with_extras,
                    size,
                    size + 1,
                    &mut |places, digits| {
                        visit(WayOut::Subset {
                            unit,
                            places,
                            digits,
                        })
                    },
                )?;
            }
        }
        ControlFlow::Continue(())
    }

    /// The empty places of a unit that holds the whole roof, less the roof.
    fn places_outside(&self, board: &Board, unit: usize) -> u32 {
        self.cells(self.roof)
            .fold(board.empty_places(unit), |places, cell| {
                places & board.seeing(unit, cell)
            })
    }
}

impl Pattern for Rectangle {
    fn removals(&self, board: &Board, remove: &mut dyn FnMut(usize, usize)) {
        let frame = &self.frame;
        let mut strip = |cell, digits| {
            set_bits(board.candidates(cell) & digits).for_each(|digit| remove(cell, digit))
        };
        match self.way_out {
            WayOut::OneCorner => frame
                .cells(frame.roof)
                .for_each(|cell| strip(cell, frame.digits)),
            WayOut::OneDigit => {
                // Repeating a cell changes nothing, and saves a list of varying length.
                let mut roof = frame.cells(frame.roof).cycle();
                let cells = [(); 3].map(|()| roof.next().expect("a frame has a roof"));
                board.each_seeing_all(&cells, lowest(frame.extras), |cell| {
                    strip(cell, frame.extras)
                });
            }
            WayOut::Subset {
                unit,
                places,
                digits,
            } => {
                let rest = frame.places_outside(board, unit) & !places;
                board
                    .cells_at(unit, rest)
                    .for_each(|cell| strip(cell, digits));
            }
            WayOut::Confined { lost, corners, .. } => {
                frame.cells(corners).for_each(|cell| strip(cell, 1 << lost))
            }
        }
    }

    fn size(&self) -> usize {
        if let WayOut::Subset { places, .. } = self.way_out {
            count(places)
        } else {
            0
        }
    }

    fn describe(&self, board: &Board, sketch: &mut Sketch) {
        let frame = &self.frame;
        sketch.digits(frame.digits);
        let members =
            |cell| set_bits(contents(board, cell) & frame.digits).map(move |digit| (cell, digit));
        sketch.part(Role::Pattern, frame.corners.into_iter().flat_map(members));
        sketch.part_within(Role::Extra, frame.cells(frame.roof), frame.extras);
        frame
            .cells(0b1111 & !frame.roof)
            .for_each(|cell| sketch.needs_cell(cell));
        match self.way_out {
            WayOut::OneCorner => sketch.subtype(Subtype::RectangleCorner),
            WayOut::OneDigit => {
                sketch.subtype(Subtype::RectangleDigit);
                frame
                    .cells(frame.roof)
                    .for_each(|cell| sketch.needs_cell(cell));
            }
            WayOut::Subset { unit, places, .. } => {
                sketch.subtype(Subtype::RectangleSubset);
                frame
                    .cells(frame.roof)
                    .for_each(|cell| sketch.needs_cell(cell));
                sketch.unit(unit);
                sketch.whole_cells(Role::Pincer, board.cells_at(unit, places));
            }
            WayOut::Confined {
                subtype,
                units,
                held,
                ..
            } => {
                sketch.subtype(subtype);
                for unit in units {
                    sketch.unit(unit);
                    sketch.needs_places(unit, held);
                }
            }
        }
    }
}
