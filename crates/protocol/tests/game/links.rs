use serde_json::{Value, json};

use crate::{CLASSIC, act, list, open, refusal};

/// Each entry has the puzzle that its link holds, and the cells that show more than their clue.
#[test]
fn links_of_version_1_open_whole() {
    let fixture: Value = serde_json::from_str(include_str!("fixtures/links-1.json")).unwrap();
    for entry in list(&fixture) {
        let cell = |(index, symbol): (usize, char)| {
            let clue = symbol
                .to_digit(36)
                .map_or(json!({}), |digit| json!({"digit": digit, "given": true}));
            entry["cells"]
                .get(index.to_string())
                .cloned()
                .unwrap_or(clue)
        };
        let cells: Value = entry["puzzle"]
            .as_str()
            .unwrap()
            .chars()
            .enumerate()
            .map(cell)
            .collect();
        let view = open(entry["link"].as_str().unwrap())["game"]["view"].take();
        assert_eq!(
            (&view["box"], &view["cells"]),
            (&entry["box"], &cells),
            "{}",
            entry["what"]
        );
    }
}

#[test]
fn a_link_of_a_later_version_is_refused_whether_followed_or_pasted() {
    let link = format!("p={CLASSIC}&v=2&diagonals=1");
    assert_eq!(refusal("open", json!({"link": link})), "newer-link");
    assert_eq!(
        refusal(
            "read",
            json!({"text": format!("https://example.org/#{link}")})
        ),
        "newer-link"
    );
}

#[test]
fn a_link_with_progress_carries_digits_marks_and_colours() {
    let game = act(
        &open(&format!("p={CLASSIC}"))["game"],
        &[
            json!({"type": "enter", "cells": [2], "digit": 4}),
            json!({"type": "corner", "cells": [3, 5], "digit": 6}),
            json!({"type": "centre", "cells": [3], "digit": 2}),
            json!({"type": "colour", "cells": [0], "colour": 7}),
        ],
    );
    let copy = open(game["view"]["link_with_progress"].as_str().unwrap());
    assert_eq!(copy["game"]["view"]["cells"], game["view"]["cells"]);
    assert_eq!(game["view"]["link"], format!("p={CLASSIC}"));
}

#[test]
fn a_link_carries_clues_that_are_pencil_marks() {
    let restricted = "p=1.....2..3......&only=---------------4";
    assert_eq!(open("p=1.....2..3......")["verdict"], "several");
    assert_eq!(open(restricted)["game"]["view"]["link"], restricted);
}
