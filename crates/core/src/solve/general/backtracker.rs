//! Backtracking that turns to clause learning when it thrashes: when guess after guess fails.

use super::board::BoardStack;
use super::cdcl::CdclSolver;
use crate::bits::set_bits;
use crate::grid::{Digit, Grid, Solution};
use crate::rules::Rules;
use crate::solve::visiting_count::SolutionVisitor;
use crate::{Budget, GaveUp};

/// The wrong guesses in a row after which clause learning is likely to be quicker.
const MAX_WRONG_GUESSES: u32 = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SolutionOrder {
    Any,
    Lexicographic,
}

/// Visits a grid's solutions one after another.
pub(in crate::solve) struct Backtracker {
    rules: Rules,
    order: SolutionOrder,
    boards: BoardStack,
    /// The branch at each depth guesses on the board at that depth.
    branches: Vec<BranchPoint>,
    /// Whether the board above the last branch is yet to be looked at.
    arrived: bool,
    /// The boards below this depth are known to have a solution.
    proven: usize,
    /// A solution that was given, or the last that clause learning found. Empty if there is neither.
    witness: Vec<u8>,
    /// Digits that can trade places in every solution, when only one of those labellings is to be
    /// visited.
    interchangeable: u32,
    /// The number of those labellings.
    relabellings: u128,
    max_wrong_guesses: u32,
}

/// Where backtracking stopped.
enum BacktrackEnd {
    Solution,
    End,
    Thrashing,
}

/// The guesses at one cell. Digits are bits.
struct BranchPoint {
    cell: usize,
    guess: u32,
    untried: u32,
}

impl SolutionVisitor for Backtracker {
    fn find(grid: &Grid, wanted: usize, budget: &mut Budget) -> Result<Vec<Solution>, GaveUp> {
        super::find(grid, wanted, budget)
    }

    fn skipping_relabellings(grid: &Grid) -> Self {
        let mut search = Self::new(grid, SolutionOrder::Any);
        let candidates = search.boards.candidates(0).iter().copied();
        let open = candidates.filter(|&candidates| candidates != 0);
        search.interchangeable = open
            .reduce(|everywhere, candidates| everywhere & candidates)
            .unwrap_or(0);
        search.relabellings = (1..=search.interchangeable.count_ones().into()).product();
        search
    }

    #[inline]
    fn next_weight(&mut self, budget: &mut Budget) -> Result<Option<u128>, GaveUp> {
        Ok(self.advance(budget)?.then_some(self.relabellings))
    }

    fn first_branch(&self) -> Option<(usize, Vec<(Digit, u128)>)> {
        let cell = self.next_cell().filter(|_| self.arrived)?;
        let guess = |digit: usize| {
            let stands_for = match self.interchangeable >> digit & 1 {
                0 => 1,
                _ => self.interchangeable.count_ones(),
            };
            (Digit::from_index(digit), stands_for.into())
        };
        Some((
            cell,
            set_bits(self.digits_to_try(cell)).map(guess).collect(),
        ))
    }
}

impl Backtracker {
    pub(super) fn new(grid: &Grid, order: SolutionOrder) -> Self {
        let mut boards = BoardStack::new(grid);
        Self {
            rules: grid.rules().clone(),
            order,
            arrived: boards.enter_givens().is_ok(),
            boards,
            branches: Vec::new(),
            proven: 0,
            witness: Vec::new(),
            interchangeable: 0,
            relabellings: 1,
            max_wrong_guesses: MAX_WRONG_GUESSES,
        }
    }

    #[cfg(test)]
    pub(super) fn with_max_wrong_guesses(self, max_wrong_guesses: u32) -> Self {
        Self {
            max_wrong_guesses,
            ..self
        }
    }

    pub(super) fn with_witness(self, solution: &Solution) -> Self {
        Self {
            witness: solution.grid().values().to_vec(),
            ..self
        }
    }

    /// The solution that [`advance`](Self::advance) has just reached.
    pub(super) fn solution(&self) -> Solution {
        Solution::from_checked(self.rules.clone(), self.boards.values())
    }

    /// Goes to the next solution, and says whether there was one.
    pub(super) fn advance(&mut self, budget: &mut Budget) -> Result<bool, GaveUp> {
        loop {
            match (self.backtrack(budget)?, self.order) {
                (BacktrackEnd::Solution, _) => return Ok(true),
                (BacktrackEnd::End, _) => return Ok(false),
                (BacktrackEnd::Thrashing, SolutionOrder::Any) => {
                    self.decide_unproven_branch(budget)?
                }
                (BacktrackEnd::Thrashing, SolutionOrder::Lexicographic) => {
                    self.leave_dead_branches(budget)?
                }
            }
        }
    }

