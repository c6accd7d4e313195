//! A prediction of how long a person takes over a puzzle.
//!
//! The puzzle is solved in rounds, each taking every step of the easiest kind on offer. A person is
//! slow where few steps are on offer among many empty cells, and slower still without a single in a box.

use super::closure::unlimited;
use super::rounds::{Order, Rounds};
use super::{Level, TechniqueSet};
use crate::grid::Puzzle;
use crate::{Budget, GaveUp};

/// The logarithm of the time is these times [`Workload::terms`]. A test fits them to players' times.
pub(super) const WEIGHTS: [f64; 3] = [4.704, 0.266, 0.172];

/// About how many seconds a regular player takes over a puzzle. A full grid takes none.
///
/// The model is fitted to classic 9x9 puzzles that mostly need only singles. On any others, use
/// it to compare puzzles rather than as a time.
///
/// ```
/// use ninefold_core::{logic::effort, solve::Solver};
///
/// let puzzle = |text: &str| Solver::new().check(&text.parse().unwrap()).unwrap().unique().unwrap();
/// assert!(effort(&puzzle("1... ..2. .3.. ...4")) > effort(&puzzle("1243 3421 4312 21..")));
/// ```
pub fn effort(puzzle: &Puzzle) -> f64 {
    unlimited(effort_within(puzzle, Budget::UNLIMITED))
}

/// The [`effort`] of a puzzle, unless the budget runs out.
///
/// Prices are as in [`level_within`](super::level_within). A master puzzle costs more here, since it
/// is followed to its last cell.
pub fn effort_within(puzzle: &Puzzle, budget: Budget) -> Result<f64, GaveUp> {
    let work = Workload::of(puzzle, budget)?;
    if work.search == 0.0 {
        return Ok(0.0);
    }
    let terms = work.terms().into_iter().zip(WEIGHTS);
    let logarithm: f64 = terms.map(|(term, weight)| term * weight).sum();
    Ok(logarithm.exp().round())
}

#[derive(Debug, Default)]
pub(super) struct Workload {
    /// Over all rounds: the empty cells for each step on offer.
    search: f64,
    /// Over the rounds with no single in a box: the share of the grid that is empty.
    without_box_single: f64,
}

impl Workload {
    pub(super) fn of(puzzle: &Puzzle, mut budget: Budget) -> Result<Self, GaveUp> {
        let (mut rounds, mut work) = (Rounds::of(puzzle), Self::default());
        let order = Order::quick(TechniqueSet::ALL);
        while !rounds.is_solved() {
            let empty = rounds.empty_count() as f64;
            let counts = rounds.place_easiest_singles();
            let [in_boxes, in_lines, naked] = counts.map(|count| count as f64);
            if in_boxes == 0.0 {
                work.without_box_single += empty / puzzle.shape().cell_count() as f64;
            }
            if counts != [0; 3] {
                work.search += empty / (1.0 + 2.0 * in_boxes + in_lines + naked / 2.0);
                continue;
            }
            let level = match rounds.eliminate(order, &mut budget)? {
                Some(technique) => technique.level(),
                None => {
                    // This stands for a trial, whose outcome alone matters here.
                    rounds.reveal_a_cell(puzzle.solution());
                    Level::Master
                }
            };
            // Too few timed puzzles get this far to fit a price, so each level just doubles it.
            work.search +=
                empty * f64::from(1 << level.number()) / f64::from(1 << Level::Medium.number());
        }
        Ok(work)
    }

    pub(super) fn terms(&self) -> [f64; 3] {
        [
            1.0,
            self.search.ln_1p(),
            (2.0 * self.without_box_single).ln_1p(),
        ]
    }
}
