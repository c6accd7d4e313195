//! Drawing consequences from the groups and the learnt clauses.

use super::clauses::ClauseDatabase;
use super::cover::ExactCover;
use super::trail::{Antecedent, Literal, Trail};
use crate::bits::{has_several, lowest, set_bits};

/// A reason for a literal that is already false.
pub(super) struct Conflict(pub(super) Literal, pub(super) Antecedent);

pub(super) struct Propagator {
    pub(super) cover: ExactCover,
    pub(super) trail: Trail,
    pub(super) clauses: ClauseDatabase,
    /// For each group, a bit for each member that is not ruled out.
    alive: Vec<u32>,
    /// `alive` as it was before each guess. Copying it back is quicker than undoing each bit.
    saved: Vec<u32>,
    /// How many literals of the trail have had their consequences drawn.
    propagated: usize,
}

impl Propagator {
    pub(super) fn new(cover: ExactCover) -> Self {
        Self {
            trail: Trail::new(cover.candidate_count()),
            clauses: ClauseDatabase::new(cover.candidate_count()),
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
        set_bits(self.alive[group]).map(move |position| self.cover.member(group, position))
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
                self.rule_out_alternatives(literal.candidate())?;
            } else {
                self.leave_groups(literal.candidate())?;
            }
            let outcome = self.clauses.propagate(!literal, &mut self.trail);
            outcome.map_err(|clause| Conflict(!literal, Antecedent::Clause(clause)))?;
        }
        Ok(())
    }

    #[inline]
    fn rule_out_alternatives(&mut self, placed: u16) -> Result<(), Conflict> {
        for membership in self.cover.memberships(placed) {
            let members = self.cover.members(membership.group());
            for position in set_bits(self.alive[membership.group()] & !membership.bit()) {
                imply(
                    &mut self.trail,
                    Literal::ruled_out(members[position]),
                    Antecedent::ExcludedBy(placed),
                )?;
            }
        }
        Ok(())
    }

    #[inline]
    fn leave_groups(&mut self, ruled_out: u16) -> Result<(), Conflict> {
        for membership in self.cover.memberships(ruled_out) {
            // The group's last member was placed when it became the last, so some member is left.
            let alive = &mut self.alive[membership.group()];
            *alive ^= membership.bit();
            if !has_several(*alive) {
                let last = self.cover.member(membership.group(), lowest(*alive));
                imply(
                    &mut self.trail,
                    Literal::placed(last),
                    Antecedent::LastOf(membership.group() as u16),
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
        reason: Antecedent,
        mut visit: impl FnMut(&Trail, Literal),
    ) {
        if let Antecedent::Clause(clause) = reason {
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
        reason: Antecedent,
        mut test: impl FnMut(Literal) -> bool,
    ) -> bool {
        match reason {
            Antecedent::None => false,
            Antecedent::ExcludedBy(placed) => test(Literal::ruled_out(placed)),
            Antecedent::LastOf(group) => {
                let members = self.cover.members(group.into()).iter();
                members
                    .map(|&member| Literal::placed(member))
                    .all(|cause| cause == implied || test(cause))
            }
            Antecedent::Clause(clause) => self
                .clauses
                .get(clause)
                .iter()
                .all(|&cause| cause == implied || test(cause)),
        }
    }
}

#[inline]
fn imply(trail: &mut Trail, literal: Literal, reason: Antecedent) -> Result<(), Conflict> {
    if !trail.holds(literal) {
        if trail.holds(!literal) {
            return Err(Conflict(literal, reason));
        }
        trail.push(literal, reason);
    }
    Ok(())
}
