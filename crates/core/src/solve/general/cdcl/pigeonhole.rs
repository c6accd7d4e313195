//! Contradictions that come from counting, which clause learning alone takes exponential time to
//! find.
//!
//! Take two kinds of group, and let each candidate link its group of the one kind with its group of
//! the other. A solution is a perfect matching. So if some groups link only to fewer groups, there
//! is no solution: ten cells of a row share nine digits, say, or a digit's places in ten rows lie
//! in nine columns.

use super::cover::ExactCover;
use super::propagator::Propagator;
use super::trail::Literal;

const KIND_PAIRS: [(usize, usize); 6] = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)];
const MAX_PAUSE: u32 = 256;

/// A matching for every two kinds. Undoing guesses spoils none, so each is only ever repaired.
pub(super) struct Matchings {
    matchings: [Matching; KIND_PAIRS.len()],
    /// How many calls are let pass between two looks. It grows while looking finds nothing.
    pause: u32,
    pause_left: u32,
}

struct Matching {
    pigeon_kind: usize,
    hole_kind: usize,
    /// For each group of either kind, the candidate that links it to its partner.
    links: Vec<Option<u16>>,
    /// The holes that the current path search has tried, as a list and as a flag for each group.
    tried: Vec<usize>,
    is_tried: Vec<bool>,
}

impl Matchings {
    pub(super) fn new(cover: &ExactCover) -> Self {
        let matchings = KIND_PAIRS.map(|(pigeon_kind, hole_kind)| Matching {
            pigeon_kind,
            hole_kind,
            links: vec![None; cover.group_count()],
            tried: Vec::new(),
            is_tried: vec![false; cover.group_count()],
        });
        Self {
            matchings,
            pause: 0,
            pause_left: 0,
        }
    }

    /// If some kinds have no perfect matching: ruled-out candidates of which one must be placed
    /// after all. That may go unnoticed for a while, since most searches never meet it.
    pub(super) fn find_conflict(&mut self, propagator: &Propagator) -> Option<Vec<Literal>> {
        if self.pause_left > 0 {
            self.pause_left -= 1;
            return None;
        }
        let clause = self
            .matchings
            .iter_mut()
            .find_map(|matching| matching.repair(propagator));
        self.pause = if clause.is_some() {
            self.pause / 4
        } else {
            MAX_PAUSE.min(self.pause + 1)
        };
        self.pause_left = self.pause;
        clause
    }
}

impl Matching {
    fn repair(&mut self, propagator: &Propagator) -> Option<Vec<Literal>> {
        let pigeons = propagator.cover.groups_of_kind(self.pigeon_kind);
        for pigeon in pigeons.clone() {
            if let Some(link) =
                self.links[pigeon].take_if(|link| propagator.trail.holds(Literal::ruled_out(*link)))
            {
                let hole = self.hole_of(propagator, link);
                self.links[hole] = None;
            }
        }
        for pigeon in pigeons {
            if self.links[pigeon].is_none() {
                self.tried
                    .drain(..)
                    .for_each(|hole| self.is_tried[hole] = false);
                if !self.augment(propagator, pigeon) {
                    return Some(self.conflict_clause(propagator, pigeon));
                }
            }
        }
        None
    }

    /// Follows an augmenting path: finds a hole for a pigeon, and moves others on as needed.
    fn augment(&mut self, propagator: &Propagator, pigeon: usize) -> bool {
        let free = propagator
            .alive_in(pigeon)
            .find(|&link| self.links[self.hole_of(propagator, link)].is_none());
        let link = free.or_else(|| {
            propagator
                .alive_in(pigeon)
                .find(|&link| self.free_hole(propagator, self.hole_of(propagator, link)))
        });
        if let Some(candidate) = link {
            let hole = self.hole_of(propagator, candidate);
            (self.links[pigeon], self.links[hole]) = (link, link);
        }
        link.is_some()
    }

    fn free_hole(&mut self, propagator: &Propagator, hole: usize) -> bool {
        if std::mem::replace(&mut self.is_tried[hole], true) {
            return false;
        }
        self.tried.push(hole);
        self.occupant(propagator, hole)
            .is_none_or(|pigeon| self.augment(propagator, pigeon))
    }

    /// The tried holes are one too few for their occupants and the unmatched pigeon.
    fn conflict_clause(&self, propagator: &Propagator, unmatched: usize) -> Vec<Literal> {
        let pigeons = self
            .tried
            .iter()
            .filter_map(|&hole| self.occupant(propagator, hole))
            .chain([unmatched]);
        let links = pigeons
            .flat_map(|pigeon| propagator.cover.members(pigeon))
            .copied();
        links
            .filter(|&link| !self.is_tried[self.hole_of(propagator, link)])
            .map(Literal::placed)
            .collect()
    }

    #[inline]
    fn hole_of(&self, propagator: &Propagator, link: u16) -> usize {
        propagator.cover.memberships(link)[self.hole_kind].group()
    }

    #[inline]
    fn occupant(&self, propagator: &Propagator, hole: usize) -> Option<usize> {
        self.links[hole].map(|link| propagator.cover.memberships(link)[self.pigeon_kind].group())
    }
}
