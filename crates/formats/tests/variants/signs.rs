//! A file may name a rule that it does not state in full.

use std::fs;

use ninefold_core::rules::Variant;
use serde_json::json;

use crate::common::{A, B, assert_each_gives, fixture, outcomes};
use crate::{assert_outcomes, rules_with};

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
fn other_rules_are_refused_by_name() {
    for (member, rule) in [
        ("\"hasDiagonals\":true", "diagonal"),
        ("\"thermometers\":[[1,2]]", "thermo"),
        ("\"arrows\":[{\"cells\":[1]}]", "arrow"),
        ("\"rules\":{\"anti_knight\":true}", "anti-knight"),
        (
            "\"meta\":{\"variant\":\"non-consecutive\"}",
            "non-consecutive",
        ),
    ] {
        assert_each_gives(&[rule], [format!("{{\"puzzle\":\"{A}\",{member}}}\n")]);
    }
    let unset = [
        "\"arrows\":[ ]",
        "\"rules\":{\"diagonal\":false}",
        "\"symmetry\":\"diagonal\"",
    ];
    assert_each_gives(
        &[A],
        unset.map(|member| format!("{{\"puzzle\":\"{A}\",{member}}}\n")),
    );
    let outcomes = outcomes(std::fs::read(fixture("refuse/json-variant-flag.json")).unwrap());
    assert!(
        matches!(&outcomes[..], [error] if error.contains("diagonal rule, which must be added")),
        "{outcomes:?}"
    );
    let ksudoku = std::fs::read_to_string(fixture("samples/ksudoku-save.xml")).unwrap();
    assert_each_gives(&["samurai"], [ksudoku.replace("Plain", "Samurai")]);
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
fn a_title_may_name_a_rule_in_two_words_and_share_the_line() {
    for (title, rule) in [
        ("Anti-Knight Sudoku", "the anti-knight rule"),
        ("Anti King", "the anti-king rule"),
        ("Non-Consecutive Sudoku 7", "the non-consecutive rule"),
        ("Even-Odd Sudoku", "the even-odd rule"),
        ("Little Killer Sudoku", "the little-killer rule"),
        ("9 x 9 Killer Sudoku", "the killer rule"),
        ("No. 3 is no Jigsaw Sudoku", A),
        ("Puzzle 3 X Sudoku", "the diagonal rule"),
        ("Killer level", A),
        ("Non-minimal, diagonal", A),
    ] {
        assert_each_gives(
            &[rule],
            ["\n", ": "].map(|gap| format!("{title}{gap}{A}\n")),
        );
    }
    assert_each_gives(&[A], [format!("# x = blank\n{A}\n")]);
    assert_outcomes(&[(
        format!("9 x 9 Killer Sudoku: {A}~:killer.7-1213"),
        "killer.7-1213",
    )]);
}

#[test]
fn a_link_may_name_a_rule_in_two_words_or_behind_a_redirect() {
    for (path, rule) in [
        ("anti-knight/", "the anti-knight rule"),
        ("play?type=non-consecutive&p=", "the non-consecutive rule"),
        (
            "url?q=example.net%2Fsudokux.aspx%3Fbd%3D",
            "the diagonal rule",
        ),
        ("sudoku?x=", A),
    ] {
        assert_each_gives(&[rule], [format!("https://example.org/{path}{A}")]);
    }
}

#[test]
fn a_python_dictionary_may_name_a_rule() {
    assert_each_gives(
        &["the killer rule"],
        [
            format!("{{'puzzle': '{A}', 'variant': 'killer'}}"),
            format!("games = [{{'cages': [(3, 0, 1)], 'puzzle': '{A}'}}]"),
            format!("game = {{\n  'puzzle': '{A}',\n  'is_killer': True,\n}}"),
        ],
    );
    assert_each_gives(&[A], [format!("{{'puzzle': '{A}', 'killer': False}}")]);
}

#[test]
fn xml_may_name_a_rule_before_or_after_its_grid() {
    let (cages, grid) = (
        "<cages><cage sum='3'>1 2</cage></cages>",
        format!("<grid>{A}</grid>"),
    );
    let document = |first: String| {
        format!("<?xml version='1.0'?><all><game>{first}</game><game><grid>{B}</grid></game></all>")
    };
    assert_each_gives(
        &["the killer rule", B],
        [
            format!("{cages}{grid}"),
            format!("{grid}{cages}"),
            format!("{grid}<author>Al</author><type>killer</type>"),
            format!("<start grid='{A}'>{cages}</start>"),
        ]
        .map(document),
    );
    assert_each_gives(&[A, B], [document(format!("{grid}<cages/>"))]);
    assert_each_gives(
        &[A, "ends before the XML"],
        [format!("<?xml version='1.0'?><game>{grid}")],
    );
}
