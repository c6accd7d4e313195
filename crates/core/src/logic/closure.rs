//! Applies techniques until nothing more follows, building no steps.
//!
//! Each round applies *every* instance of the easiest technique that has one. No choice depends on
//! where a pattern lies or what its digits are called, so a disguised puzzle takes the same rounds.

use super::board::CandidateBoard;
use super::indexes::CellDigit;
use super::masks::has_one;
use crate::bits::{lowest, set_bits};

use super::techniques::{self, Complements};
use super::{Family, Level, Technique, TechniqueSet, price};
use crate::grid::{Grid, Puzzle};
use crate::rules::Rules;
use crate::{Budget, GaveUp};

/// The first level whose techniques solve a puzzle. A [disguise](crate::generate::Disguise) keeps it.
pub fn level(puzzle: &Puzzle) -> Level {
    unlimited(level_within(puzzle, Budget::UNLIMITED))
}

/// The [`level`] of a puzzle, unless the budget runs out first.
///
/// Singles are free. Each search for a harder technique has a price that grows with the grid and with
/// the work done. Two million steps take about a second on any size, and 200,000 are ample for 9x9.
///
/// ```
/// use ninefold_core::logic::{Level, level_within};
/// use ninefold_core::{Budget, solve::Solver};
///
/// let grid = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..".parse()?;
/// let puzzle = Solver::new().check(&grid)?.unique().expect("one solution");
/// assert_eq!(level_within(&puzzle, Budget::steps(200_000)), Ok(Level::Master));
/// assert!(level_within(&puzzle, Budget::steps(10)).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn level_within(puzzle: &Puzzle, mut budget: Budget) -> Result<Level, GaveUp> {
    let level = find_level(puzzle.grid(), TechniqueSet::ALL, &mut budget)?;
    Ok(level.unwrap_or(Level::Master))
}

/// The first technique that, with all the easier ones, solves a puzzle. A full grid needs none.
pub fn hardest_technique(puzzle: &Puzzle) -> Option<Technique> {
    unlimited(hardest_technique_within(puzzle, Budget::UNLIMITED))
}

/// The [`hardest_technique`] of a puzzle, unless the budget runs out. Prices are as in [`level_within`].
pub fn hardest_technique_within(
    puzzle: &Puzzle,
    mut budget: Budget,
) -> Result<Option<Technique>, GaveUp> {
    let grid = puzzle.grid();
    if grid.clue_count() == grid.shape().cell_count() {
        return Ok(None);
    }
    let Some(level) = find_level(grid, TechniqueSet::ALL, &mut budget)? else {
        return Ok(Some(Technique::Trial));
    };
    let techniques = TechniqueSet::up_to(level).valid_for(grid.rules());
    Ok(find_hardest(grid, techniques, &mut budget)?.or(techniques.iter().last()))
}

/// The result of a search that had [`Budget::UNLIMITED`].
pub(super) fn unlimited<T>(result: Result<T, GaveUp>) -> T {
    result.expect("an unlimited budget does not run out")
}

/// Whether these techniques, trial aside, fill a grid.
///
/// If some of the techniques assume uniqueness, the grid must be known to have one solution.
/// If none does, any grid will do, and `true` proves that it has exactly one.
pub(crate) fn solves(grid: &Grid, techniques: TechniqueSet) -> bool {
    let mut budget = Budget::UNLIMITED;
    CandidateBoard::new(grid).is_some_and(|mut board| {
        unlimited(Rounds::quick(techniques, grid.rules()).finish(&mut board, &mut budget));
        board.is_solved()
    })
}

/// The first level at which these techniques fill a grid, which must be as [`solves`] asks.
pub(crate) fn level_needed(grid: &Grid, techniques: TechniqueSet) -> Option<Level> {
    let mut budget = Budget::UNLIMITED;
    unlimited(find_level(grid, techniques, &mut budget))
}

fn find_level(
    grid: &Grid,
    techniques: TechniqueSet,
    budget: &mut Budget,
) -> Result<Option<Level>, GaveUp> {
    let Some(mut board) = CandidateBoard::new(grid) else {
        return Ok(None);
    };
    place_singles(
        &mut board,
        techniques & TechniqueSet::up_to(Level::Beginner),
    );
    if board.is_solved() {
        return Ok(Some(Level::Beginner));
    }
    let hardest = Rounds::quick(techniques, grid.rules()).finish(&mut board, budget)?;
    let level = hardest.map_or(Level::Easy, Technique::level);
    Ok(board.is_solved().then_some(level))
}

