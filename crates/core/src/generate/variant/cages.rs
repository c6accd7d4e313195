//! Cuts a full grid, or a part of one, into the cages of a killer.

use super::cells::{Cells, Neighbours};
use crate::generate::Random;
use crate::grid::Grid;
use crate::logic::Level;
use crate::rules::{Cage, Rule};

/// The sizes that cages aim at, each as often as it is listed.
const SIZES: [usize; 12] = [2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4];
const MAX_SIZE: usize = 5;

/// How often a whole grid is cut before another is filled.
const TRIES: usize = 20;

pub(super) struct Cutter<'a> {
    pub(super) full: &'a Grid,
    pub(super) neighbours: Neighbours,
    /// By cell, the cells that may not be in its cage.
    clashes: Vec<Cells>,
    /// Each cage is the most telling of so many, which makes for easier puzzles.
    choices: usize,
}

impl<'a> Cutter<'a> {
    pub(super) fn new(full: &'a Grid, level: Option<Level>) -> Self {
        Self {
            full,
            neighbours: Neighbours::new(full.shape()),
            clashes: clashes(full),
            choices: match level {
                Some(Level::Beginner | Level::Easy | Level::Medium) => 4,
                Some(Level::Hard) => 2,
                _ => 1,
            },
        }
    }

    /// It fails if, for example, a corner clashes with both of its neighbours.
    pub(super) fn cut_grid(&self, random: &mut Random) -> Option<Vec<Cells>> {
        let mut cuts = (0..TRIES).filter_map(|_| self.cut(Cells::all(self.full.shape()), random));
        cuts.find(|cages| is_good_mix(cages))
    }

    /// Connected cages of two cells or more, with no digit twice. It fails if a cell is left alone.
    pub(super) fn cut(&self, mut free: Cells, random: &mut Random) -> Option<Vec<Cells>> {
        let mut cages: Vec<Cells> = Vec::new();
        while let Some(start) = self.most_enclosed(free, random) {
            let size = SIZES[random.below(SIZES.len())];
            let choices = (0..self.choices).map(|_| self.grow(start, size, free, random));
            let cage = choices.max_by_key(|&cage| (cage.len(), self.telling(cage)))?;
            free = free - cage;
            if cage.len() > 1 {
                cages.push(cage);
                continue;
            }
            let has_room = |other: &&mut Cells| {
                other.len() < MAX_SIZE.min(self.full.shape().side() - 1)
                    && self.additions(**other, cage) == cage
            };
            let smallest = cages
                .iter_mut()
                .filter(has_room)
                .min_by_key(|other| other.len())?;
            *smallest = *smallest | cage;
        }
        Some(cages)
    }

    fn grow(&self, start: usize, size: usize, free: Cells, random: &mut Random) -> Cells {
        let mut cage = Cells::only(start);
        for _ in 1..size.min(self.full.shape().side() - 1) {
            match self.additions(cage, free).pick(random) {
                Some(cell) => cage = cage | Cells::only(cell),
                None => break,
            }
        }
        cage
    }

    /// The cells among some that could join a cage.
    fn additions(&self, cage: Cells, among: Cells) -> Cells {
        let (mut beside, mut clashing) = (Cells::EMPTY, Cells::EMPTY);
        for cell in cage.iter() {
            beside = beside | self.neighbours.of(cell);
            clashing = clashing | self.clashes[cell];
        }
        (beside & among) - clashing
    }

    /// One of the cells with the fewest free neighbours, which would otherwise be left alone.
    fn most_enclosed(&self, free: Cells, random: &mut Random) -> Option<usize> {
        let mut by_room = [Cells::EMPTY; 5];
        for cell in free.iter() {
            let room = (self.neighbours.of(cell) & free).len();
            by_room[room] = by_room[room] | Cells::only(cell);
        }
        by_room.iter().find(|cells| !cells.is_empty())?.pick(random)
    }

    /// How much a cage tells: a sum far from the middle has few combinations.
    pub(super) fn telling(&self, cage: Cells) -> usize {
        (2 * self.sum(cage)).abs_diff(cage.len() * (self.full.shape().side() + 1))
    }

    pub(super) fn sum(&self, cage: Cells) -> usize {
        cage.iter()
            .map(|cell| usize::from(self.full.values()[cell]))
            .sum()
    }

    pub(super) fn rule(&self, cage: Cells) -> Rule {
        Rule::Cage(Cage {
            cells: cage
                .iter()
                .map(|cell| self.full.shape().cell_at(cell))
                .collect(),
            sum: Some(self.sum(cage) as u16),
        })
    }
}

/// By cell, the cells with its digit, and those with which it could swap digits unnoticed.
///
/// Two digits on the corners of a rectangle in two boxes can swap if two opposite sides each lie in a
/// cage. That is the commonest second solution, so the top and the left side never do.
fn clashes(full: &Grid) -> Vec<Cells> {
    let (shape, values) = (full.shape(), full.values());
    let side = shape.side();
    let mut by_value = vec![Cells::EMPTY; side + 1];
    for (cell, &value) in values.iter().enumerate() {
        by_value[usize::from(value)] = by_value[usize::from(value)] | Cells::only(cell);
    }
    let mut clashes = Vec::from_iter(values.iter().map(|&value| by_value[usize::from(value)]));
    // Diagonals and chess moves stop many swaps, and may leave no grid with few such rectangles.
    if !full.rules().added().is_empty() {
        return clashes;
    }
    let box_of = |cell| full.rules().box_index(shape.cell_at(cell));
    for (first, &value) in values.iter().enumerate() {
        for last in by_value[usize::from(value)]
            .iter()
            .filter(|&last| last > first)
        {
            let across = first - first % side + last % side;
            let down = last - last % side + first % side;
            let is_in_two_boxes = |a, b| box_of(first) == box_of(a) && box_of(last) == box_of(b);
            if values[across] == values[down]
                && first < across
                && (is_in_two_boxes(across, down) || is_in_two_boxes(down, across))
            {
                for other in [across, down] {
                    clashes[first] = clashes[first] | Cells::only(other);
                    clashes[other] = clashes[other] | Cells::only(first);
                }
            }
        }
    }
    clashes
}

/// Whether at most two thirds of the cages are pairs, and at most a sixth have over four cells.
pub(super) fn is_good_mix(cages: &[Cells]) -> bool {
    let count = |sizes: fn(usize) -> bool| cages.iter().filter(|cage| sizes(cage.len())).count();
    3 * count(|size| size == 2) <= 2 * cages.len() && 6 * count(|size| size > 4) <= cages.len()
}
