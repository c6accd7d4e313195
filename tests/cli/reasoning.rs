//! `explain`, `hint` and `rate`.

use serde_json::{Value, json};

use crate::home::{Home, Outcome, feed, run};

const SMALL: &str = "1.....2..3.....4";
const SMALL_SOLVED: &str = "1243342143122134";
/// Arto Inkala's puzzle of 2012. Its solution's first row is 812753649.
const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/// Sudoku Explainer rates it 9.1.
const FORCING: &str =
    ".31298.5.76............7.....63....2....8.1.6.9....5.....7.39.1.7...586.....4....";

fn as_json(arguments: &str, input: &str) -> Value {
    serde_json::from_str(&run(&format!("{arguments} --format json"), input).out).unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

#[test]
fn explain_prints_the_puzzle_numbered_steps_and_the_solution() {
    let Outcome { status, out, .. } = run("explain", SMALL);
    let lines: Vec<&str> = out.lines().collect();
    assert_eq!(
        (status, lines.len(), lines[0], lines[13]),
        (0, 14, SMALL, SMALL_SOLVED)
    );
    assert!(lines[1].starts_with("1. Hidden single in a box. In box 1, only one cell can hold 2."));
    assert!(lines[12].starts_with("12. Last empty cell."));
}

#[test]
fn the_placements_in_json_fill_the_grid_with_the_solution() {
    let path = as_json("explain", FORCING);
    let (solution, mut cells) = (
        path["solution"].as_str().unwrap().as_bytes(),
        FORCING.as_bytes().to_vec(),
    );
    let indexes = |change: &Value| {
        let [row, column, digit] =
            ["row", "column", "digit"].map(|key| change[key].as_u64().unwrap() as u8);
        (usize::from(row * 9 + column - 10), b'0' + digit)
    };
    for step in list(&path["steps"]) {
        assert!(step["technique"].is_string() && step["text"].is_string());
        assert!(
            list(&step["eliminations"])
                .iter()
                .map(indexes)
                .all(|(cell, digit)| solution[cell] != digit)
        );
        list(&step["placements"])
            .iter()
            .map(indexes)
            .for_each(|(cell, digit)| cells[cell] = digit);
    }
    assert_eq!(cells, solution);
}

#[test]
fn techniques_can_be_restricted() {
    let lesson = as_json("explain --techniques naked-single,trial", FORCING);
    assert_eq!(lesson["complete"], true);
    assert!(
        list(&lesson["steps"])
            .iter()
            .all(|step| step["technique"] == "naked-single" || step["technique"] == "trial")
    );

    let stuck = run("explain --techniques singles", INKALA).out;
    assert_eq!(
        stuck,
        format!("{INKALA}\nNone of the chosen techniques helps here.\n{INKALA}\n")
    );
    let Outcome { status, err, .. } = run("explain --techniques x-wings", SMALL);
    assert!(
        status == 2
            && err.contains("no technique is called \"x-wings\"")
            && err.contains("x-wing,")
    );
}

#[test]
fn boards_mark_the_step_without_colour_in_a_pipe() {
    let expected = "
     1   2      3    4
   +----------+----------+
 1 | [1] *4+2 | 34   3   |
 2 | 34  4    | *[2] 13  |
   +----------+----------+
 3 | 24  [3]  | 1    12  |
 4 | 2   12   | 13   [4] |
   +----------+----------+
Hidden single";
    assert!(run("hint --boards", SMALL).out.starts_with(expected));
}

#[test]
fn steps_follow_the_language_and_the_symbols() {
    assert!(
        run("hint --lang es", SMALL)
            .out
            .ends_with("Por tanto, f1c2 (fila 1, columna 2) es 2.\n")
    );
    assert!(
        run("hint --lang ca --symbols letters", SMALL)
            .out
            .ends_with("columna 2) és B.\n")
    );
}

#[test]
fn a_hint_points_out_mistakes_first() {
    let wrong_entry = as_json("hint", &format!("8+2{}", &INKALA[2..]));
    assert_eq!(wrong_entry["hint"], "wrong-entry");
    assert_eq!(
        wrong_entry["mistake"],
        json!({"row": 1, "column": 2, "digit": 2})
    );

    let wrongly_removed = as_json("hint", &format!(":0000:x:{INKALA}:714:::"));
    assert_eq!(wrongly_removed["hint"], "wrongly-removed");
    assert_eq!(
        wrongly_removed["mistake"],
        json!({"row": 1, "column": 4, "digit": 7})
    );
    assert_eq!(run("hint", SMALL_SOLVED).out, "The puzzle is solved.\n");
}

#[test]
fn a_hint_builds_on_the_candidates_left() {
    let hint = as_json("hint", &format!(":0000:x:{INKALA}:212 412 612:::"));
    assert_eq!(hint["step"]["technique"], "naked-single");
    assert_eq!(
        hint["step"]["placements"],
        json!([{"row": 1, "column": 2, "digit": 1}])
    );
}

#[test]
fn several_solutions_are_shown_with_a_cell_that_differs() {
    let several = "12343412.1.3.3.1";
    for command in ["explain", "hint", "rate"] {
        let answer = as_json(command, several);
        assert_eq!(
            answer["solutions"],
            json!(["1234341221434321", "1234341241232341"])
        );
        assert_eq!(
            answer["difference"],
            json!({"row": 3, "column": 1, "digits": [2, 4]})
        );
        let Outcome { status, out, err } = run(command, several);
        assert!(status == 1 && out.starts_with("several solutions\n"));
        assert!((out + &err).contains("r3c1 is 2 in the first and 4 in the second"));
        assert_eq!(run(command, "11..............").status, 1);
    }
}

#[test]
fn rate_keeps_one_line_for_each_record() {
    let Outcome { status, out, .. } = run(
        "rate",
        &format!("{FORCING}\n{}\n{SMALL}\n12343412.1.3.3.1", &INKALA[1..]),
    );
    let rows: Vec<Vec<&str>> = out
        .lines()
        .map(|line| line.split('\t').take(3).collect())
        .collect();
    let expected = [
        &["6", "9.1", "trial"][..],
        &["invalid"],
        &["1", "-", "hidden-single-box"],
        &["several solutions"],
    ];
    assert_eq!((status, rows), (2, expected.map(<[_]>::to_vec).to_vec()));
}

#[test]
fn rate_computes_only_the_figure_asked_for() {
    assert_eq!(run("rate --only level", FORCING).out, "6\n");
    let only_se = json!({"puzzle": FORCING, "status": "ok", "se": 9.1, "se_is_lower_bound": false, "se_pearl": 1.2, "se_diamond": 1.2});
    assert_eq!(as_json("rate --only se", FORCING), only_se);
    let effort = |puzzle| {
        as_json("rate --only effort", puzzle)["effort"]
            .as_f64()
            .unwrap()
    };
    assert!(effort(SMALL) < effort(FORCING) && effort(FORCING) < effort(INKALA));
}

#[test]
fn a_spent_budget_is_a_lower_bound_for_rate_and_giving_up_for_explain() {
    let Outcome { status, out, .. } = run("rate --only se --budget 10", INKALA);
    assert!(status == 0 && out.ends_with("+\n"));
    let Outcome { status, out, .. } = run("explain --budget 10", INKALA);
    assert_eq!((status, out.as_str()), (3, "gave up\n"));
}

#[test]
fn the_explanation_of_a_variant_ends_in_the_cells_of_its_solution() {
    let killer = "................~:killer.6-111222.5-1314.6-2131.5-2324.5-3233.9-344344.4-4142";
    let out = run("explain", killer).out;
    assert_eq!(out.lines().next(), Some(killer));
    assert_eq!(out.lines().last(), Some("3241413224131324"));
}

#[test]
fn explain_prints_the_steps_that_it_found_before_it_gave_up() {
    // Each single costs one step of the budget.
    let whole = run("explain", SMALL).out;
    let start: String = whole.split_inclusive('\n').take(4).collect();
    let Outcome { status, out, .. } = run("explain --budget 3", SMALL);
    assert_eq!((status, out), (3, start + "gave up\n"));

    let Outcome { status, out, .. } = run("explain --budget 3 --format json", SMALL);
    let cut: Value = serde_json::from_str(&out).unwrap();
    assert_eq!(
        json!([status, cut["status"], cut["error"], cut["complete"]]),
        json!([3, "gave up", "the budget ran out", false])
    );
    assert_eq!(
        list(&cut["steps"]),
        &list(&as_json("explain", SMALL)["steps"])[..3]
    );
}

#[test]
fn the_language_follows_the_locale_in_the_order_of_posix() {
    let [english, spanish, catalan] = ["column 2) is", "columna 2) es", "columna 2) és"];
    for (variables, expected) in [
        ("LANG=es_ES.UTF-8", spanish),
        ("LANG=es_ES LC_MESSAGES=ca_ES", catalan),
        ("LANG=es_ES LC_MESSAGES=es_ES LC_ALL=ca_ES", catalan),
        ("LANG=es_ES LC_ALL=", spanish),
        ("LANG=es_ES LC_ALL=fr_FR", english),
        ("LANG=es_ES LANGUAGE=fr:ca", catalan),
        ("LANG=es_ES LANGUAGE=fr", spanish),
        ("LANG=es_ES LANGUAGE=es LC_ALL=C", english),
        ("LANG=es_ES LANGUAGE=es LC_ALL=C.UTF-8", english),
        ("LANG=es_ES LANGUAGE=es LC_MESSAGES=POSIX", english),
    ] {
        let home = Home::new();
        let pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
        let Outcome { out, .. } = feed(home.command("hint").env_clear().envs(pairs), SMALL).into();
        assert!(out.contains(expected), "{variables}: {out}");
    }
}

#[test]
fn a_text_grid_never_leaves_a_rule_unsaid() {
    let home = Home::new();
    let killer = "1.....2..3.....4~:killer.6-1213\n";
    for arguments in [
        ["hint", "--boards"],
        ["explain", "--boards"],
        ["explain", "--format=grid"],
    ] {
        let out = home.run(&arguments, killer).out;
        assert!(out.contains("add up to the number"), "{out}");
        assert_eq!(out.matches("Cage of 6: r1c2 r1c3\n").count(), 1, "{out}");
    }
    let grid = home.run(&["generate", "--variant=killer", "--format=grid"], "");
    assert_eq!((grid.status, &*grid.out), (2, ""));
}

#[test]
fn pearl_and_diamond_are_null_until_their_steps_are_found() {
    let figures = |arguments, puzzle| {
        let rating = as_json(arguments, puzzle);
        json!(["se_is_lower_bound", "se_pearl", "se_diamond"].map(|key| &rating[key]))
    };
    // Its first step is a single in a box, and Inkala's is a forcing chain.
    assert_eq!(figures("rate --budget 1", FORCING), json!([true, 1.2, 1.2]));
    assert_eq!(
        figures("rate --budget 1", INKALA),
        json!([true, null, null])
    );
    assert_eq!(figures("rate", SMALL), json!([false, null, null]));
}
