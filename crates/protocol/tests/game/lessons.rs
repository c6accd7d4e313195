use std::collections::BTreeSet;

use ninefold_game::learn::{Lesson, WORKED_EXAMPLE, bank_positions};
use ninefold_words::{Language, page};
use serde_json::json;

use crate::{ask, list, refusal};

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
    assert_eq!(
        refusal("practise", json!({"id": "guessing", "seed": 0})),
        "no-lesson"
    );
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
            let walkthrough = ask(
                "lesson",
                json!({"id": id, "seed": 0, "locale": {"lang": language.tag()}}),
            );
            assert!(list(&walkthrough["frames"]).len() >= 3);
            assert!(
                list(&walkthrough["frames"])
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

    let walkthrough = ask("example", json!({}));
    let (_, steps) = list(&walkthrough["frames"]).split_last().unwrap();
    let used: BTreeSet<&str> = steps
        .iter()
        .map(|frame| frame["lesson"].as_str().unwrap())
        .collect();
    assert_eq!(used, six.into());

    let mut digits = vec![0; 81];
    for change in list(&walkthrough["frames"])
        .iter()
        .flat_map(|frame| list(&frame["changes"]))
    {
        digits[change[0].as_u64().unwrap() as usize] =
            change[1]["digit"].as_u64().unwrap_or(0) as u8;
    }
    assert_eq!(
        digits,
        bank_positions(WORKED_EXAMPLE)[0]
            .position()
            .puzzle()
            .solution()
            .grid()
            .values()
    );
}
