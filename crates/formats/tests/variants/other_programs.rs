//! The links and codes of other programs.

use std::fs;

use ninefold_core::solve::Solver;
use ninefold_formats::native::rules_text;
use ninefold_formats::{ReadOptions, Reader, read_bytes};
use serde_json::{Value, json};

use crate::common::{A, B, SOLVED_A, assert_each_gives, fixture, record};
use crate::{assert_outcomes, rules_with, warnings};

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
fn a_link_or_a_code_may_fill_a_field_or_a_string() {
    let is_code = |(_, text, _): &(String, String, String)| !text.starts_with('{');
    for (name, text, _) in samples().into_iter().filter(is_code) {
        let expected = [String::new(), rules_with(&text, &[]).remove(0)];
        for form in [
            format!("id,puzzle,solution\n1,{A},{SOLVED_A}\n2,\"{text}\",{SOLVED_A}\n"),
            format!("{:#}", json!([A, text])),
            format!("{:#}", json!({"puzzles": [A, text]})),
            format!("{}\n{}\n", json!({"puzzle": A}), json!({"puzzle": text})),
        ] {
            assert_eq!(rules_with(&form, &[]), expected, "{name}: {form}");
        }
    }
    let link = format!("https://example.org/solver/{B}");
    assert_each_gives(&[A, B], [format!("id,puzzle\n1,{A}\n2,{link}\n")]);
    assert_each_gives(
        &[A],
        [json!({"puzzle": A, "see": [link, link]}).to_string()],
    );
    assert_each_gives(
        &[A, "3:3: SudokuPad links with a short name"],
        [format!("id,puzzle\n1,{A}\n2,https://sudokupad.app/abc\n")],
    );
}

#[test]
fn a_second_puzzle_on_a_line_gets_a_warning() {
    for (name, text, solution) in samples() {
        if text.starts_with('{') {
            continue;
        }
        let two = warnings(&format!("{text} https://example.org/#p={B}\n"));
        assert!(
            matches!(&two[..], [one] if one.contains("one puzzle")),
            "{name}"
        );
        let one = warnings(&format!("{text} {solution} {text}\n"));
        assert_eq!(one, [""; 0], "{name}");
    }
}

#[test]
fn the_flags_of_a_solo_id_may_come_in_any_order() {
    assert_outcomes(&["2x2xdb:1n2", "2x2dbx:1n2"].map(|id| (id.into(), "diagonal")));
}
