//! Applies techniques until nothing more follows, building no steps.
//!
//! Each round applies *every* instance of the easiest technique that has one. No choice depends on
//! where a pattern lies or what its digits are called, so a disguised puzzle takes the same rounds.

use super::bits::{bits, has_one, lowest};
use super::board::Board;
use super::techniques::{self, Twins};
use super::{Level, Technique, TechniqueSet};
use crate::grid::{Grid, Puzzle};

const SINGLES: TechniqueSet = TechniqueSet::span(Technique::FullHouse, Technique::NakedSingle);

/// The first level whose techniques solve a puzzle. A [disguise](crate::generate::Disguise) keeps it.
pub fn level(puzzle: &Puzzle) -> Level {
    level_needed(puzzle.grid(), TechniqueSet::ALL).unwrap_or(Level::Master)
}

/// The first technique that, with all the easier ones, solves a puzzle. A full grid needs none.
pub fn hardest_technique(puzzle: &Puzzle) -> Option<Technique> {
    let grid = puzzle.grid();
    if grid.clue_count() == grid.shape().cell_count() {
        return None;
    }
    match level(puzzle) {
        Level::Master => Some(Technique::Trial),
        level => {
            let techniques = TechniqueSet::up_to(level);
            hardest_needed(grid, techniques).or(techniques.iter().last())
        }
    }
}

/// Whether these techniques, trial aside, fill a grid.
///
/// Unless the set is [`TechniqueSet::without_uniqueness`], the grid must have one solution. If it
/// is, the grid can be any, and `true` proves that it has exactly one.
pub(crate) fn solves(grid: &Grid, techniques: TechniqueSet) -> bool {
    Board::new(grid).is_some_and(|mut board| {
        Rounds::quick(techniques).finish(&mut board);
        board.is_solved()
    })
}

/// The first level at which these techniques fill a grid, which must be as [`solves`] asks.
pub(crate) fn level_needed(grid: &Grid, techniques: TechniqueSet) -> Option<Level> {
    let mut board = Board::new(grid)?;
    place_singles(
        &mut board,
        techniques & TechniqueSet::up_to(Level::Beginner),
    );
    if board.is_solved() {
        return Some(Level::Beginner);
    }
    let hardest = Rounds::quick(techniques).finish(&mut board);
    board
        .is_solved()
        .then(|| hardest.map_or(Level::Easy, Technique::level))
}

/// The first of these techniques that, with the easier ones among them, fills a grid.
///
/// It is `None` if they do not, trial aside. The grid must be as [`solves`] asks.
pub(crate) fn hardest_needed(grid: &Grid, techniques: TechniqueSet) -> Option<Technique> {
    let mut board = Board::new(grid)?;
    for single in (techniques & SINGLES).iter() {
        place_singles(
            &mut board,
            techniques & TechniqueSet::span(Technique::FullHouse, single),
        );
        if board.is_solved() {
            return Some(single);
        }
    }
    Rounds::in_order(techniques)
        .finish(&mut board)
        .filter(|_| board.is_solved())
}

/// What a technique adds to all the easier ones.
pub(crate) enum Contribution {
    /// They fill the grid without it. This is about the hardest that they use.
    NotNeeded(Technique),
    /// It does not apply where they stop.
    Nothing,
    /// It applies, and together they leave this many cells empty.
    Leaves(usize),
}

/// What a technique does for a grid that has one solution. Trial does nothing.
pub(crate) fn contribution(grid: &Grid, technique: Technique) -> Contribution {
    let Some(mut board) = Board::new(grid) else {
        return Contribution::Nothing;
    };
    let allowed = TechniqueSet::span(Technique::FullHouse, technique);
    let hardest = Rounds::quick(allowed - technique.into()).finish(&mut board);
    if board.is_solved() {
        return Contribution::NotNeeded(hardest.unwrap_or(Technique::FullHouse));
    }
    let empty_before = board.empty_count();
    let applies =
        technique != Technique::Trial && Rounds::quick(allowed).finish(&mut board).is_some();
    if applies || board.empty_count() < empty_before {
        Contribution::Leaves(board.empty_count())
    } else {
        Contribution::Nothing
    }
}

/// The order in which the techniques of a set are tried.
pub(super) struct Rounds {
    techniques: TechniqueSet,
    /// The techniques beyond singles. Each stage is tried easiest first.
    stages: [TechniqueSet; 3],
    removals: Vec<(usize, usize)>,
}

impl Rounds {
    fn in_order(techniques: TechniqueSet) -> Self {
        let stages = [
            techniques - SINGLES,
            TechniqueSet::EMPTY,
            TechniqueSet::EMPTY,
        ];
        Self {
            techniques,
            stages,
            removals: Vec::new(),
        }
    }

    /// Opens level 5 with grouped chains, in place of all the techniques that are cases of them.
    pub(super) fn quick(techniques: TechniqueSet) -> Self {
        use Technique::*;
        let mut rounds = Self::in_order(techniques);
        if techniques.contains(GroupedChain) {
            let easier = rounds.stages[0] & TechniqueSet::up_to(Level::Hard);
            let others = TechniqueSet::span(FinnedSwordfish, SashimiJellyfish)
                | TechniqueSet::span(SueDeCoq, AlsXyWing);
            rounds.stages = [easier, GroupedChain.into(), techniques & others];
        }
        rounds
    }

    /// Applies every instance of the first technique beyond singles that has one, and returns it.
    pub(super) fn eliminate(&mut self, board: &mut Board) -> Option<Technique> {
        let order = self.stages.into_iter().flat_map(TechniqueSet::iter);
        let found = techniques::promising(order, self.techniques, board).find(|&technique| {
            let twins = Twins::among(self.techniques, technique);
            techniques::removals(technique, board, twins, &mut |cell, digit| {
                self.removals.push((cell, digit))
            });
            !self.removals.is_empty()
        });
        self.removals
            .drain(..)
            .for_each(|(cell, digit)| board.remove(cell, digit));
        found
    }

    /// Goes on until nothing follows, and returns the hardest technique used beyond singles.
    fn finish(mut self, board: &mut Board) -> Option<Technique> {
        let mut hardest = None;
        loop {
            place_singles(board, self.techniques);
            match (!board.is_solved())
                .then(|| self.eliminate(board))
                .flatten()
            {
                None => return hardest,
                found => hardest = hardest.max(found),
            }
        }
    }
}

/// Singles never spoil one another, so each is placed as soon as it is seen.
fn place_singles(board: &mut Board, techniques: TechniqueSet) {
    let geometry = board.geometry();
    loop {
        let empty_before = board.empty_count();
        if techniques.contains(Technique::NakedSingle) {
            for cell in geometry.cells() {
                if has_one(board.candidates(cell)) {
                    board.place(cell, lowest(board.candidates(cell)));
                }
            }
        }
        for unit in geometry.units().rev() {
            let is_box = geometry.boxes().contains(&unit);
            let hidden = if is_box {
                Technique::HiddenSingleBox
            } else {
                Technique::HiddenSingleLine
            };
            let is_full_house =
                techniques.contains(Technique::FullHouse) && has_one(board.empty_places(unit));
            if is_full_house || techniques.contains(hidden) {
                for digit in bits(board.missing_digits(unit)) {
                    if has_one(board.places(unit, digit)) {
                        board.place(
                            geometry.cell_at(unit, lowest(board.places(unit, digit))),
                            digit,
                        );
                    }
                }
            }
        }
        if board.is_solved() || board.empty_count() == empty_before {
            return;
        }
    }
}
