//! Rounds on a classic 9x9 puzzle, with bit sets and the help of its solution.
//!
//! Each search here removes just what the general finder does, given that no easier technique
//! applies. It reports no pattern. A technique that has no search of its own goes to the general
//! finder, for those digits on which it can succeed.

mod als;
mod bands;
mod board;
mod chain_solving;
mod chains;
mod locked;
mod search;
mod singles;
mod subsets;
mod sue_de_coq;
mod templates;
mod wings;

pub(super) use board::ClassicBoard;
