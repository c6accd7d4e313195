//! Bad requests, and those past a limit, get a 4xx in JSON with the cause.

use serde_json::json;

use crate::SMALL;
use crate::client::Server;

#[test]
fn a_mistake_is_named() {
    let server = Server::start();
    server
        .post_bytes("solve", b"{")
        .assert_refusal(400, "bad-request", "line 1");
    server
        .post_bytes("solve", b"\xff")
        .assert_refusal(400, "bad-request", "utf-8");
    server
        .post("solve", &json!({}))
        .assert_refusal(400, "bad-request", "puzzle");
    server
        .post("count", &json!({"puzzle": SMALL, "limti": 2}))
        .assert_refusal(400, "bad-request", "limti");
    server
        .post("solve", &json!({"puzzle": "12345"}))
        .assert_refusal(422, "bad-puzzle", "1:");
    server
        .post("solve", &json!({"puzzle": ""}))
        .assert_refusal(422, "bad-puzzle", "");
    server
        .post("hint", &json!({"puzzle": SMALL, "lang": "xx"}))
        .assert_refusal(422, "bad-option", "lang");
    server
        .post("count", &json!({"puzzle": SMALL, "limit": 0}))
        .assert_refusal(422, "bad-option", "limit");
    server
        .post("generate", &json!({"size": 4, "level": 4}))
        .assert_refusal(422, "bad-option", "no hard");
    server
        .post("generate", &json!({"variant": "killer,kiler"}))
        .assert_refusal(422, "bad-option", "kiler");
    server
        .post("unsolve", &json!({}))
        .assert_refusal(404, "no-route", "unsolve");
    server
        .get("/api/v2/solve")
        .assert_refusal(404, "no-route", "v2");
    server
        .get("/api/v1/solve")
        .assert_refusal(405, "bad-method", "POST");
    server
        .post("openapi.json", &json!({}))
        .assert_refusal(405, "bad-method", "GET");
}

#[test]
fn counts_have_limits() {
    let server = Server::start();
    for (route, request, cause) in [
        (
            "solve",
            json!({"puzzle": SMALL, "all": true, "limit": 1001}),
            "at most 1000",
        ),
        (
            "solve",
            json!({"puzzle": format!("{SMALL}\n{SMALL}\n")}),
            "one puzzle",
        ),
        (
            "count",
            json!({"puzzle": SMALL, "limit": 100_001}),
            "at most 100000",
        ),
        ("generate", json!({"count": 101}), "at most 100"),
        ("generate", json!({"size": 16, "count": 6}), "at most 5"),
        ("generate", json!({"size": 25}), "at most 16"),
    ] {
        server
            .post(route, &request)
            .assert_refusal(422, "too-many", cause);
    }
    let counted = server.ask("count", &json!({"puzzle": ".".repeat(81)}));
    assert_eq!(
        (&counted["count"], &counted["reached_limit"]),
        (&json!(100_000), &json!(true))
    );
}

#[test]
fn a_hopeless_search_gives_up() {
    let request = json!({"clues": [17, 17], "symmetry": "none", "count": 100, "seed": 1});
    Server::start()
        .post("generate", &request)
        .assert_refusal(422, "gave-up", "too rare");
}

#[test]
fn a_large_body_is_refused_whether_or_not_its_length_is_given() {
    let server = Server::start();
    let announced = server.send(
        "POST",
        "/api/v1/game/play",
        "Content-Length: 1048577\r\n",
        b"",
    );
    announced.assert_refusal(413, "too-large", "1048576");
    let chunk = format!("10001\r\n{}\r\n0\r\n\r\n", " ".repeat(0x10001));
    let streamed = server.send(
        "POST",
        "/api/v1/solve",
        "Transfer-Encoding: chunked\r\n",
        chunk.as_bytes(),
    );
    streamed.assert_refusal(413, "too-large", "65536");
}
