//! A cage together with a cell or another cage that sees all its empty cells.

use std::ops::ControlFlow;

use super::Scratch;
use super::cage::{needs_cage, of_sets, open_cages};
use super::combinations::{OpenCage, in_every};
use super::effect::{Argument, Deduction, Effect};
use crate::bits::set_bits;
use crate::logic::board::CandidateBoard;
use crate::logic::indexes::{CellIndex, DigitMask};
use crate::logic::masks::{above, count};
use crate::logic::pattern::{Pattern, StepBuilder};
use crate::logic::{Role, Technique};

/// A cell with more candidates than this seldom conflicts with a set that a person would try.
const MAX_CANDIDATES: usize = 4;

/// A cage or an empty cell, which holds one of some sets of digits.
struct Holder<'a> {
    cage: Option<OpenCage<'a>>,
    cells: Vec<CellIndex>,
    sets: Vec<DigitMask>,
}

impl<'a> Holder<'a> {
    /// The cages, then the cells.
    fn all(board: &'a CandidateBoard, scratch: &mut Scratch) -> Vec<Self> {
        let cages = open_cages(board).filter_map(|cage| {
            let sets = cage.fitting_sets(scratch)?.clone();
            Some(Self {
                cage: Some(cage),
                cells: cage.cells().collect(),
                sets,
            })
        });
        let has_few =
            |&cell: &CellIndex| (2..=MAX_CANDIDATES).contains(&count(board.candidates(cell)));
        let cells = board.topology().cells().filter(has_few).map(|cell| Self {
            cage: None,
            cells: vec![cell],
            sets: set_bits(board.candidates(cell))
                .map(|digit| 1 << digit)
                .collect(),
        });
        let all: Vec<Self> = cages
            .filter(|cage| !cage.sets.is_empty())
            .chain(cells)
            .collect();
        scratch.comparisons += all.len() * all.len();
        all
    }

    /// No cell sees itself, so the two have none in common.
    fn sees(&self, other: &Self, board: &CandidateBoard) -> bool {
        let sees_all = |&cell: &CellIndex| {
            other
                .cells
                .iter()
                .all(|&peer| board.topology().sees(cell, peer))
        };
        self.cells.iter().all(sees_all)
    }

    /// Whether each of its sets has one of these digits.
    fn needs_one_of(&self, digits: DigitMask) -> bool {
        self.sets.iter().all(|set| set & digits != 0)
    }
}

/// Some holders, the first of which is a cage.
#[derive(Clone, Copy)]
struct Holders<'a> {
    all: &'a [&'a Holder<'a>],
    /// The sets of the first that would leave nothing for one of the others.
    ruled_out: &'a [DigitMask],
}

/// Drops the sets of a cage that conflict with one other holder, and then those that conflict with any.
pub(super) fn conflicts<B>(
    board: &CandidateBoard,
    scratch: &mut Scratch,
    visit: &mut dyn FnMut(&dyn Pattern) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let holders = Holder::all(board, scratch);
    for (own, cage) in holders
        .iter()
        .map_while(|holder| Some((holder, holder.cage?)))
    {
        let mut offer = |all: &[&Holder]| {
            let conflicts = |&set: &DigitMask| all[1..].iter().any(|other| other.needs_one_of(set));
            let (ruled_out, left): (Vec<_>, Vec<_>) = own.sets.iter().copied().partition(conflicts);
            let argument = Holders {
                all,
                ruled_out: &ruled_out,
            };
            of_sets(cage, &left, board, &mut |effect| {
                visit(&Deduction { argument, effect })
            })
        };
        let mut together = vec![own];
        for other in holders.iter().filter(|other| own.sees(other, board)) {
            let mut conflicting = own
                .sets
                .iter()
                .filter(|&&set| other.needs_one_of(set))
                .peekable();
            if conflicting.peek().is_some() {
                offer(&[own, other])?;
            }
            if conflicting.any(|&set| !together[1..].iter().any(|known| known.needs_one_of(set))) {
                together.push(other);
            }
        }
        if together.len() > 2 {
            offer(&together)?;
        }
    }
    ControlFlow::Continue(())
}

/// Killer pairs, or merged cages: digits that two holders have between them whatever sets they take.
pub(super) fn shared_digits<B>(
    technique: Technique,
    board: &CandidateBoard,
    scratch: &mut Scratch,
    visit: &mut dyn FnMut(&dyn Pattern) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let holders = Holder::all(board, scratch);
    for (index, one) in holders
        .iter()
        .enumerate()
        .take_while(|(_, one)| one.cage.is_some())
    {
        for other in holders[index + 1..]
            .iter()
            .filter(|other| one.sees(other, board))
        {
            let unions = one.sets.iter().flat_map(|&set| {
                let apart = other.sets.iter().filter(move |&with| set & with == 0);
                apart.map(move |with| set | with)
            });
            // What one holds on its own is locked in it already.
            let alone = [one, other].map(|holder| in_every(holder.sets.iter().copied()));
            let shared = in_every(unions) & !(alone[0] | alone[1]);
            let argument = Holders {
                all: &[one, other],
                ruled_out: &[],
            };
            let cells = one.cells.iter().chain(&other.cells).copied();
            let mut offer = |effect| visit(&Deduction { argument, effect });
            if technique == Technique::KillerPair {
                let pairs = set_bits(shared).flat_map(|low| {
                    set_bits(shared & above(low)).map(move |high| 1 << low | 1 << high)
                });
                pairs
                    .filter(|&pair| one.needs_one_of(pair) && other.needs_one_of(pair))
                    .filter_map(|pair| Effect::require(board, pair, cells.clone()))
                    .try_for_each(&mut offer)?;
            } else if other.cage.is_some() {
                Effect::each_required(board, shared, cells, offer)?;
            }
        }
    }
    ControlFlow::Continue(())
}

impl Argument for Holders<'_> {
    fn size(&self) -> usize {
        self.all
            .iter()
            .map(|holder| holder.cells.len() + holder.sets.len())
            .sum()
    }

    fn describe(&self, board: &CandidateBoard, builder: &mut StepBuilder) -> Vec<CellIndex> {
        for (index, holder) in self.all.iter().enumerate() {
            if let Some(cage) = holder.cage {
                let ruled_out = if index == 0 { self.ruled_out } else { &[] };
                let left = holder
                    .sets
                    .iter()
                    .copied()
                    .filter(|set| !ruled_out.contains(set));
                needs_cage(cage.cage, board, builder);
                builder.sum(cage.sum(&Vec::from_iter(left), ruled_out));
            }
            if index > 0 {
                builder.whole_cells(Role::Pincer, holder.cells.iter().copied());
            }
        }
        let cages = self.all.iter().filter_map(|holder| holder.cage);
        builder.filled_cells(cages.flat_map(|cage| cage.cage.cells.iter().copied()));
        self.all[0].cells.clone()
    }
}
