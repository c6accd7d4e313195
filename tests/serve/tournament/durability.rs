//! The server is killed while entries are on their way.

use std::io::Read;
use std::thread::sleep;
use std::time::Duration;

use super::*;

const PLAYERS: u32 = 6;

/// A player's game and how many entries it has, which only ever grows.
fn progress(turn: &Value) -> (u64, u64) {
    (
        turn["game"].as_u64().unwrap(),
        turn["board"]["entries"].as_u64().unwrap_or(0),
    )
}

#[test]
fn fifty_kills_lose_no_entry_that_was_acknowledged() {
    let mut hosted = Hosted::start("--players 6");
    let mut seen: Vec<Value> = (0..PLAYERS)
        .map(|device| hosted.join(device, &format!("P{device}")))
        .collect();
    let (mut acknowledged, mut cut_off) = (0, 0);
    for round in 0..50 {
        let mut entries = Vec::new();
        for (device, before) in (0..).zip(&mut seen) {
            let stored = hosted.ask(device, "view", json!({"seat": device}))["turn"].take();
            assert!(
                progress(&stored) >= progress(before),
                "{before} became {stored}"
            );
            if stored["game"] == before["game"] && before["board"].is_object() {
                let mut cells = digits(before).into_iter().zip(digits(&stored));
                assert!(
                    cells.all(|(old, new)| old == 0 || old == new),
                    "{before} became {stored}"
                );
            }
            *before = hosted.deal(device, &stored);
            let right = correct_entries(before).remove(0);
            entries.push(if (round + device) % 4 == 0 {
                spoilt(&right)
            } else {
                right
            });
        }
        let send = |(device, entry)| hosted.server.connect(&request(device, "enter", "", entry));
        let streams: Vec<_> = (0..).zip(&entries).map(send).collect();
        // The kill follows the server's own replies, so it falls among the commits however fast the disk is.
        let awaited = round as usize % 3;
        for stream in &streams[..awaited] {
            stream.peek(&mut [0]).unwrap();
        }
        sleep(Duration::from_micros(u64::from(round) * 20));
        hosted = hosted.restarted();

        for (mut stream, before) in streams.into_iter().zip(&mut seen) {
            let mut text = String::new();
            let _ = stream.read_to_string(&mut text);
            let body = text.split_once("\r\n\r\n").unwrap_or_default().1;
            match serde_json::from_str::<Value>(body) {
                Ok(mut answer) => {
                    (*before, acknowledged) = (answer["view"]["turn"].take(), acknowledged + 1)
                }
                Err(_) => cut_off += 1,
            }
        }
    }
    assert!(
        acknowledged > 0 && cut_off > 0,
        "{acknowledged} were answered, and {cut_off} not"
    );
}
