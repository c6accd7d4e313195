//! The web game's protocol. The page draws views and sends actions, and every rule is on this side.
//!
//! A game travels as its save, and a puzzle as its link: the text after `#` in the page's address.
//! Cells are indexes in reading order, from 0. The caller brings the time and the seeds.
//!
//! The routes come in three groups, so that a WebAssembly module can link just one of them.

mod drawing;
mod explain;
mod hint;
pub mod learn;
mod link;
mod new;
mod open;
mod play;
mod print;
mod read;
mod view;
mod voice;
mod walk;
mod welcome;

use crate::Reply;

/// Answers any route of the game.
pub fn handle(route: &str, body: &str) -> Option<Reply> {
    moves(route, body)
        .or_else(|| reasoning(route, body))
        .or_else(|| files(route, body))
}

/// What the first move needs. These are quick, and use no words, technique or generator.
pub fn moves(route: &str, body: &str) -> Option<Reply> {
    Some(match route {
        "game/play" => Reply::of(body, play::play),
        "game/welcome" => Reply::of(body, welcome::welcome),
        _ => return None,
    })
}

/// Generating, hinting and teaching, which may take seconds.
pub fn reasoning(route: &str, body: &str) -> Option<Reply> {
    Some(match route {
        "game/new" => Reply::of(body, new::new),
        "game/daily" => Reply::of(body, new::daily),
        "game/sizes" => Reply::of(body, new::sizes),
        "game/hint" => Reply::of(body, hint::hint),
        "game/explain" => Reply::of(body, explain::explain),
        "game/lessons" => Reply::of(body, learn::list),
        "game/lesson" => Reply::of(body, learn::show),
        "game/practise" => Reply::of(body, learn::practise),
        "game/example" => Reply::of(body, learn::example),
        "game/open" => Reply::of(body, open::open),
        _ => return None,
    })
}

/// File formats and printing, which few visits need.
pub fn files(route: &str, body: &str) -> Option<Reply> {
    Some(match route {
        "game/read" => Reply::of(body, read::read),
        "game/print" => Reply::of(body, print::print),
        _ => return None,
    })
}
