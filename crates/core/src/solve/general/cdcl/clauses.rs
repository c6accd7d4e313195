//! Learnt clauses, each watched at its first two literals.

use super::trail::{Antecedent, Literal, Trail};

/// At most this many learnt literals outlast a reduction, or are learnt before the next.
const MAX_LITERALS: usize = 1 << 20;

/// The glue of a clause that does not follow from the rules, and so must never be deleted.
pub(super) const PERMANENT: u8 = 0;
/// A clause with this little glue is worth keeping even when it has not been used lately.
const GOOD_GLUE: u8 = 3;

pub(super) struct ClauseDatabase {
    headers: Vec<ClauseHeader>,
    literals: Vec<Literal>,
    /// For each literal, the clauses to visit when it turns false.
    watches: Vec<Vec<Watch>>,
    /// How many literals the last reduction left.
    kept: usize,
}

#[derive(Clone, Copy)]
struct ClauseHeader {
    start: u32,
    len: u16,
    /// The number of levels among its literals when it was learnt. Fewer is better.
    glue: u8,
    /// Whether it has explained a conflict since the last reduction.
    used: bool,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// Another literal of the clause. While it holds, the clause need not be read.
    blocker: Literal,
}

impl ClauseHeader {
    #[inline]
    fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.start as usize + usize::from(self.len)
    }
}

impl ClauseDatabase {
    pub(super) fn new(candidates: usize) -> Self {
        Self {
            headers: Vec::new(),
            literals: Vec::new(),
            watches: vec![Vec::new(); 2 * candidates],
            kept: 0,
        }
    }

    #[inline]
    pub(super) fn get(&self, clause: u32) -> &[Literal] {
        &self.literals[self.headers[clause as usize].range()]
    }

    pub(super) fn mark_used(&mut self, clause: u32) {
        self.headers[clause as usize].used = true;
    }

    pub(super) fn is_overfull(&self) -> bool {
        self.literals.len() > self.kept + MAX_LITERALS
    }

    /// Adds a clause of two literals or more.
    pub(super) fn add(&mut self, literals: &[Literal], glue: u8) -> u32 {
        let clause = self.headers.len() as u32;
        let (start, len) = (self.literals.len() as u32, literals.len() as u16);
        self.headers.push(ClauseHeader {
            start,
            len,
            glue,
            used: false,
        });
        self.literals.extend(literals);
        self.watches[literals[0].index()].push(Watch {
            clause,
            blocker: literals[1],
        });
        self.watches[literals[1].index()].push(Watch {
            clause,
            blocker: literals[0],
        });
        clause
    }

    /// Draws the consequences of a literal turning false. The error is a clause that is now all
    /// false.
    #[inline]
    pub(super) fn propagate(&mut self, falsified: Literal, trail: &mut Trail) -> Result<(), u32> {
        let mut at = 0;
        loop {
            let watches = &mut self.watches[falsified.index()];
            let Some(skipped) = watches[at..]
                .iter()
                .position(|watch| !trail.holds(watch.blocker))
            else {
                return Ok(());
            };
            at += skipped;
            let clause = watches[at].clause;
            let (watched, rest) =
                self.literals[self.headers[clause as usize].range()].split_at_mut(2);
            let other = if watched[0] == falsified {
                watched[1]
            } else {
                watched[0]
            };
            if trail.holds(other) {
                watches[at].blocker = other;
            } else if let Some(spare) = rest.iter_mut().find(|literal| !trail.holds(!**literal)) {
                if trail.holds(*spare) {
                    watches[at].blocker = *spare;
                } else {
                    watches.swap_remove(at);
                    self.watches[spare.index()].push(Watch {
                        clause,
                        blocker: other,
                    });
                    watched.copy_from_slice(&[other, std::mem::replace(spare, falsified)]);
                    continue;
                }
            } else if trail.holds(!other) {
                return Err(clause);
            } else {
                trail.push(other, Antecedent::Clause(clause));
            }
            at += 1;
        }
    }

    /// Clause reduction: keeps the better half. The trail must hold no guess, and have no
    /// consequence left to draw.
    pub(super) fn reduce(&mut self, trail: &Trail) {
        let mut headers = std::mem::take(&mut self.headers);
        let literals = std::mem::take(&mut self.literals);
        self.watches
            .iter_mut()
            .for_each(|watches| *watches = Vec::new());
        // Among equals, the newest come first.
        headers.reverse();
        headers.sort_by_key(|header| (header.glue > GOOD_GLUE && !header.used, header.glue));
        let mut open = Vec::new();
        for (rank, header) in headers.iter().enumerate() {
            let has_room = rank < headers.len() / 2 && self.literals.len() < MAX_LITERALS;
            let clause = &literals[header.range()];
            if (has_room || header.glue == PERMANENT)
                && !clause.iter().any(|&literal| trail.holds(literal))
            {
                open.clear();
                open.extend(clause.iter().filter(|&&literal| !trail.holds(!literal)));
                self.add(&open, header.glue);
            }
        }
        self.kept = self.literals.len();
    }
}
