//! The page's files and their headers.

use std::io::Read;

use flate2::read::GzDecoder;

use crate::client::Server;

const DESCRIPTION: &str = "/api/v1/openapi.json";

#[test]
fn the_page_has_a_strict_policy() {
    let page = Server::start().get("/?from=somewhere");
    assert_eq!(
        (page.status, page.header("content-type")),
        (200, Some("text/html; charset=utf-8"))
    );
    let policy = page.header("content-security-policy").unwrap();
    assert!(policy.starts_with("default-src 'self';") && policy.contains("frame-ancestors 'none'"));
    assert!(!policy.contains("unsafe"));
    assert_eq!(page.header("x-content-type-options"), Some("nosniff"));
    assert_eq!(page.header("referrer-policy"), Some("no-referrer"));
}

#[test]
fn text_is_compressed_only_for_those_who_ask() {
    let server = Server::start();
    let plain = server.get(DESCRIPTION);
    let packed = server.get_accepting(DESCRIPTION, "br, gzip;q=0.5");
    assert_eq!(
        (
            plain.header("content-encoding"),
            packed.header("content-encoding")
        ),
        (None, Some("gzip"))
    );
    let mut unpacked = Vec::new();
    GzDecoder::new(&packed.body[..])
        .read_to_end(&mut unpacked)
        .unwrap();
    assert!(unpacked == plain.body && packed.body.len() < plain.body.len() / 2);
    assert!(server.get_accepting(DESCRIPTION, "gzip;q=0").body == plain.body);
    for response in [plain, packed] {
        assert_eq!(response.header("vary"), Some("accept-encoding"));
    }
}

#[test]
fn each_file_has_its_media_type_and_all_but_the_font_are_compressed() {
    let server = Server::start();
    for (path, media_type, encoding) in [
        ("/main.js", "text/javascript; charset=utf-8", Some("gzip")),
        ("/css/base.css", "text/css; charset=utf-8", Some("gzip")),
        ("/icons.svg", "image/svg+xml", Some("gzip")),
        ("/words/ca/play.json", "application/json", Some("gzip")),
        ("/fonts/inter.woff2", "font/woff2", None),
    ] {
        let file = server.get_accepting(path, "gzip");
        assert_eq!(file.header("content-type"), Some(media_type), "{path}");
        assert_eq!(file.header("content-encoding"), encoding, "{path}");
        assert_eq!(file.header("cache-control"), Some("no-cache"), "{path}");
    }
}

#[test]
fn an_unchanged_file_is_not_sent_again() {
    let server = Server::start();
    let known = format!(
        "If-None-Match: {}\r\n",
        server.get("/").header("etag").unwrap()
    );
    let again = server.send("GET", "/", &known, b"");
    assert_eq!((again.status, again.body.len()), (304, 0));
    assert_eq!(
        server
            .send("GET", "/engine/transport.js", &known, b"")
            .status,
        200
    );
}

#[test]
fn only_the_page_is_served() {
    let server = Server::start();
    for path in [
        "/nothing.js",
        "/../Cargo.toml",
        "/engine",
        "/words/xx/play.json",
    ] {
        assert_eq!(server.get(path).status, 404, "{path}");
    }
}
