//! Find, count and list the solutions of a grid. Everything starts from a [`Solver`].

mod batch;
pub(crate) mod classic;
mod count_step;
pub(crate) mod engine;
mod general;
mod minimal;
mod shared_count;
mod solutions;
mod solver;
pub(crate) mod variant;
mod verdict;
mod visiting_count;

pub use shared_count::SharedCount;
pub use solutions::{SolutionList, Solutions};
pub use solver::Solver;
pub use verdict::Verdict;
