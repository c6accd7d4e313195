//! `ninefold serve`, as its clients see it over loopback.

mod client;
mod command;
#[cfg(unix)]
mod connections;
mod limits;
mod load;
mod openapi;
mod origins;
mod page;
mod routes;
mod tournament;

const SMALL: &str = "1.....2..3.....4";

/// From the forum's list of the hardest puzzles.
const HARDEST: &str =
    "98.7..6..75..4......3..8.7.5....7.3...94.........2.1..3.......1.9...5.8...52....6";
