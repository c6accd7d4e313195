//! Variant puzzles are read with all their rules, or refused with the cause.

mod common;

use std::fs;

use ninefold_core::grid::{Cell, Digit, Grid};
use ninefold_core::rules::Variant;
use ninefold_core::solve::Solver;
use ninefold_formats::native::{PuzzleLink, rules_text};
use ninefold_formats::{ReadOptions, Reader, read_bytes};
use serde_json::{Value, json};

use common::{A, SOLVED_A, fixture, record};

const SMALL: &str = "1.....2..3.....4";

/// Each sample's name and text, and its only solution.
fn samples() -> Vec<(String, String, String)> {
    let paths = fs::read_dir(fixture("variant-samples")).unwrap();
    let paths = paths.map(|entry| entry.unwrap().path());
    let text = |path: &std::path::Path| fs::read_to_string(path).unwrap().trim().to_owned();
    let samples = paths
        .filter(|path| path.extension().unwrap() != "expected")
        .map(|path| {
            let name = path.file_stem().unwrap().to_string_lossy().into_owned();
            (name, text(&path), text(&path.with_extension("expected")))
        });
    samples.collect()
}

/// The rules of each record, or its error.
fn rules_with(text: &str, variants: &[Variant]) -> Vec<String> {
    let options = ReadOptions {
        variants: variants.to_vec(),
        ..ReadOptions::default()
    };
    let items = read_bytes(text.as_bytes(), &options).into_iter();
    let describe = |item: Result<ninefold_formats::Record, ninefold_formats::ReadError>| match item
    {
        Ok(record) => rules_text(record.grid().rules()),
        Err(error) => error.to_string(),
    };
    items.map(describe).collect()
}

fn assert_outcomes(cases: &[(String, &str)]) {
    for (text, expected) in cases {
        assert_eq!(rules_with(text, &[]), [*expected], "{text}");
    }
}

/// An empty 4x4 puzzle of f-puzzles, with more keys.
fn fpuzzles(more: Value) -> String {
    let mut puzzle = json!({"size": 4, "grid": vec![vec![json!({}); 4]; 4]});
    puzzle
        .as_object_mut()
        .unwrap()
        .extend(more.as_object().unwrap().clone());
    puzzle.to_string()
}

fn warnings(text: &str) -> Vec<String> {
    let mut reader = Reader::of_text(text, &ReadOptions::default());
    assert!(reader.by_ref().all(|item| item.is_ok()));
    reader
        .take_warnings()
        .iter()
        .map(|warning| warning.cause())
        .collect()
}

#[test]
fn a_plus_marks_an_entry_in_a_variants_line() {
    let read = record(format!("1+2{}~:diagonal", ".".repeat(79)));
    assert_eq!(rules_text(read.grid().rules()), "diagonal");
    assert_eq!(read.grid().clue_count(), 1);
    assert_eq!(read.state().get(Cell::new(0, 1)), Digit::new(2));
}

#[test]
fn every_sample_has_its_one_solution() {
    assert_eq!(samples().len(), 22);
    for (name, text, solution) in samples() {
        let verdict = Solver::new().check(record(&text).grid()).unwrap();
        let puzzle = verdict.unique().unwrap_or_else(|| panic!("{name}"));
        assert_eq!(puzzle.solution().to_string(), solution, "{name}");
    }
}

#[test]
fn a_sample_reads_the_same_as_people_paste_it() {
    for (name, text, _) in samples() {
        let mut forms = vec![
            format!("\u{feff}{text}\r\n\r\n"),
            format!("  \"{text}\"  "),
            format!("Here is mine: {text} and it is hard"),
            format!("Try {text}."),
            format!("```\n{text}\n```\n"),
            format!("`{text}`"),
            format!("[code]{text}[/code]"),
            format!("17\t{text}\thard"),
        ];
        if text.starts_with("https") {
            forms.extend([
                format!("[a puzzle]({text})"),
                format!("<{text}>"),
                text.replace('+', " ").trim_end_matches('=').to_owned(),
                text.replace('+', "%2B")
                    .replace(',', "%2C")
                    .replace('&', "&amp;"),
                text.replace("https://", ""),
            ]);
        }
        if let Ok(value) = serde_json::from_str::<Value>(&text) {
            forms = vec![
                format!("{value:#}"),
                json!([{"id": 1, "fpuzzles": value}]).to_string(),
            ];
        }
        let expected = record(&text).into_grid();
        for form in forms {
            let items = read_bytes(form.as_bytes(), &ReadOptions::default());
            assert!(
                matches!(&items[..], [Ok(read)] if *read.grid() == expected),
                "{name}: {form}\n{items:?}"
            );
        }
    }
}

