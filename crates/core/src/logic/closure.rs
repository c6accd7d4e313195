//! Which techniques a puzzle needs. The answers come from [`Rounds`], and need no steps.

use super::rounds::{Order, Rounds, VariantRounds};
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
    let level = find_level(puzzle, TechniqueSet::ALL, &mut budget)?;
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
    if !is_expert(rounds.clone(), TechniqueSet::ALL, &mut budget)? {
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
    if !grid.rules().is_classic() {
        let mut budget = Budget::UNLIMITED;
        return matches!(reach(grid, techniques, &mut budget), Ok(Reach::Solved(_)));
    }
    Rounds::of_grid(grid).is_some_and(|mut rounds| {
        finish_quickly(&mut rounds, techniques);
        rounds.is_solved()
    })
}

/// How far some techniques get on a grid.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    /// Those up to this level fill it, which proves that it has exactly one solution.
    Solved(Level),
    /// They leave each cell these digits: one if it is filled, and none at all if the givens clash.
    Stuck(Vec<u32>),
}

/// How far these techniques, trial aside, get on a variant's grid, which may have any number of solutions.
pub(crate) fn reach(
    grid: &Grid,
    techniques: TechniqueSet,
    budget: &mut Budget,
) -> Result<Reach, GaveUp> {
    let Some(mut rounds) = VariantRounds::of_grid(grid) else {
        return Ok(Reach::Stuck(vec![0; grid.shape().cell_count()]));
    };
    let techniques = techniques.valid_for(grid.rules()) - Technique::Trial.into();
    for level in Level::ALL {
        let so_far = techniques & TechniqueSet::up_to(level);
        rounds.finish(so_far, budget)?;
        if rounds.is_solved() {
            return Ok(Reach::Solved(level));
        } else if so_far == techniques {
            break;
        }
    }
    let board = rounds.board();
    let cells = board.topology().cells();
    Ok(Reach::Stuck(
        cells.map(|cell| board.options(cell)).collect(),
    ))
}

fn finish_quickly(rounds: &mut Rounds, techniques: TechniqueSet) -> Option<Technique> {
    let mut budget = Budget::UNLIMITED;
    unlimited(rounds.finish(Order::quick(techniques), &mut budget))
}

/// The first level at which these techniques solve a puzzle. They must be as [`Rounds::of`] asks.
pub(crate) fn level_needed(puzzle: &Puzzle, techniques: TechniqueSet) -> Option<Level> {
    let mut budget = Budget::UNLIMITED;
    unlimited(find_level(puzzle, techniques, &mut budget))
}

fn find_level(
    puzzle: &Puzzle,
    techniques: TechniqueSet,
    budget: &mut Budget,
) -> Result<Option<Level>, GaveUp> {
    if !puzzle.rules().is_classic() {
        return Ok(match reach(puzzle.grid(), techniques, budget)? {
            Reach::Solved(level) => Some(level),
            Reach::Stuck(_) => None,
        });
    }
    let mut rounds = Rounds::of(puzzle);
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
    mut rounds: Rounds,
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
    // Rounds place singles without saying which, so those are added one at a time.
    let techniques = rounds.suited(techniques);
    for last in (techniques & TechniqueSet::through(Technique::NakedSingle)).iter() {
        let so_far = techniques & TechniqueSet::through(last);
        if so_far - TechniqueSet::SINGLES == TechniqueSet::EMPTY {
            rounds.place_singles(so_far);
        } else {
            rounds.finish(Order::easiest_first(so_far), budget)?;
        }
        if rounds.is_solved() {
            return Ok(Some(last));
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
