use std::ops::Range;

use super::Puzzles;
use super::plan::Plan;
use super::search::Search;
use crate::GaveUp;
use crate::grid::{Puzzle, Shape};
use crate::logic::Level;

/// Makes the puzzles that a [`Request`](super::Request) describes.
///
/// Each seed has an endless, numbered series of puzzles. Any part of it can be made alone, so
/// threads can share the work and still agree.
///
/// ```
/// use ninefold_core::generate::Request;
/// use ninefold_core::grid::Shape;
///
/// let generator = Request::new(Shape::CLASSIC).minimal(true).build()?;
/// let batch = generator.batch(7, 0..100);
/// assert_eq!(batch[42], generator.puzzle(7, 42));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    plan: Plan,
}

/// The attempts that are dug together: enough to keep the solver's lanes full.
const WAVE: u64 = 512;

impl Generator {
    pub(super) fn new(plan: Plan) -> Self {
        Self { plan }
    }

    /// The shape of the puzzles.
    pub fn shape(&self) -> Shape {
        self.plan.shape
    }

    /// The level of the puzzles, or `None` if they may have any.
    pub fn level(&self) -> Option<Level> {
        self.plan.target.level()
    }

    /// The puzzle with this number in a seed's series.
    pub fn puzzle(&self, seed: u64, number: u64) -> Result<Puzzle, GaveUp> {
        self.make(seed, std::iter::once(number)).swap_remove(0)
    }

    /// The puzzles with these numbers. For 9x9, hundreds at once are much faster than one by one.
    ///
    /// On small grids two numbers may give the same puzzle: see [`NoRepeats`](super::NoRepeats).
    pub fn batch(&self, seed: u64, numbers: Range<u64>) -> Vec<Result<Puzzle, GaveUp>> {
        let starts = numbers.clone().step_by(WAVE as usize);
        starts
            .flat_map(|start| self.make(seed, (start..numbers.end).take(WAVE as usize)))
            .collect()
    }

    /// A seed's series from the start, without repeats. It ends after an error.
    pub fn puzzles(&self, seed: u64) -> Puzzles {
        Puzzles::new(self.clone(), seed)
    }

    fn make(&self, seed: u64, numbers: impl Iterator<Item = u64>) -> Vec<Result<Puzzle, GaveUp>> {
        let mut searches: Vec<Search> = numbers
            .map(|number| Search::new(&self.plan, seed, number))
            .collect();
        loop {
            let mut open: Vec<&mut Search> = searches
                .iter_mut()
                .filter(|search| !search.is_over())
                .collect();
            if open.is_empty() {
                return searches.into_iter().map(Search::outcome).collect();
            }
            let room = if self.plan.digs_in_lockstep() {
                WAVE / open.len() as u64
            } else {
                1
            };
            let (mut attempts, mut owners) = (Vec::new(), Vec::new());
            for (owner, search) in open.iter().enumerate() {
                attempts.extend(search.next_attempts(room));
                owners.resize(attempts.len(), owner);
            }
            self.plan.begin(&mut attempts);
            for (owner, attempt) in owners.into_iter().zip(attempts) {
                open[owner].finish(attempt);
            }
        }
    }
}
