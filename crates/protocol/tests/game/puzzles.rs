use serde_json::{Value, json};

use crate::{CLASSIC, ask, file, list, open, refusal};

fn rated_again(game: &Value) -> Value {
    open(game["view"]["link"].as_str().unwrap())["game"]["level"].take()
}

#[test]
fn new_games_have_the_size_and_level_asked_for() {
    let sizes = ask("sizes", json!({}));
    assert_eq!(sizes[0], json!({"size": 4, "variants": [], "levels": [1]}));
    assert_eq!(
        sizes[2],
        json!({"size": 9, "variants": [], "levels": [1, 2, 3, 4, 5, 6]})
    );
    for (size, level) in [(4, 1), (6, 2), (9, 3), (9, 6), (12, 2), (16, 1)] {
        let game = ask("new", json!({"size": size, "level": level, "seed": 1}));
        assert_eq!(list(&game["view"]["cells"]).len(), size * size);
        assert_eq!(rated_again(&game), level);
    }
    assert_eq!(
        refusal("new", json!({"size": 4, "level": 2, "seed": 1})),
        "bad-level"
    );
    assert_eq!(
        refusal("new", json!({"size": 25, "level": 1, "seed": 1})),
        "bad-size"
    );
}

#[test]
fn the_first_puzzle_has_the_level_that_it_claims_and_differs_between_visitors() {
    let [first, second] = [1, 2].map(|seed| ask("welcome", json!({"seed": seed})));
    assert_eq!(rated_again(&first), first["level"]);
    assert_ne!(first["view"]["link"], second["view"]["link"]);
}

#[test]
fn the_daily_puzzle_depends_on_the_date_alone() {
    let link = |date, now| ask("daily", json!({"date": date, "now": now}))["view"]["link"].take();
    assert_eq!(link("2027-01-01", 5), link("2027-01-01", 9));
    assert_ne!(link("2027-01-01", 5), link("2027-01-02", 5));
    assert_eq!(refusal("daily", json!({"date": "2027-02-30"})), "bad-date");
}

#[test]
fn clues_that_are_no_puzzle_are_explained() {
    assert_eq!(open("p=1..1............")["cells"], json!([0, 3]));

    // The solution has 4 in r1c3, and 1 there clashes with no clue.
    let mistyped = open(&format!("p=531{}", &CLASSIC[3..]));
    assert_eq!(mistyped["verdict"], "none");
    assert!(list(&mistyped["suspects"]["cells"]).contains(&json!(2)));

    let open_ended = open("p=1...............");
    assert_ne!(open_ended["solutions"][0], open_ended["solutions"][1]);
}

#[test]
fn pasted_text_becomes_links() {
    let found = ask(
        "read",
        json!({"text": format!("{CLASSIC}\n{}\n", CLASSIC.replace('.', "0"))}),
    );
    assert_eq!(
        found["links"],
        json!([format!("p={CLASSIC}"), format!("p={CLASSIC}")])
    );

    let shared = ask(
        "read",
        json!({"text": "https://example.org/#p=1.....2..3.....4&s=p2.1\n"}),
    );
    assert_eq!(shared["links"], json!(["p=1.....2..3.....4&n=4&s=p2.1"]));

    let bare = ask("read", json!({"text": "#p=1.....2..3.....4&s=p2.1"}));
    assert_eq!(bare["links"], shared["links"]);

    let broken = ask("read", json!({"text": &CLASSIC[1..]}));
    assert_eq!(
        (&broken["count"], &broken["fault"]["line"]),
        (&json!(0), &json!(1))
    );
}

#[test]
fn a_saved_game_of_another_program_keeps_its_entries_and_marks() {
    // In SudoCue's format, `u` marks an entry, and several digits are candidates.
    let cell = |(index, symbol)| match (index, symbol) {
        (2, _) => "u4".to_owned(),
        (3, _) => "26".to_owned(),
        (_, '.') => "123456789".to_owned(),
        _ => String::from(symbol),
    };
    let cells: Vec<String> = CLASSIC.chars().enumerate().map(cell).collect();
    let text = cells
        .chunks(9)
        .map(|row| row.join(" "))
        .collect::<Vec<_>>()
        .join("\n");
    let found = ask("read", file("game.sdx", text.as_bytes()));
    let view = open(found["links"][0].as_str().unwrap())["game"]["view"].take();
    assert_eq!(
        list(&view["cells"])[2..4],
        [json!({"digit": 4}), json!({"centre": [2, 6]})]
    );
}

#[test]
fn a_class_pack_has_a_page_for_each_pupil_and_a_key() {
    let puzzles = json!([{"link": format!("p={CLASSIC}"), "level": 1}]);
    let printed = ask(
        "print",
        json!({"puzzles": puzzles, "class": {"names": "Name\nAna\n<b>Pau"}}),
    );
    assert_eq!(list(&printed["pages"]).len(), 3);
    assert!(
        printed["pages"][1]
            .as_str()
            .unwrap()
            .contains("&lt;b&gt;Pau")
    );
    let unnamed = ask("print", json!({"puzzles": puzzles, "class": {"pupils": 3}}));
    assert_eq!(list(&unnamed["pages"]).len(), 4);
    for class in [
        json!({"pupils": 601}),
        json!({"names": "Ana\n".repeat(601)}),
    ] {
        assert_eq!(
            refusal("print", json!({"puzzles": puzzles, "class": class})),
            "too-many"
        );
    }
}
