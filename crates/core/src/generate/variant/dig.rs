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
            let goal = plan.goals[random.below(plan.goals.len())];
            let (mut grid, mut fit) = self.dig(&order, goal)?;
            if marks::kinds(&plan.variants).next().is_some() {
                match marks::prune(plan, grid, self.full.values(), self.judge, random)? {
                    Some(pruned) => (grid, fit) = (pruned, None),
                    None => continue,
                }
            }
            let nearness = match fit.map_or_else(|| self.rate(&grid), Ok)? {
                Fit::Met => Nearness::Met,
                Fit::TooEasy(nearness) => nearness,
                Fit::TooHard(_) => Nearness::TooHard,
            };
            if nearness == Nearness::Met && !plan.is_minimal {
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

    /// Removes the groups that can go, in this order. It gives the fit of the result if it knows it.
    fn dig(&mut self, order: &[&[usize]], goal: usize) -> Result<(Grid, Option<Fit>), GaveUp> {
        let plan = self.plan;
        let has_drawing = plan
            .variants
            .iter()
            .any(|&variant| marks::is_drawn(variant));
        // Without marks to prune, all difficulty comes with the last givens to go.
        let stops_at_goal = has_drawing || plan.target.level() == Some(Level::Beginner);
        let fewest = if stops_at_goal && !plan.is_minimal {
            goal
        } else {
            0
        };
        let mut grid = self.dig_while_singles_solve(order, fewest);
        let mut fit = None;
        if plan
            .target
            .level()
            .is_some_and(|level| level <= Level::Easy)
            && !has_drawing
            && !plan.is_minimal
        {
            return Ok((grid, fit));
        }
        for &group in order {
            if grid.values()[group[0]] == 0 || grid.clue_count() < fewest + group.len() {
                continue;
            }
            self.toggle(&mut grid, group);
            let is_worth_a_search = plan.is_minimal || plan.target.level() > Some(Level::Easy);
            if is_worth_a_search && !self.is_still_unique(&grid, group)? {
                self.toggle(&mut grid, group);
            } else if !plan.needs_only_uniqueness() {
                match self.rate(&grid)? {
                    Fit::TooHard(_) => self.toggle(&mut grid, group),
                    // Marks and cages matter only once few givens are left, so those go on.
                    Fit::Met if !has_drawing && grid.clue_count() <= *plan.clues.end() => {
                        return Ok((grid, Some(Fit::Met)));
                    }
                    within => fit = Some(within),
                }
            }
        }
        Ok((grid, fit))
    }

    fn dig_while_singles_solve(&self, order: &[&[usize]], fewest: usize) -> Grid {
        let mut grid = self.full.clone();
        let (mut givens, mut count) = (Cells::all(grid.shape()), grid.shape().cell_count());
        for &group in order {
            let cells = Cells::from_iter(group.iter().copied());
            if count >= fewest + group.len() && self.singles.reach(givens - cells, cells) {
                (givens, count) = (givens - cells, count - group.len());
                self.toggle(&mut grid, group);
            }
        }
        grid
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
