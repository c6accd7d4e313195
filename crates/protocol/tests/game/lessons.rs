use std::collections::BTreeSet;

use ninefold_protocol::game::learn::{Lesson, specimens};
use ninefold_words::{Language, page};
use serde_json::json;

use crate::{ask, list, refusal};

/// The search for a hint checks a position against its solution first, so a wrong one fails here.
#[test]
fn every_position_in_the_bank_has_its_lesson_as_the_next_step() {
    let mut checked = 0;
    for lesson in Lesson::all().filter(|lesson| lesson.cases() == [*lesson]) {
        let positions = specimens(lesson.id());
        assert!(!positions.is_empty(), "the bank lacks {}", lesson.id());
        for position in &positions {
            assert!(
                position.showing(lesson).is_some(),
                "{}: {position}",
                lesson.id()
            );
        }
        checked += positions.len();
    }
    assert_eq!(
        checked + specimens("example").len(),
        include_str!("../../src/game/learn/bank.tsv")
            .lines()
            .count()
    );
}

#[test]
fn practice_opens_a_disguised_position_whose_hint_is_the_lesson() {
    for lesson in Lesson::all() {
        let mut links = BTreeSet::new();
        for seed in [0, 5, 10, 15] {
            let game = ask("practise", json!({"id": lesson.id(), "seed": seed}));
            let hint = ask("hint", json!({"save": game["save"]}));
            assert!(
                lesson
                    .cases()
                    .iter()
                    .any(|case| hint["lesson"] == case.id()),
                "{lesson:?}: {hint}"
            );
            links.insert(game["view"]["link"].to_string());
        }
        assert!(links.len() > 2, "{lesson:?} is not disguised");
    }
    assert_eq!(refusal("practise", json!({"id": "guessing"})), "no-lesson");
}

#[test]
fn every_lesson_has_prose_and_a_worded_board_in_every_language() {
    for language in Language::ALL {
        let prose = page::messages(language, "learn").unwrap();
        for id in Lesson::all().map(Lesson::id) {
            assert!(
                prose.contains_key(format!("lesson-{id}").as_str()),
                "{id} in {language}"
            );
            let walk = ask(
                "lesson",
                json!({"id": id, "voice": {"lang": language.tag()}}),
            );
            assert!(list(&walk["frames"]).len() >= 3);
            assert!(
                list(&walk["frames"])
                    .iter()
                    .all(|frame| frame["text"] != "")
            );
        }
    }
}

#[test]
fn the_whole_example_uses_all_six_strategies_and_nothing_else() {
    let six = [
        "hidden-single-box",
        "naked-single",
        "missing-digits",
        "pointing",
        "pairs-and-triples",
        "trial",
    ];
    let lessons = ask("lessons", json!({}));
    assert!(
        list(&lessons)
            .iter()
            .zip(six)
            .all(|(lesson, id)| lesson["id"] == id)
    );

    let walk = ask("example", json!({}));
    let (_, steps) = list(&walk["frames"]).split_last().unwrap();
    let used: BTreeSet<&str> = steps
        .iter()
        .map(|frame| frame["lesson"].as_str().unwrap())
        .collect();
    assert_eq!(used, six.into());

    let mut digits = vec![0; 81];
    for change in list(&walk["frames"])
        .iter()
        .flat_map(|frame| list(&frame["changes"]))
    {
        digits[change[0].as_u64().unwrap() as usize] =
            change[1]["digit"].as_u64().unwrap_or(0) as u8;
    }
    assert_eq!(
        digits,
        specimens("example")[0]
            .position()
            .puzzle()
            .solution()
            .grid()
            .values()
    );
}
