//! Sends the files that never change while the server runs.

use std::hash::{DefaultHasher, Hash, Hasher};

use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

use crate::{gzip, page};

/// The content security policy: nothing inline, and nothing from another origin.
pub const CONTENT_POLICY: &str =
    "default-src 'self'; base-uri 'none'; form-action 'none'; object-src 'none'";

pub async fn send_page_file(uri: Uri, asked: HeaderMap) -> Response {
    let path = uri
        .path()
        .strip_prefix('/')
        .filter(|path| !path.is_empty())
        .unwrap_or("index.html");
    let Some(content) = page::file(path) else {
        return (
            StatusCode::NOT_FOUND,
            "There is no such page. The game is at /\n",
        )
            .into_response();
    };
    let response = send(page::media_type(path), &content, &asked);
    // These mean something only on a document, and on every file they would add a fifth to the first load.
    if path.ends_with(".html") {
        return (document_headers(), response).into_response();
    }
    response
}

pub async fn send_openapi(asked: HeaderMap) -> Response {
    send(
        "application/json",
        ninefold_protocol::OPENAPI.as_bytes(),
        &asked,
    )
}

fn document_headers() -> [(&'static str, String); 4] {
    [
        (
            "content-security-policy",
            format!("{CONTENT_POLICY}; frame-ancestors 'none'"),
        ),
        ("cross-origin-resource-policy", "same-origin".into()),
        (
            "permissions-policy",
            "camera=(), geolocation=(), microphone=()".into(),
        ),
        ("referrer-policy", "no-referrer".into()),
    ]
}

/// A browser asks again on each visit, so it never mixes two releases, and mostly hears "unchanged".
fn send(media_type: &'static str, content: &[u8], asked: &HeaderMap) -> Response {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    let tag = format!("W/\"{:x}\"", hasher.finish() as u32);
    let known = asked.get(header::IF_NONE_MATCH).map(HeaderValue::to_str);
    let response = if matches!(known, Some(Ok(tags)) if tags.contains(&tag)) {
        StatusCode::NOT_MODIFIED.into_response()
    } else {
        gzip::response(media_type, content.to_vec(), gzip::is_accepted(asked))
    };
    (
        [(header::CACHE_CONTROL, "no-cache")],
        [(header::ETAG, tag)],
        response,
    )
        .into_response()
}
