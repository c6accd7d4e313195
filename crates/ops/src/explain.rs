//! `explain`: the steps by which a person would solve a puzzle.

use ninefold_core::GaveUp;
use ninefold_core::grid::Puzzle;
use ninefold_core::logic::{Explainer, Explanation, TechniqueSet};
use ninefold_formats::Record;

use crate::limits::Limits;
use crate::reasoning::Reasoning;

/// Explains a puzzle from its clues on.
#[derive(Clone, Copy, Debug)]
pub struct Explain {
    /// The techniques that may be used.
    pub techniques: TechniqueSet,
}

/// A puzzle and the way through it.
#[derive(Clone, Debug)]
pub struct Explained {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its steps, as far as the techniques and the budget reach.
    pub path: Explanation,
    /// Whether the budget ran out after these steps. With no step at all, there is no answer instead.
    pub gave_up: bool,
}

impl Reasoning for Explain {
    type Answer = Explained;

    fn reason(&self, puzzle: Puzzle, _: &Record, limits: &Limits) -> Result<Explained, GaveUp> {
        let explainer = Explainer::new().techniques(self.techniques);
        match explainer.budget(limits.reasoning).explain_partial(&puzzle) {
            (path, Some(gave_up)) if path.steps().is_empty() => Err(gave_up),
            (path, gave_up) => Ok(Explained {
                puzzle,
                path,
                gave_up: gave_up.is_some(),
            }),
        }
    }
}

/// `explain --compact`: the same steps, for a record with no words.
#[derive(Clone, Copy, Debug)]
pub struct ExplainCompact(pub Explain);

/// An explanation whose JSON has only each step's technique, placements and eliminations.
#[derive(Clone, Debug)]
pub struct Trace(pub Explained);

impl Reasoning for ExplainCompact {
    type Answer = Trace;

    fn reason(&self, puzzle: Puzzle, record: &Record, limits: &Limits) -> Result<Trace, GaveUp> {
        self.0.reason(puzzle, record, limits).map(Trace)
    }
}
