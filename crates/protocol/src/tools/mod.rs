//! The routes for programmers, one for each command of the same name.

mod generate;
mod input;
mod reasoning;
mod solving;

use crate::Reply;

pub(crate) fn handle(route: &str, body: &str) -> Option<Reply> {
    Some(match route {
        "solve" => Reply::of(body, solving::solve),
        "count" => Reply::of(body, solving::count),
        "check" => Reply::of(body, solving::check),
        "rate" => Reply::of(body, reasoning::rate),
        "explain" => Reply::of(body, reasoning::explain),
        "hint" => Reply::of(body, reasoning::hint),
        "generate" => Reply::of(body, generate::generate),
        _ => return None,
    })
}
