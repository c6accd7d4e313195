//! `--allow-origin`.

use crate::client::{HttpResponse, Server, ninefold};

const ALLOWED: &str = "access-control-allow-origin";

fn allowing(origins: &[&str]) -> Server {
    let flags = origins.iter().flat_map(|origin| ["--allow-origin", origin]);
    Server::of(ninefold().arg("serve").args(flags))
}

fn preflight(server: &Server, origin: &str) -> HttpResponse {
    let headers = format!(
        "Origin: {origin}\r\nAccess-Control-Request-Method: POST\r\n\
         Access-Control-Request-Headers: content-type\r\n"
    );
    server.send("OPTIONS", "/api/v1/solve", &headers, b"")
}

#[test]
fn only_the_named_origins_may_read_answers_and_refusals() {
    let server = allowing(&["HTTPS://App.Example.org:443/", "http://localhost:5173"]);
    for origin in ["https://app.example.org", "http://localhost:5173"] {
        let granted = preflight(&server, origin);
        assert_eq!(
            (granted.status, granted.header(ALLOWED)),
            (200, Some(origin))
        );
        assert_eq!(
            granted.header("access-control-allow-headers"),
            Some("content-type")
        );
        let headers = format!("Origin: {origin}\r\nContent-Length: 1\r\n");
        let refusal = server.send("POST", "/api/v1/solve", &headers, b"{");
        assert_eq!(
            (refusal.status, refusal.header(ALLOWED)),
            (400, Some(origin))
        );
        let page = server.send("GET", "/", &format!("Origin: {origin}\r\n"), b"");
        assert_eq!(page.header(ALLOWED), None);
    }
    assert_eq!(
        preflight(&server, "http://localhost:5174").header(ALLOWED),
        None
    );
}

#[test]
fn no_origin_is_allowed_by_default_and_a_star_allows_all() {
    let origin = "https://example.org";
    assert_eq!(preflight(&allowing(&[]), origin).header(ALLOWED), None);
    let all = allowing(&["http://localhost", "*"]);
    assert_eq!(preflight(&all, origin).header(ALLOWED), Some("*"));
}

#[test]
fn what_no_browser_would_send_as_an_origin_is_refused() {
    for text in [
        "example.org",
        "localhost:5173",
        "https://example.org/app",
        "https://*.example.org",
        "",
    ] {
        let output = ninefold()
            .args(["serve", "--allow-origin", text])
            .output()
            .unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2), "{text}");
        assert!(message.contains("such as https://example.org"), "{message}");
    }
}
