//! What follows from the rules, and is worth telling the search.

use std::cmp::Ordering;

use super::bit_set::BitSet;
use super::model::Model;
use super::sum::Sum;
use crate::rules::constraint::{Constraint, Relation, SetTest};
use crate::rules::{Rule, Rules};

/// Each run of neighbouring rows, or of columns, with the number of its lines.
fn line_runs<const W: usize>(model: &Model<W>) -> Vec<(BitSet<W>, usize)> {
    let mut runs = Vec::new();
    for lines in model.units[..2 * model.side].chunks(model.side) {
        for first in 0..lines.len() {
            let mut cells = BitSet::EMPTY;
            for (count, &line) in (1..).zip(&lines[first..]) {
                cells |= line;
                runs.push((cells, count));
            }
        }
    }
    runs
}

/// Where extra regions fill all but one unit's worth of some lines, the rest is a unit. Windoku has
/// five of these.
pub(super) fn add_units<const W: usize>(model: &mut Model<W>) {
    let first_extra = 3 * model.side;
    if model.units.len() < first_extra + 2 {
        return;
    }
    let most = model.units.len() + model.side;
    let mut runs = line_runs(model);
    runs.sort_by_key(|&(_, count)| count);
    for (mut rest, mut count) in runs.into_iter().filter(|&(_, count)| count > 1) {
        for &unit in &model.units[first_extra..] {
            if unit.is_within(rest) {
                (rest, count) = (rest - unit, count - 1);
            }
        }
        if count == 1 && model.units.len() < most && !model.units.contains(&rest) {
            model.add_unit(rest);
        }
    }
}

/// The cells of a thermometer all differ, and equal cells have the same peers.
pub(super) fn add_peers<const W: usize>(model: &mut Model<W>, rules: &Rules) {
    for rule in rules.added() {
        if let Rule::Thermometer(thermometer) = rule {
            let cells = thermometer
                .cells
                .iter()
                .map(|&cell| rules.shape().index_of(cell));
            model.make_peers(cells.collect());
        }
    }
    for constraint in rules.constraints().iter().flatten() {
        if let &Constraint::Pair {
            cells: [a, b],
            relation: Relation::Equal,
        } = constraint
        {
            if model.cells[a].peers.contains(b) {
                return model.allowed.fill(0);
            }
            for peer in (model.cells[a].peers | model.cells[b].peers).iter() {
                model.make_peers([a, peer].into_iter().collect());
                model.make_peers([b, peer].into_iter().collect());
            }
        }
    }
}

/// Which areas to look at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    /// Each unit, and each run of neighbouring lines.
    Lines,
    /// Each set of several boxes or regions.
    Boxes,
}

/// With more cells than these, a conclusion seldom removes a candidate, and only costs time.
const MAX_LEFTOVERS: usize = 6;
const MAX_INNIES: usize = 6;
const MAX_INNIES_AND_OUTIES: usize = 5;

/// Larger grids have too many sets of boxes.
const MAX_SIDE_FOR_BOXES: usize = 9;

/// Adds the rule of 45 and the law of leftovers, and says whether they gave anything.
pub(super) fn add_constraints<const W: usize>(model: &mut Model<W>, reach: Reach) -> bool {
    let (side, before) = (model.side, model.scopes().count());
    let mut areas = Vec::new();
    if reach == Reach::Lines {
        areas = line_runs(model);
        add_leftovers(model, &areas);
        areas.extend(model.units[2 * side..].iter().map(|&unit| (unit, 1)));
    } else if side <= MAX_SIDE_FOR_BOXES {
        add_extreme_sums(model);
        areas.push((BitSet::EMPTY, 0));
        for &unit in &model.units[2 * side..3 * side] {
            for index in 0..areas.len() {
                areas.push((areas[index].0 | unit, areas[index].1 + 1));
            }
        }
    }
    add_sums(model, &areas);
    model.watch();
    model.scopes().count() > before
}

/// Lays as many regions as fit best over each run of lines. What sticks out of the lines holds
/// the same digits as what sticks out of the regions.
fn add_leftovers<const W: usize>(model: &mut Model<W>, runs: &[(BitSet<W>, usize)]) {
    if model.rules.regions().is_none() {
        return;
    }
    let mut regions = model.units[2 * model.side..3 * model.side].to_vec();
    for &(lines, count) in runs {
        regions.sort_by_key(|&region| (region - lines).len());
        let laid = regions[..count]
            .iter()
            .fold(BitSet::EMPTY, |laid, &region| laid | region);
        let mut areas = [lines - laid, laid - lines];
        areas.sort_unstable();
        if (1..=MAX_LEFTOVERS).contains(&areas[0].len()) && !model.leftovers.contains(&areas) {
            model.leftovers.push(areas);
        }
    }
}

