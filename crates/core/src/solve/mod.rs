//! Find, count and list the solutions of a grid. Everything starts from a [`Solver`].

mod batch;
pub(crate) mod classic;
pub(crate) mod engine;
mod general;
mod minimal;
mod solutions;
mod solver;
mod verdict;

pub use solutions::Solutions;
pub use solver::Solver;
pub use verdict::Verdict;
