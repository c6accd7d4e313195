//! A crowd of heavy requests holds up neither the page nor a player.

use std::io::Read;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Barrier, mpsc};
use std::thread;

use serde_json::{Value, json};

use crate::client::{HttpResponse, Server};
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
        // Were the queues one, this would be refused as busy.
        server.play();
        assert!(
            answered.load(Ordering::Relaxed) < CLIENTS,
            "the player waited for the whole crowd"
        );
    });
    assert_eq!(
        server.ask("solve", &json!({"puzzle": SMALL}))["status"],
        "ok"
    );
    assert_memory_is_bounded(&server);
}

#[test]
fn sixty_pupils_get_a_master_game_and_a_hint_at_once() {
    let (server, start) = (Server::capped(), Barrier::new(60));
    thread::scope(|scope| {
        for seed in 0..60 {
            let (server, start) = (&server, &start);
            scope.spawn(move || {
                start.wait();
                let order = json!({"size": 9, "level": 6, "seed": seed, "now": 0});
                let game = server.ask("game/new", &order);
                server.ask("game/hint", &json!({"save": game["save"]}));
            });
        }
    });
}

#[test]
fn the_heaviest_bodies_are_answered_within_the_memory_while_a_player_plays() {
    let server = Server::capped();
    let mut hard: Value = serde_json::from_slice(include_bytes!("bodies/print-hard.json")).unwrap();
    hard["puzzles"] = json!(vec![hard["puzzles"][0].clone(); 60]);
    let hard = hard.to_string();
    let bodies: [(&str, &[u8], Option<&str>); 4] = [
        ("game/print", hard.as_bytes(), Some("gave-up")),
        (
            "game/print",
            include_bytes!("bodies/print-600x25.json"),
            Some("too-long"),
        ),
        (
            "game/print",
            include_bytes!("bodies/print-600x9.json"),
            Some("too-long"),
        ),
        ("game/play", include_bytes!("bodies/play-64undo.json"), None),
    ];
    // Printing has one worker, so only the moves can add to the peak by coming twice.
    let all = bodies.iter().chain(bodies.last());
    let sent = all.map(|(route, body, code)| (server.begin_post(route, body.len(), body), code));
    for (stream, code) in Vec::from_iter(sent) {
        server.play();
        let response = HttpResponse::read(stream);
        match code {
            Some(code) => response.assert_refusal(422, code, ""),
            None => assert_eq!(response.status, 200),
        }
    }
    assert_memory_is_bounded(&server);
}

#[test]
fn replies_that_nobody_reads_count_as_memory_until_their_clients_leave() {
    let server = Server::capped();
    let mut pack: Value =
        serde_json::from_slice(include_bytes!("bodies/print-600x9.json")).unwrap();
    pack["locale"]["symbols"] = json!("numbers");
    let pack = pack.to_string();
    let mut unread = Vec::new();
    loop {
        let mut stream = server.begin_post("game/print", pack.len(), pack.as_bytes());
        let mut start = [0; 12];
        stream.read_exact(&mut start).unwrap();
        if start.ends_with(b"429") {
            break;
        }
        assert!(start.ends_with(b"200"));
        unread.push(stream);
        assert!(unread.len() < 12, "no reply was refused");
        // A little reading keeps each from being closed as stalled.
        for stream in &mut unread {
            stream.read_exact(&mut [0; 1 << 18]).unwrap();
        }
    }
    server.play();
    assert_memory_is_bounded(&server);
    drop(unread);
    assert_eq!(server.post_bytes("game/print", pack.as_bytes()).status, 200);
}

/// These searches would fill every worker for longer than a request may wait.
#[test]
fn work_stops_when_its_client_has_gone() {
    let server = Server::start();
    let hopeless = json!({"size": 16, "minimal": true, "clues": [60, 60], "seed": 1}).to_string();
    let begin = |_| server.begin_post("generate", hopeless.len(), hopeless.as_bytes());
    let streams = Vec::from_iter((0..32).map(begin));
    // This gives the searches time to start.
    server.play();
    drop(streams);
    server.ask("solve", &json!({"puzzle": SMALL}));
}

fn assert_memory_is_bounded(server: &Server) {
    if cfg!(target_os = "linux") {
        let peak = peak_kilobytes(server);
        assert!(peak < 300_000, "{peak} KB");
    }
}

fn peak_kilobytes(server: &Server) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap();
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))
        .unwrap();
    line.trim_end_matches("kB").trim().parse().unwrap()
}
