mod budgets;
mod checker;
mod effort;
mod levels;
mod paths;
mod random_puzzles;
mod reglib;
mod table;
