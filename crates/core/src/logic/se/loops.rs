//! Unique rectangles and longer loops, types 1 to 4.

use super::bitboard::Bitboard;
use super::group::count;
use super::step::{SeEffect, SeStep};
use crate::bits::{has_several, lowest, set_bits};
use crate::logic::tables::{PEERS, UNIT_CELLS, UNITS_OF, seeing_all, subsets, units_holding};

/// The loop step with the lowest rating, then the lowest type, then the first found.
pub(super) fn unique_loop(board: &Bitboard) -> Option<SeStep> {
    let mut best = None;
    let mut closed = Vec::new();
    let with_two = board.two_candidate_cells();
    let with_three = board.cells_with_over::<2>() & !board.cells_with_over::<3>();
    for start in set_bits(with_two) {
        let pair = board.digits(start);
        let cells = set_bits(pair).fold(u128::MAX, |cells, digit| cells & board.places(digit));
        if is_alone(start, cells) {
            continue;
        }
        let bare = cells & with_two;
        let mut viable = with_two_roofs(cells, bare, start);
        // Any number of cells may have the same one extra.
        for extra in set_bits(board.digits_of_any(cells & with_three) & !pair) {
            let roofs = cells & with_three & board.places(extra);
            if has_at_least(roofs, 3) {
                viable |= viable_cells(bare | roofs, start).unwrap_or(0);
            }
        }
        if viable != 0 {
            let mut search = LoopSearch {
                board,
                pair,
                cells,
                bare,
                viable,
                start,
                closed: &mut closed,
                best: &mut best,
            };
            search.extend(LoopPath::default(), start, None);
        }
    }
    best.map(|LoopStep { rating, effect, .. }| SeStep {
        tenths: (rating * 10.0).round() as u8,
        effect,
    })
}

fn has_at_least(cells: u128, number: usize) -> bool {
    set_bits(cells).nth(number - 1).is_some()
}

/// The cells that could lie on a loop through `start` in which at most two are not bare.
fn with_two_roofs(cells: u128, bare: u128, start: usize) -> u128 {
    if !has_several(bare) {
        return 0;
    }
    if has_at_least(bare, 4) {
        return viable_cells(cells, start).unwrap_or(0);
    }
    // So few bare cells can make only a rectangle.
    let [box_, row, column] = UNITS_OF[start].map(|unit| UNIT_CELLS[unit] & cells & !(1 << start));
    let mut corners = 0;
    for across in set_bits(row) {
        for down in set_bits(column) {
            let others: u128 = 1 << across | 1 << down | 1 << (across + down - start);
            if others & !cells == 0 && others & bare != 0 && others & box_ != 0 {
                corners |= others | 1 << start;
            }
        }
    }
    corners
}

fn is_alone(cell: usize, cells: u128) -> bool {
    UNITS_OF[cell]
        .iter()
        .any(|&unit| !has_several(cells & UNIT_CELLS[unit]))
}

/// Drops cells that are alone in one of their units, as no cell of a loop is. `None` if `start` goes.
fn viable_cells(mut cells: u128, start: usize) -> Option<u128> {
    while !is_alone(start, cells) {
        let before = cells;
        for cell in set_bits(before) {
            cells &= !(u128::from(is_alone(cell, cells)) << cell);
        }
        if cells == before {
            return Some(cells);
        }
        if cells >> start & 1 == 0 {
            break;
        }
    }
    None
}

struct LoopStep {
    /// Sudoku Explainer compares floats, in which 4.5 + 0.1 + 0.1 is less than 4.5 + 0.2.
    rating: f64,
    kind: u8,
    effect: SeEffect,
}

#[derive(Clone, Copy, Default)]
struct LoopPath {
    cells: u128,
    length: usize,
    /// The peers of the cells at even and at odd positions. A loop has one of each in every unit it touches.
    seen: [u128; 2],
    with_extras: u128,
    /// Includes the extras of cells that were tried and left. That hides some loops, as in the original.
    extras_seen: u16,
}

struct LoopSearch<'a> {
    board: &'a Bitboard,
    pair: u16,
    /// The cells that hold both digits of the pair.
    cells: u128,
    /// Those of them that hold nothing else.
    bare: u128,
    /// Those of them that could lie on a loop.
    viable: u128,
    start: usize,
    /// The loops so far. Each is found from every bare cell, both ways round.
    closed: &'a mut Vec<u128>,
    best: &'a mut Option<LoopStep>,
}

