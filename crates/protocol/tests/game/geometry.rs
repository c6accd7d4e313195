use serde_json::{Value, json};

use crate::{CLASSIC, ask, list, open, refusal};

#[test]
fn tall_boxes_have_their_own_cells_and_borders() {
    let geometry = ask("geometry", json!({"box": [3, 2]}));
    let boxes: Vec<&Value> = list(&geometry["units"])
        .iter()
        .filter(|unit| unit["kind"] == "box")
        .map(|unit| &unit["cells"])
        .collect();
    assert_eq!((list(&geometry["units"]).len(), boxes.len()), (18, 6));
    assert_eq!(boxes[1], &json!([2, 3, 8, 9, 14, 15]));
    assert_eq!(boxes[3], &json!([18, 19, 24, 25, 30, 31]));
    assert_eq!(
        geometry["borders"],
        json!([[2, 0, 2, 6], [0, 3, 6, 3], [4, 0, 4, 6]])
    );
    assert_eq!(refusal("geometry", json!({"box": [6, 6]})), "bad-size");
}

#[test]
fn a_move_brings_the_geometry_only_on_request() {
    let game = open(&format!("p={CLASSIC}"))["game"].take();
    let play = |wanted| {
        ask(
            "play",
            json!({"save": game["save"], "with_geometry": wanted}),
        )
    };
    assert_eq!(game["geometry"], ask("geometry", json!({"box": [3, 3]})));
    assert_eq!(play(true)["geometry"], game["geometry"]);
    assert_eq!(play(false)["geometry"], Value::Null);
}

#[test]
fn a_hint_names_every_cell_of_the_place_to_look() {
    // The one blank, in the corner, is the last of its row, its column and its box.
    let game = open("p=.243342143122134")["game"].take();
    let hint = ask("hint", json!({"save": game["save"]}));
    let text = hint["look"]["text"].as_str().unwrap();
    let units = [
        ("row 1", [0, 1, 2, 3]),
        ("column 1", [0, 4, 8, 12]),
        ("box 1", [0, 1, 4, 5]),
    ];
    let (_, cells) = units.iter().find(|(name, _)| text.contains(name)).unwrap();
    assert_eq!(
        hint["look"]["drawing"]["areas"],
        json!([{"cells": cells, "role": "unit"}])
    );
}
