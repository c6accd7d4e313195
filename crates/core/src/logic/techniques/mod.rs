//! One file for each family of techniques.
//!
//! A finder shows each useful instance to a visitor, which can stop the search by breaking. Those
//! that the Sudoku Explainer scale shares scan in that program's order, and allocate nothing.

mod als;
mod alternating;
mod bug;
mod cell_set;
mod chain;
mod colouring;
mod finned_fish;
pub(super) mod fish;
mod link_graph;
pub(super) mod locked;
mod loose_sets;
mod rectangles;
mod remote_pairs;
mod single_digit;
pub(super) mod singles;
pub(super) mod subsets;
mod sue_de_coq;
mod w_wing;
pub(super) mod wings;

use std::cell::LazyCell;
use std::convert::Infallible;
use std::ops::ControlFlow;

use self::als::Sets;
use self::alternating::Ends;
use self::finned_fish::Body;
use self::link_graph::Links;
use super::board::Board;
use super::pattern::Pattern;
use super::{Family, Technique, TechniqueSet};

/// What to do with a subset or fish whose complement is a smaller one with the same removals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Twins {
    /// Pass over it, as Sudoku Explainer does: the smaller one has been looked for.
    Skip,
    /// Report it.
    Keep,
}

impl Twins {
    /// Twins can be skipped if every easier technique of a set has been looked for.
    pub(super) fn among(techniques: TechniqueSet, technique: Technique) -> Self {
        let easier = TechniqueSet::through(technique).without_uniqueness();
        if easier - techniques == TechniqueSet::EMPTY {
            Self::Skip
        } else {
            Self::Keep
        }
    }
}

/// Shows each instance of a technique to a visitor. Trial has no finder.
pub(super) fn find<B>(
    technique: Technique,
    board: &Board,
    twins: Twins,
    visit: &mut dyn FnMut(&dyn Pattern) -> ControlFlow<B>,
) -> ControlFlow<B> {
    use Technique::*;
    match technique {
        FullHouse => singles::full_houses(board, &mut |found| visit(&found)),
        HiddenSingleBox => singles::hidden_in_boxes(board, &mut |found| visit(&found)),
        HiddenSingleLine => singles::hidden_in_lines(board, &mut |found| visit(&found)),
        NakedSingle => singles::naked(board, &mut |found| visit(&found)),
        Pointing => locked::pointing(board, &mut |found| visit(&found)),
        Claiming => locked::claiming(board, &mut |found| visit(&found)),
        NakedPair => subsets::naked(board, 2, twins, &mut |found| visit(&found)),
        NakedTriple => subsets::naked(board, 3, twins, &mut |found| visit(&found)),
        NakedQuad => subsets::naked(board, 4, twins, &mut |found| visit(&found)),
        HiddenPair => subsets::hidden(board, 2, twins, &mut |found| visit(&found)),
        HiddenTriple => subsets::hidden(board, 3, twins, &mut |found| visit(&found)),
        HiddenQuad => subsets::hidden(board, 4, twins, &mut |found| visit(&found)),
        XWing => fish::basic(board, 2, twins, &mut |found| visit(&found)),
        Swordfish => fish::basic(board, 3, twins, &mut |found| visit(&found)),
        Jellyfish => fish::basic(board, 4, twins, &mut |found| visit(&found)),
        XyWing => wings::xy(board, &mut |found| visit(&found)),
        XyzWing => wings::xyz(board, &mut |found| visit(&found)),
        WWing => w_wing::find(board, &mut |found| visit(&found)),
        Skyscraper | TwoStringKite | TurbotFish => {
            single_digit::turbots(board, technique, &mut |found| visit(&found))
        }
        EmptyRectangle => single_digit::empty_rectangles(board, &mut |found| visit(&found)),
        FinnedXWing => finned_fish::find(board, 2, Body::Whole, &mut |found| visit(&found)),
        SashimiXWing => finned_fish::find(board, 2, Body::Sashimi, &mut |found| visit(&found)),
        FinnedSwordfish => finned_fish::find(board, 3, Body::Whole, &mut |found| visit(&found)),
        SashimiSwordfish => finned_fish::find(board, 3, Body::Sashimi, &mut |found| visit(&found)),
        FinnedJellyfish => finned_fish::find(board, 4, Body::Whole, &mut |found| visit(&found)),
        SashimiJellyfish => finned_fish::find(board, 4, Body::Sashimi, &mut |found| visit(&found)),
        UniqueRectangle1 | UniqueRectangle2 | UniqueRectangle3 | UniqueRectangle4
        | UniqueRectangle5 | UniqueRectangle6 | HiddenRectangle | AvoidableRectangle => {
            rectangles::find(board, technique.into(), &mut |found| visit(&found))
        }
        BugPlusOne => bug::find(board, &mut |found| visit(&found)),
        RemotePairs => remote_pairs::find(board, &mut |found| visit(&found)),
        SimpleColouring => colouring::simple(board, &mut |found| visit(&found)),
        MultiColouring => colouring::multiple(board, &mut |found| visit(&found)),
        XChain => alternating::find(board, Links::OneDigit, Ends::Open, &mut |found| {
            visit(&found)
        }),
        XyChain => alternating::find(board, Links::ThroughCells, Ends::Open, &mut |found| {
            visit(&found)
        }),
        AlternatingLoop => alternating::find(board, Links::Mixed, Ends::Joined, &mut |found| {
            visit(&found)
        }),
        AlternatingChain => {
            alternating::find(board, Links::Mixed, Ends::Open, &mut |found| visit(&found))
        }
        GroupedLoop => alternating::find(board, Links::Grouped, Ends::Joined, &mut |found| {
            visit(&found)
        }),
        GroupedChain => alternating::find(board, Links::Grouped, Ends::Open, &mut |found| {
            visit(&found)
        }),
        SueDeCoq => sue_de_coq::find(board, &mut 0, &mut |found| visit(&found)),
        AlsXz => als::find(board, Sets::Two, &mut 0, &mut |found| visit(&found)),
        AlsXyWing => als::find(board, Sets::Three, &mut 0, &mut |found| visit(&found)),
        Trial => ControlFlow::Continue(()),
    }
}

