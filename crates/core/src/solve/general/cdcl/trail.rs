//! What is assumed and deduced so far, in order, and why.

use std::ops::Not;

/// A claim that a candidate is placed, or that it is ruled out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Literal(u16);

impl Literal {
    #[inline]
    pub(super) fn placed(candidate: u16) -> Self {
        Self(candidate << 1)
    }

    #[inline]
    pub(super) fn ruled_out(candidate: u16) -> Self {
        !Self::placed(candidate)
    }

    #[inline]
    pub(super) fn candidate(self) -> u16 {
        self.0 >> 1
    }

    #[inline]
    pub(super) fn is_placement(self) -> bool {
        self.0 & 1 == 0
    }

    /// An index into tables with an entry for each literal.
    #[inline]
    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    /// An index into tables with an entry for each candidate.
    #[inline]
    pub(super) fn variable(self) -> usize {
        self.candidate().into()
    }
}

impl Not for Literal {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Why a literal holds.
#[derive(Clone, Copy)]
pub(super) enum Antecedent {
    /// It is a guess, or a fact that needs no guess.
    None,
    /// This candidate is placed, and shares a group with it.
    ExcludedBy(u16),
    /// The rest of this group is ruled out.
    LastOf(u16),
    /// The rest of this learnt clause is false.
    Clause(u32),
}

pub(super) struct Trail {
    literals: Vec<Literal>,
    /// Where each guess stands in `literals`.
    guesses: Vec<usize>,
    holds: Vec<bool>,
    /// For each candidate, the number of guesses when it was settled, and the reason.
    causes: Vec<(u16, Antecedent)>,
}

impl Trail {
    pub(super) fn new(candidates: usize) -> Self {
        Self {
            literals: Vec::with_capacity(candidates),
            guesses: Vec::new(),
            holds: vec![false; 2 * candidates],
            causes: vec![(0, Antecedent::None); candidates],
        }
    }

    #[inline]
    pub(super) fn literals(&self) -> &[Literal] {
        &self.literals
    }

    /// The number of guesses in force.
    #[inline]
    pub(super) fn level(&self) -> usize {
        self.guesses.len()
    }

    #[inline]
    pub(super) fn holds(&self, literal: Literal) -> bool {
        self.holds[literal.index()]
    }

    #[inline]
    pub(super) fn level_of(&self, literal: Literal) -> usize {
        self.causes[literal.variable()].0.into()
    }

    #[inline]
    pub(super) fn reason(&self, literal: Literal) -> Antecedent {
        self.causes[literal.variable()].1
    }

    #[inline]
    pub(super) fn push(&mut self, literal: Literal, reason: Antecedent) {
        self.holds[literal.index()] = true;
        self.causes[literal.variable()] = (self.level() as u16, reason);
        self.literals.push(literal);
    }

    pub(super) fn guess(&mut self, literal: Literal) {
        self.guesses.push(self.literals.len());
        self.push(literal, Antecedent::None);
    }

    /// The literals that were settled before any guess above this level.
    pub(super) fn up_to(&self, level: usize) -> &[Literal] {
        match self.guesses.get(level) {
            Some(&guess) => &self.literals[..guess],
            None => &self.literals,
        }
    }

    /// Takes back everything above this level.
    pub(super) fn undo(&mut self, level: usize) {
        for literal in self.literals.drain(self.up_to(level).len()..) {
            self.holds[literal.index()] = false;
        }
        self.guesses.truncate(level);
    }
}
