//! The web game's protocol. The page draws views and sends actions, and every rule is on this side.
//!
//! A game travels as its save, and a puzzle as its link: the text after `#` in the page's address.
//! Cells are indexes in reading order, from 0. The caller brings the time and the seeds.

mod drawing;
pub(crate) mod explain;
pub(crate) mod hint;
pub mod learn;
mod link;
pub(crate) mod new;
pub(crate) mod open;
pub(crate) mod play;
pub(crate) mod print;
pub(crate) mod read;
mod view;
mod voice;
mod walk;
pub(crate) mod welcome;
