//! What is left where some units are laid over others.

use std::cmp::Reverse;
use std::ops::Range;

use crate::grid::Unit;
use crate::rules::{Rules, Topology};

/// Past this many cells a side, both sides nearly always allow every digit.
const MAX_LEFTOVER_CELLS: usize = 6;

/// The cells that two lists of units do not share.
///
/// If the lists are equally long, both sides hold the same digits, equally often: the law of
/// leftovers. Otherwise the first has one unit more, the second side is empty, and the first side
/// holds every digit once: an implied unit.
#[derive(Debug)]
pub(crate) struct Leftover {
    pub(crate) units: [Vec<usize>; 2],
    /// In reading order.
    pub(crate) sides: [Vec<usize>; 2],
}

impl Leftover {
    /// `None` if one list holds a cell twice more often than the other.
    fn new(topology: &Topology, units: [Vec<usize>; 2]) -> Option<Self> {
        let mut excess = vec![0_i8; topology.cells().len()];
        for (list, sign) in units.iter().zip([1, -1]) {
            for &cell in list.iter().flat_map(|&unit| topology.cells_of(unit)) {
                excess[usize::from(cell)] += sign;
            }
        }
        let side = |sign| {
            topology
                .cells()
                .filter(|&cell| excess[cell] == sign)
                .collect()
        };
        let is_simple = excess.iter().all(|excess| excess.abs() <= 1);
        is_simple.then(|| Self {
            units,
            sides: [1, -1].map(side),
        })
    }

    pub(crate) fn is_implied_unit(&self) -> bool {
        self.units[0].len() > self.units[1].len()
    }
}

pub(super) fn all(rules: &Rules) -> Vec<Leftover> {
    let mut all = implied_units(rules.topology());
    if rules.regions().is_some() {
        all.extend(of_jigsaw(rules.topology()));
    }
    all
}

/// Neighbouring lines against the regions that lie most in them, fewest lines first.
fn of_jigsaw(topology: &Topology) -> Vec<Leftover> {
    let (side, mut found) = (topology.side(), Vec::<Leftover>::new());
    let mut regions: Vec<(Reverse<u32>, usize)> = Vec::with_capacity(side);
    for count in 1..side {
        let firsts = [topology.rows(), topology.columns()].map(|all| all.start..=all.end - count);
        for lines in firsts
            .into_iter()
            .flatten()
            .map(|first| first..first + count)
        {
            let overlap = |region| {
                lines
                    .clone()
                    .map(|line| topology.shared(line, region).count_ones())
                    .sum()
            };
            regions.clear();
            regions.extend(
                topology
                    .boxes()
                    .map(|region| (Reverse(overlap(region)), region)),
            );
            regions.sort_unstable();
            let size: u32 = regions[count..].iter().map(|(overlap, _)| overlap.0).sum();
            // To break a tie would make the level depend on which way up the grid is.
            let is_tied = regions[count - 1].0 == regions[count].0;
            if is_tied || !(1..=MAX_LEFTOVER_CELLS).contains(&(size as usize)) {
                continue;
            }
            let mut chosen: Vec<usize> =
                regions[..count].iter().map(|&(_, region)| region).collect();
            chosen.sort_unstable();
            // The lines from one edge leave the same cells as the rest of the lines do.
            let is_new = |new: &Leftover| {
                !found
                    .iter()
                    .any(|old| old.sides[0] == new.sides[1] && old.sides[1] == new.sides[0])
            };
            found.extend(Leftover::new(topology, [lines.collect(), chosen]).filter(is_new));
        }
    }
    found
}

/// Lines that hold one extra region fewer than there are lines, such as rows 2 to 4 of a windoku.
fn implied_units(topology: &Topology) -> Vec<Leftover> {
    let is_region = |&unit: &usize| matches!(topology.unit(unit), Unit::ExtraRegion(_));
    let regions: Vec<usize> = topology.extra_units().filter(is_region).collect();
    if regions.is_empty() {
        return Vec::new();
    }
    let implied = |units: [Vec<usize>; 2]| {
        let has_one_more = units[0].len() == units[1].len() + 1;
        Leftover::new(topology, units).filter(|found| has_one_more && found.sides[1].is_empty())
    };
    let across = |all: Range<usize>| {
        let lines_of = |region| {
            all.clone()
                .filter(move |&line| topology.shared(line, region) != 0)
        };
        let mut spans: Vec<Vec<usize>> = regions
            .iter()
            .map(|&region| lines_of(region).collect())
            .collect();
        spans.sort_unstable();
        spans.dedup();
        let with_regions = |lines: Vec<usize>| {
            let is_within = |&region: &usize| lines_of(region).all(|line| lines.contains(&line));
            let within = regions.iter().copied().filter(is_within).collect();
            implied([lines, within])
        };
        Vec::from_iter(spans.into_iter().filter_map(with_regions))
    };
    let [in_rows, in_columns] = [topology.rows(), topology.columns()].map(across);

    // The last is where the rows and the columns that have no window cross.
    let lines =
        |found: &[Leftover]| Vec::from_iter(found.iter().flat_map(|one| one.units[0].clone()));
    let taken_rows = lines(&in_rows);
    let free_rows = topology.rows().filter(|row| !taken_rows.contains(row));
    let last = implied([
        free_rows.chain(regions.iter().copied()).collect(),
        lines(&in_columns),
    ]);
    in_rows.into_iter().chain(in_columns).chain(last).collect()
}
