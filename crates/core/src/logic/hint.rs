use super::{Candidate, Step};

/// What a player should look at next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "the step is the usual case")]
pub enum Hint {
    /// This entry is not the solution's digit.
    WrongEntry(Candidate),
    /// This candidate was removed, but it is the solution's digit.
    WronglyRemoved(Candidate),
    /// All is right so far, and this is the easiest step.
    Step(Step),
    /// All is right so far, but none of the allowed techniques applies.
    Stuck,
    /// Every cell holds its digit.
    Solved,
}
