//! JSON requests and replies, and the one stateless handler.
//!
//! This crate is internal to ninefold: its Rust API and the routes under `game/` may change in any
//! release, but the other routes and their JSON keep working. It does no I/O and reads no clock, so
//! the HTTP server and the WebAssembly worker give the same answers.
//!
//! ```
//! let reply = ninefold_protocol::handle("game/open", r#"{"link": "p=1.....2..3.....4", "now": 0}"#);
//! assert_eq!(reply.status, 200);
//! assert!(reply.body.contains(r#""verdict":"unique""#));
//! ```

pub mod game;
mod limits;
pub mod records;
mod reply;
mod tools;

pub use reply::Reply;

/// The description of every route, in OpenAPI 3.1.
pub const OPENAPI: &str = include_str!("../openapi.json");

/// The kinds of route. A server keeps them apart, so that no kind waits for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A player's move, which must be answered at once.
    Move,
    /// The rest of the game, such as a hint or a new puzzle.
    Game,
    /// A route for programmers.
    Tool,
}

impl Kind {
    /// The kind of a route, if there is such a route.
    pub fn of(route: &str) -> Option<Self> {
        // A group refuses an empty body at no cost, and only if the route is its own.
        let kind = game::moves(route, "").map(|_| Self::Move);
        kind.or_else(|| game::handle(route, "").map(|_| Self::Game))
            .or_else(|| tools::handle(route, "").map(|_| Self::Tool))
    }

    /// The largest request, in bytes.
    pub fn max_body(self) -> usize {
        if self == Self::Tool {
            limits::MAX_TOOL_BODY
        } else {
            limits::MAX_BODY
        }
    }
}

/// Answers a request. The route is the part of the address after `/api/v1/`.
pub fn handle(route: &str, body: &str) -> Reply {
    game::handle(route, body)
        .or_else(|| tools::handle(route, body))
        .unwrap_or_else(|| Reply::no_route(route))
}
