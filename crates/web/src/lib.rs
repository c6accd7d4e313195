//! The HTTP server and the embedded page.
//!
//! This crate is internal to ninefold: its API may change in any release.

mod api;
mod files;
pub mod page;
mod queue;
mod server;

pub use files::CONTENT_POLICY;
pub use server::serve;