/// Adds up the little killers that are above the average, and those that are below it. Each alone
/// may have room, while together they want more large digits than the boxes have.
fn add_extreme_sums<const W: usize>(model: &mut Model<W>) {
    let (rules, side) = (model.rules.clone(), model.side);
    for lean in [Ordering::Less, Ordering::Greater] {
        // The cells that count at least once, at least twice, and so on.
        let mut layers: Vec<BitSet<W>> = Vec::new();
        let (mut total, mut count) = (0, 0);
        for rule in rules.added() {
            let Rule::LittleKiller(clue) = rule else {
                continue;
            };
            let cells = rule.cells(rules.shape()).into_iter();
            let mut cells: BitSet<W> = cells.map(|cell| rules.shape().index_of(cell)).collect();
            if (2 * usize::from(clue.sum)).cmp(&(cells.len() * (side + 1))) == lean {
                for layer in &mut layers {
                    (*layer, cells) = (*layer | cells, *layer & cells);
                }
                layers.extend(Some(cells).filter(|cells| !cells.is_empty()));
                (total, count) = (total + i32::from(clue.sum), count + 1);
            }
        }
        if count > 1 {
            let boxes = &model.units[2 * side..3 * side];
            let parts = |&layer: &BitSet<W>| boxes.iter().map(move |&unit| layer & unit);
            let groups: Vec<_> = layers.iter().flat_map(parts).collect();
            model.sums.push(Sum::of_groups(&groups, total));
        }
    }
}

/// Areas whose sums are known and that do not overlap.
fn known_sums<const W: usize>(rules: &Rules) -> Vec<(BitSet<W>, i32)> {
    let mut covered = BitSet::EMPTY;
    let known = |constraint: &Constraint| {
        let total = match *constraint {
            Constraint::Set {
                test: SetTest::Sum(total),
                ..
            } => total as i32,
            Constraint::Pair {
                relation: Relation::Sum(total),
                ..
            } => total.into(),
            Constraint::Sum { ref terms, total } if terms.iter().all(|term| term.1 == 1) => total,
            _ => return None,
        };
        let cells: BitSet<W> = constraint.cells().into_iter().collect();
        (!cells.meets(covered)).then(|| {
            covered |= cells;
            (cells, total)
        })
    };
    rules
        .constraints()
        .iter()
        .flatten()
        .filter_map(known)
        .collect()
}

/// The rule of 45: what the known sums leave of each area, which is so many whole units.
fn add_sums<const W: usize>(model: &mut Model<W>, areas: &[(BitSet<W>, usize)]) {
    let known = known_sums::<W>(&model.rules);
    if known.is_empty() {
        return;
    }
    let unit_sum = (model.side * (model.side + 1) / 2) as i32;
    let mut found = Vec::new();
    for &(area, count) in areas {
        // The cages inside the area, those mostly inside it, and all that meet it.
        let mut readings = [(BitSet::EMPTY, 0); 3];
        for &(cells, sum) in known.iter().filter(|(cells, _)| cells.meets(area)) {
            let outside = cells - area;
            let first = if outside.is_empty() {
                0
            } else if 2 * outside.len() < cells.len() {
                1
            } else {
                2
            };
            for reading in &mut readings[first..] {
                *reading = (reading.0 | cells, reading.1 + sum);
            }
        }
        for (covered, sum) in readings {
            let (mut added, mut taken, mut total) = (
                area - covered,
                covered - area,
                count as i32 * unit_sum - sum,
            );
            if added < taken {
                (added, taken, total) = (taken, added, -total);
            }
            let size = (added | taken).len();
            let is_cage = taken.is_empty() && size < model.side && model.all_differ(added);
            let most = if taken.is_empty() {
                MAX_INNIES
            } else {
                MAX_INNIES_AND_OUTIES
            };
            if (is_cage || size <= most) && (size, total) != (0, 0) {
                found.push((size, added, taken, total));
            }
        }
    }
    found.sort_unstable();
    found.dedup();
    for (_, added, taken, total) in found {
        if !model.scopes().any(|cells| cells == added | taken) {
            let terms = added
                .iter()
                .map(|cell| (cell, 1))
                .chain(taken.iter().map(|cell| (cell, -1)));
            model.add_equation(&terms.collect::<Vec<_>>(), total);
        }
    }
}
