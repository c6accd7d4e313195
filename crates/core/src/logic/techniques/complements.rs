use crate::logic::{Technique, TechniqueSet};

/// What to do with a subset or fish whose complement is smaller.
///
/// In a unit with five empty cells, a naked triple leaves a hidden pair in the other two, and both
/// remove the same candidates. A fish on rows and one on columns pair up in the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Complements {
    /// Pass over it, as Sudoku Explainer does: the smaller one has been looked for.
    Skip,
    /// Report it.
    Keep,
}

impl Complements {
    /// They can be skipped if the set has every easier classic technique, uniqueness aside.
    pub(crate) fn among(techniques: TechniqueSet, technique: Technique) -> Self {
        let easier = TechniqueSet::through(technique).without_uniqueness();
        if (easier & TechniqueSet::CLASSIC) - techniques == TechniqueSet::EMPTY {
            Self::Skip
        } else {
            Self::Keep
        }
    }
}
