//! The scale itself: which technique is tried when, and at what price.

use std::ops::ControlFlow;

use super::bitboard::{Bitboard, Candidate, Effect, Move};
use super::chains::{Chains, Unfinished};
use super::{bug, direct, exclusion, loops};
use crate::Budget;
use crate::logic::Technique::{self, *};
use crate::logic::board::Board;
use crate::logic::techniques::{self, Twins};

/// How a row of the scale finds its step. Fixed ratings are in tenths.
#[derive(Clone, Copy)]
enum Row {
    /// A technique of the explainer.
    Shared(Technique, u8),
    Direct(fn(&Board) -> Option<Candidate>, u8),
    /// A technique that prices its own steps.
    Own(fn(&Bitboard) -> Option<Move>),
    SimpleChains,
}

/// The first row that has a step supplies it, even if a later row has a cheaper one. Forcing chains
/// come after all of these. Direct claiming (1.9) is left out, as an earlier row always applies too.
const ROWS: [Row; 25] = [
    Row::Shared(FullHouse, 10),
    Row::Shared(HiddenSingleBox, 12),
    Row::Shared(HiddenSingleLine, 15),
    Row::Direct(direct::pointing, 17),
    Row::Direct(|board| direct::hidden_set(board, 2), 20),
    Row::Shared(NakedSingle, 23),
    Row::Direct(|board| direct::hidden_set(board, 3), 25),
    Row::Shared(Pointing, 26),
    Row::Shared(Claiming, 28),
    Row::Shared(NakedPair, 30),
    Row::Shared(XWing, 32),
    Row::Shared(HiddenPair, 34),
    Row::Shared(NakedTriple, 36),
    Row::Shared(Swordfish, 38),
    Row::Shared(HiddenTriple, 40),
    Row::Shared(XyWing, 42),
    Row::Shared(XyzWing, 44),
    Row::Own(loops::unique_loop),
    Row::Shared(NakedQuad, 50),
    Row::Shared(Jellyfish, 52),
    Row::Shared(HiddenQuad, 54),
    Row::Own(bug::bug),
    Row::Own(exclusion::aligned_pair),
    Row::SimpleChains,
    Row::Own(exclusion::aligned_triplet),
];

/// Solves a 9x9 board by the steps that Sudoku Explainer takes.
pub(super) struct Walk {
    pub(super) board: Board,
    chains: Chains,
}

impl Walk {
    pub(super) fn new(board: Board, budget: Budget) -> Self {
        Self {
            board,
            chains: Chains::new(budget),
        }
    }

    /// The next step. The board must have an empty cell.
    pub(super) fn next_move(&mut self) -> Result<Move, Unfinished> {
        let board = &self.board;
        let mut cached = None;
        for row in ROWS {
            let found = match row {
                Row::Shared(technique, tenths) => {
                    first(technique, board).map(|effect| Move { tenths, effect })
                }
                Row::Direct(find, tenths) => find(board).map(|placed| Move {
                    tenths,
                    effect: Effect::Place(placed),
                }),
                Row::Own(find) => find(cached.get_or_insert_with(|| Bitboard::of(board))),
                Row::SimpleChains => self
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

fn first(technique: Technique, board: &Board) -> Option<Effect> {
    let found = techniques::find(technique, board, Twins::Skip, &mut |pattern| {
        ControlFlow::Break(match pattern.placement() {
            Some((cell, digit)) => Effect::Place(Candidate::new(cell, digit)),
            None => Effect::RemoveAll(Candidate::removed_by(pattern, board)),
        })
    });
    found.break_value()
}
