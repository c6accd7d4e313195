//! Drawing consequences from the groups and the learned clauses.

use super::super::{at_most_one, ones};
use super::clauses::Clauses;
use super::cover::Cover;
use super::trail::{Literal, Reason, Trail};

/// A reason for a literal that is already false.
pub(super) struct Conflict(pub(super) Literal, pub(super) Reason);

pub(super) struct State {
    pub(super) cover: Cover,
    pub(super) trail: Trail,
    pub(super) clauses: Clauses,
    /// For each group, a bit for each member that is not ruled out.
    alive: Vec<u32>,
    /// `alive` as it was before each guess. Copying it back is quicker than undoing each bit.
    saved: Vec<u32>,
    /// How many literals of the trail have had their consequences drawn.
    propagated: usize,
}

impl State {
    pub(super) fn new(cover: Cover) -> Self {
        Self {
            trail: Trail::new(cover.candidate_count()),
            clauses: Clauses::new(cover.candidate_count()),
            alive: (0..cover.group_count())
                .map(|group| (1 << cover.members(group).len()) - 1)
                .collect(),
            saved: Vec::new(),
            propagated: 0,
            cover,
        }
    }

    /// For each group, a bit for each member that is not ruled out.
    #[inline]
    pub(super) fn alive(&self) -> &[u32] {
        &self.alive
    }

    /// The members of a group that are not ruled out.
    #[inline]
    pub(super) fn alive_in(&self, group: usize) -> impl Iterator<Item = u16> {
        ones(self.alive[group]).map(move |position| self.cover.member(group, position))
    }

    pub(super) fn guess(&mut self, literal: Literal) {
        self.saved.extend(&self.alive);
        self.trail.guess(literal);
    }

    /// Takes back everything above this level.
    pub(super) fn undo(&mut self, level: usize) {
        if level < self.trail.level() {
            let groups = self.alive.len();
            self.alive
                .copy_from_slice(&self.saved[level * groups..][..groups]);
            self.saved.truncate(level * groups);
            self.trail.undo(level);
            self.propagated = self.trail.literals().len();
        }
    }

    pub(super) fn propagate(&mut self) -> Result<(), Conflict> {
        while let Some(&literal) = self.trail.literals().get(self.propagated) {
            self.propagated += 1;
            if literal.is_placement() {
                self.rule_out_rivals(literal.candidate())?;
            } else {
                self.leave_groups(literal.candidate())?;
            }
            let outcome = self.clauses.propagate(!literal, &mut self.trail);
            outcome.map_err(|clause| Conflict(!literal, Reason::Clause(clause)))?;
        }
        Ok(())
    }

    #[inline]
    fn rule_out_rivals(&mut self, placed: u16) -> Result<(), Conflict> {
        for seat in self.cover.seats(placed) {
            let members = self.cover.members(seat.group());
            for position in ones(self.alive[seat.group()] & !seat.bit()) {
                imply(
                    &mut self.trail,
                    Literal::ruled_out(members[position]),
                    Reason::Rival(placed),
                )?;
            }
        }
        Ok(())
    }

    #[inline]
    fn leave_groups(&mut self, ruled_out: u16) -> Result<(), Conflict> {
        for seat in self.cover.seats(ruled_out) {
            // The group's last member was placed when it became the last, so some member is left.
            let alive = &mut self.alive[seat.group()];
            *alive ^= seat.bit();
            if at_most_one(*alive) {
                let last = self
                    .cover
                    .member(seat.group(), alive.trailing_zeros() as usize);
                imply(
                    &mut self.trail,
                    Literal::placed(last),
                    Reason::LastOf(seat.group() as u16),
                )?;
            }
        }
        Ok(())
    }

    /// Visits the false literals by which a reason forces `implied`, and notes that it was of use.
    #[inline]
    pub(super) fn use_reason(
        &mut self,
        implied: Literal,
        reason: Reason,
        mut visit: impl FnMut(&Trail, Literal),
    ) {
        if let Reason::Clause(clause) = reason {
            self.clauses.mark_used(clause);
        }
        self.all_causes(implied, reason, |cause| {
            visit(&self.trail, cause);
            true
        });
    }

    /// Whether the test passes for every false literal by which a reason forces `implied`.
    #[inline]
    pub(super) fn all_causes(
        &self,
        implied: Literal,
        reason: Reason,
        mut test: impl FnMut(Literal) -> bool,
    ) -> bool {
        match reason {
            Reason::None => false,
            Reason::Rival(rival) => test(Literal::ruled_out(rival)),
            Reason::LastOf(group) => {
                let members = self.cover.members(group.into()).iter();
                members
                    .map(|&member| Literal::placed(member))
                    .all(|cause| cause == implied || test(cause))
            }
            Reason::Clause(clause) => self
                .clauses
                .get(clause)
                .iter()
                .all(|&cause| cause == implied || test(cause)),
        }
    }
}

#[inline]
fn imply(trail: &mut Trail, literal: Literal, reason: Reason) -> Result<(), Conflict> {
    if !trail.holds(literal) {
        if trail.holds(!literal) {
            return Err(Conflict(literal, reason));
        }
        trail.push(literal, reason);
    }
    Ok(())
}
