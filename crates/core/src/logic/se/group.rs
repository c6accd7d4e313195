//! The 324 groups of candidates of which exactly one is true.

use super::candidate::SeCandidate;
use crate::bits::set_bits;
use crate::logic::tables::{CELLS, UNIT_CELLS, UNITS_OF};

/// The first unit of each kind. Here units are numbered in the order in which the original scans them.
pub(super) const BOXES: usize = 0;
pub(super) const COLUMNS: usize = 9;
pub(super) const ROWS: usize = 18;
pub(super) const UNITS: usize = 27;

/// Turns a unit's usual number into its number here, or back. The rows and the boxes change places.
const fn renumbered(unit: usize) -> usize {
    ROWS - unit / 9 * 9 + unit % 9
}

/// The cells of each unit, by its number here.
pub(super) static SCANNED_UNITS: [u128; UNITS] = {
    let mut table = [0; UNITS];
    let mut unit = 0;
    while unit < UNITS {
        table[unit] = UNIT_CELLS[renumbered(unit)];
        unit += 1;
    }
    table
};

/// How many members a mask has. Baseline x86-64 has no instruction that counts bits.
#[inline]
pub(super) fn count(mask: u16) -> usize {
    static COUNTS: [u8; 512] = {
        let mut table = [0; 512];
        let mut mask = 0;
        while mask < 512 {
            table[mask] = mask.count_ones() as u8;
            mask += 1;
        }
        table
    };
    COUNTS[usize::from(mask) % 512].into()
}

/// Indexes into a candidate's groups, in the order in which chains follow their links.
pub(super) const CELL: usize = 0;
pub(super) const BOX: usize = 1;
pub(super) const ROW: usize = 2;
pub(super) const COLUMN: usize = 3;

/// The candidates of a cell, or the places of a digit in a unit.
///
/// Those of units come first, by unit and then digit. A set of members is a nine-bit mask, in the
/// order of the candidates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct CandidateGroup(u16);

/// A candidate's groups, and its bit in each.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Homes([CandidateGroup; 4], [u16; 4]);

static HOMES: [Homes; SeCandidate::COUNT] = TABLES.0;
static MEMBERS: [[SeCandidate; 9]; CandidateGroup::COUNT] = TABLES.1;

const TABLES: (
    [Homes; SeCandidate::COUNT],
    [[SeCandidate; 9]; CandidateGroup::COUNT],
) = {
    let mut homes = [Homes([CandidateGroup(0); 4], [0; 4]); SeCandidate::COUNT];
    let mut members = [[SeCandidate::new(0, 0); 9]; CandidateGroup::COUNT];
    let mut lengths = [0; CandidateGroup::COUNT];
    let mut index = 0;
    while index < SeCandidate::COUNT * 4 {
        let (candidate, kind) = (index / 4, index % 4);
        let (cell, digit) = (candidate / 9, candidate % 9);
        let group = match kind {
            CELL => CandidateGroup::cell(cell),
            _ => CandidateGroup::unit(renumbered(UNITS_OF[cell][kind - BOX]), digit),
        };
        let place = lengths[group.index()];
        lengths[group.index()] += 1;
        members[group.index()][place] = SeCandidate::new(cell, digit);
        homes[candidate].0[kind] = group;
        homes[candidate].1[kind] = 1 << place;
        index += 1;
    }
    (homes, members)
};

/// By unit: the groups of its digits, and those of its cells.
pub(super) static UNIT_GROUPS: [[[CandidateGroup; 9]; 2]; UNITS] = {
    let mut table = [[[CandidateGroup(0); 9]; 2]; UNITS];
    let mut index = 0;
    while index < UNITS * 9 {
        let (unit, nth) = (index / 9, index % 9);
        table[unit][0][nth] = CandidateGroup::unit(unit, nth);
        table[unit][1][nth] = CandidateGroup::cell(MEMBERS[index][nth].cell());
        index += 1;
    }
    table
};

impl CandidateGroup {
    pub(super) const OF_UNITS: usize = UNITS * 9;
    pub(super) const COUNT: usize = Self::OF_UNITS + CELLS;

    #[inline]
    pub(super) const fn at(index: usize) -> Self {
        Self(index as u16)
    }

    #[inline]
    pub(super) const fn cell(cell: usize) -> Self {
        Self::at(Self::OF_UNITS + cell)
    }

    #[inline]
    pub(super) const fn unit(unit: usize, digit: usize) -> Self {
        Self::at(unit * 9 + digit)
    }

    #[inline]
    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(super) fn member(self, place: usize) -> SeCandidate {
        MEMBERS[self.index()][place]
    }

    #[inline]
    pub(super) fn members(self, places: u16) -> impl Iterator<Item = SeCandidate> + Clone {
        set_bits(places).map(move |place| self.member(place))
    }
}

impl SeCandidate {
    /// Its cell, box, row and column.
    #[inline]
    pub(super) fn groups(self) -> [CandidateGroup; 4] {
        HOMES[self.index()].0
    }

    /// Each of its groups, with its bit in that group.
    #[inline]
    pub(super) fn homes(self) -> impl Iterator<Item = (CandidateGroup, u16)> + Clone {
        let Homes(groups, bits) = &HOMES[self.index()];
        (0..4).map(move |kind| (groups[kind], bits[kind]))
    }
}
