//! Digits that add up to a total and may repeat: arrows, lines, and the innies and outies of cages.

use super::bit_set::BitSet;
use super::model::Model;
use super::propagator::{Narrowed, Propagator};
use crate::bits::{lowest, set_bits};
use crate::rules::constraint::Unsatisfiable;

pub(super) struct Sum<const W: usize> {
    pub(super) cells: BitSet<W>,
    groups: Vec<Group<W>>,
    /// With digits counted from 0, as their bits are.
    total: i32,
    /// Whether every factor is 1 or -1, and no cell is in two groups.
    is_plain: bool,
}

/// Cells with one factor that all differ.
#[derive(Clone, Copy)]
struct Group<const W: usize> {
    cells: BitSet<W>,
    factor: i32,
}

impl<const W: usize> Sum<W> {
    pub(super) fn new(model: &Model<W>, terms: &[(usize, i32)], total: i32) -> Self {
        let mut groups: Vec<Group<W>> = Vec::new();
        let mut rest: BitSet<W> = terms.iter().map(|&(cell, _)| cell).collect();
        let cells = rest;
        for &(first, factor) in terms {
            while rest.contains(first) {
                let alike = terms.iter().filter(|term| term.1 == factor);
                let mut joinable = rest & alike.map(|&(cell, _)| cell).collect();
                let mut cells = BitSet::EMPTY;
                let peers = |cell: usize| model.cells[cell].peers;
                while let Some(cell) =
                    (joinable.iter()).max_by_key(|&cell| (peers(cell) & joinable).len())
                {
                    cells |= BitSet::of(cell);
                    joinable &= peers(cell);
                }
                rest = rest - cells;
                groups.push(Group { cells, factor });
            }
        }
        let total = total - terms.iter().map(|&(_, factor)| factor).sum::<i32>();
        let is_plain = terms.iter().all(|&(_, factor)| factor.abs() == 1);
        Self {
            cells,
            groups,
            total,
            is_plain,
        }
    }

    /// A sum over some groups of cells that all differ. A cell counts once for each of its groups.
    pub(super) fn of_groups(groups: &[BitSet<W>], total: i32) -> Self {
        let group = |&cells| Group { cells, factor: 1 };
        Self {
            cells: groups.iter().fold(BitSet::EMPTY, |all, &cells| all | cells),
            groups: groups.iter().map(group).collect(),
            total: total - groups.iter().map(|cells| cells.len() as i32).sum::<i32>(),
            is_plain: false,
        }
    }

    pub(super) fn narrow(&self, propagator: &mut Propagator<'_, W>) -> Narrowed {
        let board = &*propagator.board;
        let (mut rest, mut least, mut most) = (self.total, 0, 0);
        let (mut open, mut open_count) = ([(0, 0); 4], 0);
        for group in &self.groups {
            for cell in (group.cells - board.open_cells).iter() {
                rest -= group.factor * lowest(board.at(cell)) as i32;
            }
            let mut extremes = Extremes::default();
            for cell in (group.cells & board.open_cells).iter() {
                open[open_count % 4] = (cell, group.factor);
                open_count += 1;
                extremes.add(board.at(cell));
            }
            let [low, high] = [extremes.least, extremes.most].map(|sum| sum * group.factor);
            (least, most) = (least + low.min(high), most + low.max(high));
        }
        if rest < least || rest > most {
            return Err(Unsatisfiable);
        }
        match (open_count, open) {
            (2, [a, b, ..]) if self.is_plain => narrow_two([a, b], rest, propagator),
            (3, [a, b, c, _]) if self.is_plain => narrow_three([a, b, c], rest, propagator),
            _ => self.narrow_to_bounds(rest - least, most - rest, propagator),
        }
    }

    /// The sum may rise so far above its least, and fall so far below its most.
    fn narrow_to_bounds(
        &self,
        rise: i32,
        fall: i32,
        propagator: &mut Propagator<'_, W>,
    ) -> Narrowed {
        for group in &self.groups {
            let (up, down) = match group.factor {
                1 => (rise, fall),
                -1 => (fall, rise),
                factor @ 0.. => (rise / factor, fall / factor),
                factor => (fall / -factor, rise / -factor),
            };
            if up.min(down) >= propagator.model.side as i32 - 1 {
                continue;
            }
            let open = group.cells & propagator.board.open_cells;
            let mut extremes = Extremes::default();
            open.iter()
                .for_each(|cell| extremes.add(propagator.board.at(cell)));
            for cell in open.iter() {
                propagator.keep(cell, extremes.within(propagator.board.at(cell), up, down))?;
            }
        }
        Ok(())
    }
}

