//! The kinds of rule, one to a file: what makes one malformed, what it asks, and how it is drawn.

mod arrow;
mod cage;
mod chess_move;
mod diagonal;
mod disjoint_groups;
mod dot;
mod extra_region;
mod little_killer;
mod negative;
mod palindrome;
mod parity;
mod region_sum_line;
mod renban;
mod thermometer;
mod whisper;

pub use arrow::Arrow;
pub use cage::Cage;
pub use chess_move::ChessMove;
pub use diagonal::Diagonal;
pub(super) use disjoint_groups::DisjointGroups;
pub use dot::{Dot, DotKind};
pub use extra_region::ExtraRegion;
pub use little_killer::{Direction, LittleKiller};
pub use negative::Negative;
pub use palindrome::Palindrome;
pub use parity::Parity;
pub use region_sum_line::RegionSumLine;
pub use renban::Renban;
pub use thermometer::Thermometer;
pub use whisper::Whisper;
