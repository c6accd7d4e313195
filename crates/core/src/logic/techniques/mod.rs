//! The finders: one file for each kind of pattern, and a few that they share.
//!
//! A finder shows each useful instance to a visitor, which can stop the search by breaking.

mod almost_locked;
mod als;
mod alternating;
mod bug;
mod chain;
mod colouring;
mod complements;
mod finned_fish;
pub(super) mod fish;
mod link_graph;
pub(super) mod locked;
pub(super) mod rectangles;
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

use self::als::SetCount;
use self::alternating::ChainEnds;
pub(super) use self::complements::Complements;
use self::finned_fish::FishBody;
pub(super) use self::link_graph::LinkKinds;
use super::board::CandidateBoard;
use super::indexes::{CellIndex, DigitIndex, DigitMask};
use super::pattern::Pattern;
use super::{Family, Technique, TechniqueSet, variant};
use crate::IS_MINIMAL_BUILD;

/// Shows each instance of a technique to a visitor. Trial has no finder.
pub(super) fn find<B>(
    technique: Technique,
    board: &CandidateBoard,
    complements: Complements,
    visit: &mut dyn FnMut(&dyn Pattern) -> ControlFlow<B>,
) -> ControlFlow<B> {
    find_counting(technique, board, complements, &mut 0, visit)
}

/// Like [`find`]. A search whose time the board's size does not bound adds to `comparisons`.
pub(super) fn find_counting<B>(
    technique: Technique,
    board: &CandidateBoard,
    complements: Complements,
    comparisons: &mut usize,
    visit: &mut dyn FnMut(&dyn Pattern) -> ControlFlow<B>,
) -> ControlFlow<B> {
    use Technique::*;
    match technique {
        FullHouse => singles::full_houses(board, &mut |found| visit(&found)),
        HiddenSingleBox => singles::hidden_in_boxes(board, &mut |found| visit(&found)),
        HiddenSingleLine => singles::hidden_in_lines(board, &mut |found| visit(&found)),
        HiddenSingleRegion | HiddenSingleDiagonal => {
            let is_wanted = |other| other == technique;
            singles::hidden_in_other_units(board, is_wanted, &mut |found| visit(&found))
        }
        Intersection => locked::intersections(board, &mut |found| visit(&found)),
        NakedSingle => singles::naked(board, &mut |found| visit(&found)),
        Pointing => locked::pointing(board, &mut |found| visit(&found)),
        Claiming => locked::claiming(board, &mut |found| visit(&found)),
        NakedPair => subsets::naked(board, 2, complements, &mut |found| visit(&found)),
        NakedTriple => subsets::naked(board, 3, complements, &mut |found| visit(&found)),
        NakedQuad => subsets::naked(board, 4, complements, &mut |found| visit(&found)),
        HiddenPair => subsets::hidden(board, 2, complements, &mut |found| visit(&found)),
        HiddenTriple => subsets::hidden(board, 3, complements, &mut |found| visit(&found)),
        HiddenQuad => subsets::hidden(board, 4, complements, &mut |found| visit(&found)),
        XyWing => wings::xy(board, &mut |found| visit(&found)),
        XyzWing => wings::xyz(board, &mut |found| visit(&found)),
        WWing => w_wing::find(board, &mut |found| visit(&found)),
        UniqueRectangle1 | UniqueRectangle2 | UniqueRectangle3 | UniqueRectangle4
        | UniqueRectangle5 | UniqueRectangle6 | HiddenRectangle | AvoidableRectangle => {
            rectangles::find(board, technique.into(), &mut |found| visit(&found))
        }
        BugPlusOne => bug::find(board, &mut |found| visit(&found)),
        RemotePairs => remote_pairs::find(board, &mut |found| visit(&found)),
        XChain => alternating::find(board, LinkKinds::OneDigit, ChainEnds::Open, &mut |found| {
            visit(&found)
        }),
        XyChain => alternating::find(
            board,
            LinkKinds::ThroughCells,
            ChainEnds::Open,
            &mut |found| visit(&found),
        ),
        AlternatingLoop => {
            alternating::find(board, LinkKinds::Mixed, ChainEnds::Joined, &mut |found| {
                visit(&found)
            })
        }
        AlternatingChain => {
            alternating::find(board, LinkKinds::Mixed, ChainEnds::Open, &mut |found| {
                visit(&found)
            })
        }
        GroupedLoop => {
            alternating::find(board, LinkKinds::Grouped, ChainEnds::Joined, &mut |found| {
                visit(&found)
            })
        }
        GroupedChain => {
            alternating::find(board, LinkKinds::Grouped, ChainEnds::Open, &mut |found| {
                visit(&found)
            })
        }
        SueDeCoq => sue_de_coq::find(board, comparisons, &mut |found| visit(&found)),
        AlsXz => als::find(board, SetCount::Two, comparisons, &mut |found| {
            visit(&found)
        }),
        AlsXyWing => als::find(board, SetCount::Three, comparisons, &mut |found| {
            visit(&found)
        }),
        Trial => ControlFlow::Continue(()),
        XWing | Swordfish | Jellyfish | Skyscraper | TwoStringKite | TurbotFish
        | EmptyRectangle | FinnedXWing | SashimiXWing | FinnedSwordfish | SashimiSwordfish
        | FinnedJellyfish | SashimiJellyfish | SimpleColouring | MultiColouring => {
            find_on_digits(technique, board, board.all_digits(), complements, visit)
        }
        _ if IS_MINIMAL_BUILD => ControlFlow::Continue(()),
        _ => variant::find(technique, board, comparisons, visit),
    }
}

