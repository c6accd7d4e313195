//! Which techniques a puzzle needs. The answers come from [`Rounds`], and need no steps.

use super::rounds::{Order, Rounds};
use super::{Level, Technique, TechniqueSet};
use crate::grid::{Grid, Puzzle};
use crate::{Budget, GaveUp};

/// The first level whose techniques solve a puzzle. A [disguise](crate::generate::Disguise) keeps it.
pub fn level(puzzle: &Puzzle) -> Level {
    unlimited(level_within(puzzle, Budget::UNLIMITED))
}

/// The [`level`] of a puzzle, unless the budget runs out first.
///
/// Singles are free. Each search for a harder technique has a price that grows with the grid and with
/// the work done. Two million steps take up to about a second, and 200,000 are ample for 9x9.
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
    let level = find_level(&mut Rounds::of(puzzle), TechniqueSet::ALL, &mut budget)?;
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
    let mut rounds = Rounds::of(puzzle);
    if rounds.is_solved() {
        return Ok(None);
    }
    let below_expert = TechniqueSet::up_to(Level::Hard);
    if let Some(hardest) = find_hardest(&mut rounds, below_expert, &mut budget)? {
        return Ok(Some(hardest));
    }
    if !is_expert(&mut rounds.clone(), TechniqueSet::ALL, &mut budget)? {
        return Ok(Some(Technique::Trial));
    }
    let techniques = TechniqueSet::up_to(Level::Expert).valid_for(puzzle.rules());
    Ok(find_hardest(&mut rounds, techniques, &mut budget)?.or(techniques.iter().last()))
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
    Rounds::of_grid(grid).is_some_and(|mut rounds| {
        finish_quickly(&mut rounds, techniques);
        rounds.is_solved()
    })
}

fn finish_quickly(rounds: &mut Rounds, techniques: TechniqueSet) -> Option<Technique> {
    let mut budget = Budget::UNLIMITED;
    unlimited(rounds.finish(Order::quick(techniques), &mut budget))
}

/// The first level at which these techniques solve a puzzle. They must be as [`Rounds::of`] asks.
pub(crate) fn level_needed(puzzle: &Puzzle, techniques: TechniqueSet) -> Option<Level> {
    let mut budget = Budget::UNLIMITED;
    unlimited(find_level(&mut Rounds::of(puzzle), techniques, &mut budget))
}

/// How far some techniques get with a grid.
pub(crate) enum Reach {
    /// They fill it, first at this level.
    Solved(Level),
    /// They leave each cell with these candidates, and a filled cell with its digit.
    Stuck(Vec<u32>),
}

/// Like [`level_needed`], for a grid that has some solution. It proves as much as [`solves`].
pub(crate) fn reach(
    grid: &Grid,
    techniques: TechniqueSet,
    budget: &mut Budget,
) -> Result<Reach, GaveUp> {
    let mut rounds = Rounds::of_grid(grid).expect("the grid has a solution");
    let level = find_level(&mut rounds, techniques, budget)?;
    Ok(level.map_or_else(|| Reach::Stuck(rounds.digits_left()), Reach::Solved))
}

fn find_level(
    rounds: &mut Rounds,
    techniques: TechniqueSet,
    budget: &mut Budget,
) -> Result<Option<Level>, GaveUp> {
    rounds.place_singles(techniques & TechniqueSet::up_to(Level::Beginner));
    if rounds.is_solved() {
        return Ok(Some(Level::Beginner));
    }
    let below_expert = techniques & TechniqueSet::up_to(Level::Hard);
    let hardest = rounds.finish(Order::quick(below_expert), budget)?;
    if rounds.is_solved() {
        return Ok(Some(hardest.map_or(Level::Easy, Technique::level)));
    }
    Ok(is_expert(rounds, techniques, budget)?.then_some(Level::Expert))
}

/// Whether these techniques fill a grid on which those of the first four levels are stuck.
fn is_expert(
    rounds: &mut Rounds,
    techniques: TechniqueSet,
    budget: &mut Budget,
) -> Result<bool, GaveUp> {
    if techniques.contains(Technique::GroupedChain) && rounds.work_of_chains(budget)?.is_some() {
        return Ok(true);
    }
    rounds.finish(Order::quick(techniques), budget)?;
    Ok(rounds.is_solved())
}

/// A measure of the work that chains take, if a quick test shows that they solve a puzzle.
pub(crate) fn work_of_chains(puzzle: &Puzzle) -> Option<usize> {
    let mut budget = Budget::UNLIMITED;
    unlimited(Rounds::of(puzzle).work_of_chains(&mut budget))
}

/// The first of these techniques that, with the easier ones among them, fills the rest of a grid.
///
/// It is `None` if they do not, trial aside.
pub(super) fn find_hardest(
    rounds: &mut Rounds,
    techniques: TechniqueSet,
    budget: &mut Budget,
) -> Result<Option<Technique>, GaveUp> {
    for single in (techniques & TechniqueSet::SINGLES).iter() {
        rounds.place_singles(techniques & TechniqueSet::through(single));
        if rounds.is_solved() {
            return Ok(Some(single));
        }
    }
    let hardest = rounds.finish(Order::easiest_first(techniques), budget)?;
    Ok(hardest.filter(|_| rounds.is_solved()))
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

/// What a technique does for a puzzle. Trial does nothing.
pub(crate) fn contribution(puzzle: &Puzzle, technique: Technique) -> Contribution {
    let mut rounds = Rounds::of(puzzle);
    let allowed = TechniqueSet::through(technique);
    let hardest = finish_quickly(&mut rounds, allowed - technique.into());
    if rounds.is_solved() {
        return Contribution::NotNeeded(hardest.unwrap_or(Technique::FullHouse));
    }
    let empty_before = rounds.empty_count();
    let applies = technique != Technique::Trial && finish_quickly(&mut rounds, allowed).is_some();
    if applies || rounds.empty_count() < empty_before {
        Contribution::Leaves(rounds.empty_count())
    } else {
        Contribution::Nothing
    }
}
