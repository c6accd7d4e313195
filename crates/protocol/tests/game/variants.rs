//! No route drops a variant's rules.

use serde_json::{Value, json};

use crate::{act, ask, list, open, refusal};

/// It has no givens. Its first cage has three cells that add up to 6.
const KILLER: &str =
    "p=................&r=killer.6-111222.5-1314.6-2131.5-2324.5-3233.9-344344.4-4142&v=2";

/// Its side is prime, so it has no boxes.
const JIGSAW: &str = "p=1........................&r=jigsaw.aaaabbbbbacccccdddddeeeee&v=2";

fn blank_with(rules: &str) -> Value {
    open(&format!("p=................&r={rules}&v=2"))
}

#[test]
fn a_killer_keeps_its_cages_through_a_save_and_lists_their_combinations() {
    let game = open(KILLER)["game"].take();
    let first_sets = |game: &Value| game["view"]["cages"][0]["sets"].clone();
    assert_eq!(first_sets(&game), json!([[1, 2, 3]]));
    let played = act(&game, &[json!({"type": "enter", "cells": [0], "digit": 4})]);
    assert_eq!(played["view"]["link"], KILLER);
    assert_eq!(played["view"]["cells"][0]["conflict"], true);
    assert_eq!(first_sets(&played), json!([]));
    let request = json!({"save": played["save"], "with_geometry": true});
    assert_eq!(ask("play", request)["geometry"], game["geometry"]);
}

#[test]
fn a_rule_with_no_drawing_is_named_and_brings_its_peers() {
    let rules = blank_with("anti-knight~killer.3-1314")["geometry"]["variant"].take();
    assert_eq!(rules["names"], json!(["anti-knight", "killer"]));
    assert_eq!(rules["undrawn"], json!(["anti-knight"]));
    assert_eq!(rules["peers"][0], json!([6, 9]));
}

#[test]
fn a_corrected_grid_keeps_the_rules_of_its_link() {
    let opened = open(JIGSAW);
    let mut givens = opened["givens"].clone();
    givens[1] = json!(2);
    let request = json!({"box": opened["geometry"]["box"], "givens": givens, "link": JIGSAW});
    let shared = &ask("draft", request)["share"]["puzzle"];
    assert_eq!(*shared, JIGSAW.replace("p=1.", "p=12"));
}

#[test]
fn a_rule_that_cannot_be_kept_is_pointed_out() {
    let facts =
        |opened: Value| ["verdict", "variant", "cells", "first"].map(|key| opened[key].clone());
    let impossible = facts(blank_with("killer.5-121314"));
    assert_eq!(json!(impossible), json!(["breach", "killer", [], 1]));
    let falling = facts(open("p=.32.............&r=thermo.1213&v=2"));
    assert_eq!(json!(falling), json!(["breach", "thermo", [1, 2], 1]));
}

#[test]
fn every_variant_on_offer_starts_a_game_of_its_name() {
    let offers = ask("sizes", json!({}));
    let is_small_variant = |offer: &&Value| offer["size"] == 6 && offer["variants"] != json!([]);
    let small: Vec<&Value> = list(&offers).iter().filter(is_small_variant).collect();
    assert!(small.len() >= 10);
    for offer in small {
        let (variants, level) = (&offer["variants"], &offer["levels"][0]);
        let request = json!({"size": 6, "variants": variants, "level": level, "seed": 1});
        assert_eq!(
            ask("new", request)["geometry"]["variant"]["names"],
            *variants
        );
    }
    let is_impossible =
        |offer: &Value| offer["size"] == 4 && offer["variants"] == json!(["anti-king"]);
    assert!(!list(&offers).iter().any(is_impossible));
    let unknown = json!({"size": 6, "variants": ["sandwich"], "level": 1, "seed": 1});
    assert_eq!(refusal("new", unknown), "bad-variant");
}