/// Some techniques of a set, less the kinds of rectangle if one search for them all finds none.
pub(super) fn promising(
    order: impl Iterator<Item = Technique>,
    techniques: TechniqueSet,
    board: &Board,
) -> impl Iterator<Item = Technique> {
    const RECTANGLES: TechniqueSet = TechniqueSet::of_family(Family::Rectangle);
    let has_rectangle = LazyCell::new(move || {
        rectangles::find(board, techniques, &mut |_| ControlFlow::Break(())).is_break()
    });
    order.filter(move |&technique| !RECTANGLES.contains(technique) || *has_rectangle)
}

/// Reports all that the instances of a technique remove. A placement removes the digit's rivals.
///
/// Returns how many pairs of sets it compared, for the searches whose time depends on that.
pub(super) fn removals(
    technique: Technique,
    board: &Board,
    twins: Twins,
    remove: &mut dyn FnMut(usize, usize),
) -> usize {
    use Technique::*;
    let mut comparisons = 0;
    let mut report = |pattern: &dyn Pattern| {
        pattern.removals(board, remove);
        if let Some((cell, digit)) = pattern.placement() {
            board.each_rival(cell, digit, &mut *remove);
        }
        ControlFlow::<Infallible>::Continue(())
    };
    let ControlFlow::Continue(()) = match technique {
        XChain => return alternating::removals(board, Links::OneDigit, remove),
        XyChain => return alternating::removals(board, Links::ThroughCells, remove),
        AlternatingChain => return alternating::removals(board, Links::Mixed, remove),
        GroupedChain => return alternating::removals(board, Links::Grouped, remove),
        SueDeCoq => sue_de_coq::find(board, &mut comparisons, &mut |found| report(&found)),
        AlsXz => als::find(board, Sets::Two, &mut comparisons, &mut |found| {
            report(&found)
        }),
        AlsXyWing => als::find(board, Sets::Three, &mut comparisons, &mut |found| {
            report(&found)
        }),
        _ => find(technique, board, twins, &mut report),
    };
    comparisons
}

/// The most cells in an almost locked set or the like. Past 9x9 there are too many larger ones to list.
fn largest_set(board: &Board) -> usize {
    if board.side() <= 9 {
        board.side() - 1
    } else {
        4
    }
}
