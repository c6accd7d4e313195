//! Counting: by search while solutions are few, then by joining bands, on parts that fit in memory.

use std::sync::Arc;

use super::back_end::BackEnd;
use super::bands::{self, Band, CountingJoin};
use super::find::{MAX_KERNEL_GUESSES, has_no_solution, search};
use super::packed_board::PackedBoard;
use super::single::{self, SearchEnd, stop_if};
use crate::grid::Grid;
use crate::solve::count_step::CountStep;
use crate::{Budget, GaveUp};

/// A part whose bands have more fills is split first, since its tables would rarely fit.
const MAX_FILLS: u64 = 4 << 20;

/// Up to this many, searching for the solutions beats setting up a join.
const MAX_COUNT_BY_SEARCH: u128 = 1 << 17;

pub(in crate::solve) struct ClassicCountTask(Task);

enum Task {
    Part(Box<PackedBoard>),
    Slice(Arc<CountingJoin>, u16),
}

impl ClassicCountTask {
    pub(in crate::solve) fn whole(grid: &Grid) -> Self {
        Self(Task::Part(Box::new(PackedBoard::of(grid))))
    }

    pub(in crate::solve) fn run(
        self,
        wanted: u128,
        budget: &mut Budget,
    ) -> Result<CountStep<Self>, GaveUp> {
        Ok(match self.0 {
            Task::Part(board) => count_part(&board, wanted, budget)?.map(Self),
            Task::Slice(join, slice) => CountStep::Counted(join.count(slice, wanted, budget)?),
        })
    }
}

fn count_part(
    board: &PackedBoard,
    wanted: u128,
    budget: &mut Budget,
) -> Result<CountStep<Task>, GaveUp> {
    let (found, finished) = count_by_search(board, wanted, MAX_KERNEL_GUESSES, budget)?;
    if finished || found == 0 && has_no_solution(board, budget)? {
        return Ok(CountStep::Counted(found));
    }
    if wanted > MAX_COUNT_BY_SEARCH
        && let Some(board) = bands::with_clues_on_top(board)
    {
        return bands::count_from_top(&board, budget).map(CountStep::Counted);
    }
    let Some(board) = single::settle(BackEnd::best(), board) else {
        return Ok(CountStep::Counted(0));
    };
    let bands = Band::all_of(&board);
    let fits = bands.iter().all(|band| band.fill_count() <= MAX_FILLS);
    // Search for as long as the join would take to set up, so that a wrong choice costs little.
    let mut guesses = if fits { bands::setup_steps(&bands) } else { 0 };
    if wanted <= MAX_COUNT_BY_SEARCH {
        guesses = guesses.max(2 * wanted as u64);
    }
    if guesses > MAX_KERNEL_GUESSES
        && let (found, true) = count_by_search(&board, wanted, guesses, budget)?
    {
        return Ok(CountStep::Counted(found));
    }
    if fits && let Some(join) = CountingJoin::new(&bands, budget)? {
        let join = Arc::new(join);
        let slices = join
            .slices()
            .map(|slice| (Task::Slice(join.clone(), slice), 1));
        return Ok(CountStep::Split(slices.collect()));
    }
    let cell = cell_to_split(&board, &bands);
    let parts = board.split_up_to_relabelling(cell);
    let parts = parts.map(|(board, weight)| (Task::Part(Box::new(board)), weight));
    Ok(CountStep::Split(parts.into()))
}

/// Splitting the largest band shrinks the tables most. But when several are too large, cutting them
/// all down leaves parts with few solutions for their size, and it is better to finish the
/// smallest.
fn cell_to_split(board: &PackedBoard, bands: &[Band; 3]) -> usize {
    let several_are_too_large = bands
        .iter()
        .filter(|band| band.fill_count() > MAX_FILLS)
        .count()
        > 1;
    let rank = |band: &Band| {
        if several_are_too_large {
            band.fill_count()
        } else {
            u64::MAX - band.fill_count()
        }
    };
    (0..81)
        .filter(|&cell| board.is_open(cell))
        .min_by_key(|&cell| (rank(&bands[cell / 27]), board.get(cell).count_ones()))
        .expect("a search that ran out of guesses had an open cell")
}

/// The solutions found, and whether they are all that were wanted or all there are.
fn count_by_search(
    board: &PackedBoard,
    wanted: u128,
    guesses: u64,
    budget: &mut Budget,
) -> Result<(u128, bool), GaveUp> {
    let mut found = 0;
    let end = search(board, guesses, budget, &mut |_| {
        found += 1;
        stop_if(found >= wanted)
    })?;
    Ok((found, end != SearchEnd::OutOfGuesses))
}