/// The smallest and the largest digits that some cells that all differ could hold together.
#[derive(Default)]
struct Extremes {
    smallest: u64,
    /// Reversed, so that a carry finds the next smaller digit.
    largest: u64,
    least: i32,
    most: i32,
    /// How much of those two sums comes from the cells having to differ.
    raised: i32,
    lowered: i32,
}

impl Extremes {
    #[inline(always)]
    fn add(&mut self, digits: u32) {
        let take = |taken: &mut u64, wanted: u32| {
            let free = (*taken >> wanted).trailing_ones();
            *taken |= 1 << (wanted + free);
            free as i32
        };
        let raised = take(&mut self.smallest, digits.trailing_zeros());
        let lowered = take(&mut self.largest, digits.leading_zeros());
        self.least += digits.trailing_zeros() as i32 + raised;
        self.most += digits.ilog2() as i32 - lowered;
        self.raised += raised;
        self.lowered += lowered;
    }

    /// The digits that one of the cells may hold if their sum may go so far up and down.
    #[inline(always)]
    fn within(&self, digits: u32, up: i32, down: i32) -> u32 {
        // Without this cell, the others of its run of taken digits may each move one nearer.
        let freed = |taken: u64, wanted: u32| (taken >> wanted).trailing_ones() as i32 - 1;
        let (low, high) = (digits.trailing_zeros(), digits.leading_zeros());
        let top = low as i32 + up + freed(self.smallest, low).min(self.raised);
        let bottom = high as i32 + down + freed(self.largest, high).min(self.lowered);
        u32::MAX >> (31 - top).max(0) & u32::MAX << (31 - bottom).max(0)
    }
}

/// A cell and its factor, which is 1 or -1.
type Term = (usize, i32);

/// The digits that make up a total with one of these, when each is taken with its sign.
#[inline(always)]
fn complements(digits: u32, [sign, other_sign]: [i32; 2], total: i32) -> u32 {
    let shifted = |digits: u32, up: i32| (u64::from(digits) << 32 >> (32 - up).clamp(0, 63)) as u32;
    match sign == other_sign {
        true => shifted(digits.reverse_bits(), total * sign - 31),
        false => shifted(digits, total * other_sign),
    }
}

/// The candidates of two cells that make up a total. Peers cannot each take half.
#[inline(always)]
fn pairs(mut digits: [u32; 2], signs: [i32; 2], total: i32, are_peers: bool) -> [u32; 2] {
    let signed = total * signs[0];
    if are_peers && signs[0] != signs[1] && total == 0 {
        return [0, 0];
    } else if are_peers && signs[0] == signs[1] && signed % 2 == 0 && (0..64).contains(&signed) {
        digits[0] &= !(1 << (signed / 2));
    }
    let second = digits[1] & complements(digits[0], signs, total);
    [complements(second, [signs[1], signs[0]], total), second]
}

#[inline(always)]
fn narrow_two<const W: usize>(
    [a, b]: [Term; 2],
    total: i32,
    propagator: &mut Propagator<'_, W>,
) -> Narrowed {
    let digits = [a, b].map(|(cell, _)| propagator.board.at(cell));
    let are_peers = propagator.model.cells[a.0].peers.contains(b.0);
    let [first, second] = pairs(digits, [a.1, b.1], total, are_peers);
    propagator.keep(a.0, first)?;
    propagator.keep(b.0, second)
}

fn narrow_three<const W: usize>(
    [a, b, c]: [Term; 3],
    total: i32,
    propagator: &mut Propagator<'_, W>,
) -> Narrowed {
    let sees =
        |(cell, _): Term, (other, _): Term| propagator.model.cells[cell].peers.contains(other);
    let (excludes, are_peers) = ([sees(a, b), sees(a, c)].map(u32::from), sees(b, c));
    let [first, second, third] = [a, b, c].map(|(cell, _)| propagator.board.at(cell));
    let mut supported = [0; 3];
    for digit in set_bits(first) {
        let digits = [
            second & !(excludes[0] << digit),
            third & !(excludes[1] << digit),
        ];
        let found = pairs(digits, [b.1, c.1], total - a.1 * digit as i32, are_peers);
        supported[0] |= u32::from(found[0] != 0) << digit;
        supported[1] |= found[0];
        supported[2] |= found[1];
    }
    propagator.keep(a.0, supported[0])?;
    propagator.keep(b.0, supported[1])?;
    propagator.keep(c.0, supported[2])
}
