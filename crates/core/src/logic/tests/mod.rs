mod budgets;
mod checker;
mod effort;
mod levels;
mod paths;
pub(super) mod random_puzzles;
mod reglib;
mod settling;
mod table;
