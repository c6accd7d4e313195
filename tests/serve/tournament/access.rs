//! Who may do what.

use super::*;

fn host_requests() -> [(&'static str, Value); 8] {
    let settings = json!({"size": 4, "level": 1, "symbols": "figures", "penalty": 0, "players": 9, "games": 1});
    [
        ("host/view", json!({})),
        ("host/results", json!({})),
        ("host/code", json!({"address": "http://localhost/join"})),
        (
            "host/change",
            json!({"change": "rename", "seat": 0, "nickname": "Rude"}),
        ),
        ("host/change", json!({"change": "places", "players": 7})),
        ("host/change", json!({"change": "remove", "seat": 0})),
        ("host/change", json!({"change": "phase", "phase": "ended"})),
        ("host/start", json!({"tournament": 1, "settings": settings})),
    ]
}

#[test]
fn a_pupil_on_the_hosts_own_computer_is_refused_all_that_the_host_may_do() {
    let hosted = Hosted::start("");
    hosted.join(1, "Ana");
    // Before anybody has opened the link, there is no host.
    hosted
        .post(HOST, "host/view", json!({}))
        .assert_refusal(403, "not-host", "only the host");
    let hosted = hosted.with_host();
    let before = hosted.ask(HOST, "host/view", json!({}));
    for (route, body) in host_requests() {
        hosted
            .post(1, route, body)
            .assert_refusal(403, "not-host", "only the host");
    }
    for key in [json!(hosted.key), json!(format!("{:032x}", 0)), json!(null)] {
        hosted
            .post(1, "unlock", json!({"key": key}))
            .assert_refusal(403, "not-host", "only the host");
    }
    assert_eq!(hosted.ask(HOST, "host/view", json!({})), before);
    for (route, body) in host_requests() {
        hosted.ask(HOST, route, body);
    }
    assert_eq!(hosted.ask(1, "view", json!({}))["tournament"], 2);
}

#[test]
fn the_host_outlasts_a_restart_until_a_new_link_is_opened() {
    let mut hosted = Hosted::start("").with_host().restarted();
    hosted.ask(HOST, "host/view", json!({}));
    hosted.ask(7, "unlock", json!({"key": hosted.key}));
    assert_eq!(hosted.post(HOST, "host/view", json!({})).status, 403);

    // Asking twice prints one link, and tells the asker nothing.
    for _ in 0..2 {
        assert_eq!(hosted.ask(1, "link", json!({})), json!({}));
    }
    for device in [8, 9] {
        let key = next_key(&mut hosted.server);
        hosted.ask(device, "unlock", json!({"key": key}));
        hosted.ask(1, "link", json!({}));
    }
}

#[test]
fn another_origin_is_refused_even_with_the_hosts_token_and_allow_origin() {
    let hosted = Hosted::start("--allow-origin *").with_host();
    for (route, body) in [
        ("join", json!({"nickname": "Ana"})),
        ("host/view", json!({})),
    ] {
        let from = |origin: &str| {
            let header = format!("Origin: {origin}\r\n");
            HttpResponse::read(hosted.server.connect(&request(HOST, route, &header, &body)))
        };
        for origin in ["http://example.org", "http://localhost:1", "null"] {
            from(origin).assert_refusal(403, "bad-origin", "own pages");
        }
        assert_eq!(from("http://localhost").status, 200);

        let asking = "Origin: http://example.org\r\nAccess-Control-Request-Method: POST\r\n";
        let preflight = hosted.server.send(
            "OPTIONS",
            &format!("/api/v1/tournament/{route}"),
            asking,
            b"",
        );
        assert_eq!(
            (
                preflight.status,
                preflight.header("access-control-allow-origin")
            ),
            (405, None)
        );
        let anonymous = hosted.server.post(&format!("tournament/{route}"), &body);
        anonymous.assert_refusal(403, "bad-token", "32 hexadecimal digits");
    }
}

#[test]
fn nobody_plays_under_anothers_nickname_until_the_host_hands_it_over() {
    let hosted = Hosted::start("").with_host();
    let turn = hosted.deal(1, &hosted.join(1, "Ana"));
    let (seat, entry) = (
        json!({"seat": 0, "game": 0}),
        correct_entries(&turn).remove(0),
    );
    let is_shut_out = |device| {
        hosted
            .post(device, "join", json!({"nickname": "ANA"}))
            .assert_refusal(422, "taken", "already called Ana");
        hosted
            .post(device, "deal", seat.clone())
            .assert_refusal(422, "gone", "no longer");
        hosted
            .post(device, "enter", entry.clone())
            .assert_refusal(422, "gone", "no longer");
        assert_eq!(
            hosted.ask(device, "view", seat.clone())["turn"],
            Value::Null
        );
    };
    let code = hosted.ask(2, "claim", seat.clone())["claim"]["code"].take();
    is_shut_out(2);

    let screen = hosted.ask(HOST, "host/view", json!({}));
    assert_eq!(
        screen["claims"],
        json!([{"seat": 0, "nickname": "Ana", "code": code}])
    );
    assert!(
        !screen.to_string().contains("00000000"),
        "it holds a token: {screen}"
    );
    hosted.ask(
        HOST,
        "host/change",
        json!({"change": "settle", "seat": 0, "code": code, "grants": true}),
    );
    is_shut_out(1);
    assert_eq!(
        digits(&hosted.ask(2, "view", seat.clone())["turn"]),
        digits(&turn)
    );
}

#[test]
fn without_the_flag_there_is_no_tournament_and_nothing_is_kept() {
    let folder = TempDir::new().unwrap();
    let server = Server::of(&mut command(&folder, "serve"));
    let join = request(1, "join", "", &json!({"nickname": "Ana"}));
    HttpResponse::read(server.connect(&join)).assert_refusal(404, "no-route", "tournament/join");
    assert_eq!(
        ["/join", "/host"].map(|path| server.get(path).status),
        [404; 2]
    );
    assert!(
        !String::from_utf8(server.get("/").body)
            .unwrap()
            .contains("tournament")
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);

    for arguments in [
        "serve --players 9",
        "serve --tournament --players 201",
        "tournament --games 51",
        "tournament --games 0",
    ] {
        assert_eq!(
            command(&folder, arguments).output().unwrap().status.code(),
            Some(2),
            "{arguments}"
        );
    }
}
