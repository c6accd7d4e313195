//! The rule of 45: some units that share no cell add up to a known total, and so do whole cages.

use std::cmp::Ordering;
use std::ops::Range;

use super::SummedCage;
use crate::bits::set_bits;
use crate::grid::Shape;
use crate::rules::{Rules, Topology};

/// The most rows or columns in one area. On 9x9, five from one edge say what the other four do.
const MAX_LINES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AreaSize {
    OneUnit,
    /// Some neighbouring rows or columns, or two or three boxes or regions that touch.
    SeveralUnits,
}

/// Areas of one size. They share their lists, so that a generator's drafts allocate little.
#[derive(Debug, Default)]
pub(crate) struct Areas {
    areas: Vec<Area>,
    cuts: Vec<Cut>,
    uncaged: Vec<usize>,
    /// By cell: the [summed cage](Rules::summed_cages) that counts for it, and its bit there.
    owners: Vec<Option<(usize, u32)>>,
}

#[derive(Debug)]
pub(crate) struct Area {
    /// Its units are this one plus each bit of `unit_offsets`.
    first_unit: usize,
    unit_offsets: u32,
    /// What its digits add up to, less the cages that lie wholly inside.
    pub(crate) rest: i32,
    cuts: Range<usize>,
    uncaged: Range<usize>,
}

/// A cage that the edge of an area cuts.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cut {
    /// Its index among the summed cages.
    pub(crate) cage: usize,
    /// Those of its cells that are in the area.
    pub(crate) inside: u32,
}

impl Area {
    pub(crate) fn units(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let first = self.first_unit;
        set_bits(self.unit_offsets).map(move |offset| first + offset)
    }
}

impl Areas {
    pub(super) fn new(rules: &Rules, size: AreaSize) -> Self {
        let (topology, cages) = (rules.topology(), rules.summed_cages());
        let mut areas = Self {
            owners: owners(cages, topology.cells().len()),
            ..Self::default()
        };
        let mut inside = vec![0; cages.len()];
        let mut add = |first_unit, offsets| areas.add(rules, first_unit, offsets, &mut inside);
        match size {
            AreaSize::OneUnit => topology.scan_order().for_each(|unit| add(unit, 1)),
            AreaSize::SeveralUnits => {
                for boxes in touching_boxes(topology) {
                    add(topology.boxes().start, boxes);
                }
                for count in 2..=MAX_LINES.min(topology.side() - 1) {
                    for lines in [topology.rows(), topology.columns()] {
                        (lines.start..=lines.end - count)
                            .for_each(|first| add(first, (1 << count) - 1));
                    }
                }
            }
        }
        areas
    }

    /// `inside` has a zero for each cage, and is left so.
    fn add(&mut self, rules: &Rules, first_unit: usize, unit_offsets: u32, inside: &mut [u32]) {
        let side = rules.shape().side() as i32;
        let mut area = Area {
            first_unit,
            unit_offsets,
            rest: unit_offsets.count_ones() as i32 * side * (side + 1) / 2,
            cuts: self.cuts.len()..0,
            uncaged: self.uncaged.len()..0,
        };
        for unit in area.units() {
            for cell in rules
                .topology()
                .cells_of(unit)
                .iter()
                .map(|&cell| usize::from(cell))
            {
                match self.owners[cell] {
                    Some((cage, bit)) => inside[cage] |= bit,
                    None => self.uncaged.push(cell),
                }
            }
        }
        for (index, cage) in rules.summed_cages().iter().enumerate() {
            match std::mem::take(&mut inside[index]) {
                0 => {}
                all if all + 1 == 1 << cage.cells.len() => area.rest -= cage.sum,
                inside => self.cuts.push(Cut {
                    cage: index,
                    inside,
                }),
            }
        }
        (area.cuts.end, area.uncaged.end) = (self.cuts.len(), self.uncaged.len());
        self.areas.push(area);
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Area> {
        self.areas.iter()
    }

    pub(crate) fn cuts(&self, area: &Area) -> &[Cut] {
        &self.cuts[area.cuts.clone()]
    }

    /// The cells of an area for which no cage counts.
    pub(crate) fn uncaged(&self, area: &Area) -> &[usize] {
        &self.uncaged[area.uncaged.clone()]
    }

    /// The summed cage that counts for a cell.
    pub(crate) fn cage_of(&self, cell: usize) -> Option<usize> {
        self.owners[cell].map(|(cage, _)| cage)
    }
}

/// By cell, the cage that counts for it. A cage counts if it is smaller than all that it overlaps.
///
/// To break a tie would make the level depend on which way up the grid is.
fn owners(cages: &[SummedCage], cell_count: usize) -> Vec<Option<(usize, u32)>> {
    let mut owners = vec![None; cell_count];
    let mut smallest = [u8::MAX; Shape::MAX_SIDE * Shape::MAX_SIDE];
    for (index, cage) in cages.iter().enumerate() {
        let size = cage.cells.len() as u8;
        for (place, &cell) in cage.cells.iter().enumerate() {
            match size.cmp(&smallest[cell]) {
                Ordering::Less => {
                    (smallest[cell], owners[cell]) = (size, Some((index, 1 << place)))
                }
                Ordering::Equal => owners[cell] = None,
                Ordering::Greater => {}
            }
        }
    }
    for (index, cage) in cages.iter().enumerate() {
        let is_own = |owner: Option<(usize, u32)>| owner.is_some_and(|(cage, _)| cage == index);
        if !cage.cells.iter().all(|&cell| is_own(owners[cell])) {
            for &cell in &cage.cells {
                owners[cell].take_if(|&mut owner| is_own(Some(owner)));
            }
        }
    }
    owners
}

/// Each two or three boxes that hang together, as a set of their numbers.
fn touching_boxes(topology: &Topology) -> Vec<u32> {
    let side = topology.side();
    let number = |cell| topology.box_of(cell) - topology.boxes().start;
    let mut neighbours = vec![0_u32; side];
    for (line, place) in topology
        .lines()
        .flat_map(|line| (1..side).map(move |place| (line, place)))
    {
        let [one, other] = [place - 1, place].map(|place| number(topology.cell_at(line, place)));
        if one != other {
            neighbours[one] |= 1 << other;
            neighbours[other] |= 1 << one;
        }
    }
    let mut sets = Vec::new();
    for (middle, &around) in neighbours.iter().enumerate() {
        for one in set_bits(around) {
            sets.extend(
                set_bits(around >> one << one).map(|other| 1 << middle | 1 << one | 1 << other),
            );
        }
    }
    sets.sort_unstable();
    sets.dedup();
    sets
}
