//! Sends the page's files, and the others that take no work.

use std::net::SocketAddr;

use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use ninefold_protocol::OPENAPI;

use crate::addresses::public_addresses;
use crate::page::{self, StaticFile};

/// The content security policy: nothing inline, and nothing from another origin.
pub const CONTENT_POLICY: &str =
    "default-src 'self'; base-uri 'none'; form-action 'none'; object-src 'none'";

pub async fn send_page_file(uri: Uri, headers: HeaderMap) -> Response {
    let path = uri
        .path()
        .strip_prefix('/')
        .filter(|path| !path.is_empty())
        .unwrap_or("index.html");
    match page::file(path) {
        Some(file) if !path.ends_with(".html") => send(file, &headers),
        document => send_document(document, &headers),
    }
}

/// A document gets headers that matter only there. On every file they would add a fifth to the first
/// visit's size.
pub fn send_document(document: Option<StaticFile>, headers: &HeaderMap) -> Response {
    match document {
        Some(file) => (document_headers(), send(file, headers)).into_response(),
        None => (
            StatusCode::NOT_FOUND,
            "There is no such page. The game is at /\n",
        )
            .into_response(),
    }
}

pub async fn send_openapi(headers: HeaderMap) -> Response {
    send(StaticFile::json(OPENAPI.as_bytes()), &headers)
}

/// For the links and QR codes that are made on the server's own computer.
pub fn send_addresses(listening: SocketAddr, headers: &HeaderMap) -> Response {
    let addresses = serde_json::Value::from(public_addresses(listening));
    send(
        StaticFile::json(addresses.to_string().into_bytes()),
        headers,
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

/// A browser asks again on each visit, so it never mixes two releases. The usual answer is 304.
fn send(file: StaticFile, headers: &HeaderMap) -> Response {
    // Four bytes tell releases apart. The tag is weak because the content may be compressed.
    let [a, b, c, d, ..] = file.sha256;
    let tag = format!("W/\"{:x}\"", u32::from_be_bytes([a, b, c, d]));
    let known = headers.get(header::IF_NONE_MATCH).map(HeaderValue::to_str);
    let is_unchanged = matches!(known, Some(Ok(tags)) if tags.contains(&tag));
    let caching = [
        (header::CACHE_CONTROL, "no-cache".to_owned()),
        (header::ETAG, tag),
    ];
    if is_unchanged {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    let media_type = [(header::CONTENT_TYPE, file.media_type)];
    (caching, media_type, file.content).into_response()
}
