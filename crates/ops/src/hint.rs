//! `hint`: the next step from where a player stands.

use ninefold_core::GaveUp;
use ninefold_core::grid::Puzzle;
use ninefold_core::logic::{Explainer, Hint, Position, TechniqueSet};
use ninefold_formats::Record;

use crate::limits::Limits;
use crate::reasoning::Reasoning;

/// Finds a hint that builds on the record's entries and marks.
#[derive(Clone, Copy, Debug)]
pub struct FindHint {
    /// The techniques that may be used.
    pub techniques: TechniqueSet,
}

/// A hint, and the position that it is for.
#[derive(Clone, Debug)]
pub struct Hinted {
    /// Where the player stands.
    pub position: Position,
    /// A mistake to mend, or else the next step.
    pub hint: Hint,
}

impl Reasoning for FindHint {
    type Answer = Hinted;

    fn reason(&self, puzzle: Puzzle, record: &Record, limits: &Limits) -> Result<Hinted, GaveUp> {
        let position = match record.progress() {
            Some(progress) => progress.position(&puzzle),
            None => Position::new(&puzzle),
        };
        let explainer = Explainer::new().techniques(self.techniques);
        let hint = explainer.budget(limits.reasoning).hint(&position)?;
        Ok(Hinted { position, hint })
    }
}
