//! Cuts a full grid, or a part of one, into the cages of a killer.

use super::cells::{Cells, Neighbours};
use crate::generate::Random;
use crate::grid::Grid;
use crate::logic::Level;
use crate::rules::{Cage, Rule};

/// The sizes that cages aim at, each as often as it is listed.
const SIZES: [usize; 12] = [2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4];
const MAX_SIZE: usize = 5;

pub(super) struct Cutter<'a> {
    pub(super) full: &'a Grid,
    pub(super) neighbours: Neighbours,
    /// Each cage is the most telling of so many, which makes for easier puzzles.
    choices: usize,
}

impl<'a> Cutter<'a> {
    pub(super) fn new(full: &'a Grid, level: Option<Level>) -> Self {
        Self {
            full,
            neighbours: Neighbours::new(full.shape()),
            choices: match level {
                Some(Level::Beginner | Level::Easy | Level::Medium) => 4,
                Some(Level::Hard) => 2,
                _ => 1,
            },
        }
    }

    pub(super) fn cut_grid(&self, random: &mut Random) -> Vec<Cells> {
        loop {
            if let Some(cages) = self.cut(Cells::all(self.full.shape()), random)
                && is_good_mix(&cages)
            {
                return cages;
            }
        }
    }

    /// Connected cages of two cells or more, with no digit twice. It fails if a cell is left alone.
    pub(super) fn cut(&self, mut free: Cells, random: &mut Random) -> Option<Vec<Cells>> {
        let mut cages: Vec<Cells> = Vec::new();
        while let Some(start) = self.most_enclosed(free, free, random) {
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
        let values = self.full.values();
        let is_new = |&cell: &usize| cage.iter().all(|other| values[other] != values[cell]);
        (self.neighbours.around(cage) & among)
            .iter()
            .filter(is_new)
            .collect()
    }

    /// One of the cells with the fewest free neighbours, which would otherwise be left alone.
    fn most_enclosed(&self, cells: Cells, free: Cells, random: &mut Random) -> Option<usize> {
        let mut by_room = [Cells::EMPTY; 5];
        for cell in cells.iter() {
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

/// Whether at most two thirds of the cages are pairs, and at most a sixth have over four cells.
pub(super) fn is_good_mix(cages: &[Cells]) -> bool {
    let count = |sizes: fn(usize) -> bool| cages.iter().filter(|cage| sizes(cage.len())).count();
    3 * count(|size| size == 2) <= 2 * cages.len() && 6 * count(|size| size > 4) <= cages.len()
}
