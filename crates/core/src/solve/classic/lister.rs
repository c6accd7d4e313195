//! Listing in lexicographic order.
//!
//! The grid is split on its first open cell until a part has so few solutions that they can be
//! collected and sorted, or bands so small that they can be joined. What a part may cost grows with
//! the solutions already listed, so the first ones come at once and the rest in bulk.

use super::back_end::BackEnd;
use super::bands::{self, Band, OrderedJoin};
use super::board::{Board, Values};
use super::find::{PATIENCE, is_hopeless, search, stop_if};
use super::single::{self, End};
use crate::grid::Grid;
use crate::{Budget, GaveUp};

/// How many solutions a part may have and still be sorted, at the start and later on.
const FEW: std::ops::RangeInclusive<u64> = 32..=1024;

/// The fills that a join may tabulate for each solution already listed.
const FILLS_PER_LISTED: u64 = 32;

pub(crate) struct Lister {
    /// The last part holds the smallest solutions.
    parts: Vec<Board>,
    /// The part that is being listed, if it is a join.
    join: Option<Box<OrderedJoin>>,
    /// The next solutions, and how many of them were listed.
    run: Vec<Values>,
    taken: usize,
    listed: u64,
}

enum Source {
    Sorted(Vec<Values>),
    Join(Box<OrderedJoin>),
}

impl Lister {
    pub(crate) fn new(grid: &Grid) -> Self {
        Self {
            parts: vec![Board::of(grid)],
            join: None,
            run: Vec::new(),
            taken: 0,
            listed: 0,
        }
    }

    /// Lends the solution, because copying it at each level would cost as much as finding it.
    #[inline]
    pub(crate) fn next(&mut self, budget: &mut Budget) -> Result<Option<&Values>, GaveUp> {
        if self.taken == self.run.len() {
            self.find_run(budget)?;
        }
        let values = self.run.get(self.taken);
        self.taken += usize::from(values.is_some());
        Ok(values)
    }

    /// Leaves the run empty at the end.
    fn find_run(&mut self, budget: &mut Budget) -> Result<(), GaveUp> {
        self.listed += std::mem::take(&mut self.taken) as u64;
        self.run.clear();
        while self.run.is_empty() {
            if let Some(join) = &mut self.join {
                join.extend(&mut self.run, budget)?;
                // Frees the last join before the next is built.
                self.join.take_if(|_| self.run.is_empty());
                continue;
            }
            let Some(board) = self.parts.pop() else { break };
            match self.open(&board, budget)? {
                Some(Source::Sorted(solutions)) => self.run = solutions,
                Some(Source::Join(join)) => self.join = Some(join),
                None => {}
            }
        }
        Ok(())
    }

    /// The solutions of a part, or `None` if it has none or had to be split.
    fn open(&mut self, board: &Board, budget: &mut Budget) -> Result<Option<Source>, GaveUp> {
        let few = self.listed.clamp(*FEW.start(), *FEW.end());
        match collect(board, few, budget)? {
            Collected::All(solutions) => return Ok(Some(Source::Sorted(solutions))),
            Collected::Nothing if is_hopeless(board, budget)? => return Ok(None),
            Collected::Nothing | Collected::Some => {}
        }
        let Some(mut board) = single::settle(BackEnd::best(), board) else {
            return Ok(None);
        };
        if few == *FEW.end()
            && let Some(source) = self.open_large(&board, budget)?
        {
            return Ok(Some(source));
        }
        let cell = (0..81)
            .find(|&cell| board.is_open(cell))
            .expect("a search that guessed had an open cell");
        let first = board.split(cell);
        self.parts.extend([board, first]);
        Ok(None)
    }

    fn open_large(&self, board: &Board, budget: &mut Budget) -> Result<Option<Source>, GaveUp> {
        let bands = Band::all_of(board);
        let fills: u64 = bands.iter().map(Band::fill_count).sum();
        if fills / FILLS_PER_LISTED > self.listed || !OrderedJoin::fits(&bands) {
            return Ok(None);
        }
        // Search for as long as the join would take to set up, so that a wrong choice costs little.
        let affordable = bands::setup_steps(&bands);
        if affordable > *FEW.end()
            && let Collected::All(solutions) = collect(board, affordable, budget)?
        {
            return Ok(Some(Source::Sorted(solutions)));
        }
        Ok(OrderedJoin::new(&bands, budget)?.map(|join| Source::Join(Box::new(join))))
    }
}

enum Collected {
    /// In order.
    All(Vec<Values>),
    Some,
    Nothing,
}

fn collect(board: &Board, most: u64, budget: &mut Budget) -> Result<Collected, GaveUp> {
    let mut found = Vec::new();
    let end = search(board, PATIENCE + 2 * most, budget, &mut |values| {
        found.push(*values);
        stop_if(found.len() as u64 > most)
    })?;
    if end != End::Exhausted {
        return Ok(if found.is_empty() {
            Collected::Nothing
        } else {
            Collected::Some
        });
    }
    found.sort_unstable();
    Ok(Collected::All(found))
}