#[test]
fn a_sample_that_is_cut_short_is_never_read_as_another_puzzle() {
    for (name, text, _) in samples() {
        let whole = record(&text).into_grid();
        // The first half of a forum's jigsaw is a classic puzzle.
        for length in (0..text.len()).filter(|&length| name != "forum-jigsaw" || length > 81) {
            for read in read_bytes(&text.as_bytes()[..length], &ReadOptions::default())
                .into_iter()
                .flatten()
            {
                // Only a number that ends a code can be cut with no sign of it.
                let is_in_last_number = length + 1 == text.len() && name.starts_with("sumocue");
                assert!(
                    *read.grid() == whole || is_in_last_number,
                    "{name}: {}",
                    &text[..length]
                );
            }
        }
    }
}

#[test]
fn a_line_is_found_wherever_a_classic_one_is() {
    let rules = "anti-king~killer.7-1213";
    for cells in [A, SMALL] {
        let line = format!("{cells}~:{rules}");
        assert_outcomes(&[
            (format!("12 {line} # easy"), rules),
            (format!("12,{line},{SOLVED_A}"), rules),
            (format!("id,puzzle,level\n1,\"{line}\",easy"), rules),
            (format!("puzzle,rules\n{cells},{rules}"), rules),
            (format!("{cells}~{rules}."), rules),
            (format!("{cells} ~: {}", rules.to_uppercase()), rules),
            (format!("Killer Sudoku 5\n{line}"), rules),
            (json!({"puzzle": line, "type": "killer"}).to_string(), rules),
            (json!({"rules": rules, "puzzle": cells}).to_string(), rules),
            (json!([line]).to_string(), rules),
            (format!("https://example.org/#p={line}"), rules),
            (
                format!("https://example.org/#p={cells}&r={rules}&v=2"),
                rules,
            ),
        ]);
    }
}

#[test]
fn the_fast_paths_leave_variants_to_the_general_reader() {
    let json = |rules: &str| json!({"puzzle": A, "rules": rules}).to_string();
    let lines = [
        json("fortress"),
        json("xv.x-1112"),
        format!("{A} ~:anti-king"),
        A.into(),
    ];
    assert_eq!(
        rules_with(&(lines.join("\n") + "\n"), &[]),
        ["", "xv.x-1112", "anti-king", ""]
    );
    let regions = "211222333".to_owned()
        + "111122333"
        + "111222333"
        + &"444555666".repeat(3)
        + &"777888999".repeat(3);
    let read = rules_with(&format!("{A}\n{A} {regions}\n"), &[]);
    assert!(
        read[0].is_empty() && read[1].starts_with("jigsaw.abbaaaccc"),
        "{read:?}"
    );
}

