use std::collections::BTreeSet;

use ninefold_game::learn::{Course, Lesson, WORKED_EXAMPLE, bank_positions};
use ninefold_words::{Language, page};
use serde_json::{Value, json};

use crate::{ask, list, refusal};

/// The moves that the last frame of an exercise's answer draws for its goal.
fn answers(task: &Value) -> Vec<&Value> {
    let last = list(&task["answer"]["frames"]).last().unwrap();
    let marks = list(&last["drawing"]["marks"]).iter();
    let marks = marks.filter(|mark| mark["role"] == task["goal"]);
    marks.chain(list(&last["drawing"]["tiles"])).collect()
}

#[test]
fn an_exercise_is_disguised_and_the_answer_that_it_draws_is_right() {
    for lesson in Lesson::all() {
        let mut boards = BTreeSet::new();
        for seed in [0, 5, 10, 15] {
            let exercise = json!({"id": lesson.id(), "seed": seed});
            let task = ask("practise", exercise.clone());
            let Value::Object(mut request) = answers(&task)[0].clone() else {
                panic!("{lesson:?}: {task}")
            };
            request.insert("exercise".into(), exercise);
            assert_eq!(ask("judge", request.into())["verdict"], "right");
            let first = &task["answer"]["frames"][0];
            let position = lesson.practice(seed).unwrap().position;
            let cells = position.puzzle().shape().cells();
            for (cell, change) in cells.zip(list(&first["changes"])) {
                let digit = position.digit(cell).map(|digit| digit.get());
                assert_eq!(change[1]["digit"], json!(digit), "{lesson:?}");
            }
            assert!(task["goal"] == "place" || first["shows_candidates"] == true);
            boards.insert(first["changes"].to_string());
        }
        assert!(boards.len() > 2, "{lesson:?} is not disguised");
    }
}

#[test]
fn a_move_that_is_not_right_is_told_why_in_every_language() {
    for (index, id) in [
        "hidden-single-line",
        "naked-single",
        "pointing",
        "cage-last-cell",
        "rule-of-45",
        "hidden-single-diagonal",
    ]
    .into_iter()
    .enumerate()
    {
        let lang = Language::ALL[index % Language::ALL.len()].tag();
        let exercise = json!({"id": id, "seed": 0, "locale": {"lang": lang}});
        let mut verdicts = BTreeSet::new();
        for (cell, digit) in (0..18).flat_map(|cell| (1..=9).map(move |digit| (cell, digit))) {
            let request = json!({"exercise": exercise, "cell": cell, "digit": digit});
            let judgement = ask("judge", request);
            if let Some(text) = judgement["text"].as_str() {
                assert!(text.ends_with('.') && !text.contains('{'), "{text}");
                verdicts.insert(judgement["verdict"].as_str().unwrap().to_owned());
            }
        }
        assert_eq!(Vec::from_iter(verdicts), ["false", "impossible", "true"]);
    }
}

#[test]
fn an_unknown_lesson_cell_or_digit_is_refused() {
    assert_eq!(
        refusal("practise", json!({"id": "guessing", "seed": 0})),
        "no-lesson"
    );
    for (cell, digit) in [(81, 1), (0, 0), (0, 10)] {
        let exercise = json!({"id": "pointing", "seed": 0});
        let request = json!({"exercise": exercise, "cell": cell, "digit": digit});
        assert_eq!(refusal("judge", request), "bad-move");
    }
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
fn each_course_has_a_puzzle_for_its_rules() {
    for id in Course::ALL.map(Course::id) {
        let sample = ask("sample", json!({"variant": id}));
        assert_eq!(sample["geometry"]["variant"]["names"], json!([id]));
        let mut cells = list(&sample["givens"])
            .iter()
            .zip(list(&sample["solution"]));
        assert!(cells.all(|(given, digit)| digit != 0 && (given == 0 || given == digit)));
        for language in Language::ALL {
            let prose = page::messages(language, "learn").unwrap();
            for part in ["teaser", "puzzle", "rule", "solution", "lessons"] {
                assert!(prose.contains_key(format!("course-{id}-{part}").as_str()));
            }
        }
    }
    assert_eq!(refusal("sample", json!({"variant": "thermo"})), "no-lesson");
}

#[test]
fn a_step_in_a_variant_links_to_a_lesson_of_that_variant_or_to_none() {
    let lessons = ask("lessons", json!({}));
    for variant in ["killer", "jigsaw", "diagonal", "thermo"] {
        let game = ask(
            "new",
            json!({"size": 6, "variants": [variant], "level": 2, "seed": 1}),
        );
        let steps = ask("explain", json!({"link": game["view"]["link"]}));
        let (_, frames) = list(&steps["frames"]).split_last().unwrap();
        let variant_of = |frame: &Value| match frame["lesson"].as_str() {
            None => "no lesson",
            Some(id) => {
                let listed = list(&lessons).iter().find(|lesson| lesson["id"] == id);
                listed.unwrap()["variant"].as_str().unwrap_or("classic")
            }
        };
        let mut linked = BTreeSet::from_iter(frames.iter().map(variant_of));
        linked.remove("classic");
        let expected = if variant == "thermo" {
            "no lesson"
        } else {
            variant
        };
        assert_eq!(linked, [expected].into());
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
