//! Chooses the givens of a full grid that has its rules, and drops the marks that are not needed.

use super::cells::Cells;
use super::judge::{Fit, Judge};
use super::marks;
use super::singles::Singles;
use crate::GaveUp;
use crate::generate::Random;
use crate::generate::plan::GeneratorPlan;
use crate::generate::target::Nearness;
use crate::grid::Grid;
use crate::logic::Level;
use crate::solve::variant::VariantSolver;

/// How often one full grid is dug. Each time varies the nearest miss so far.
const DIGS: usize = 24;

pub(super) struct Digger<'a> {
    plan: &'a GeneratorPlan,
    full: &'a Grid,
    judge: &'a mut Judge,
    singles: Singles,
    /// Made when it is first needed.
    solver: Option<VariantSolver>,
}

impl<'a> Digger<'a> {
    pub(super) fn new(plan: &'a GeneratorPlan, full: &'a Grid, judge: &'a mut Judge) -> Self {
        Self {
            plan,
            full,
            judge,
            singles: Singles::new(full, plan.target.allowed()),
            solver: None,
        }
    }

    /// A puzzle that meets the request, unless none comes of this full grid.
    pub(super) fn search(mut self, random: &mut Random) -> Result<Option<Grid>, GaveUp> {
        let plan = self.plan;
        let mut nearest = None;
        for _ in 0..DIGS {
            let mut order = Vec::from_iter(plan.groups.iter().map(Vec::as_slice));
            random.shuffle(&mut order);
            if let Some((_, givens)) = &nearest {
                vary(&mut order, givens);
            }
            let goal = if plan.is_minimal {
                0
            } else {
                plan.goals[random.below(plan.goals.len())]
            };
            let (mut grid, fit) = if marks::have_drawing(&plan.variants) {
                let grid = self.dig_with_drawing(&order, goal)?;
                match marks::prune(plan, grid, self.full.values(), self.judge, random)? {
                    Some(pruned) => (pruned, None),
                    None => continue,
                }
            } else {
                self.dig(&order, goal)?
            };
            let nearness = match fit.map_or_else(|| self.rate(&grid), Ok)? {
                Fit::Met => Nearness::Met,
                Fit::TooEasy(nearness) => nearness,
                Fit::TooHard(_) => Nearness::TooHard,
            };
            if nearness == Nearness::Met {
                self.pad(&mut grid, &order, goal)?;
            }
            if nearness == Nearness::Met && plan.clues.contains(&grid.clue_count()) {
                return Ok(Some(grid));
            }
            let too_many = grid.clue_count().saturating_sub(*plan.clues.end());
            let score = (std::cmp::Reverse(too_many), nearness);
            if nearest.as_ref().is_none_or(|(best, _)| *best <= score) {
                nearest = Some((score, grid));
            }
        }
        Ok(None)
    }

    /// Removes groups in this order until the puzzle is hard enough, and gives its fit if it knows it.
    fn dig(&mut self, order: &[&[usize]], goal: usize) -> Result<(Grid, Option<Fit>), GaveUp> {
        let (plan, level) = (self.plan, self.plan.target.level());
        // Past the first level, the difficulty comes with the last givens to go.
        let fewest = if level == Some(Level::Beginner) {
            goal
        } else {
            0
        };
        let mut grid = self.full.clone();
        for &group in order {
            if grid.clue_count() >= fewest + group.len() && self.singles_restore(&grid, group) {
                self.toggle(&mut grid, group);
            }
        }
        let mut fit = None;
        if level > Some(Level::Easy) || plan.is_minimal {
            for &group in order {
                fit = self.try_removing(&mut grid, group)?.or(fit);
                if matches!(fit, Some(Fit::Met)) && grid.clue_count() <= *plan.clues.end() {
                    break;
                }
            }
        }
        Ok((grid, fit))
    }

    /// Removes every group that can go. Singles do not go first, so that cages and marks get a part.
    fn dig_with_drawing(&mut self, order: &[&[usize]], goal: usize) -> Result<Grid, GaveUp> {
        let mut grid = self.full.clone();
        for &group in order {
            if grid.clue_count() < goal + group.len() {
                continue;
            } else if self.singles_restore(&grid, group) {
                self.toggle(&mut grid, group);
            } else {
                self.try_removing(&mut grid, group)?;
            }
        }
        Ok(grid)
    }

    /// Whether singles would fill these cells again if they were blank.
    fn singles_restore(&self, grid: &Grid, group: &[usize]) -> bool {
        let givens = (0..grid.values().len()).filter(|&cell| grid.values()[cell] != 0);
        let blanked = Cells::from_iter(group.iter().copied());
        (self.singles).reach(Cells::from_iter(givens) - blanked, blanked)
    }

    /// Removes a group unless the draft gets too hard. It gives the new fit if it had to find that.
    fn try_removing(&mut self, grid: &mut Grid, group: &[usize]) -> Result<Option<Fit>, GaveUp> {
        if grid.values()[group[0]] == 0 {
            return Ok(None);
        }
        self.toggle(grid, group);
        // Most removals leave a second solution, and a search sees that sooner than harder techniques.
        let searches = self.plan.is_minimal || self.plan.target.level() > Some(Level::Easy);
        if !searches || self.is_still_unique(grid, group)? {
            if self.plan.needs_only_uniqueness() {
                return Ok(None);
            }
            match self.rate(grid)? {
                Fit::TooHard(_) => {}
                fit => return Ok(Some(fit)),
            }
        }
        self.toggle(grid, group);
        Ok(None)
    }

    /// Puts back groups that leave the puzzle hard enough, until it has the clues aimed at.
    fn pad(&mut self, grid: &mut Grid, order: &[&[usize]], goal: usize) -> Result<(), GaveUp> {
        for &group in order {
            if grid.values()[group[0]] == 0 && grid.clue_count() + group.len() <= goal {
                self.toggle(grid, group);
                if !matches!(self.rate(grid)?, Fit::Met) {
                    self.toggle(grid, group);
                }
            }
        }
        Ok(())
    }

    fn is_still_unique(&mut self, grid: &Grid, blanked: &[usize]) -> Result<bool, GaveUp> {
        let solver = self.solver.get_or_insert_with(|| {
            let mut solver = VariantSolver::new(self.full.rules());
            solver.prefer(self.full.values());
            solver
        });
        (self.judge).is_still_unique(solver, grid, blanked, self.full.values())
    }

    fn rate(&mut self, grid: &Grid) -> Result<Fit, GaveUp> {
        self.judge.rate(grid, self.full.values())
    }

    /// Blanks cells that are given, or gives cells that are blank.
    fn toggle(&self, grid: &mut Grid, cells: &[usize]) {
        for &cell in cells {
            grid.values_mut()[cell] ^= self.full.values()[cell];
        }
    }
}

/// Puts one group of a miss's givens first, where it surely goes, and the others last, where few can.
fn vary(order: &mut [&[usize]], miss: &Grid) {
    order.sort_by_key(|group| miss.values()[group[0]] != 0);
    order.rotate_right(1);
}
