//! The JSON of f-puzzles.

use ninefold_core::grid::{Cell, Digit};
use serde_json::{Value, json};

use crate::common::record;
use crate::{assert_outcomes, rules_with, warnings};

/// An empty 4x4 puzzle of f-puzzles, with more keys.
fn fpuzzles(more: Value) -> String {
    let mut puzzle = json!({"size": 4, "grid": vec![vec![json!({}); 4]; 4]});
    puzzle
        .as_object_mut()
        .unwrap()
        .extend(more.as_object().unwrap().clone());
    puzzle.to_string()
}

#[test]
fn f_puzzles_are_refused_for_any_rule_that_is_not_read() {
    let path = json!([{"lines": [["R1C1", "R1C2"]]}]);
    let solution = Vec::from_iter("1243342143122134".bytes().map(|digit| digit - b'0'));
    for (more, cause) in [
        (
            json!({"sandwichsum": [{"cell": "R0C1", "value": "0"}]}),
            "the sandwich rule",
        ),
        (
            json!({"line": path, "zipperline": path}),
            "the zipper line rule",
        ),
        (json!({"nabner": path}), "\"nabner\" is not known"),
        (
            json!({"negative": ["knights"]}),
            "\"negative knights\" is not known",
        ),
        (json!({"line": path}), "the drawing \"line\""),
        (
            json!({"line": path, "renban": [{"lines": [["R1C1", "R2C1"]]}]}),
            "the drawing \"line\"",
        ),
        (
            json!({"cage": [{"cells": ["R1C1"], "value": "3"}]}),
            "the drawing \"cage\"",
        ),
        (
            json!({"killercage": [{"cells": ["R1C1"], "unique": false}]}),
            "\"unique\" is not known",
        ),
        (
            json!({"killercage": [{"cells": ["R1C1"], "value": "<5"}]}),
            "\"killercage\", number 1: expected a whole number",
        ),
        (
            json!({"odd": [{"cell": "R1C1"}, {"cell": "R5C1"}]}),
            "\"odd\", number 2: 'R5C1' is not a cell of the 4x4 grid",
        ),
        (
            json!({"extraregion": [{"cells": ["R2C2"]}]}),
            "the extra region at r2c2 has too few cells",
        ),
        (
            json!({"ruleset": "Cells a knight’s move apart differ."}),
            "anti-knight rule, which must be added",
        ),
        (
            json!({"solution": solution, "diagonal-": true}),
            "own solution breaks the rules in its data",
        ),
    ] {
        let outcomes = rules_with(&fpuzzles(more), &[]);
        assert!(
            matches!(&outcomes[..], [error] if error.contains(cause)),
            "{outcomes:?}"
        );
    }
    assert_outcomes(&[
        (
            fpuzzles(
                json!({"size": 4.0, "title": "long ".repeat(60_000), "ratio": [{"cells": ["R1C1", "R1C2"], "value": 3.0}]}),
            ),
            "kropki.b3-1112",
        ),
        (
            fpuzzles(json!({"line": [{"lines": [["R1C2", "R1C1"]]}], "renban": path})),
            "renban.1112",
        ),
        (
            fpuzzles(json!({"clone": [], "antiking": false, "ruleset": "No anti-knight."})),
            "",
        ),
        (
            fpuzzles(json!({"solution": solution, "thermometer": path})),
            "thermo.1112",
        ),
    ]);
}

#[test]
fn f_puzzles_tell_givens_from_progress() {
    let mut rows = vec![vec![json!({}); 4]; 4];
    rows[0] = vec![
        json!({"value": 1, "given": true}),
        json!({"value": 2}),
        json!({"givenPencilMarks": [3, 4]}),
        json!({"centerPencilMarks": [3], "c": "#FFA0A0"}),
    ];
    let text = fpuzzles(json!({"grid": rows}));
    let (record, cell) = (record(&text), |column| Cell::new(0, column));
    assert_eq!(record.grid().to_string(), "1...............");
    assert_eq!(
        [2, 3].map(|column| record.grid().allowed(cell(column)).len()),
        [2, 4]
    );
    let progress = record.progress().unwrap();
    assert_eq!(progress.entry(cell(1)), Digit::new(2));
    assert_eq!(progress.marks_in(cell(3)), Digit::new(3).map(Into::into));
    assert!(warnings(&text)[0].contains("coloured"));
}
