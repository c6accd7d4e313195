//! What all chains are made of, and how one is described.

use crate::bits::set_bits;
use crate::logic::Role;
use crate::logic::board::CandidateBoard;
use crate::logic::indexes::{CellIndex, DigitIndex, PlaceMask, UnitIndex, UnitMask};
use crate::logic::masks::has_one;
use crate::logic::pattern::StepBuilder;

/// One end of a strong link: a digit in a cell, or in one of some cells where a line crosses a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct LinkEnd {
    pub(super) digit: DigitIndex,
    /// The cells are those at which these rows and columns meet.
    rows: PlaceMask,
    columns: PlaceMask,
    /// Which of their rows, columns and boxes hold all the cells.
    units: UnitMask,
}

impl LinkEnd {
    pub(super) fn single(board: &CandidateBoard, cell: CellIndex, digit: DigitIndex) -> Self {
        let [(row, across), (column, down), (box_, _)] = board.topology().homes(cell);
        Self {
            digit,
            rows: 1 << down,
            columns: 1 << across,
            units: 1 << row | 1 << column | 1 << box_,
        }
    }

    /// Some places of a unit, which lie on one line and in one box.
    pub(super) fn group(
        board: &CandidateBoard,
        unit: UnitIndex,
        places: PlaceMask,
        digit: DigitIndex,
    ) -> Self {
        let none = Self {
            digit,
            rows: 0,
            columns: 0,
            units: !0,
        };
        board
            .topology()
            .cells_at(unit, places)
            .map(|cell| Self::single(board, cell, digit))
            .fold(none, |all, one| Self {
                digit,
                rows: all.rows | one.rows,
                columns: all.columns | one.columns,
                units: all.units & one.units,
            })
    }

    pub(super) fn cells(&self, board: &CandidateBoard) -> impl Iterator<Item = CellIndex> + Clone {
        let columns = self.columns;
        set_bits(self.rows).flat_map(move |row| board.topology().cells_at(row, columns))
    }

    /// The cell, unless this is a group.
    pub(super) fn cell(&self, board: &CandidateBoard) -> Option<CellIndex> {
        self.cells(board)
            .next()
            .filter(|_| has_one(self.rows) && has_one(self.columns))
    }

    /// Whether each cell of the one sees each cell of the other.
    #[inline]
    pub(super) fn sees(&self, other: &Self, board: &CandidateBoard) -> bool {
        if board.has_added_rules() {
            let topology = board.topology();
            let is_seen_from = |cell| {
                set_bits(other.rows).all(|row| other.columns & !topology.seeing(row, cell) == 0)
            };
            return self.cells(board).all(is_seen_from);
        }
        (self.units & other.units != 0)
            & ((self.rows & other.rows == 0) | (self.columns & other.columns == 0))
    }

    /// Visits the other cells that lose the digit if this end is true.
    pub(super) fn each_cleared(&self, board: &CandidateBoard, mut visit: impl FnMut(CellIndex)) {
        let topology = board.topology();
        // The rows hold every cell, however it comes to see this end.
        let rows = (1 << topology.side()) - 1;
        for unit in set_bits(if board.has_added_rules() {
            rows
        } else {
            self.units
        }) {
            let places = board.places(unit, self.digit);
            let others = self
                .cells(board)
                .fold(places, |places, cell| places & topology.seeing(unit, cell));
            topology.cells_at(unit, others).for_each(&mut visit);
        }
    }
}

/// Two ends that cannot both be false.
#[derive(Clone, Copy, Debug)]
pub(super) struct StrongLink {
    pub(super) ends: [LinkEnd; 2],
    /// The unit in which the digit has no other place, or `None` for a cell's only two candidates.
    pub(super) unit: Option<UnitIndex>,
}

impl StrongLink {
    pub(super) fn in_cell(
        board: &CandidateBoard,
        cell: CellIndex,
        digits: [DigitIndex; 2],
    ) -> Self {
        Self {
            ends: digits.map(|digit| LinkEnd::single(board, cell, digit)),
            unit: None,
        }
    }
}

/// Describes strong links, each of whose second end excludes the first end of the next.
pub(super) fn describe_chain(
    links: &[StrongLink],
    is_loop: bool,
    board: &CandidateBoard,
    builder: &mut StepBuilder,
) {
    let join = |builder: &mut StepBuilder, ends: [LinkEnd; 2], is_strong, unit| {
        let [from, to] = ends.map(|end| end.cells(board).collect::<Vec<_>>());
        builder.link(
            [(ends[0].digit, &from), (ends[1].digit, &to)],
            is_strong,
            unit,
        );
    };
    for (index, link) in links.iter().enumerate() {
        let [off, on] = link.ends;
        builder.digits(1 << off.digit | 1 << on.digit);
        match link.unit {
            Some(unit) => builder.needs_places(unit, on.digit),
            None => on.cells(board).for_each(|cell| builder.needs_cell(cell)),
        }
        join(builder, link.ends, true, link.unit);
        if let Some(next) = links.get(index + 1).or(links.first().filter(|_| is_loop)) {
            let excluded = next.ends[0];
            let cells = on.cells(board).chain(excluded.cells(board));
            let unit = board.topology().common_units(cells).next();
            join(
                builder,
                [on, excluded],
                false,
                unit.filter(|_| on.digit == excluded.digit),
            );
        }
    }
    for (role, side) in [(Role::Off, 0), (Role::On, 1)] {
        let ends = links.iter().map(|link| &link.ends[side]);
        builder.part(
            role,
            ends.flat_map(|end| end.cells(board).map(|cell| (cell, end.digit))),
        );
    }
}
