//! Listing in lexicographic order.
//!
//! The grid is split on its first open cell until a part has so few solutions that they can be
//! collected and sorted, or bands so small that they can be joined. What a part may cost grows with
//! the solutions already listed, so the first ones come at once and the rest in bulk.

use super::back_end::BackEnd;
use super::bands::{self, Band, OrderedJoin};
use super::find::{MAX_KERNEL_GUESSES, has_no_solution, search};
use super::packed_board::{PackedBoard, Values};
use super::single::{self, SearchEnd, stop_if};
use crate::grid::{Grid, Solution};
use crate::{Budget, GaveUp};

/// How many solutions a part may have and still be sorted, at the start and later on.
pub(crate) const MAX_SORTED_AT_FIRST: usize = 32;
const MAX_SORTED: u64 = 1024;

/// The fills that a join may tabulate for each solution already listed.
const FILLS_PER_LISTED: u64 = 32;

pub(crate) struct ClassicLister {
    /// The last part holds the smallest solutions.
    parts: Vec<PackedBoard>,
    /// The part that is being listed, if it is a join.
    join: Option<Box<OrderedJoin>>,
    /// The next solutions, and how many of them were listed.
    run: Vec<Values>,
    taken: usize,
    listed: u64,
}

enum PartSolutions {
    Sorted(Vec<Values>),
    BandJoin(Box<OrderedJoin>),
}

impl ClassicLister {
    pub(crate) fn new(grid: &Grid) -> Self {
        Self::of_parts(vec![PackedBoard::of(grid)])
    }

    /// For a grid with too many solutions to sort, of which a search has found this one.
    pub(crate) fn knowing(grid: &Grid, solution: &Solution) -> Self {
        let board = PackedBoard::of(grid);
        Self::of_parts(parts_around(board, solution.grid().values()))
    }

    fn of_parts(parts: Vec<PackedBoard>) -> Self {
        Self {
            parts,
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
                Some(PartSolutions::Sorted(solutions)) => self.run = solutions,
                Some(PartSolutions::BandJoin(join)) => self.join = Some(join),
                None => {}
            }
        }
        Ok(())
    }

    /// The solutions of a part, or `None` if it has none or had to be split.
    fn open(
        &mut self,
        board: &PackedBoard,
        budget: &mut Budget,
    ) -> Result<Option<PartSolutions>, GaveUp> {
        let few = self.listed.clamp(MAX_SORTED_AT_FIRST as u64, MAX_SORTED);
        match collect(board, few, budget)? {
            Collected::All(solutions) => return Ok(Some(PartSolutions::Sorted(solutions))),
            Collected::Nothing if has_no_solution(board, budget)? => return Ok(None),
            Collected::Some { smallest } if self.listed == 0 => {
                self.parts.extend(parts_around(board.clone(), &smallest));
                return Ok(None);
            }
            Collected::Nothing | Collected::Some { .. } => {}
        }
        let Some(mut board) = single::settle(BackEnd::best(), board) else {
            return Ok(None);
        };
        if few == MAX_SORTED
            && let Some(source) = self.open_large(&board, budget)?
        {
            return Ok(Some(source));
        }
        let cell = (board.first_open_cell()).expect("a search that guessed had an open cell");
        let first = board.split(cell);
        self.parts.extend([board, first]);
        Ok(None)
    }

    fn open_large(
        &self,
        board: &PackedBoard,
        budget: &mut Budget,
    ) -> Result<Option<PartSolutions>, GaveUp> {
        let bands = Band::all_of(board);
        let fills: u64 = bands.iter().map(Band::fill_count).sum();
        if fills / FILLS_PER_LISTED > self.listed || !OrderedJoin::fits(&bands) {
            return Ok(None);
        }
        // Search for as long as the join would take to set up, so that a wrong choice costs little.
        let affordable = bands::setup_steps(&bands);
        if affordable > MAX_SORTED
            && let Collected::All(solutions) = collect(board, affordable, budget)?
        {
            return Ok(Some(PartSolutions::Sorted(solutions)));
        }
        Ok(OrderedJoin::new(&bands, budget)?.map(|join| PartSolutions::BandJoin(Box::new(join))))
    }
}

/// Splits a board at each open cell into what comes before one of its solutions and what comes after.
/// The part with the smallest solutions is last.
///
/// Few solutions come before the smallest of those that a search found, so the first is soon reached.
fn parts_around(mut board: PackedBoard, solution: &[u8]) -> Vec<PackedBoard> {
    let (mut earlier, mut later) = (Vec::new(), Vec::new());
    loop {
        board = single::settle(BackEnd::best(), &board).expect("the board has a solution");
        let Some(cell) = board.first_open_cell() else {
            break;
        };
        let (candidates, digit) = (board.get(cell), 1 << (solution[cell] - 1));
        let (smaller, larger) = (candidates & (digit - 1), candidates & !(2 * digit - 1));
        for (parts, digits) in [(&mut earlier, smaller), (&mut later, larger)] {
            if digits != 0 {
                parts.push_mut(board.clone()).set(cell, digits);
            }
        }
        board.set(cell, digit);
    }
    later.push(board);
    later.extend(earlier.into_iter().rev());
    later
}

enum Collected {
    /// In order.
    All(Vec<Values>),
    Some {
        smallest: Values,
    },
    Nothing,
}

fn collect(board: &PackedBoard, most: u64, budget: &mut Budget) -> Result<Collected, GaveUp> {
    let mut found = Vec::new();
    let end = search(
        board,
        MAX_KERNEL_GUESSES + 2 * most,
        budget,
        &mut |values| {
            found.push(*values);
            stop_if(found.len() as u64 > most)
        },
    )?;
    if end != SearchEnd::Exhausted {
        let smallest = found.iter().min();
        return Ok(smallest.map_or(Collected::Nothing, |&smallest| Collected::Some { smallest }));
    }
    found.sort_unstable();
    Ok(Collected::All(found))
}
