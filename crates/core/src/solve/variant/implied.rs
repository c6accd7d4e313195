//! What follows from the rules, and is worth telling the search.

use super::bit_set::BitSet;
use super::model::{Equation, Model};
use super::tune;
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

/// Areas whose sums are known and that do not overlap, cages first.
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

/// The rule of 45: what known sums leave of some units.
pub(super) fn add_sums<const W: usize>(model: &mut Model<W>, rules: &Rules) {
    let known = known_sums::<W>(rules);
    if known.is_empty() {
        return;
    }
    let side = model.side;
    let unit_sum = (side * (side + 1) / 2) as i32;
    let mut areas = line_runs(model);
    areas.extend(model.units[2 * side..].iter().map(|&unit| (unit, 1)));
    let boxes = &model.units[2 * side..3 * side];
    if side <= 9 && tune(0, 1) > 0 {
        for chosen in 1_u32..1 << side {
            if chosen.count_ones() > 1 {
                let cells = crate::bits::set_bits(chosen)
                    .fold(BitSet::EMPTY, |all, index| all | boxes[index]);
                areas.push((cells, chosen.count_ones() as usize));
            }
        }
    }
    let mut found: Vec<(BitSet<W>, BitSet<W>, i32)> = Vec::new();
    for (area, count) in areas {
        for mode in 0..3 {
            let (mut innies, mut outies, mut total) =
                (area, BitSet::EMPTY, count as i32 * unit_sum);
            for &(cells, sum) in known.iter().filter(|(cells, _)| cells.meets(area)) {
                let outside = cells - area;
                let is_taken = match mode {
                    0 => outside.is_empty(),
                    1 => true,
                    _ => 2 * outside.len() < cells.len(),
                };
                if is_taken {
                    (innies, outies, total) = (innies - cells, outies | outside, total - sum);
                }
            }
            if innies.len() < outies.len() || innies.len() == outies.len() && innies < outies {
                (innies, outies, total) = (outies, innies, -total);
            }
            let size = innies.len() + outies.len();
            let is_cage = outies.is_empty() && size < side && model.all_differ(innies);
            let most = if outies.is_empty() {
                tune(1, 6)
            } else {
                tune(2, 5)
            };
            if (is_cage || size <= most as usize) && !found.contains(&(innies, outies, total)) {
                found.push((innies, outies, total));
            }
        }
    }
    found.sort_by_key(|&(innies, outies, _)| (innies | outies).len());
    for (innies, outies, total) in found {
        if outies.is_empty() && known.contains(&(innies, total)) {
            continue;
        }
        let terms = innies
            .iter()
            .map(|cell| (cell, 1))
            .chain(outies.iter().map(|cell| (cell, -1)));
        let (terms, total): Equation = (terms.collect(), total);
        model.add_equation(&terms, total);
    }
}