    /// The first few solutions. If backtracking thrashes, one clause-learning solver takes the
    /// whole grid. It proves that there are no more far sooner than one solver for each branch
    /// would.
    pub(super) fn collect(
        mut self,
        wanted: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Solution>, GaveUp> {
        let mut found = Vec::new();
        while found.len() < wanted {
            match self.backtrack(budget)? {
                BacktrackEnd::Solution => found.push(self.solution()),
                BacktrackEnd::End => break,
                BacktrackEnd::Thrashing => return self.collect_by_learning(found, wanted, budget),
            }
        }
        Ok(found)
    }

    fn collect_by_learning(
        &self,
        mut found: Vec<Solution>,
        wanted: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Solution>, GaveUp> {
        let mut solver = CdclSolver::new(self.rules.topology(), self.boards.candidates(0));
        found
            .iter()
            .for_each(|solution| solver.exclude(solution.grid().values()));
        let mut values = self.boards.values().to_vec();
        while found.len() < wanted && solver.solve(&mut values, budget)? {
            found.push(Solution::from_checked(self.rules.clone(), &values));
            solver.exclude(&values);
        }
        Ok(found)
    }

    fn backtrack(&mut self, budget: &mut Budget) -> Result<BacktrackEnd, GaveUp> {
        let mut wrong_guesses = 0;
        loop {
            if std::mem::take(&mut self.arrived) {
                let Some(cell) = self.next_cell() else {
                    self.proven = self.branches.len();
                    return Ok(BacktrackEnd::Solution);
                };
                self.branches.push(BranchPoint {
                    cell,
                    guess: 0,
                    untried: self.digits_to_try(cell),
                });
            }
            while self.branches.pop_if(|branch| branch.untried == 0).is_some() {}
            self.proven = self.proven.min(self.branches.len());
            if self.branches.is_empty() {
                return Ok(BacktrackEnd::End);
            } else if wrong_guesses == self.max_wrong_guesses {
                return Ok(BacktrackEnd::Thrashing);
            }
            budget.spend(1)?;
            self.arrived = self.guess();
            wrong_guesses += u32::from(!self.arrived);
        }
    }

    /// The cell to branch on, or `None` if the board is full.
    fn next_cell(&self) -> Option<usize> {
        let candidates = self.boards.candidates(self.branches.len());
        let mut open = candidates
            .iter()
            .enumerate()
            .filter(|&(_, &candidates)| candidates != 0);
        if self.order == SolutionOrder::Lexicographic {
            return open.next().map(|(cell, _)| cell);
        }
        let (mut best, mut fewest) = (None, u32::MAX);
        for (cell, candidates) in open {
            if candidates.count_ones() < fewest {
                (best, fewest) = (Some(cell), candidates.count_ones());
                if fewest == 2 {
                    break;
                }
            }
        }
        best
    }

    /// A cell's candidates, with one digit standing for all the interchangeable ones not yet
    /// guessed.
    fn digits_to_try(&self, cell: usize) -> u32 {
        let candidates = self.boards.candidates(self.branches.len())[cell];
        if self.interchangeable == 0 {
            return candidates;
        }
        let unused = self
            .branches
            .iter()
            .fold(self.interchangeable, |unused, branch| {
                unused & !branch.guess
            });
        candidates & !unused | self.first_of(cell, candidates & unused)
    }

    /// The digit to try first: the witness's where order is free, and otherwise the smallest.
    fn first_of(&self, cell: usize, digits: u32) -> u32 {
        match self.witness_at(cell) {
            Some(digit) if self.order == SolutionOrder::Any && digits & digit != 0 => digit,
            _ => digits & digits.wrapping_neg(),
        }
    }

    fn witness_at(&self, cell: usize) -> Option<u32> {
        self.witness.get(cell).map(|value| 1 << (value - 1))
    }

    /// Makes the last branch's next guess, and says whether singles led to no contradiction.
    fn guess(&mut self) -> bool {
        let depth = self.branches.len() - 1;
        let BranchPoint { cell, untried, .. } = self.branches[depth];
        let guess = self.first_of(cell, untried);
        self.branches[depth] = BranchPoint {
            cell,
            guess,
            untried: untried ^ guess,
        };
        self.boards.guess(depth, cell, guess).is_ok()
    }

    /// Asks clause learning about the branch that has given no solution yet. If it has none it is
    /// dropped. Otherwise it starts again, and tries the witness's digits first.
    fn decide_unproven_branch(&mut self, budget: &mut Budget) -> Result<(), GaveUp> {
        if self.proven < self.branches.len() {
            self.arrived = self.has_solution(self.proven, budget)?;
            self.branches.truncate(self.proven);
        }
        Ok(())
    }

    /// Drops every branch whose board has no solution, finding the first by bisection.
    fn leave_dead_branches(&mut self, budget: &mut Budget) -> Result<(), GaveUp> {
        loop {
            if !self.witness.is_empty() {
                let agrees =
                    |branch: &&BranchPoint| self.witness_at(branch.cell) == Some(branch.guess);
                let agreeing = self.branches.iter().take_while(agrees).count();
                self.proven = self.proven.max(agreeing + 1).min(self.branches.len());
            }
            if self.proven == self.branches.len() {
                return Ok(());
            }
            let depth = self.proven.midpoint(self.branches.len());
            if !self.has_solution(depth, budget)? {
                self.branches.truncate(depth);
            }
        }
    }

    /// Decides the board at this depth by clause learning, and keeps any solution as the witness.
    fn has_solution(&mut self, depth: usize, budget: &mut Budget) -> Result<bool, GaveUp> {
        let mut values = self.boards.values().to_vec();
        let solved = CdclSolver::new(self.rules.topology(), self.boards.candidates(depth))
            .solve(&mut values, budget)?;
        if solved {
            self.witness = values;
        }
        Ok(solved)
    }
}
