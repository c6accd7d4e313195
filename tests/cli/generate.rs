//! `ninefold generate`. The core's own tests check the puzzles against naive references.

use std::collections::HashSet;
use std::io::{BufRead, BufReader};

use ninefold_core::generate::Request;
use ninefold_core::grid::{Grid, Shape};
use ninefold_core::logic::{self, Level};
use ninefold_core::solve::Solver;
use serde_json::{Value, json};

use crate::home::{Home, Outcome, run};

fn generate(options: &str) -> Outcome {
    run(&format!("generate {options}"), "")
}

fn output(options: &str) -> String {
    let Outcome { status, out, err } = generate(options);
    assert_eq!((status, err.as_str()), (0, ""), "{options}");
    out
}

#[test]
fn any_number_of_threads_gives_the_series_of_the_library() {
    let classic = Request::new(Shape::CLASSIC);
    for (options, request, count) in [
        ("", classic.clone(), 1),
        ("--minimal", classic.clone().minimal(true), 1500),
        ("--level hard", classic.level(Level::Hard), 40),
        // So many of these include repeats to pass over.
        ("--size 4", Request::new(Shape::with_side(4).unwrap()), 3000),
    ] {
        let series = request.build().unwrap().puzzles(7).take(count);
        let expected: String = series
            .map(|puzzle| format!("{}\n", puzzle.unwrap()))
            .collect();
        assert_eq!(expected.lines().collect::<HashSet<_>>().len(), count);
        for threads in [1, 2, 7] {
            assert_eq!(
                output(&format!(
                    "{options} --seed 7 --count {count} --threads {threads}"
                )),
                expected
            );
        }
    }
}

#[test]
fn variants_read_back_with_their_rules_and_level_and_do_not_depend_on_threads() {
    for variants in ["killer,jigsaw", "thermo,diagonal", "jigsaw --size 7"] {
        let options = format!("--variant {variants} --level 3 --count 12 --seed 7");
        let lines = output(&format!("{options} --threads 1"));
        assert_eq!(lines.lines().collect::<HashSet<_>>().len(), 12);
        assert_eq!(output(&format!("{options} --threads 3")), lines);
        for format in ["line", "csv", "json"] {
            let puzzles = output(&format!("{options} --format {format}"));
            assert_eq!(
                run("convert --format line", &puzzles).out,
                lines,
                "{format}"
            );
        }
        assert_eq!(run("rate --only level", &lines).out, "3\n".repeat(12));
    }
}

#[test]
fn runs_started_together_without_a_seed_differ() {
    let home = Home::new();
    let children: Vec<_> = (0..4).map(|_| home.start("generate")).collect();
    let outputs: HashSet<_> = children
        .into_iter()
        .map(|child| child.wait_with_output().unwrap().stdout)
        .collect();
    assert_eq!(outputs.len(), 4);
}

#[test]
fn a_date_has_one_puzzle_for_each_level() {
    let daily = output("--daily 2026-03-14");
    assert_eq!(daily, output("--seed 20260314 --level easy"));
    assert_ne!(daily, output("--daily 2026-03-15"));
    assert_ne!(daily, output("--daily 2026-03-14 --level 3"));
    // Midnight can part only one of the two pairs.
    let today = [(); 3].map(|()| output("--daily"));
    assert!(today[0] == today[1] || today[1] == today[2]);
}

#[test]
fn csv_and_json_hold_the_solution_level_and_clue_count() {
    let options = "--minimal --seed 3 --count 30";
    let mut csv = "puzzle,solution,level,clues\n".to_owned();
    let mut objects = Vec::new();
    for line in output(options).lines() {
        let puzzle = Solver::new()
            .check(&line.parse::<Grid>().unwrap())
            .unwrap()
            .unique()
            .unwrap();
        let (solution, level) = (
            puzzle.solution().to_string(),
            logic::level(&puzzle).number(),
        );
        let clues = line.replace('.', "").len();
        csv += &format!("{line},{solution},{level},{clues}\n");
        objects.push(
            json!({"puzzle": line, "status": "ok", "solution": solution, "level": level, "clues": clues}),
        );
    }
    assert_eq!(output(&format!("{options} --format csv")), csv);
    let json = output(&format!("{options} --format json"));
    assert_eq!(
        json.lines()
            .map(|line| line.parse().unwrap())
            .collect::<Vec<Value>>(),
        objects
    );
}

#[test]
fn boxes_and_symbols_show_in_the_output() {
    assert_eq!(
        output("--box 3x2 --format json").parse::<Value>().unwrap()["box"],
        "3x2"
    );
    assert_eq!(
        output("--box 3x2 --format grid").lines().nth(3),
        Some("----+-----+----")
    );
    let symbols: HashSet<char> = output("--size 16 --symbols hex --seed 1")
        .trim()
        .chars()
        .collect();
    assert_eq!(symbols, ".0123456789ABCDEF".chars().collect());
}

#[test]
fn what_cannot_be_made_is_refused_with_the_reason() {
    for (arguments, reason) in [
        ("--size 4 --level 2", "its only level is beginner"),
        ("--size 7", "no grid has side 7"),
        ("--level 7", "beginner, easy, medium"),
        ("--technique y-fish", "x-wing"),
        ("--symmetry spiral", "quarter-turn"),
        ("--clues 10..16", "from 17 to 81 clues"),
        ("--clues many", "such as 24..28"),
        ("--daily 2026-02-30", "YYYY-MM-DD"),
        ("--daily --seed 1", "cannot be used with"),
        ("--size 25 --symbols hex", "too few"),
        ("--size 25 --minimal", "up to 20x20"),
        ("--variant renban", "the variants that can are killer,"),
        ("--variant killer --size 7", "no grid has side 7"),
        ("--variant killer --format grid", "cannot hold the rules"),
        ("--variant killer --level 3 --clues 9", "has no givens"),
        (
            "--variant anti-knight --size 6 --level 4",
            "easy and medium",
        ),
    ] {
        let Outcome { status, out, err } = generate(arguments);
        assert_eq!((status, out.as_str()), (2, ""), "{arguments}");
        assert!(err.contains(reason), "{err}");
    }
}

#[test]
fn a_run_that_falls_short_keeps_what_it_made_and_says_why() {
    // There are 288 full 4x4 grids.
    let Outcome { status, out, err } = generate("--size 4 --clues 16 --count 1000 --seed 1");
    assert_eq!((status, out.lines().count()), (3, 288));
    assert!(err.contains("only 288 such puzzles"), "{err}");

    let Outcome { status, out, err } = generate("--level master --clues 80 --budget 1000");
    assert_eq!((status, out.as_str()), (3, ""));
    assert!(err.contains("gave up") && err.contains("--budget"), "{err}");
}

#[test]
fn a_long_run_streams_and_ends_quietly_with_its_pipe() {
    let home = Home::new();
    let mut child = home.start("generate --count 1000000000000");
    let first = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    assert_eq!(first.len(), 81);
    assert!(child.wait().unwrap().success());
}
