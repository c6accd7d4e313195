//! The commands that read puzzles, on variants.

use serde_json::Value;

use crate::home::{assert_has, run};

const EMPTY: &str = "................";

/// Its cages are those of the solution `1243342143122134`, and leave no other.
const KILLER: &str =
    "................~:killer.1-11.2-12.4-13.4-1424.3-21.6-2223.7-3132.3-3334.2-41.4-4243.4-44";

#[test]
fn a_solution_is_its_cells_alone() {
    for command in ["solve", "solve --any", "solve --all"] {
        assert_eq!(run(command, KILLER).out, "1243342143122134\n", "{command}");
    }
}

/// The counts of empty 4x4 grids are those that other solvers find.
#[test]
fn a_variant_is_added_by_its_name() {
    for (list, count) in [
        ("anti-knight", "24\n"),
        ("disjoint-groups", "168\n"),
        ("diagonal,anti-king", "0\n"),
    ] {
        assert_eq!(run(&format!("count --variant {list}"), EMPTY).out, count);
    }
    for (list, cause) in [
        ("killer", "cannot be added by its name"),
        ("sandwich", "expected one of"),
    ] {
        let refused = run(&format!("count --variant {list}"), EMPTY);
        assert_eq!(refused.status, 2);
        assert_has(&refused.err, cause);
    }
}

#[test]
fn the_json_of_every_command_reads_back_with_its_rules() {
    for command in [
        "solve", "count", "check", "rate", "explain", "hint", "convert",
    ] {
        let json = run(&format!("{command} --format json"), KILLER).out;
        let record: Value = serde_json::from_str(&json).unwrap();
        assert_eq!(record["puzzle"], EMPTY);
        assert_eq!(record["se"], Value::Null);
        let again = run("convert", &json);
        assert_eq!(
            (again.out.trim_end(), &*again.err),
            (KILLER, ""),
            "{command}"
        );
    }
}

#[test]
fn a_rule_that_the_givens_break_is_named() {
    let (line, cause) = (
        "21..............~:thermo.111213",
        "the thermometer at r1c1 cannot be kept with the digits in r1c1 and r1c2",
    );
    for command in ["solve", "count", "check", "convert"] {
        assert_eq!(
            run(command, line).err,
            format!("<stdin>:1:2: {cause}\n"),
            "{command}"
        );
    }
    for command in ["solve --format json", "check --format json"] {
        assert_has(&run(command, line).out, cause);
    }
}

#[test]
fn a_format_that_cannot_hold_the_rules_is_an_error_that_leaves_no_trace() {
    for format in ["grid", "judge", "sdk", "pencil", "solo"] {
        let command = format!("convert --format {format}");
        let classic = "1.....2..3.....4";
        let outcome = run(
            &command,
            &format!("{classic}\n{classic}~:anti-king\n{classic}\n"),
        );
        assert_eq!(
            (outcome.status, outcome.out),
            (2, run(&command, &[classic; 2].join("\n")).out)
        );
        assert_has(
            &outcome.err,
            &format!("--format {format} cannot hold this anti-king puzzle"),
        );
    }
}

#[test]
fn the_rules_that_sudokupad_cannot_draw_are_stated_in_words() {
    let written = run("convert --format fpuzzles --variant anti-knight", EMPTY).out;
    let puzzle: Value = serde_json::from_str(&written).unwrap();
    assert_has(puzzle["ruleset"].as_str().unwrap(), "knight");
}
