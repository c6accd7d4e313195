//! Where chains can lead, from every strong link at once.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u64x4};

use super::strong::{EndId, StrongLinks};
use crate::bits::set_bits;
use crate::logic::se::candidate::{CandidateSet, SeCandidate};
use crate::logic::se::group::{CELL, CandidateGroup};

const CHUNK_BITS: usize = 256;

/// A set of 256 columns, which is enough for most boards.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(align(32))]
struct Chunk([u64; 4]);

impl Chunk {
    /// Empty unless the column lies in the chunk that begins at `first`.
    #[inline(always)]
    fn of(column: usize, first: usize) -> Self {
        static ONES: [Chunk; CHUNK_BITS + 1] = {
            let mut table = [Chunk([0; 4]); _];
            let mut bit = 0;
            while bit < CHUNK_BITS {
                table[bit].0[bit / 64] = 1 << (bit % 64);
                bit += 1;
            }
            table
        };
        ONES[column.wrapping_sub(first).min(CHUNK_BITS)]
    }

    #[inline(always)]
    fn load<S: Simd>(self, simd: S) -> u64x4<S> {
        self.0.simd_into(simd)
    }

    #[inline]
    fn contains(&self, column: usize) -> bool {
        self.0[column / 64 % 4] >> (column % 64) & 1 != 0
    }

    fn for_each(self, mut visit: impl FnMut(usize)) {
        for (index, word) in self.0.into_iter().enumerate() {
            set_bits(word).for_each(|bit| visit(index * 64 + bit));
        }
    }
}

impl<S: Simd> From<u64x4<S>> for Chunk {
    #[inline(always)]
    fn from(vector: u64x4<S>) -> Self {
        Self(vector.into())
    }
}

/// What any member of a group turns off when it is off, and what at least two members do.
///
/// The second tells what the *other* members give, without a visit to each.
#[derive(Clone, Copy, Default)]
struct GroupReach {
    once: Chunk,
    twice: Chunk,
}

type GroupReaches = [GroupReach; CandidateGroup::COUNT];

/// What is off when a candidate is on, given what is off when it is off.
#[inline(always)]
fn if_on<S: Simd>(
    simd: S,
    groups: &GroupReaches,
    homes: &[CandidateGroup],
    if_off: Chunk,
) -> u64x4<S> {
    let (mut once, mut twice) = (Chunk::default().load(simd), Chunk::default().load(simd));
    for home in homes {
        once |= groups[home.index()].once.load(simd);
        twice |= groups[home.index()].twice.load(simd);
    }
    twice | (once & !if_off.load(simd))
}

/// The reach into one chunk of the columns. It does not depend on the other chunks.
struct Slice {
    groups: Vec<GroupReach>,
    /// By number of strong links, then end: what is off when it is on.
    if_on: Vec<Chunk>,
    /// The same for when it is off, which includes itself. This has one more layer.
    if_off: Vec<Chunk>,
    removable: Chunk,
    has_grown: bool,
}

impl Slice {
    #[inline(always)]
    fn new<S: Simd>(simd: S, own: &[SeCandidate], first: usize, columns: &[u16]) -> Self {
        /// Room for the layers of a usual search.
        const LAYERS: usize = 8;
        let mut groups = vec![GroupReach::default(); CandidateGroup::COUNT];
        for (bit, candidate) in own.iter().enumerate() {
            for home in candidate.groups() {
                let once = &mut groups[home.index()].once;
                *once = (once.load(simd) | Chunk::of(bit, 0).load(simd)).into();
            }
        }
        let mut if_off = Vec::with_capacity(LAYERS * columns.len());
        if_off.extend(columns.iter().map(|&end| Chunk::of(end.into(), first)));
        Self {
            groups,
            if_on: Vec::with_capacity(if_off.capacity()),
            if_off,
            removable: Chunk::default(),
            has_grown: !columns.is_empty(),
        }
    }

    /// Adds a layer, and returns what has become removable.
    #[inline(always)]
    fn extend<S: Simd, const FIRST_WEAK: usize>(&mut self, simd: S, strong: &StrongLinks) -> Chunk {
        let (ends, done) = (&strong.ends[..], self.if_on.len());
        let groups: &mut GroupReaches = self.groups.first_chunk_mut().expect("all the groups");
        self.if_on.resize(done + ends.len(), Chunk::default());
        self.if_off.resize(done + 2 * ends.len(), Chunk::default());
        let (old_off, new_off) = self.if_off[done..].split_at_mut(ends.len());
        for ((end, &if_off), new) in ends.iter().zip(&*old_off).zip(&mut self.if_on[done..]) {
            *new = if_on(simd, groups, &end.groups[FIRST_WEAK..], if_off).into();
        }
        let (weak, new_on) = (&self.if_on[..ends.len()], &self.if_on[done..][..ends.len()]);
        let before = self.removable.load(simd);
        let (mut grown, mut removable) = (Chunk::default().load(simd), before);
        for (((end, old), new), weak) in ends.iter().zip(&*old_off).zip(new_off).zip(weak) {
            let mut reached = old.load(simd);
            for partner in end.padded_partners {
                reached |= new_on[usize::from(partner)].load(simd);
            }
            *new = reached.into();
            let added = reached & !old.load(simd);
            grown |= added;
            removable |= added & weak.load(simd);
            for home in &end.groups[FIRST_WEAK..] {
                let GroupReach { once, twice } = &mut groups[home.index()];
                *twice = (twice.load(simd) | (once.load(simd) & added)).into();
                *once = (once.load(simd) | added).into();
            }
        }
        self.has_grown = Chunk::from(grown) != Chunk::default();
        self.removable = removable.into();
        (removable & !before).into()
    }
}

