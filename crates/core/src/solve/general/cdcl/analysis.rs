//! Turning a conflict into a clause that prevents it.

use super::propagator::Propagator;
use super::trail::{Antecedent, Literal, Trail};

/// How far back a literal's reasons are followed to show that a clause can do without it.
const MAX_DEPTH: u32 = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
enum LiteralMark {
    Unseen,
    /// In the clause, or implied by it.
    Covered,
    /// Not implied by the clause.
    Needed,
}

pub(super) struct ConflictAnalysis {
    marks: Vec<LiteralMark>,
    /// The literals whose candidates are marked.
    marked: Vec<Literal>,
    /// For each level, whether the clause has a literal of it.
    levels: Vec<bool>,
    clause: Vec<Literal>,
}

/// A clause that is false now. Back at `level`, it forces its first literal.
pub(super) struct LearntClause<'a> {
    pub(super) clause: &'a [Literal],
    pub(super) level: usize,
    /// The number of levels among its literals, also called its literal block distance.
    pub(super) glue: u8,
    /// The literals that took part in the conflict.
    pub(super) involved: &'a [Literal],
}

impl ConflictAnalysis {
    pub(super) fn new(candidates: usize) -> Self {
        Self {
            marks: vec![LiteralMark::Unseen; candidates],
            marked: Vec::new(),
            levels: Vec::new(),
            clause: Vec::new(),
        }
    }

    /// `conflict` is a clause that is all false, with some literal of the current level.
    pub(super) fn learn(
        &mut self,
        propagator: &mut Propagator,
        conflict: &[Literal],
    ) -> LearntClause<'_> {
        for literal in self.marked.drain(..) {
            self.marks[literal.variable()] = LiteralMark::Unseen;
        }
        self.resolve(propagator, conflict);
        let involved = self.marked.len();
        self.levels.clear();
        self.levels.resize(propagator.trail.level() + 1, false);
        for &literal in &self.clause {
            self.levels[propagator.trail.level_of(literal)] = true;
        }
        let glue = self
            .levels
            .iter()
            .filter(|&&present| present)
            .count()
            .try_into()
            .unwrap_or(u8::MAX);
        self.minimise(propagator);
        let level_at = |at: usize| propagator.trail.level_of(self.clause[at]);
        let latest = (1..self.clause.len()).max_by_key(|&at| level_at(at));
        let level = latest.map_or(0, level_at);
        if let Some(at) = latest {
            self.clause.swap(1, at);
        }
        LearntClause {
            clause: &self.clause,
            level,
            glue,
            involved: &self.marked[..involved],
        }
    }

    /// Replaces literals of the current level by their causes, latest first, until just one is
    /// left: the first unique implication point.
    fn resolve(&mut self, propagator: &mut Propagator, conflict: &[Literal]) {
        self.clause.clear();
        self.clause.push(conflict[0]);
        let mut pending: usize = conflict
            .iter()
            .map(|&literal| self.include(&propagator.trail, literal))
            .sum();
        for at in (0..propagator.trail.literals().len()).rev() {
            let literal = propagator.trail.literals()[at];
            if self.marks[literal.variable()] == LiteralMark::Unseen {
                continue;
            }
            pending -= 1;
            if pending == 0 {
                self.clause[0] = !literal;
                return;
            }
            let reason = propagator.trail.reason(literal);
            propagator.use_reason(literal, reason, |trail, cause| {
                pending += self.include(trail, cause)
            });
        }
    }

    /// Takes in a false literal. Gives 1 if it is new and of the current level, and so yet to be
    /// resolved.
    #[inline]
    fn include(&mut self, trail: &Trail, literal: Literal) -> usize {
        let level = trail.level_of(literal);
        if level == 0 || self.marks[literal.variable()] != LiteralMark::Unseen {
            return 0;
        }
        self.mark(literal, LiteralMark::Covered);
        if level == trail.level() {
            return 1;
        }
        // One placement stands for all that it rules out. That shortens the clause, and it is
        // visited less often, because placements are far rarer than eliminations.
        match trail.reason(literal) {
            Antecedent::ExcludedBy(placed) => _ = self.include(trail, Literal::ruled_out(placed)),
            _ => self.clause.push(literal),
        }
        0
    }

    #[inline]
    fn mark(&mut self, literal: Literal, mark: LiteralMark) {
        self.marks[literal.variable()] = mark;
        self.marked.push(literal);
    }

    /// Drops the literals that the others imply.
    fn minimise(&mut self, propagator: &Propagator) {
        let mut clause = std::mem::take(&mut self.clause);
        let first = clause[0];
        clause.retain(|&literal| {
            literal == first || !self.causes_are_covered(propagator, literal, MAX_DEPTH)
        });
        self.clause = clause;
    }

    fn causes_are_covered(
        &mut self,
        propagator: &Propagator,
        literal: Literal,
        depth: u32,
    ) -> bool {
        propagator.all_causes(
            !literal,
            propagator.trail.reason(literal),
            |cause| match self.marks[cause.variable()] {
                LiteralMark::Covered => true,
                LiteralMark::Needed => false,
                LiteralMark::Unseen => {
                    let level = propagator.trail.level_of(cause);
                    let covered = level == 0
                        || self.levels[level]
                            && depth > 0
                            && self.causes_are_covered(propagator, cause, depth - 1);
                    self.mark(
                        cause,
                        if covered {
                            LiteralMark::Covered
                        } else {
                            LiteralMark::Needed
                        },
                    );
                    covered
                }
            },
        )
    }
}
