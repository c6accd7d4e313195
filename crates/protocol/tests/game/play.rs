use serde_json::{Value, json};

use crate::{CLASSIC, SOLUTION, act, ask, list, open, refusal};

fn classic() -> Value {
    open(&format!("p={CLASSIC}"))["game"].take()
}

fn digits(game: &Value) -> String {
    list(&game["view"]["cells"])
        .iter()
        .map(|cell| cell["digit"].as_u64().unwrap_or(0).to_string())
        .collect()
}

#[test]
fn following_hints_solves_the_puzzle() {
    let mut game = classic();
    for _ in 0..CLASSIC.matches('.').count() {
        let hint = ask("hint", json!({"save": game["save"]}));
        assert_eq!(
            list(&hint["look"]["drawing"]["marks"]).len(),
            0,
            "the first stage gives no cell away"
        );
        game = act(&game, &[hint["action"].clone()]);
    }
    assert_eq!(digits(&game), SOLUTION);
    assert_eq!(game["view"]["solved"], true);
    assert_eq!(refusal("hint", json!({"save": game["save"]})), "solved");
}

#[test]
fn a_hint_names_a_wrong_digit_in_the_players_own_symbols() {
    let game = act(
        &classic(),
        &[json!({"type": "enter", "cells": [2], "digit": 1})],
    );
    let hint = ask(
        "hint",
        json!({"save": game["save"], "locale": {"lang": "es", "names": ["rojo"]}}),
    );
    assert!(
        hint["why"][0]["text"]
            .as_str()
            .unwrap()
            .contains("no es rojo"),
        "{hint}"
    );
    assert_eq!(hint["action"], json!({"type": "erase", "cells": [2]}));
    assert_eq!(game["view"]["mistakes"], Value::Null);
}

#[test]
fn a_refused_action_does_not_stop_the_others() {
    let enter = |cell| json!({"type": "enter", "cells": [cell], "digit": 4});
    let game = act(&classic(), &[enter(81), enter(2)]);
    assert_eq!(game["refused"], "out-of-range");
    assert_eq!(game["view"]["cells"][2], json!({"digit": 4}));
}

#[test]
fn bad_requests_are_refused_with_their_cause() {
    for link in [
        "",
        "p=123",
        "p=<b>",
        "p=1.....2..3.....4&box=3x3",
        "p=1.....2..3.....4&only=1",
    ] {
        assert_eq!(refusal("open", json!({"link": link})), "bad-link", "{link}");
    }
    assert_eq!(refusal("play", json!({"save": {"version": 1}})), "bad-save");
    assert_eq!(
        refusal("play", json!({"save": {"version": 99}})),
        "newer-save"
    );
    assert_eq!(refusal("play", json!({})), "bad-request");
    let actions = vec![json!({"action": {"type": "undo"}, "at": 0}); 65];
    assert_eq!(
        refusal(
            "play",
            json!({"save": classic()["save"], "actions": actions})
        ),
        "too-many"
    );
}

#[test]
fn an_explanation_ends_on_the_solution() {
    let walkthrough = ask("explain", json!({"link": format!("p={CLASSIC}")}));
    let mut digits = vec![String::new(); 81];
    for change in list(&walkthrough["frames"])
        .iter()
        .flat_map(|frame| list(&frame["changes"]))
    {
        digits[change[0].as_u64().unwrap() as usize] = change[1]["digit"].to_string();
    }
    assert_eq!(digits.concat(), SOLUTION);
}