/// The candidates that chains turn off, by the number of their strong links.
///
/// Each candidate has a column. Only the ends of strong links need a row.
pub(super) struct ChainReach<'a> {
    level: Level,
    strong: &'a StrongLinks<'a>,
    /// By column.
    candidates: Vec<SeCandidate>,
    /// By candidate.
    columns: [u16; SeCandidate::COUNT],
    slices: Vec<Slice>,
}

impl<'a> ChainReach<'a> {
    /// The reach with no strong link.
    pub(super) fn new(strong: &'a StrongLinks) -> Self {
        let mut reach = Self {
            level: Level::try_detect().unwrap_or(Level::baseline()),
            strong,
            candidates: Vec::with_capacity(CHUNK_BITS),
            columns: [0; _],
            slices: Vec::new(),
        };
        strong.candidates.for_each(|candidate| {
            reach.columns[candidate.index()] = reach.candidates.len() as u16;
            reach.candidates.push(candidate);
        });
        let ends = strong.ends.iter();
        let columns: Vec<_> = ends
            .map(|end| reach.columns[end.candidate.index()])
            .collect();
        for (index, own) in reach.candidates.chunks(CHUNK_BITS).enumerate() {
            let first = index * CHUNK_BITS;
            let slice = dispatch!(reach.level, simd => Slice::new(simd, own, first, &columns));
            reach.slices.push(slice);
        }
        reach
    }

    /// Allows one more strong link, and says whether that reaches anything new.
    ///
    /// Shows `remove` each candidate that a chain of this length removes, and no shorter one.
    pub(super) fn extend(&mut self, remove: &mut dyn FnMut(SeCandidate)) -> bool {
        let (strong, chunks) = (self.strong, self.candidates.chunks(CHUNK_BITS));
        for (slice, own) in self.slices.iter_mut().zip(chunks) {
            if slice.has_grown {
                let removed = dispatch!(self.level, simd => match strong.first_weak {
                    CELL => slice.extend::<_, CELL>(simd, strong),
                    _ => slice.extend::<_, { CELL + 1 }>(simd, strong),
                });
                removed.for_each(|bit| remove(own[bit]));
            }
        }
        self.slices.iter().any(|slice| slice.has_grown)
    }

    /// Which ends turn a candidate off when they are on.
    #[inline]
    pub(super) fn by_on(&self, off: SeCandidate) -> Distances<'_> {
        self.distances(off, |slice| &slice.if_on)
    }

    /// Which ends turn a candidate off when they are off. They are on when it is on.
    #[inline]
    pub(super) fn by_off(&self, off: SeCandidate) -> Distances<'_> {
        self.distances(off, |slice| &slice.if_off)
    }

    #[inline]
    fn distances(&self, off: SeCandidate, side: fn(&Slice) -> &[Chunk]) -> Distances<'_> {
        let column = usize::from(self.columns[off.index()]);
        Distances {
            layers: side(&self.slices[column / CHUNK_BITS]),
            ends: self.strong.ends.len(),
            column,
        }
    }

    /// Shows each group whose members all turn some candidates off, with some of those at a time.
    pub(super) fn agreements(&self, visit: &mut dyn FnMut(CandidateGroup, CandidateSet)) {
        for (index, slice) in self.slices.iter().enumerate() {
            let first = index * CHUNK_BITS;
            let common = dispatch!(self.level, simd => self.common(simd, slice, first));
            let groups = common.iter().zip(self.strong.board.masks());
            for (index, (&common, &mask)) in groups.enumerate() {
                if (mask != 0) & (common != Chunk::default()) {
                    let mut removed = CandidateSet::default();
                    common.for_each(|bit| removed.insert(self.candidates[first + bit]));
                    visit(CandidateGroup::at(index), removed);
                }
            }
        }
    }

    /// By group: what is off whichever member is on.
    #[inline(always)]
    fn common<S: Simd>(&self, simd: S, slice: &Slice, first: usize) -> Vec<Chunk> {
        let groups = slice.groups.first_chunk().expect("all the groups");
        let last_layer = &slice.if_off[slice.if_on.len()..];
        let mut common = vec![Chunk([u64::MAX; 4]); CandidateGroup::COUNT];
        for (column, &candidate) in self.candidates.iter().enumerate() {
            let if_off = match self.strong.end_of(candidate) {
                Some(end) => last_layer[usize::from(end)],
                None => Chunk::of(column, first),
            };
            let reached = if_on(simd, groups, &candidate.groups(), if_off);
            for home in candidate.groups() {
                common[home.index()] = (common[home.index()].load(simd) & reached).into();
            }
        }
        common
    }
}

/// How many strong links lie between each end and one candidate, as far as the reach extends.
#[derive(Clone, Copy)]
pub(super) struct Distances<'a> {
    layers: &'a [Chunk],
    ends: usize,
    column: usize,
}

impl Distances<'_> {
    #[inline]
    pub(super) fn is_within(self, end: EndId, links: u32) -> bool {
        let layer = (links as usize).saturating_mul(self.ends);
        let layer = layer.min(self.layers.len() - self.ends);
        self.layers[layer + usize::from(end)].contains(self.column)
    }

    #[inline]
    pub(super) fn of(self, end: EndId) -> Option<u32> {
        if !self.is_within(end, u32::MAX) {
            return None;
        }
        let layers = self.layers[usize::from(end)..].iter().step_by(self.ends);
        Some(layers.filter(|layer| !layer.contains(self.column)).count() as u32)
    }
}