#[test]
fn malformed_rules_are_reported_at_their_place() {
    let line = |rules: &str| format!("{SMALL}~:{rules}");
    assert_outcomes(&[
        (
            line("sandwich.5-11"),
            "1:19: the rule 'sandwich' is not supported",
        ),
        (
            line(""),
            "1:19: expected the name of a rule, such as diagonal",
        ),
        (
            line("killer.3-1112.9-2115"),
            "1:33: the cage at r1c5 has r1c5, which is off the grid",
        ),
        (
            line("killer.9-1112131421"),
            "1:26: the cage at r1c1 has too many cells: 5, where 4 is the most",
        ),
        (
            line("killer.9-111"),
            "1:26: '9-111' is not a clue of killer; expected a sum and cells, such as 17-1112",
        ),
        (
            line("kropki.w-1122"),
            "1:26: the dot at r1c1 joins cells that are not side by side",
        ),
        (
            line("jigsaw.aaabbbbbccccdddd"),
            "1:19: the region at r1c1 has 3 cells, not 4",
        ),
        (
            line("thermo"),
            "1:19: thermo cannot be added by its name, because the puzzle must say where its clues are",
        ),
        (line("only.11-5"), "1:24: '11-5' does not fit the grid"),
        (
            line("diagonal,anti-king"),
            "1:27: expected ~ before each rule, and . before each of its clues",
        ),
        (
            "2x2j:p,_".into(),
            "1:8: the walls describe 1 edges, 25 needed",
        ),
        (
            "2x2k:p,x".into(),
            "1:9: expected a comma and the sums of the cages",
        ),
        ("2x2k:p,x,p".into(), "1:8: the cage at r1c1 has no sum"),
        ("2x2k:p,x,3_4n".into(), "1:8: the cage at r1c1 has two sums"),
        ("3x3::k:2048:2049:".into(), "1:18: 2 cells, 81 needed"),
        (
            format!("8^{}", "<".repeat(79)),
            "1:2: r1c2 does not lead to the sum of a cage",
        ),
    ]);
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

#[test]
fn other_programs_packings_are_refused_by_name() {
    for (text, name) in [
        (
            "https://sudokupad.app/sclN4YwzgXArADANCAphA2iuHMYLp3c",
            "SudokuPad",
        ),
        (
            "https://sudokupad.app/ctcN4IgxgpgNlDKCWAvCIBcBWADAGnN",
            "SudokuPad",
        ),
        (
            r#"{"cellSize":50,"cells":[[{}]],"regions":[]}"#,
            "SudokuPad",
        ),
        ("https://www.f-puzzles.com/?id=yxw3c5rl", "f-puzzles"),
        (
            "https://www.f-puzzles.com/?load=N4IgzglgXgpiBcBOANCA5g",
            "cut short",
        ),
        (".Diagonal~1.Cage~27~R1C7~R2C6.~R5C5_4", "(ISS)"),
        (
            "https://sigh.github.io/Interactive-Sudoku-Solver/?q=.Windoku",
            "(ISS)",
        ),
    ] {
        let outcomes = rules_with(text, &[]);
        assert!(
            matches!(&outcomes[..], [error] if error.contains(name)),
            "{outcomes:?}"
        );
    }
}

#[test]
fn signs_that_say_all_of_a_rule_are_read() {
    let ksudoku = fs::read_to_string(fixture("samples/ksudoku-save.xml")).unwrap();
    assert_outcomes(&[
        (
            fs::read_to_string(fixture("special/solo-x-text.txt")).unwrap(),
            "diagonal",
        ),
        (ksudoku.replace("Plain", "XSudoku"), "diagonal"),
        (
            format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={A}"),
            "diagonal",
        ),
        (
            format!("https://www.sudokuwiki.org/windoku.aspx?bd={A}"),
            "windoku",
        ),
        (format!("X9B{}", "00".repeat(81)), "diagonal"),
    ]);
}

#[test]
fn added_variants_join_every_puzzle_and_answer_the_signs_of_them() {
    let added = [Variant::AntiKnight, Variant::Diagonal];
    let text = [
        format!("{A}\n{A}~:thermo.1112"),
        json!({"puzzle": A, "antiKnight": true}).to_string(),
        json!({"puzzle": A, "variant": "diagonal and sandwich"}).to_string(),
        format!("# Diagonal Sudoku\n{A}\n"),
    ];
    let read = rules_with(&text.join("\n"), &added);
    let both = "diagonal~anti-knight";
    assert_eq!(read[..3], [both, "diagonal~anti-knight~thermo.1112", both]);
    assert!(read[3].contains("the sandwich rule"), "{read:?}");
    assert_eq!(read[4..], [both]);
    assert!(rules_with(A, &[Variant::Killer])[0].contains("killer cannot be added by its name"));
}

#[test]
fn a_solution_is_skipped_only_if_it_keeps_the_rules() {
    let options = ReadOptions {
        skip_solutions: true,
        ..ReadOptions::default()
    };
    let count = |sum| {
        read_bytes(
            format!("{A}~:killer.{sum}-1112\n{SOLVED_A}\n").as_bytes(),
            &options,
        )
        .len()
    };
    assert_eq!([16, 15].map(count), [1, 2]);
}

#[test]
fn a_cage_with_no_sum_and_too_many_cells_gets_a_warning() {
    assert!(
        warnings(&format!("{SMALL}~:killer.2122232431"))[0]
            .starts_with("the cage at r2c1 has more cells")
    );
}

#[test]
fn a_link_that_is_cut_in_its_rules_does_not_open() {
    let clues: Grid = record(format!("{SMALL}~:killer.7-1314.7-2122")).into_grid();
    let link = PuzzleLink::to(&clues).to_string();
    assert_eq!(link, format!("p={SMALL}&r=killer.7-1314.7-2122&v=2"));
    for length in format!("p={SMALL}&r=k").len()..link.len() {
        assert!(
            link[..length].parse::<PuzzleLink>().is_err(),
            "{}",
            &link[..length]
        );
    }
}

#[test]
fn a_forum_jigsaw_may_have_its_regions_on_the_next_line() {
    let line = fs::read_to_string(fixture("variant-samples/forum-jigsaw.txt")).unwrap();
    let (givens, letters) = line.trim().split_at(81);
    let pair = [String::new(), rules_with(&line, &[]).remove(0)];
    let from =
        |first: u8| String::from_iter(letters.bytes().map(|at| char::from(at - b'A' + first)));
    for (map, end) in [(from(b'A'), "\n"), (from(b'1'), "\r\n"), (from(b'0'), "\n")] {
        let text = [A, givens, &map, ""].join(end);
        assert_eq!(rules_with(&text, &[]), pair);
        // Past the first buffer, which may end anywhere.
        for shift in [0, 82, 164] {
            let long = "\n".repeat(shift) + &text.repeat(300);
            let mut reader = Reader::new(long.as_bytes(), &ReadOptions::default());
            let mut batch = Vec::new();
            while reader.read_batch(&mut batch, 2048) > 0 {}
            let rules = batch
                .into_iter()
                .map(|item| rules_text(item.unwrap().grid().rules()));
            assert!(rules.eq(pair.iter().cloned().cycle().take(600)), "{map}");
        }
    }
    let no_regions = "1".repeat(81);
    assert_eq!(rules_with(&[A, &no_regions, ""].join("\n"), &[]), ["", ""]);
}

#[test]
fn a_small_puzzle_above_a_variant_is_no_row_of_a_large_grid() {
    let text = format!("{SMALL}\n1...............~:diagonal\n");
    assert_eq!(rules_with(&text, &[]), ["", "diagonal"]);
}
