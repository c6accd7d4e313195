//! The scale itself: which technique is tried when, and at what price.

use std::ops::{ControlFlow, Range};

use super::bitboard::Bitboard;
use super::candidate::{CandidateSet, SeCandidate};
use super::chains::{Chains, Unfinished};
use super::patterns::PatternKind::{self, *};
use super::patterns::{Changes, Pattern};
use super::singles::{self, Cascade};
use super::step::{SeEffect, SeStep};
use super::{bug, direct, exclusion, loops, wings};
use crate::Budget;

/// How a row of the scale finds its step. Fixed ratings are in tenths.
enum ScaleRow {
    FullHouse(u8),
    Single(Range<usize>, u8),
    /// Also has the rating of the pattern itself.
    Direct(PatternKind, DirectFinder, u8, u8),
    Plain(PatternKind, u8),
    /// A technique that prices its own steps.
    Own(fn(&Bitboard) -> Option<SeStep>),
    SimpleChains,
    AlignedTriplets,
}

type DirectFinder = fn(&Bitboard, &Pattern) -> Option<SeCandidate>;

const HIDDEN_SINGLE_TENTHS: u8 = 15;
const NAKED_SINGLE_TENTHS: u8 = 23;

/// The first row that has a step supplies it, even if a later row has a cheaper one. Forcing chains
/// come after all of these. Direct claiming (1.9) is left out, as an earlier row always applies too.
static ROWS: [ScaleRow; 25] = [
    ScaleRow::FullHouse(10),
    ScaleRow::Single(singles::IN_BOXES, 12),
    ScaleRow::Single(singles::IN_LINES, HIDDEN_SINGLE_TENTHS),
    ScaleRow::Direct(Pointing, direct::after_pointing, 17, 26),
    ScaleRow::Direct(AnyHidden(2), direct::after_hidden_set, 20, 34),
    ScaleRow::Single(singles::NAKED, NAKED_SINGLE_TENTHS),
    ScaleRow::Direct(AnyHidden(3), direct::after_hidden_set, 25, 40),
    ScaleRow::Plain(Pointing, 26),
    ScaleRow::Plain(Claiming, 28),
    ScaleRow::Plain(Naked(2), 30),
    ScaleRow::Plain(Fish(2), 32),
    ScaleRow::Plain(Hidden(2), 34),
    ScaleRow::Plain(Naked(3), 36),
    ScaleRow::Plain(Fish(3), 38),
    ScaleRow::Plain(Hidden(3), 40),
    ScaleRow::Own(wings::xy),
    ScaleRow::Own(wings::xyz),
    ScaleRow::Own(loops::unique_loop),
    ScaleRow::Plain(Naked(4), 50),
    ScaleRow::Plain(Fish(4), 52),
    ScaleRow::Plain(Hidden(4), 54),
    ScaleRow::Own(bug::bug),
    ScaleRow::Own(exclusion::aligned_pair),
    ScaleRow::SimpleChains,
    ScaleRow::AlignedTriplets,
];

/// Solves a 9x9 board by the steps that Sudoku Explainer takes.
pub(super) struct SeSolver {
    pub(super) board: Bitboard,
    chains: Chains,
    /// The candidates at the last step.
    seen: CandidateSet,
    /// By row: what has changed since it last found nothing.
    unsearched: [Changes; ROWS.len()],
    /// The caller has no interest in steps that rate this or less.
    hurried_tenths: u8,
}

impl SeSolver {
    pub(super) fn new(board: Bitboard, budget: Budget) -> Self {
        Self {
            seen: board.candidates(),
            board,
            chains: Chains::new(budget),
            unsearched: [Changes::ALL; _],
            hurried_tenths: 0,
        }
    }

    /// Gives up the exact path where that cannot hide a step that rates above `tenths`.
    ///
    /// Up to the wings, a removal spoils no pattern without leaving easier ones that do as much.
    /// So the rows up to any of those end in the same position, whatever the order of their steps.
    pub(super) fn hurry(&mut self, tenths: u8) {
        self.hurried_tenths = tenths;
        let groups = match tenths {
            ..HIDDEN_SINGLE_TENTHS => return,
            HIDDEN_SINGLE_TENTHS..NAKED_SINGLE_TENTHS => singles::HIDDEN,
            NAKED_SINGLE_TENTHS.. => singles::ALL,
        };
        let mut cascade = Cascade::new(&mut self.board);
        cascade.find_singles();
        cascade.run(groups).expect("a puzzle has a solution");
        self.chains.skip_to_solution(&mut self.board, tenths);
    }

    /// The next step. The board must have an empty cell.
    pub(super) fn next_step(&mut self) -> Result<SeStep, Unfinished> {
        let board = &self.board;
        let mut gone = Some(self.seen - board.candidates());
        let placing = |tenths| {
            move |placed| SeStep {
                tenths,
                effect: SeEffect::Place(placed),
            }
        };
        for (index, row) in ROWS.iter().enumerate() {
            let mut changes = || {
                if let Some(gone) = gone.take() {
                    let new = Changes::of(gone);
                    self.unsearched
                        .iter_mut()
                        .for_each(|old| *old = old.and(new));
                    self.seen = board.candidates();
                }
                self.unsearched[index]
            };
            let found = match *row {
                ScaleRow::FullHouse(_) | ScaleRow::Single(_, ..=HIDDEN_SINGLE_TENTHS)
                    if self.hurried_tenths >= HIDDEN_SINGLE_TENTHS =>
                {
                    continue;
                }
                ScaleRow::Direct(.., plain) if self.hurried_tenths >= plain => continue,
                ScaleRow::FullHouse(tenths) => singles::full_house(board).map(placing(tenths)),
                ScaleRow::Single(ref groups, tenths) => {
                    singles::first(board, groups.clone()).map(placing(tenths))
                }
                ScaleRow::Direct(kind, find, tenths, _) => {
                    first(kind, board, changes(), &|found| {
                        find(board, found).map(placing(tenths))
                    })
                }
                ScaleRow::Plain(kind, tenths) => first(kind, board, changes(), &|found| {
                    let effect = SeEffect::RemoveAll(found.removals(board).collect());
                    Some(SeStep { tenths, effect })
                }),
                ScaleRow::Own(find) => find(board),
                ScaleRow::AlignedTriplets => exclusion::aligned_triplet(board, changes().cells()),
                ScaleRow::SimpleChains => self.chains.simple(board),
            };
            if let Some(found) = found {
                return Ok(found);
            }
            self.unsearched[index] = Changes::NONE;
        }
        self.chains.forcing(board)
    }
}

/// The first step that an instance of a pattern gives.
fn first(
    kind: PatternKind,
    board: &Bitboard,
    changes: Changes,
    step_of: &dyn Fn(&Pattern) -> Option<SeStep>,
) -> Option<SeStep> {
    let mut step = None;
    let _ = kind.find(board, changes, &mut |found| {
        step = step_of(found);
        match step {
            Some(_) => ControlFlow::Break(()),
            None => ControlFlow::Continue(()),
        }
    });
    step
}
