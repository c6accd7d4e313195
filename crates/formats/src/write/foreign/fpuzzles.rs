use ninefold_core::grid::{Cell, Digit, Grid, Shape};
use ninefold_core::rules::{ChessMove, Diagonal, DotKind, LittleKiller, Negative, Rule, Whisper};
use serde_json::{Map, Value, json};

use crate::native::cells::restriction;
use crate::native::rules::DIRECTIONS;

pub(super) fn link(grid: &Grid, ruleset: String) -> String {
    let packed = lz_str::compress_to_base64(json(grid, ruleset).as_str());
    format!(
        "https://sudokupad.app/fpuzzles{}",
        packed.trim_end_matches('=')
    )
}

pub(super) fn json(grid: &Grid, ruleset: String) -> String {
    let shape = grid.shape();
    let mut keys = Map::new();
    if !ruleset.is_empty() {
        keys.insert("ruleset".into(), ruleset.into());
    }
    for rule in grid.rules().added() {
        let (key, value) = member(rule, shape);
        add(&mut keys, key, value);
        if let Some(drawing) = drawing(rule, shape) {
            add(&mut keys, "line", drawing);
        }
    }
    // With `size` first, a link begins as those of f-puzzles do.
    let mut text = format!(r#"{{"size":{},"grid":{}"#, shape.side(), rows(grid));
    text.extend(
        keys.iter()
            .map(|(key, value)| format!(r#","{key}":{value}"#)),
    );
    text + "}"
}

/// Sets a flag, or adds to a list.
fn add(keys: &mut Map<String, Value>, key: &str, value: Value) {
    match keys.get_mut(key) {
        Some(Value::Array(list)) => list.push(value),
        _ if value.is_boolean() => drop(keys.insert(key.into(), value)),
        _ => drop(keys.insert(key.into(), json!([value]))),
    }
}

fn rows(grid: &Grid) -> Value {
    let (shape, rules) = (grid.shape(), grid.rules());
    let has_usual_boxes = rules.regions().is_none() && shape.has_default_boxes();
    let object = |cell| {
        let mut object = json!({});
        if let Some(digit) = grid.get(cell) {
            object = json!({ "value": digit.get(), "given": true });
        }
        if let Some(digits) = restriction(grid, cell) {
            object["givenPencilMarks"] = digits.iter().map(Digit::get).collect();
        }
        if !has_usual_boxes {
            object["region"] = rules.box_of(cell).index().into();
        }
        object
    };
    let cells: Vec<Value> = shape.cells().map(object).collect();
    cells.chunks(shape.side()).collect()
}

fn member(rule: &Rule, shape: Shape) -> (&'static str, Value) {
    let cells = names(&rule.cells(shape));
    let line = || json!({ "lines": [cells] });
    let valued = |value: Option<String>| match value {
        Some(value) => json!({ "cells": cells, "value": value }),
        None => json!({ "cells": cells }),
    };
    let unless = |number: u8, usual| (number != usual).then(|| number.to_string());
    match rule {
        Rule::Diagonal(Diagonal::Falling) => ("diagonal-", true.into()),
        Rule::Diagonal(Diagonal::Rising) => ("diagonal+", true.into()),
        Rule::DisjointGroups => ("disjointgroups", true.into()),
        Rule::Anti(ChessMove::Knight) => ("antiknight", true.into()),
        Rule::Anti(ChessMove::King) => ("antiking", true.into()),
        Rule::Negative(Negative::Consecutive) => ("nonconsecutive", true.into()),
        Rule::Negative(Negative::Ratio) => ("negative", "ratio".into()),
        Rule::Negative(Negative::Xv) => ("negative", "xv".into()),
        Rule::ExtraRegion(_) => ("extraregion", valued(None)),
        Rule::Parity(mark) => (
            if mark.is_even { "even" } else { "odd" },
            json!({ "cell": cells[0] }),
        ),
        Rule::Cage(cage) => ("killercage", valued(cage.sum.map(|sum| sum.to_string()))),
        Rule::Dot(dot) => match dot.kind {
            DotKind::White(difference) => ("difference", valued(unless(difference, 1))),
            DotKind::Black(ratio) => ("ratio", valued(unless(ratio, 2))),
            DotKind::X => ("xv", valued(Some("X".into()))),
            DotKind::V => ("xv", valued(Some("V".into()))),
            other => unreachable!("{other:?} has no key"),
        },
        Rule::Thermometer(_) => ("thermometer", line()),
        Rule::Palindrome(_) => ("palindrome", line()),
        Rule::Renban(_) => ("renban", line()),
        Rule::RegionSumLine(_) => ("regionsumline", line()),
        Rule::Whisper(whisper) if whisper.gap == Whisper::usual_gap(shape) => ("whispers", line()),
        Rule::Whisper(whisper) => (
            "whispers",
            json!({ "lines": [cells], "value": whisper.gap.to_string() }),
        ),
        Rule::Arrow(arrow) => (
            "arrow",
            json!({ "lines": [names(&arrow.line)], "cells": names(&arrow.circle) }),
        ),
        Rule::LittleKiller(clue) => ("littlekillersum", little_killer(clue, &cells)),
        other => unreachable!("{other:?} has no key"),
    }
}

fn little_killer(clue: &LittleKiller, cells: &[String]) -> Value {
    let (down, right) = clue.direction.step();
    let outside = |index: usize, step: isize| index as isize + 1 - step;
    let way = DIRECTIONS.iter().find(|(_, way)| *way == clue.direction);
    json!({
        "cell": format!("R{}C{}", outside(clue.start.row(), down), outside(clue.start.column(), right)),
        "cells": cells,
        "direction": way.map(|(name, _)| name.to_ascii_uppercase()),
        "value": clue.sum.to_string(),
    })
}

/// The extension's own keys show nothing without it, so it copies their lines as drawings.
fn drawing(rule: &Rule, shape: Shape) -> Option<Value> {
    let (colour, width) = match rule {
        Rule::Whisper(_) => ("#67F067", 0.3),
        Rule::Renban(_) => ("#F067F0", 0.4),
        Rule::RegionSumLine(_) => ("#2ECBFF", 0.25),
        _ => return None,
    };
    let lines = [names(&rule.cells(shape))];
    Some(json!({ "lines": lines, "outlineC": colour, "width": width, "isNewConstraint": true }))
}

fn names(cells: &[Cell]) -> Vec<String> {
    cells
        .iter()
        .map(|cell| cell.to_string().to_ascii_uppercase())
        .collect()
}
