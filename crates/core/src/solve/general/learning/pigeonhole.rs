//! Contradictions that come from counting, which clause learning alone takes exponential time to find.
//!
//! Take two kinds of group, and let each candidate link its group of the one kind with its group of the
//! other. A solution pairs them off. So if some groups link only to fewer groups, there is no solution:
//! ten cells of a row share nine digits, say, or a digit's places in ten rows lie in nine columns.

use super::cover::Cover;
use super::state::State;
use super::trail::Literal;

const KIND_PAIRS: [(usize, usize); 6] = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)];
const MAX_PAUSE: u32 = 256;

/// A pairing for every two kinds. Undoing guesses spoils none, so each is only ever mended.
pub(super) struct Pairings {
    pairings: [Pairing; KIND_PAIRS.len()],
    /// How many calls are let pass between two looks. It grows while looking finds nothing.
    pause: u32,
    pause_left: u32,
}

struct Pairing {
    pigeon_kind: usize,
    hole_kind: usize,
    /// For each group of either kind, the candidate that links it to its partner.
    links: Vec<Option<u16>>,
    /// The holes that the current attempt has tried, as a list and as a flag for each group.
    tried: Vec<usize>,
    is_tried: Vec<bool>,
}

impl Pairings {
    pub(super) fn new(cover: &Cover) -> Self {
        let pairings = KIND_PAIRS.map(|(pigeon_kind, hole_kind)| Pairing {
            pigeon_kind,
            hole_kind,
            links: vec![None; cover.group_count()],
            tried: Vec::new(),
            is_tried: vec![false; cover.group_count()],
        });
        Self {
            pairings,
            pause: 0,
            pause_left: 0,
        }
    }

    /// If some groups are short of partners: the ruled-out candidates of which one must be placed after all.
    /// A shortage may go unnoticed for a while, since most searches meet none.
    pub(super) fn shortage(&mut self, state: &State) -> Option<Vec<Literal>> {
        if self.pause_left > 0 {
            self.pause_left -= 1;
            return None;
        }
        let ways_out = self
            .pairings
            .iter_mut()
            .find_map(|pairing| pairing.mend(state));
        self.pause = if ways_out.is_some() {
            self.pause / 4
        } else {
            MAX_PAUSE.min(self.pause + 1)
        };
        self.pause_left = self.pause;
        ways_out
    }
}

impl Pairing {
    fn mend(&mut self, state: &State) -> Option<Vec<Literal>> {
        let pigeons = state.cover.groups_of_kind(self.pigeon_kind);
        for pigeon in pigeons.clone() {
            if let Some(link) =
                self.links[pigeon].take_if(|link| state.trail.holds(Literal::ruled_out(*link)))
            {
                let hole = self.hole_of(state, link);
                self.links[hole] = None;
            }
        }
        for pigeon in pigeons {
            if self.links[pigeon].is_none() {
                self.tried
                    .drain(..)
                    .for_each(|hole| self.is_tried[hole] = false);
                if !self.house(state, pigeon) {
                    return Some(self.ways_out(state, pigeon));
                }
            }
        }
        None
    }

    /// Finds a hole for a pigeon, moving others on as needed.
    fn house(&mut self, state: &State, pigeon: usize) -> bool {
        let free = state
            .alive_in(pigeon)
            .find(|&link| self.links[self.hole_of(state, link)].is_none());
        let link = free.or_else(|| {
            state
                .alive_in(pigeon)
                .find(|&link| self.vacate(state, self.hole_of(state, link)))
        });
        if let Some(candidate) = link {
            let hole = self.hole_of(state, candidate);
            (self.links[pigeon], self.links[hole]) = (link, link);
        }
        link.is_some()
    }

    fn vacate(&mut self, state: &State, hole: usize) -> bool {
        if std::mem::replace(&mut self.is_tried[hole], true) {
            return false;
        }
        self.tried.push(hole);
        self.occupant(state, hole)
            .is_none_or(|pigeon| self.house(state, pigeon))
    }

    /// The tried holes are one too few for their occupants and the homeless pigeon.
    fn ways_out(&self, state: &State, homeless: usize) -> Vec<Literal> {
        let pigeons = self
            .tried
            .iter()
            .filter_map(|&hole| self.occupant(state, hole))
            .chain([homeless]);
        let links = pigeons
            .flat_map(|pigeon| state.cover.members(pigeon))
            .copied();
        links
            .filter(|&link| !self.is_tried[self.hole_of(state, link)])
            .map(Literal::placed)
            .collect()
    }

    #[inline]
    fn hole_of(&self, state: &State, link: u16) -> usize {
        state.cover.seats(link)[self.hole_kind].group()
    }

    #[inline]
    fn occupant(&self, state: &State, hole: usize) -> Option<usize> {
        self.links[hole].map(|link| state.cover.seats(link)[self.pigeon_kind].group())
    }
}