impl LoopSearch<'_> {
    fn extend(&mut self, mut path: LoopPath, cell: usize, last_kind: Option<usize>) {
        path.seen[path.length % 2] |= PEERS[cell];
        path.cells |= 1 << cell;
        path.length += 1;
        path.with_extras |= !self.bare & 1 << cell;
        let enterable = self.viable & !path.seen[path.length % 2];

        let may_add_extras = !has_several(path.with_extras);
        if !may_add_extras && !self.may_close(&path) {
            return;
        }
        let worth_trying = match path.extras_seen {
            extras if !has_several(extras) => self.cells,
            _ if may_add_extras => enterable,
            _ => enterable & self.bare,
        };
        let open = worth_trying & !path.cells | 1 << self.start;
        for kind in (0..3).filter(|&kind| Some(kind) != last_kind) {
            for next in set_bits(UNIT_CELLS[UNITS_OF[cell][kind]] & open) {
                if next == self.start {
                    if path.length >= 4
                        && !self.closed.contains(&path.cells)
                        && !set_bits(path.cells).any(|cell| is_alone(cell, path.cells))
                    {
                        self.closed.push(path.cells);
                        self.close(&path);
                    }
                    continue;
                }
                let extras = self.board.digits(next) & !self.pair;
                path.extras_seen |= extras;
                let is_allowed = extras == 0 || !has_several(path.extras_seen) || may_add_extras;
                if is_allowed && enterable >> next & 1 != 0 {
                    self.extend(path, next, Some(kind));
                }
            }
        }
    }

    /// Whether each cell of a path with two or more roof cells can still get a partner in each unit.
    fn may_close(&self, path: &LoopPath) -> bool {
        let addable = match path.extras_seen {
            extra if has_several(extra) => self.bare,
            extra => self.bare | self.board.places(lowest(extra)),
        };
        let possible = path.cells | addable & self.viable & !(path.seen[0] & path.seen[1]);
        !set_bits(path.cells).any(|cell| is_alone(cell, possible))
    }

    fn close(&mut self, path: &LoopPath) {
        let (board, roof) = (self.board, path.with_extras);
        let base = match path.length {
            4 => 4.5,
            6 => 4.5 + 0.1,
            8 => 4.5 + 0.2,
            _ => 5.0,
        };
        let extras = board.digits_of_any(roof) & !self.pair;
        if roof.is_power_of_two() {
            return self.offer(base, 1, board.clearing(roof, self.pair));
        }
        if extras.is_power_of_two() {
            self.offer(base, 2, board.clearing(seeing_all(roof), extras));
        }
        if roof.count_ones() != 2 {
            return;
        }
        if !extras.is_power_of_two() {
            for size in extras.count_ones()..=4 {
                for unit in units_holding(roof) {
                    let naked = self.naked_set(unit, roof, extras, size);
                    self.offer(base + f64::from(size - 1) * 0.1, 3, naked);
                    let hidden = self.hidden_set(unit, roof, extras, size);
                    self.offer(base + f64::from(size - 2) * 0.1, 3, hidden);
                }
            }
        }
        let is_locked = |digit| units_holding(roof).any(|unit| board.places(digit) & unit == roof);
        if let Some(locked) = set_bits(self.pair).find(|&digit| is_locked(digit)) {
            self.offer(base, 4, board.clearing(roof, self.pair & !(1 << locked)));
        }
    }

    /// The two roof cells count as one cell that holds their extras.
    fn naked_set(&self, unit: u128, roof: u128, extras: u16, size: u32) -> Option<SeEffect> {
        let board = self.board;
        let empty = board.empty_cells() & unit;
        if empty.count_ones() < 2 * size {
            return None;
        }
        let fits = |&cell: &usize| count(board.digits(cell) | extras) <= size as usize;
        let small = set_bits(empty & !roof)
            .filter(fits)
            .fold(0, |small, cell| small | 1 << cell);
        let shared = set_bits(roof).fold(extras, |shared, cell| shared & board.digits(cell));
        subsets(small, size - 1).find_map(|others| {
            let digits = board.digits_of_any(others) | shared;
            let is_set = digits.count_ones() == size && extras & !digits == 0;
            if !is_set {
                return None;
            }
            board.clearing(empty & !roof & !others, digits)
        })
    }

    /// The two roof cells count as one place for the pair.
    fn hidden_set(&self, unit: u128, roof: u128, extras: u16, size: u32) -> Option<SeEffect> {
        let board = self.board;
        let empty = board.empty_cells() & unit;
        if empty.count_ones() <= 2 * size {
            return None;
        }
        let spare = board.digits_of_any(empty) & !extras & !self.pair;
        subsets(spare.into(), size - 2).find_map(|others| {
            let digits = others as u16 | self.pair;
            let cells = board.places_of_any(digits) & unit & !roof;
            if cells.count_ones() != size - 1 {
                return None;
            }
            board.clearing(cells, !digits)
        })
    }

    fn offer(&mut self, rating: f64, kind: u8, effect: Option<SeEffect>) {
        if let Some(effect) = effect
            && self
                .best
                .as_ref()
                .is_none_or(|best| (rating, kind) < (best.rating, best.kind))
        {
            *self.best = Some(LoopStep {
                rating,
                kind,
                effect,
            });
        }
    }
}
