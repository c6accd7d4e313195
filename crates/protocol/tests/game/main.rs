//! The game's protocol, driven as the page drives it.

mod editor;
mod geometry;
mod lessons;
mod links;
mod pictures;
mod play;
mod puzzles;
mod suspects;
mod variant_hints;
mod variants;

use base64::prelude::{BASE64_STANDARD, Engine};
use ninefold_protocol::Route;
use serde_json::{Value, json};

/// The example in Wikipedia's article on Sudoku, with its solution.
const CLASSIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn send(route: &str, mut request: Value) -> (u16, Value) {
    request
        .as_object_mut()
        .unwrap()
        .entry("now")
        .or_insert(json!(0));
    let route = Route::named(&format!("game/{route}")).unwrap();
    let reply = route.answer(&request.to_string());
    (reply.status, serde_json::from_str(&reply.body).unwrap())
}

fn ask(route: &str, request: Value) -> Value {
    let (status, answer) = send(route, request.clone());
    assert_eq!(status, 200, "{route} {request}: {answer}");
    answer
}

fn refusal(route: &str, request: Value) -> String {
    let (status, answer) = send(route, request);
    assert!((400..500).contains(&status), "{answer}");
    answer["code"].as_str().unwrap().to_owned()
}

fn open(link: &str) -> Value {
    ask("open", json!({"link": link}))
}

/// A request to read a file.
fn file(name: &str, bytes: &[u8]) -> Value {
    json!({"file": {"name": name, "base64": BASE64_STANDARD.encode(bytes)}})
}

fn act(game: &Value, actions: &[Value]) -> Value {
    let actions: Vec<Value> = actions
        .iter()
        .map(|action| json!({"action": action, "at": 0}))
        .collect();
    ask("play", json!({"save": game["save"], "actions": actions}))
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}
