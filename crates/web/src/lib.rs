//! The HTTP server and the embedded page.
//!
//! This crate is internal to ninefold: its API may change in any release.

mod addresses;
mod api;
mod comments;
mod connections;
mod files;
mod memory;
mod origins;
pub mod page;
mod queue;
mod server;
mod tournament;

pub use addresses::{is_own_address, public_addresses};
pub use files::CONTENT_POLICY;
pub use origins::Origin;
pub use server::serve;
pub use tournament::{HostedTournament, PLAYER_PAGE};
