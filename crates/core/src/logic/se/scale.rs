//! The scale itself: which technique is tried when, and at what price.

use std::ops::ControlFlow;

use super::bitboard::{Bitboard, SeCandidate, SeEffect, SeStep};
use super::chains::{Chains, Unfinished};
use super::{bug, direct, exclusion, loops};
use crate::Budget;
use crate::logic::Technique::{self, *};
use crate::logic::board::CandidateBoard;
use crate::logic::techniques::{self, Complements};

/// How a row of the scale finds its step. Fixed ratings are in tenths.
#[derive(Clone, Copy)]
enum ScaleRow {
    /// A technique of the explainer.
    Shared(Technique, u8),
    Direct(fn(&CandidateBoard) -> Option<SeCandidate>, u8),
    /// A technique that prices its own steps.
    Own(fn(&Bitboard) -> Option<SeStep>),
    SimpleChains,
}

/// The first row that has a step supplies it, even if a later row has a cheaper one. Forcing chains
/// come after all of these. Direct claiming (1.9) is left out, as an earlier row always applies too.
const ROWS: [ScaleRow; 25] = [
    ScaleRow::Shared(FullHouse, 10),
    ScaleRow::Shared(HiddenSingleBox, 12),
    ScaleRow::Shared(HiddenSingleLine, 15),
    ScaleRow::Direct(direct::pointing, 17),
    ScaleRow::Direct(|board| direct::hidden_set(board, 2), 20),
    ScaleRow::Shared(NakedSingle, 23),
    ScaleRow::Direct(|board| direct::hidden_set(board, 3), 25),
    ScaleRow::Shared(Pointing, 26),
    ScaleRow::Shared(Claiming, 28),
    ScaleRow::Shared(NakedPair, 30),
    ScaleRow::Shared(XWing, 32),
    ScaleRow::Shared(HiddenPair, 34),
    ScaleRow::Shared(NakedTriple, 36),
    ScaleRow::Shared(Swordfish, 38),
    ScaleRow::Shared(HiddenTriple, 40),
    ScaleRow::Shared(XyWing, 42),
    ScaleRow::Shared(XyzWing, 44),
    ScaleRow::Own(loops::unique_loop),
    ScaleRow::Shared(NakedQuad, 50),
    ScaleRow::Shared(Jellyfish, 52),
    ScaleRow::Shared(HiddenQuad, 54),
    ScaleRow::Own(bug::bug),
    ScaleRow::Own(exclusion::aligned_pair),
    ScaleRow::SimpleChains,
    ScaleRow::Own(exclusion::aligned_triplet),
];

/// Solves a 9x9 board by the steps that Sudoku Explainer takes.
pub(super) struct SeSolver {
    pub(super) board: CandidateBoard,
    chains: Chains,
}

impl SeSolver {
    pub(super) fn new(board: CandidateBoard, budget: Budget) -> Self {
        Self {
            board,
            chains: Chains::new(budget),
        }
    }

    /// The next step. The board must have an empty cell.
    pub(super) fn next_step(&mut self) -> Result<SeStep, Unfinished> {
        let board = &self.board;
        let mut cached = None;
        for row in ROWS {
            let found = match row {
                ScaleRow::Shared(technique, tenths) => {
                    first(technique, board).map(|effect| SeStep { tenths, effect })
                }
                ScaleRow::Direct(find, tenths) => find(board).map(|placed| SeStep {
                    tenths,
                    effect: SeEffect::Place(placed),
                }),
                ScaleRow::Own(find) => find(cached.get_or_insert_with(|| Bitboard::of(board))),
                ScaleRow::SimpleChains => self
                    .chains
                    .simple(cached.get_or_insert_with(|| Bitboard::of(board))),
            };
            if let Some(found) = found {
                return Ok(found);
            }
        }
        self.chains.forcing(board)
    }
}

fn first(technique: Technique, board: &CandidateBoard) -> Option<SeEffect> {
    let found = techniques::find(technique, board, Complements::Skip, &mut |pattern| {
        ControlFlow::Break(match pattern.placement() {
            Some((cell, digit)) => SeEffect::Place(SeCandidate::new(cell, digit)),
            None => SeEffect::RemoveAll(SeCandidate::removed_by(pattern, board)),
        })
    });
    found.break_value()
}
