//! Unique, hidden and avoidable rectangles.
//!
//! Four cells in two rows, two columns and two boxes cannot hold only two digits: swapping those
//! would give a second solution. That needs the *clues* to allow both digits in all four, so no
//! corner is a given or restricted against them. What has been deduced since does not matter.

use std::ops::ControlFlow;

use super::almost_locked::largest_set;
use crate::bits::{has_several, lowest, set_bits};
use crate::grid::Shape;
use crate::logic::board::CandidateBoard;
use crate::logic::indexes::{CellIndex, DigitIndex, DigitMask, PlaceMask, UnitIndex};
use crate::logic::masks::{above, count, has_one, tight_subsets};
use crate::logic::pattern::{Pattern, StepBuilder};
use crate::logic::{Role, Subtype, Technique, TechniqueSet};

/// A set of corners.
type CornerMask = u32;

const ALL_CORNERS: CornerMask = 0b1111;
const DIAGONALS: [CornerMask; 2] = [0b1001, 0b0110];

/// Four cells that would be a deadly pattern if they held only two digits.
///
/// Corners are numbered so that `corner ^ 1` shares a row, `corner ^ 2` a column, and `corner ^ 3` neither.
#[derive(Clone, Copy, Debug)]
struct DeadlyPattern {
    corners: [CellIndex; 4],
    digits: DigitMask,
    /// The corners that have other candidates too. The rest are the *floor*.
    roof: CornerMask,
    /// Those other candidates.
    extras: DigitMask,
    has_filled_corner: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rectangle {
    pub(crate) technique: Technique,
    deadly: DeadlyPattern,
    kind: RectangleType,
}

/// Why the four cells do not end as a deadly pattern.
#[derive(Clone, Copy, Debug)]
enum RectangleType {
    /// One corner has extras, so it holds one of them.
    OneCorner,
    /// The extras are all one digit, so one of them is true.
    OneDigit,
    /// The extras act as one more cell of a naked set, with these places of a unit.
    Subset {
        unit: UnitIndex,
        places: PlaceMask,
        digits: DigitMask,
    },
    /// `held` has no place in these units outside the rectangle, so `lost` leaves some corners.
    Confined {
        subtype: Subtype,
        units: [UnitIndex; 2],
        held: DigitIndex,
        lost: DigitIndex,
        corners: CornerMask,
    },
}

/// The rectangles of any of these techniques.
pub(crate) fn find<B>(
    board: &CandidateBoard,
    techniques: TechniqueSet,
    visit: &mut impl FnMut(Rectangle) -> ControlFlow<B>,
) -> ControlFlow<B> {
    deadly_patterns(board, &mut |deadly| {
        deadly.types(board, techniques, &mut |technique, kind| {
            let rectangle = Rectangle {
                technique: deadly.called(technique),
                deadly,
                kind,
            };
            if rectangle.is_useful(board) {
                visit(rectangle)
            } else {
                ControlFlow::Continue(())
            }
        })
    })
}

fn contents(board: &CandidateBoard, cell: CellIndex) -> DigitMask {
    board
        .digit(cell)
        .map_or(board.candidates(cell), |digit| 1 << digit)
}

/// The parallel lines after this one that run through the same boxes.
fn later_lines_of_band(board: &CandidateBoard, line: UnitIndex) -> impl Iterator<Item = UnitIndex> {
    let topology = board.topology();
    let across = topology.lines_across(line).start;
    let first_parallel = topology.lines_across(across).start;
    // The places on a crossing line are the numbers of the lines that it crosses.
    let band = topology.shared(across, topology.box_of(topology.cell_at(line, 0)));
    set_bits(band & above(line - first_parallel)).map(move |place| first_parallel + place)
}

/// Finds each rectangle from a side that lies within one box.
fn deadly_patterns<B>(
    board: &CandidateBoard,
    visit: &mut impl FnMut(DeadlyPattern) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let topology = board.topology();
    let mut swappable = [0; Shape::MAX_SIDE];
    for line in topology.lines() {
        for other in later_lines_of_band(board, line) {
            let side = |place| {
                [
                    topology.cell_at(line, place),
                    topology.cell_at(other, place),
                ]
            };
            let mut places = 0;
            for (place, digits) in swappable[..board.side()].iter_mut().enumerate() {
                let [a, b] = side(place);
                *digits = board.starting_candidates(a) & board.starting_candidates(b);
                places |= u32::from(has_several(*digits)) << place;
            }
            for left in set_bits(places) {
                let in_same_box = topology.shared(line, topology.box_of(side(left)[0]));
                for right in set_bits(places & above(left) & !in_same_box) {
                    let common = swappable[left] & swappable[right];
                    if has_several(common) {
                        let ([a, c], [b, d]) = (side(left), side(right));
                        let corners = if topology.rows().contains(&line) {
                            [a, b, c, d]
                        } else {
                            [a, c, b, d]
                        };
                        patterns_on(board, corners, common, visit)?;
                    }
                }
            }
        }
    }
    ControlFlow::Continue(())
}

fn patterns_on<B>(
    board: &CandidateBoard,
    corners: [CellIndex; 4],
    common: DigitMask,
    visit: &mut impl FnMut(DeadlyPattern) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let held = corners.map(|cell| contents(board, cell));
    if held.iter().all(|&digits| digits & !common != 0) {
        return ControlFlow::Continue(());
    }
    for low in set_bits(common) {
        for digits in set_bits(common & above(low)).map(|high| 1 << low | 1 << high) {
            let roof = (0..4).fold(0, |roof, corner| {
                roof | u32::from(held[corner] & !digits != 0) << corner
            });
            if roof != 0 && roof != ALL_CORNERS && held.iter().all(|&content| content & digits != 0)
            {
                let extras = held.iter().fold(0, |all, content| all | content) & !digits;
                let has_filled_corner = corners.iter().any(|&cell| board.digit(cell).is_some());
                visit(DeadlyPattern {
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

impl DeadlyPattern {
    fn cells(&self, corners: CornerMask) -> impl Iterator<Item = CellIndex> + Clone {
        set_bits(corners).map(|corner| self.corners[corner])
    }

    /// Whether a digit has places in a unit, and all of them are corners.
    fn confines(&self, board: &CandidateBoard, unit: UnitIndex, digit: DigitIndex) -> bool {
        board.places(unit, digit) != 0
            && board
                .cells_for(unit, digit)
                .all(|cell| self.corners.contains(&cell))
    }

    /// With a filled corner, a rectangle of any type is an avoidable one.
    fn called(&self, technique: Technique) -> Technique {
        if self.has_filled_corner {
            Technique::AvoidableRectangle
        } else {
            technique
        }
    }

    fn types<B>(
        &self,
        board: &CandidateBoard,
        techniques: TechniqueSet,
        visit: &mut impl FnMut(Technique, RectangleType) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let topology = board.topology();
        use Technique::*;
        let wants = |technique| techniques.contains(self.called(technique));
        let is_diagonal = DIAGONALS.contains(&self.roof);
        let is_side = count(self.roof) == 2 && !is_diagonal;
        if has_one(self.roof) {
            if wants(UniqueRectangle1) {
                visit(UniqueRectangle1, RectangleType::OneCorner)?;
            }
        } else if has_one(self.extras) {
            let technique = if is_side {
                UniqueRectangle2
            } else {
                UniqueRectangle5
            };
            if wants(technique) {
                visit(technique, RectangleType::OneDigit)?;
            }
        } else if is_side && wants(UniqueRectangle3) {
            self.subsets(board, &mut |kind| visit(UniqueRectangle3, kind))?;
        }

        for held in set_bits(self.digits) {
            let other = lowest(self.digits & !(1 << held));
            let mut offer = |subtype, units: [UnitIndex; 2], lost, corners| {
                if units.iter().all(|&unit| self.confines(board, unit, held)) {
                    let technique = match subtype {
                        Subtype::RectangleSide => UniqueRectangle4,
                        Subtype::RectangleDiagonal => UniqueRectangle6,
                        _ => HiddenRectangle,
                    };
                    visit(
                        technique,
                        RectangleType::Confined {
                            subtype,
                            units,
                            held,
                            lost,
                            corners,
                        },
                    )?;
                }
                ControlFlow::Continue(())
            };
            // Once a corner is filled, singles turn types 4 and 6 into type 1.
            if is_side && !self.has_filled_corner && wants(UniqueRectangle4) {
                for unit in topology.common_units(self.cells(self.roof)) {
                    offer(Subtype::RectangleSide, [unit, unit], other, self.roof)?;
                }
            }
            if is_diagonal && !self.has_filled_corner && wants(UniqueRectangle6) {
                let [first, last] = [0, 3].map(|corner| topology.units_of(self.corners[corner]));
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
                for opposite in set_bits(ALL_CORNERS & !self.roof).map(|floor| floor ^ 3) {
                    let [row, column, _] = topology.units_of(self.corners[opposite]);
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
        board: &CandidateBoard,
        visit: &mut impl FnMut(RectangleType) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let topology = board.topology();
        let mut with_extras = [0; Shape::MAX_SIDE];
        for unit in topology.common_units(self.cells(self.roof)) {
            let others = self.places_outside(board, unit);
            for place in set_bits(others) {
                with_extras[place] = board.candidates(topology.cell_at(unit, place)) | self.extras;
            }
            for size in count(self.extras) - 1..count(others).min(largest_set(board) + 1) {
                tight_subsets(
                    others,
                    &with_extras,
                    size,
                    size + 1,
                    &mut |places, digits| {
                        visit(RectangleType::Subset {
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
    fn places_outside(&self, board: &CandidateBoard, unit: UnitIndex) -> PlaceMask {
        self.cells(self.roof)
            .fold(board.empty_places(unit), |places, cell| {
                places & board.topology().seeing(unit, cell)
            })
    }
}

impl Pattern for Rectangle {
    fn removals(&self, board: &CandidateBoard, remove: &mut dyn FnMut(CellIndex, DigitIndex)) {
        let deadly = &self.deadly;
        let mut strip = |cell, digits| {
            set_bits(board.candidates(cell) & digits).for_each(|digit| remove(cell, digit))
        };
        match self.kind {
            RectangleType::OneCorner => deadly
                .cells(deadly.roof)
                .for_each(|cell| strip(cell, deadly.digits)),
            RectangleType::OneDigit => {
                // Repeating a cell changes nothing, and saves a list of varying length.
                let mut roof = deadly.cells(deadly.roof).cycle();
                let cells = [(); 3].map(|()| roof.next().expect("some corner has extras"));
                board.each_seeing_all(&cells, lowest(deadly.extras), |cell| {
                    strip(cell, deadly.extras)
                });
            }
            RectangleType::Subset {
                unit,
                places,
                digits,
            } => {
                let rest = deadly.places_outside(board, unit) & !places;
                board
                    .topology()
                    .cells_at(unit, rest)
                    .for_each(|cell| strip(cell, digits));
            }
            RectangleType::Confined { lost, corners, .. } => deadly
                .cells(corners)
                .for_each(|cell| strip(cell, 1 << lost)),
        }
    }

    fn size(&self) -> usize {
        if let RectangleType::Subset { places, .. } = self.kind {
            count(places)
        } else {
            0
        }
    }

    fn describe(&self, board: &CandidateBoard, builder: &mut StepBuilder) {
        let deadly = &self.deadly;
        builder.digits(deadly.digits);
        let members =
            |cell| set_bits(contents(board, cell) & deadly.digits).map(move |digit| (cell, digit));
        builder.part(Role::Pattern, deadly.corners.into_iter().flat_map(members));
        builder.part_within(Role::Extra, deadly.cells(deadly.roof), deadly.extras);
        deadly
            .cells(ALL_CORNERS & !deadly.roof)
            .for_each(|cell| builder.needs_cell(cell));
        match self.kind {
            RectangleType::OneCorner => builder.subtype(Subtype::RectangleCorner),
            RectangleType::OneDigit => {
                builder.subtype(Subtype::RectangleDigit);
                deadly
                    .cells(deadly.roof)
                    .for_each(|cell| builder.needs_cell(cell));
            }
            RectangleType::Subset { unit, places, .. } => {
                builder.subtype(Subtype::RectangleSubset);
                deadly
                    .cells(deadly.roof)
                    .for_each(|cell| builder.needs_cell(cell));
                builder.unit(unit);
                builder.whole_cells(Role::Pincer, board.topology().cells_at(unit, places));
            }
            RectangleType::Confined {
                subtype,
                units,
                held,
                ..
            } => {
                builder.subtype(subtype);
                for unit in units {
                    builder.unit(unit);
                    builder.needs_places(unit, held);
                }
            }
        }
    }
}
