/// Techniques that share one argument, so that their [steps](super::Step) have the same parts.
///
/// ```
/// use ninefold_core::logic::{Family, Technique};
///
/// assert_eq!(Technique::Swordfish.family(), Family::Fish);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Family {
    /// A digit with one place in a unit. The last empty cell of a unit is one.
    HiddenSingle,
    /// A cell with one candidate.
    NakedSingle,
    /// A digit whose places in one unit all lie in another.
    LockedCandidates,
    /// Some cells of a unit with as many candidates between them.
    NakedSubset,
    /// Some digits with as many places between them in a unit.
    HiddenSubset,
    /// A digit whose places on some lines lie on as many crossing lines.
    Fish,
    /// A fish with extra places in one box.
    FinnedFish,
    /// Two strong links on one digit, as in a Skyscraper or an Empty Rectangle.
    SingleDigitPattern,
    /// A pivot that forces one digit into itself or into one of two pincers.
    Wing,
    /// Four cells that would give a second solution if they held only two digits.
    Rectangle,
    /// A bivalue universal grave: a whole grid that would have no solution or several.
    Bug,
    /// Cells with the same two candidates, along which the two alternate.
    RemotePairs,
    /// Two colours for the places of a digit, one of which is true.
    Colouring,
    /// Strong and weak links in turn, so that one end is true. A W-Wing is a short one.
    Chain,
    /// A chain whose ends meet.
    Loop,
    /// Two sets that overlap where a line crosses a box. The parts are the overlap, the rest of the
    /// set on the line, and the rest of the set in the box.
    SueDeCoq,
    /// Sets with one more candidate than cells, each linked to the next.
    AlmostLockedSets,
    /// A supposed digit that leads to a contradiction.
    Trial,
    /// A cell that sees all the places of a digit in a unit.
    CommonPeer,
    /// What the empty cells of one cage can hold. Its [sum](super::Step::sums) is the step's first.
    Cage,
    /// Two cages, or a cage and a cell, that must hold some digits between them.
    CagePair,
    /// A sum that follows from those of some units and some cages.
    RuleOf45,
    /// The cells that some [units](super::Step::units) do not share with some
    /// [others](super::Step::cover_units).
    Leftovers,
    /// What one line, dot or mark allows.
    Clue,
}
