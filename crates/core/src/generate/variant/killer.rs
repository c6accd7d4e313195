//! A killer without givens: cuts a few cages anew at a time, until the puzzle has the level wanted.

use super::cages::{Cutter, is_good_mix};
use super::cells::Cells;
use super::judge::{Fit, Judge};
use super::{marks, with};
use crate::GaveUp;
use crate::bits::has_several;
use crate::generate::Random;
use crate::generate::target::Nearness;
use crate::grid::Grid;
use crate::rules::Rules;
use crate::rules::constraint::{Constraint, SetTest};

/// The changes after which the full grid itself is probably at fault.
const CHANGES: usize = 60;

/// Each change is the best of so many, since drawing one costs far less than rating it.
const CHOICES: usize = 10;

/// Cages that, with these other rules, make a puzzle of the full grid that meets the request.
pub(super) fn without_givens(
    cutter: &Cutter,
    others: &Rules,
    judge: &mut Judge,
    random: &mut Random,
) -> Result<Option<Grid>, GaveUp> {
    let solution = cutter.full.values();
    let grid_of = |cages: &[Cells]| {
        let rules = with(others, cages.iter().map(|&cage| cutter.rule(cage)));
        Grid::empty(rules.shape()).with_rules(rules)
    };
    let mut fit_of = |cages: &[Cells]| {
        let grid = grid_of(cages);
        Ok(match judge.fit(&grid, solution)? {
            Fit::Met if marks::are_idle(&grid, solution, judge)? => Fit::TooEasy(Nearness::Met),
            fit => fit,
        })
    };
    let Some(mut cages) = cutter.cut_grid(random) else {
        return Ok(None);
    };
    let mut fit = fit_of(&cages)?;
    for _ in 0..CHANGES {
        let changed = match &fit {
            Fit::Met => return Ok(Some(grid_of(&cages))),
            Fit::TooEasy(_) => harder(cutter, &cages, random),
            Fit::TooHard(candidates) => easier(cutter, &cages, candidates, random),
        };
        let Some(changed) = changed else {
            continue;
        };
        let new_fit = fit_of(&changed)?;
        let is_setback = matches!((&fit, &new_fit), (Fit::TooHard(old), Fit::TooHard(new))
            if open_cells(new).len() > open_cells(old).len());
        if !is_setback {
            (cages, fit) = (changed, new_fit);
        }
    }
    Ok(None)
}

fn open_cells(candidates: &[u32]) -> Cells {
    (0..candidates.len())
        .filter(|&cell| has_several(candidates[cell]))
        .collect()
}

/// Changes cages where the solve is stuck, so that they rule out as many candidates as they can.
fn easier(
    cutter: &Cutter,
    cages: &[Cells],
    candidates: &[u32],
    random: &mut Random,
) -> Option<Vec<Cells>> {
    let ruled_out = |new_cages: &[Cells]| {
        let mut narrowed = candidates.to_vec();
        for &cage in new_cages {
            let (cells, test) = (cage.iter().collect(), SetTest::Sum(cutter.sum(cage) as u32));
            let narrowing = Constraint::Set { cells, test }.narrow(&mut narrowed);
            narrowing.expect("the solution keeps the cage");
        }
        // The share of a cell's candidates that is left says more than their number.
        let shares = candidates.iter().zip(narrowed);
        let gain = |(old, new): (&u32, u32)| 60 / new.count_ones() - 60 / old.count_ones();
        shares.map(gain).sum::<u32>()
    };
    best_change(cutter, cages, open_cells(candidates), random, ruled_out)
}

/// Changes some cages for fewer, or for some that tell less.
fn harder(cutter: &Cutter, cages: &[Cells], random: &mut Random) -> Option<Vec<Cells>> {
    let looseness = |new_cages: &[Cells]| {
        let telling = new_cages.iter().map(|&cage| 6 + cutter.telling(cage));
        let cells: usize = new_cages.iter().map(|cage| cage.len()).sum();
        std::cmp::Reverse(60 * telling.sum::<usize>() / cells)
    };
    best_change(
        cutter,
        cages,
        Cells::all(cutter.full.shape()),
        random,
        looseness,
    )
}

/// The cages after the best of a few changes. Each cuts anew a cage at one of these cells, and one
/// beside it.
fn best_change<Score: Ord>(
    cutter: &Cutter,
    cages: &[Cells],
    cells: Cells,
    random: &mut Random,
    score: impl Fn(&[Cells]) -> Score,
) -> Option<Vec<Cells>> {
    let cage_of = |cell: usize| cages.iter().copied().find(|cage| cage.contains(cell));
    let mut change = || {
        let first = cage_of(cells.pick(random)?)?;
        let second = cage_of(cutter.neighbours.around(first).pick(random)?)?;
        let new_cages = cutter.cut(first | second, random)?;
        let kept = cages
            .iter()
            .filter(|&&cage| cage != first && cage != second);
        let changed = Vec::from_iter(kept.chain(&new_cages).copied());
        let is_same = new_cages.contains(&first) && new_cages.contains(&second);
        (!is_same && is_good_mix(&changed)).then(|| (score(&new_cages), changed))
    };
    let changes = (0..3 * CHOICES).filter_map(|_| change()).take(CHOICES);
    changes
        .max_by(|a, b| a.0.cmp(&b.0))
        .map(|(_, changed)| changed)
}
