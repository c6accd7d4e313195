//! Hints solve variants, and their drawings show the cells that their words name.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::{act, ask, list, open};

/// The samples of the tests of steps.
const PUZZLES: &str = include_str!("../../../ops/tests/variant_steps/puzzles.txt");

/// The cells that a text names, such as `r1c2`, on a grid of at most 9x9.
fn named_cells(text: &str, side: u64) -> BTreeSet<u64> {
    let index = |name: &[u8]| match *name {
        [b'r', row @ b'1'..=b'9', b'c', column @ b'1'..=b'9'] => {
            Some(u64::from(row - b'1') * side + u64::from(column - b'1'))
        }
        _ => None,
    };
    text.as_bytes().windows(4).filter_map(index).collect()
}

fn drawn_cells(drawing: &Value) -> BTreeSet<u64> {
    let shaded = list(&drawing["areas"])
        .iter()
        .flat_map(|area| list(&area["cells"]));
    let marked = list(&drawing["marks"])
        .iter()
        .chain(list(&drawing["tiles"]));
    let cells = shaded.chain(marked.map(|mark| &mark["cell"]));
    cells.map(|cell| cell.as_u64().unwrap()).collect()
}

#[test]
fn hints_solve_each_variant_and_draw_what_they_name() {
    let puzzles = PUZZLES.lines().map(|line| line.split_once("~:").unwrap());
    // A game of 9x9 takes seconds in a debug build.
    for (givens, rules) in puzzles.filter(|(givens, _)| givens.len() < 81) {
        let puzzle = format!("p={givens}&r={rules}&v=2");
        let mut game = open(&puzzle)["game"].take();
        let cells = list(&game["view"]["cells"]).len() as u64;
        for _ in 0..cells * cells.isqrt() {
            if game["view"]["solved"] == true {
                break;
            }
            let hint = ask("hint", json!({"save": game["save"]}));
            for slide in list(&hint["why"]).iter().chain([&hint["look"]]) {
                let named = named_cells(slide["text"].as_str().unwrap(), cells.isqrt());
                assert!(
                    named.is_subset(&drawn_cells(&slide["drawing"])),
                    "{puzzle}: {slide}"
                );
            }
            game = act(&game, &[hint["action"].clone()]);
        }
        assert_eq!(game["view"]["solved"], true, "{puzzle}");
    }
}
