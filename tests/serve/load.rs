//! A crowd of heavy requests holds up neither the page nor a player.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use serde_json::json;

use crate::client::Server;
use crate::{HARDEST, SMALL};

const CLIENTS: usize = 64;

/// Each client sends one request, and none waits over ten seconds for its turn, which bounds the test.
#[test]
fn the_game_goes_on_under_64_heavy_clients() {
    let server = Server::start();
    let heavy = [
        ("rate", json!({"puzzle": HARDEST})),
        ("explain", json!({"puzzle": HARDEST})),
        (
            "generate",
            json!({"clues": [17, 17], "symmetry": "none", "count": 4, "seed": 1}),
        ),
    ];
    let (answered, (sender, replies)) = (AtomicUsize::new(0), mpsc::channel());
    thread::scope(|scope| {
        for (route, request) in heavy.iter().cycle().take(CLIENTS) {
            let (server, answered, sender) = (&server, &answered, sender.clone());
            scope.spawn(move || {
                let response = server.post(route, request);
                answered.fetch_add(1, Ordering::Relaxed);
                sender.send(()).unwrap();
                match response.status {
                    200 => assert_eq!(response.json()["status"], "ok"),
                    422 => response.assert_refusal(422, "gave-up", ""),
                    _ => response.assert_refusal(429, "busy", "try again"),
                }
            });
        }
        drop(sender);
        // The first reply shows that the crowd has arrived.
        replies.recv().unwrap();
        play(&server);
        assert!(
            answered.load(Ordering::Relaxed) < CLIENTS,
            "the player waited for the whole crowd"
        );
    });
    assert_eq!(
        server.ask("solve", &json!({"puzzle": SMALL}))["status"],
        "ok"
    );
    #[cfg(target_os = "linux")]
    assert!(
        peak_kilobytes(&server) < 500_000,
        "{} KB",
        peak_kilobytes(&server)
    );
}

/// Were the queues one, these would be refused as busy.
fn play(server: &Server) {
    assert_eq!(server.get("/").status, 200);
    let game = server.ask("game/welcome", &json!({"seed": 1, "now": 0}));
    let hint = server.ask("game/hint", &json!({"save": game["save"]}));
    let actions = json!([{"action": hint["action"], "at": 1}]);
    let played = server.ask(
        "game/play",
        &json!({"save": game["save"], "actions": actions, "now": 1}),
    );
    assert_eq!(played["view"]["can_undo"], true);
}

#[cfg(target_os = "linux")]
fn peak_kilobytes(server: &Server) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap();
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))
        .unwrap();
    line.trim_end_matches("kB").trim().parse().unwrap()
}
