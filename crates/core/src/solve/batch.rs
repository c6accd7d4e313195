//! The solver's calls for many grids at once.

use std::collections::BTreeMap;

use super::classic::{self, Job, Values};
use super::engine::{self, Lister};
use super::{SolutionList, Solver, Verdict};
use crate::GaveUp;
use crate::grid::{Grid, Shape, Solution};
use crate::rules::Rules;

/// With fewer grids most lanes would idle, and solving each alone is faster.
const MIN_BATCH: usize = 16;

/// A grid with more solutions than this leaves its lane and is counted alone.
const MAX_LANE_COUNT: u32 = 1024;

impl Solver {
    /// Any one solution of each grid, in order. A few thousand grids a call reach full speed.
    ///
    /// If a grid has several, which it gets can depend on the CPU and on the other grids.
    ///
    /// ```
    /// use ninefold_core::{grid::Grid, solve::Solver};
    ///
    /// let grids: Vec<Grid> = vec!["1... ..2. .3.. ...4".parse()?, "11.. .... .... ....".parse()?];
    /// let answers = Solver::new().any_each(&grids);
    /// assert!(matches!(answers[..], [Ok(Some(_)), Ok(None)]));
    /// # Ok::<(), ninefold_core::grid::GridError>(())
    /// ```
    pub fn any_each<'a>(
        &self,
        grids: impl IntoIterator<Item = &'a Grid>,
    ) -> Vec<Result<Option<Solution>, GaveUp>> {
        let grids: Vec<&Grid> = grids.into_iter().collect();
        let mut answers: Vec<_> = grids.iter().map(|_| Ok(None)).collect();
        let keep = |index: usize, solution| answers[index] = Ok(Some(solution));
        let counts = self.search_lanes(&grids, 1, Some(keep));
        for index in unanswered(counts) {
            answers[index] = self.any(grids[index]);
        }
        answers
    }

    /// [`check`](Self::check) for each grid, in order.
    pub fn check_each<'a>(
        &self,
        grids: impl IntoIterator<Item = &'a Grid>,
    ) -> Vec<Result<Verdict, GaveUp>> {
        let grids: Vec<&Grid> = grids.into_iter().collect();
        let mut answers: Vec<_> = grids.iter().map(|_| Ok(Verdict::None)).collect();
        let keep = |index: usize, solution| {
            if let Ok(verdict) = &mut answers[index] {
                verdict.add(grids[index], solution);
            }
        };
        let counts = self.search_lanes(&grids, 2, Some(keep));
        // The two solutions in a verdict must not depend on the CPU, as those of the lanes do.
        let counts = counts
            .into_iter()
            .map(|count| count.filter(|&count| count < 2));
        for index in unanswered(counts) {
            answers[index] = self.check(grids[index]);
        }
        answers
    }

    /// Whether each grid has no solution, one or several, and their list in lexicographic order.
    ///
    /// This is [`check`](Self::check) and [`solutions`](Self::solutions) in one, and the list goes
    /// on from the search that the check made. Each of the two gets the whole budget.
    pub fn list_each<'a>(
        &self,
        grids: impl IntoIterator<Item = &'a Grid>,
    ) -> Vec<Result<SolutionList, GaveUp>> {
        let grids: Vec<&Grid> = grids.into_iter().collect();
        let mut answers: Vec<_> = grids.iter().map(|_| Ok(SolutionList::None)).collect();
        let mut several: BTreeMap<usize, Vec<Solution>> = BTreeMap::new();
        let keep = |index: usize, solution| match &answers[index] {
            Ok(SolutionList::Unique(first)) => {
                let found = several.entry(index);
                found.or_insert_with(|| vec![first.clone()]).push(solution);
            }
            _ => answers[index] = Ok(SolutionList::Unique(solution)),
        };
        let wanted = classic::MAX_SORTED_AT_FIRST as u32 + 1;
        for index in unanswered(self.search_lanes(&grids, wanted, Some(keep))) {
            let grid = grids[index];
            several.remove(&index);
            answers[index] = engine::find(grid, Lister::wanted_at_first(grid), self.budget)
                .map(|found| SolutionList::after(grid, found, self.budget));
        }
        for (index, found) in several {
            answers[index] = Ok(SolutionList::after(grids[index], found, self.budget));
        }
        answers
    }

    /// The only solution of each classic 9x9 grid, for a caller that holds an array of bare values.
    ///
    /// A blank is 0, and a grid with no solution or with several gets all zeros. It is a little faster
    /// than [`check_each`](Self::check_each), since it makes no [`Grid`] or [`Solution`]. The whole
    /// call fails if the budget runs out on any grid.
    ///
    /// # Panics
    ///
    /// If a value is above 9.
    pub fn unique_of_values(&self, grids: &[[u8; 81]]) -> Result<Vec<[u8; 81]>, GaveUp> {
        let largest = grids.as_flattened().iter().fold(0, |a, &b| b.max(a));
        assert!(largest <= 9, "{largest} is too large for a 9x9 grid");
        let jobs = Vec::from_iter(grids.iter().map(Job::new));
        let mut solutions = vec![[0; 81]; grids.len()];
        let mut keep = |index: usize, values: &Values| solutions[index] = *values;
        let counts = classic::count_each(&jobs, 2, self.budget, Some(&mut keep));
        for (index, count) in counts.enumerate().filter(|&(_, count)| count != Some(1)) {
            solutions[index] = [0; 81];
            let grid = Grid::from_checked(Rules::classic(Shape::CLASSIC), &grids[index]);
            if count.is_none()
                && let Verdict::Unique(puzzle) = self.check(&grid)?
            {
                solutions[index].copy_from_slice(puzzle.solution().grid().values());
            }
        }
        Ok(solutions)
    }

    /// [`count`](Self::count) for each grid, in order.
    pub fn count_each<'a>(
        &self,
        grids: impl IntoIterator<Item = &'a Grid>,
        limit: u128,
    ) -> Vec<Result<u128, GaveUp>> {
        let grids: Vec<&Grid> = grids.into_iter().collect();
        let lane_limit = limit.clamp(1, MAX_LANE_COUNT.into()) as u32;
        let counts = self.search_lanes(&grids, lane_limit, None::<fn(_, _)>);
        let answer = |(count, grid): (Option<u32>, &Grid)| match count {
            Some(count) if count < lane_limit || u128::from(count) >= limit => {
                Ok(limit.min(count.into()))
            }
            _ => self.count(grid, limit),
        };
        counts.into_iter().zip(grids).map(answer).collect()
    }

    /// Each grid's solutions up to `limit`, or `None` for a grid that the lanes did not settle.
    fn search_lanes(
        &self,
        grids: &[&Grid],
        limit: u32,
        keep: Option<impl FnMut(usize, Solution)>,
    ) -> Vec<Option<u32>> {
        let (mut indexes, mut jobs) = (
            Vec::with_capacity(grids.len()),
            Vec::with_capacity(grids.len()),
        );
        for (index, grid) in grids.iter().enumerate() {
            if let Some(job) = engine::batch_job(grid) {
                indexes.push(index);
                jobs.push(job);
            }
        }
        if jobs.len() < MIN_BATCH {
            return vec![None; grids.len()];
        }
        let indexes = &indexes;
        let mut visit = keep.map(|mut keep| {
            move |job: usize, values: &Values| keep(indexes[job], classic::solution_of(values))
        });
        let visit = visit.as_mut().map(|visit| visit as _);
        let found = classic::count_each(&jobs, limit, self.budget, visit);
        if jobs.len() == grids.len() {
            return found.collect();
        }
        let mut counts = vec![None; grids.len()];
        for (&index, count) in indexes.iter().zip(found) {
            counts[index] = count;
        }
        counts
    }
}

fn unanswered(counts: impl IntoIterator<Item = Option<u32>>) -> impl Iterator<Item = usize> {
    counts
        .into_iter()
        .enumerate()
        .filter_map(|(index, count)| count.is_none().then_some(index))
}
