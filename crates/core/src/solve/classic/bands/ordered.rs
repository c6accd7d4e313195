use std::cmp::Reverse;
use std::ops::Range;

use super::band::{Band, BandFill, BandFills};
use super::join::BandJoin;
use super::table::SignatureTable;
use super::{WORK_PER_STEP, setup_steps};
use crate::solve::classic::packed_board::Values;
use crate::{Budget, GaveUp};

// Together these keep a join under 32 MB.
const MAX_TOP_FILLS: u64 = 1 << 17;
const MAX_LOWER_FILLS: u64 = 1 << 19;
const MAX_TABLE_BYTES: usize = 2 << 20;

/// Solutions are written in runs, because reading one just after writing it would stall the CPU.
const RUN: usize = 64;

/// Lists solutions in lexicographic order: for each fill of the top band, the fills of the middle
/// band that fit it, and for each of those, the fills of the bottom band.
pub(in crate::solve::classic) struct OrderedJoin {
    join: BandJoin,
    middle: Grouped,
    bottom: Grouped,
    /// The fills of the top band still to list, with their signatures, largest first.
    tops: Vec<(BandFill, [u16; 3])>,
    /// For the current top: each middle fill left, with the bottom fills that fit it, largest
    /// first.
    middles: Vec<(BandFill, Range<usize>)>,
    /// For the current middle: the bottom fills left.
    bottoms: Range<usize>,
    top_digits: [u8; 27],
    middle_fill: BandFill,
}

impl OrderedJoin {
    pub(in crate::solve::classic) fn fits([top, middle, bottom]: &[Band; 3]) -> bool {
        top.fill_count() <= MAX_TOP_FILLS
            && middle.fill_count() + bottom.fill_count() <= MAX_LOWER_FILLS
    }

    /// `None` if the tables do not fit in memory.
    pub(in crate::solve::classic) fn new(
        bands: &[Band; 3],
        budget: &mut Budget,
    ) -> Result<Option<Self>, GaveUp> {
        budget.spend(setup_steps(bands))?;
        let [top, middle, bottom] = bands.each_ref().map(Band::fills);
        let Some(middle_table) = SignatureTable::new(&middle, MAX_TABLE_BYTES) else {
            return Ok(None);
        };
        let Some(bottom_table) = SignatureTable::new(&bottom, MAX_TABLE_BYTES) else {
            return Ok(None);
        };
        let mut tops = Vec::with_capacity(bands[0].fill_count() as usize);
        for_each_fill(&top, |fill, signature| tops.push((fill, signature)));
        tops.sort_unstable_by_key(|&(fill, _)| Reverse(fill));
        Ok(Some(Self {
            middle: Grouped::new(&middle, &middle_table),
            bottom: Grouped::new(&bottom, &bottom_table).sorted(),
            join: BandJoin::new(&top, [middle_table, bottom_table]),
            tops,
            middles: Vec::new(),
            bottoms: 0..0,
            top_digits: [0; 27],
            middle_fill: BandFill::default(),
        }))
    }

    /// Appends the next few solutions, or none at the end.
    pub(in crate::solve::classic) fn extend(
        &mut self,
        run: &mut Vec<Values>,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        while run.len() < RUN {
            if let Some(bottom) = self.bottoms.next() {
                budget.spend(1)?;
                let bands = run.push_mut([0; 81]).as_chunks_mut().0;
                bands[0] = self.top_digits;
                self.middle_fill.write(&mut bands[1]);
                self.bottom.fills[bottom].write(&mut bands[2]);
            } else if let Some((middle, bottoms)) = self.middles.pop() {
                self.middle_fill = middle;
                self.bottoms = bottoms;
            } else if let Some((top, signature)) = self.tops.pop() {
                top.write(&mut self.top_digits);
                budget.spend(self.find_middles(signature) / WORK_PER_STEP)?;
            } else {
                break;
            }
        }
        Ok(())
    }

    /// Returns the look-ups made.
    fn find_middles(&mut self, [first, second, third]: [u16; 3]) -> u64 {
        let [middle_slots, bottom_slots] = self.join.tables.each_ref().map(|table| &table.slots);
        let places = self.join.places(third);
        let work = self
            .join
            .for_each_rows(first, second, |[middle_row, bottom_row]| {
                for &[middle, bottom] in places {
                    let (middle, bottom) = (
                        middle_row + usize::from(middle),
                        bottom_row + usize::from(bottom),
                    );
                    if middle_slots[middle].min(bottom_slots[bottom]) != 0 {
                        let bottoms = self.bottom.group(bottom);
                        let fills = &self.middle.fills[self.middle.group(middle)];
                        self.middles
                            .extend(fills.iter().map(|&fill| (fill, bottoms.clone())));
                    }
                }
            });
        self.middles
            .sort_unstable_by_key(|&(fill, _)| Reverse(fill));
        work
    }
}

/// A band's fills, with those of each slot of its table side by side.
struct Grouped {
    fills: Vec<BandFill>,
    starts: Vec<u32>,
}

impl Grouped {
    fn new(fills: &BandFills, table: &SignatureTable) -> Self {
        // Each entry begins as the end of its group, and moves down as the group is filled.
        let mut total = 0;
        let ends = table.slots.iter().chain(&[0]).map(|&size| {
            total += u32::from(size);
            total
        });
        let mut starts: Vec<u32> = ends.collect();
        let mut grouped = vec![BandFill::default(); total as usize];
        for_each_fill(fills, |fill, signature| {
            let start = &mut starts[table.slot(signature).expect("the table holds these fills")];
            *start -= 1;
            grouped[*start as usize] = fill;
        });
        Self {
            fills: grouped,
            starts,
        }
    }

    fn sorted(mut self) -> Self {
        for bounds in self
            .starts
            .windows(2)
            .filter(|bounds| bounds[1] - bounds[0] > 1)
        {
            self.fills[bounds[0] as usize..bounds[1] as usize].sort_unstable();
        }
        self
    }

    #[inline]
    fn group(&self, slot: usize) -> Range<usize> {
        self.starts[slot] as usize..self.starts[slot + 1] as usize
    }
}

fn for_each_fill(fills: &BandFills, mut visit: impl FnMut(BandFill, [u16; 3])) {
    fills.iter().for_each(|(left, middle, rights)| {
        for &right in rights {
            visit(
                BandFill::new([left, middle, right]),
                [left.columns, middle.columns, right.columns],
            );
        }
    });
}