/// The classic ones among these are the techniques that [`find_on_digits`] has.
pub(super) const ON_ONE_DIGIT: TechniqueSet = TechniqueSet::of_families(&[
    Family::Fish,
    Family::FinnedFish,
    Family::SingleDigitPattern,
    Family::Colouring,
]);

/// Like [`find`] for a technique of [`ON_ONE_DIGIT`], but looks only at some digits.
pub(super) fn find_on_digits<B>(
    technique: Technique,
    board: &CandidateBoard,
    digits: DigitMask,
    complements: Complements,
    visit: &mut dyn FnMut(&dyn Pattern) -> ControlFlow<B>,
) -> ControlFlow<B> {
    use Technique::*;
    let size = match technique {
        Swordfish | FinnedSwordfish | SashimiSwordfish => 3,
        Jellyfish | FinnedJellyfish | SashimiJellyfish => 4,
        _ => 2,
    };
    let mut finned =
        |body| finned_fish::find(board, digits, size, body, &mut |found| visit(&found));
    match technique {
        FinnedXWing | FinnedSwordfish | FinnedJellyfish => finned(FishBody::Whole),
        SashimiXWing | SashimiSwordfish | SashimiJellyfish => finned(FishBody::Sashimi),
        XWing | Swordfish | Jellyfish => {
            fish::of_digits(board, digits, size, complements, &mut |found| visit(&found))
        }
        Skyscraper | TwoStringKite | TurbotFish => {
            single_digit::turbots(board, digits, technique, &mut |found| visit(&found))
        }
        EmptyRectangle => single_digit::empty_rectangles(board, digits, &mut |found| visit(&found)),
        SimpleColouring => colouring::simple(board, digits, &mut |found| visit(&found)),
        MultiColouring => colouring::multiple(board, digits, &mut |found| visit(&found)),
        _ => unreachable!("{technique} is not on one digit"),
    }
}

/// Goes through some techniques, but skips the kinds of rectangle if the board has none of them.
///
/// Most boards have none, and one search for all the kinds costs as much as a search for one.
pub(super) fn skip_rectangles_if_none(
    order: impl Iterator<Item = Technique>,
    techniques: TechniqueSet,
    board: &CandidateBoard,
) -> impl Iterator<Item = Technique> {
    const RECTANGLES: TechniqueSet = TechniqueSet::of_family(Family::Rectangle);
    let has_rectangle = LazyCell::new(move || {
        rectangles::find(board, techniques, &mut |_| ControlFlow::Break(())).is_break()
    });
    order.filter(move |&technique| !RECTANGLES.contains(technique) || *has_rectangle)
}

/// Reports all that the instances of a technique remove. A placement removes all that it excludes.
///
/// Returns how many pairs of sets it compared, for the searches whose time depends on that.
pub(super) fn removals(
    technique: Technique,
    board: &CandidateBoard,
    complements: Complements,
    remove: &mut dyn FnMut(CellIndex, DigitIndex),
) -> usize {
    use Technique::*;
    let mut comparisons = 0;
    let mut report = |pattern: &dyn Pattern| {
        pattern.removals(board, remove);
        if let Some((cell, digit)) = pattern.placement() {
            board.each_excluded_by(cell, digit, &mut *remove);
        }
        ControlFlow::<Infallible>::Continue(())
    };
    let ControlFlow::Continue(()) = match technique {
        XChain => return alternating::removals(board, LinkKinds::OneDigit, remove),
        XyChain => return alternating::removals(board, LinkKinds::ThroughCells, remove),
        AlternatingChain => return alternating::removals(board, LinkKinds::Mixed, remove),
        GroupedChain => return alternating::removals(board, LinkKinds::Grouped, remove),
        _ => find_counting(technique, board, complements, &mut comparisons, &mut report),
    };
    comparisons
}
