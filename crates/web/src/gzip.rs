//! Compression. Browsers offer nothing better than gzip over plain HTTP, as on a classroom's network.

use std::io::Write;

use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::write::GzEncoder;

/// Below this many bytes, the headers of compression cost what it saves.
const WORTHWHILE: usize = 256;

pub fn is_accepted(asked: &HeaderMap) -> bool {
    let lists = asked
        .get_all(header::ACCEPT_ENCODING)
        .into_iter()
        .filter_map(|list| list.to_str().ok());
    lists.flat_map(|list| list.split(',')).any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        let is_refused = weight
            .trim()
            .strip_prefix("q=")
            .is_some_and(|weight| weight.parse() == Ok(0.0));
        name.trim().eq_ignore_ascii_case("gzip") && !is_refused
    })
}

/// A response with this content, compressed if that is accepted and helps.
pub fn response(media_type: &'static str, content: Vec<u8>, is_accepted: bool) -> Response {
    let headers = [
        (header::CONTENT_TYPE, media_type),
        (header::VARY, "accept-encoding"),
    ];
    if !is_accepted || content.len() < WORTHWHILE || media_type.starts_with("font/") {
        return (headers, content).into_response();
    }
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    let packed = encoder.write_all(&content).and_then(|()| encoder.finish());
    (
        headers,
        [(header::CONTENT_ENCODING, "gzip")],
        packed.expect("writing to memory cannot fail"),
    )
        .into_response()
}
