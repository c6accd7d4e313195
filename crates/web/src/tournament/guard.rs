//! What every request to the tournament must show: that the server's own page sent it, and from which device.

use axum::http::{HeaderMap, HeaderName, header};
use ninefold_game::tournament::Token;
use ninefold_protocol::Reply;

/// The token of a request that no other site's page can have sent.
///
/// A browser never adds a token by itself, as it would a cookie, and lets another origin send one
/// only after a preflight request, which is refused here. `Origin` is checked besides.
pub fn device_of(headers: &HeaderMap) -> Result<Token, Reply> {
    let text = |name: HeaderName| {
        headers
            .get(name)
            .map(|value| value.to_str().unwrap_or_default())
    };
    if let Some(origin) = text(header::ORIGIN) {
        let authority = origin.split_once("://").map(|(_, authority)| authority);
        let is_own = authority
            .zip(text(header::HOST))
            .is_some_and(|(one, other)| one.eq_ignore_ascii_case(other));
        if !is_own {
            return Err(Reply::refusal(
                403,
                "bad-origin",
                "only this server's own pages may use its tournament",
            ));
        }
    }
    let token = text(header::AUTHORIZATION).and_then(|value| value.strip_prefix("Bearer "));
    token
        .unwrap_or_default()
        .parse()
        .map_err(|error| Reply::refusal(403, "bad-token", error))
}
