use serde_json::{Value, json};

use crate::{CLASSIC, act, ask, list, open, refusal};

#[test]
fn links_of_version_1_open_whole() {
    assert_links_open(include_str!("fixtures/links-1.json"));
    assert_links_open(include_str!("fixtures/links-1-length.json"));
}

#[test]
fn links_of_version_2_open_with_their_rules() {
    let fixture: Value = serde_json::from_str(include_str!("fixtures/links-2.json")).unwrap();
    for entry in list(&fixture) {
        let link = entry["link"].as_str().unwrap();
        let save = open(link)["game"]["save"].take();
        assert_eq!(save["solution"], entry["solution"], "{}", entry["what"]);
        assert!(link.contains(&format!("&r={}&", save["rules"].as_str().unwrap())));
    }
}

/// Each entry has the puzzle that its link holds, and the cells that show more than their given.
fn assert_links_open(fixture: &str) {
    let fixture: Value = serde_json::from_str(fixture).unwrap();
    for entry in list(&fixture) {
        let cell = |(index, symbol): (usize, char)| {
            let given = symbol
                .to_digit(36)
                .map_or(json!({}), |digit| json!({"digit": digit, "given": true}));
            entry["cells"]
                .get(index.to_string())
                .cloned()
                .unwrap_or(given)
        };
        let cells: Value = entry["puzzle"]
            .as_str()
            .unwrap()
            .chars()
            .enumerate()
            .map(cell)
            .collect();
        let game = open(entry["link"].as_str().unwrap())["game"].take();
        assert_eq!(
            (&game["geometry"]["box"], &game["view"]["cells"]),
            (&entry["box"], &cells),
            "{}",
            entry["what"]
        );
    }
}

#[test]
fn a_link_of_a_later_version_is_refused_whether_followed_or_pasted() {
    let link = format!("p={CLASSIC}&v=3&diagonals=1");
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
    let copy = open(game["view"]["share"]["with_progress"].as_str().unwrap());
    assert_eq!(copy["game"]["view"]["cells"], game["view"]["cells"]);
    assert_eq!(game["view"]["link"], format!("p={CLASSIC}"));
}

#[test]
fn a_link_cut_anywhere_in_its_progress_says_so_and_gives_the_clues() {
    let start = open(&format!("p={CLASSIC}"))["game"].take();
    let game = act(
        &start,
        &[
            json!({"type": "fill"}),
            json!({"type": "enter", "cells": [2], "digit": 4}),
            json!({"type": "colour", "cells": [0, 80], "colour": 7}),
        ],
    );
    let link = game["view"]["share"]["with_progress"].as_str().unwrap();
    assert!(link.len() > 500);
    assert_eq!(open(link)["lost_progress"], false);
    assert_eq!(open(&format!("{link})."))["lost_progress"], false);
    let first_mark = link.find("&n=").unwrap() + "&n=".len();
    for end in 2 + CLASSIC.len()..link.len() {
        let opened = open(&link[..end]);
        assert_eq!(opened["game"], start, "{end}");
        // What is cut before that is a whole link to the puzzle.
        assert_eq!(opened["lost_progress"], end >= first_mark, "{end}");
    }
    let pasted = ask("read", json!({"text": format!("#{}", &link[..300])}));
    assert_eq!(
        open(pasted["links"][0].as_str().unwrap())["lost_progress"],
        true
    );
}

#[test]
fn damaged_progress_without_a_length_also_gives_the_clues() {
    for progress in ["p4.2-k", "p10.2"] {
        let opened = open(&format!("p={CLASSIC}&s={progress}"));
        assert_eq!(opened["lost_progress"], true);
        assert_eq!(opened["game"], open(&format!("p={CLASSIC}"))["game"]);
    }
}

#[test]
fn a_link_carries_clues_that_are_pencil_marks() {
    let restricted = "p=1.....2..3......&only=---------------4";
    assert_eq!(open("p=1.....2..3......")["verdict"], "several");
    assert_eq!(open(restricted)["game"]["view"]["link"], restricted);
}

#[test]
fn cells_in_letters_open_in_one_request() {
    let letter = |symbol: char| match symbol.to_digit(10) {
        Some(digit) => char::from(b'A' + digit as u8 - 1),
        None => symbol,
    };
    let letters: String = CLASSIC.chars().map(letter).collect();
    let view = open(&format!("p={letters}"))["game"]["view"].take();
    assert_eq!(view["link"], format!("p={CLASSIC}"));
    let junk = json!({"link": format!("p={letters}&box=junk")});
    assert_eq!(refusal("open", junk), "bad-link");
}

#[test]
fn a_link_to_share_never_ends_in_a_dot() {
    let view = open("p=124334214312213.")["game"]["view"].take();
    assert_eq!(view["link"], "p=124334214312213.");
    assert_eq!(view["share"]["puzzle"], "p=124334214312213.&box=2x2");
    assert_eq!(view["share"]["with_progress"], view["share"]["puzzle"]);
    let ending_a_sentence = open("p=124334214312213.&box=2x2.");
    assert_eq!(ending_a_sentence["game"]["view"], view);
}

#[test]
fn a_typed_grid_opens_as_its_link_does() {
    let givens = [1, 0, 0, 0, 0, 0, 2, 0, 0, 3, 0, 0, 0, 0, 0, 4];
    assert_eq!(
        ask("examine", json!({"box": [2, 2], "givens": givens})),
        open("p=1.....2..3.....4")
    );
    let too_few = json!({"box": [2, 3], "givens": givens});
    assert_eq!(refusal("examine", too_few), "bad-puzzle");
}