/// The first of these techniques that, with the easier ones among them, fills a grid.
///
/// It is `None` if they do not, trial aside. The grid must be as [`solves`] asks.
pub(super) fn find_hardest(
    grid: &Grid,
    techniques: TechniqueSet,
    budget: &mut Budget,
) -> Result<Option<Technique>, GaveUp> {
    let Some(mut board) = CandidateBoard::new(grid) else {
        return Ok(None);
    };
    for single in (techniques & TechniqueSet::SINGLES).iter() {
        place_singles(&mut board, techniques & TechniqueSet::through(single));
        if board.is_solved() {
            return Ok(Some(single));
        }
    }
    let hardest = Rounds::in_order(techniques, grid.rules()).finish(&mut board, budget)?;
    Ok(hardest.filter(|_| board.is_solved()))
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
    let Some(mut board) = CandidateBoard::new(grid) else {
        return Contribution::Nothing;
    };
    let mut budget = Budget::UNLIMITED;
    let allowed = TechniqueSet::through(technique);
    let easier = allowed - technique.into();
    let hardest = unlimited(Rounds::quick(easier, grid.rules()).finish(&mut board, &mut budget));
    if board.is_solved() {
        return Contribution::NotNeeded(hardest.unwrap_or(Technique::FullHouse));
    }
    let empty_before = board.empty_count();
    let applies = technique != Technique::Trial
        && unlimited(Rounds::quick(allowed, grid.rules()).finish(&mut board, &mut budget))
            .is_some();
    if applies || board.empty_count() < empty_before {
        Contribution::Leaves(board.empty_count())
    } else {
        Contribution::Nothing
    }
}

/// The order in which the techniques of a set are tried. Those that the rules make unsound are not.
pub(super) struct Rounds {
    techniques: TechniqueSet,
    /// The techniques beyond singles. Each stage is tried easiest first.
    stages: [TechniqueSet; 3],
    removals: Vec<CellDigit>,
}

/// Whatever these remove, grouped chains remove too.
const CASES_OF_GROUPED_CHAINS: TechniqueSet = TechniqueSet::of_families(&[
    Family::RemotePairs,
    Family::Colouring,
    Family::Chain,
    Family::Loop,
]);

impl Rounds {
    fn in_order(techniques: TechniqueSet, rules: &Rules) -> Self {
        let techniques = techniques.valid_for(rules);
        let searched = techniques - TechniqueSet::SINGLES - Technique::Trial.into();
        Self {
            techniques,
            stages: [searched, TechniqueSet::EMPTY, TechniqueSet::EMPTY],
            removals: Vec::new(),
        }
    }

    /// Opens level 5 with grouped chains, in place of all the techniques that are cases of them.
    pub(super) fn quick(techniques: TechniqueSet, rules: &Rules) -> Self {
        let mut rounds = Self::in_order(techniques, rules);
        if rounds.techniques.contains(Technique::GroupedChain) {
            let searched = rounds.stages[0];
            let easier = searched & TechniqueSet::up_to(Level::Hard);
            let others = searched - easier - CASES_OF_GROUPED_CHAINS;
            rounds.stages = [easier, Technique::GroupedChain.into(), others];
        }
        rounds
    }

    /// Applies every instance of the first technique beyond singles that has one, and returns it.
    pub(super) fn eliminate(
        &mut self,
        board: &mut CandidateBoard,
        budget: &mut Budget,
    ) -> Result<Option<Technique>, GaveUp> {
        let found = self.list_removals(board, budget)?;
        for (cell, digit) in self.removals.drain(..) {
            board.remove(cell, digit);
        }
        Ok(found)
    }

    fn list_removals(
        &mut self,
        board: &CandidateBoard,
        budget: &mut Budget,
    ) -> Result<Option<Technique>, GaveUp> {
        let order = self.stages.into_iter().flat_map(TechniqueSet::iter);
        for technique in techniques::skip_rectangles_if_none(order, self.techniques, board) {
            budget.spend(price::of_search(technique, board))?;
            let complements = Complements::among(self.techniques, technique);
            let remove = &mut |cell, digit| self.removals.push((cell, digit));
            let comparisons = techniques::removals(technique, board, complements, remove);
            budget.spend(price::of_comparisons(comparisons))?;
            if !self.removals.is_empty() {
                return Ok(Some(technique));
            }
        }
        Ok(None)
    }

    /// Goes on until nothing follows, and returns the hardest technique used beyond singles.
    fn finish(
        mut self,
        board: &mut CandidateBoard,
        budget: &mut Budget,
    ) -> Result<Option<Technique>, GaveUp> {
        let mut hardest = None;
        place_singles(board, self.techniques);
        while !board.is_solved()
            && let Some(used) = self.eliminate(board, budget)?
        {
            hardest = hardest.max(Some(used));
            place_singles(board, self.techniques);
        }
        Ok(hardest)
    }
}

/// Singles never spoil one another, so each is placed as soon as it is seen.
fn place_singles(board: &mut CandidateBoard, techniques: TechniqueSet) {
    let topology = board.topology();
    loop {
        let empty_before = board.empty_count();
        if techniques.contains(Technique::NakedSingle) {
            for cell in topology.cells() {
                if has_one(board.candidates(cell)) {
                    board.place(cell, lowest(board.candidates(cell)));
                }
            }
        }
        for unit in topology.units().rev() {
            let is_box = topology.boxes().contains(&unit);
            let hidden = if is_box {
                Technique::HiddenSingleBox
            } else {
                Technique::HiddenSingleLine
            };
            let is_full_house =
                techniques.contains(Technique::FullHouse) && has_one(board.empty_places(unit));
            if is_full_house || techniques.contains(hidden) {
                for digit in set_bits(board.missing_digits(unit)) {
                    if has_one(board.places(unit, digit)) {
                        board.place(
                            topology.cell_at(unit, lowest(board.places(unit, digit))),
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
