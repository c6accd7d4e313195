use ninefold_core::grid::{Digit, Shape};
use ninefold_core::rules::Variant;
use ninefold_formats::native::PuzzleLink;
use ninefold_formats::native::moves::NotationError;
use ninefold_formats::{ReadOptions, read_text};
use ninefold_game::{MAX_HISTORY, Options, Refusal, Save, SaveError};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::*;

const VERSION_1: &str = include_str!("fixtures/save-1.json");

fn through_json(game: &Game) -> Game {
    Game::restore(&serde_json::from_str(&serde_json::to_string(&game.save()).unwrap()).unwrap())
        .unwrap()
}

fn through_link(game: &Game) -> Game {
    let link = PuzzleLink {
        clues: game.clues().clone(),
        progress: game.to_progress(),
    };
    let link: PuzzleLink = link.to_string().parse().unwrap();
    Game::from_progress(&prove(&link.clues), &link.progress, Timestamp(0))
}

fn restore_with(field: &str, value: Value) -> Result<Game, SaveError> {
    let mut save: Value = serde_json::from_str(VERSION_1).unwrap();
    save[field] = value;
    Game::restore(&serde_json::from_value::<Save>(save).unwrap())
}

#[test]
fn a_save_of_version_1_opens_with_its_history() {
    let mut game = Game::restore(&serde_json::from_str(VERSION_1).unwrap()).unwrap();
    assert_eq!(game.grid().to_string(), "1..3..2..3..2..4");
    assert_eq!(
        (digits(view(&game, 2).centre), digits(view(&game, 1).corner)),
        (vec![4], vec![2])
    );
    assert_eq!(
        (digits(view(&game, 4).centre), digits(view(&game, 5).centre)),
        (vec![1, 3], vec![])
    );
    assert_eq!(
        (view(&game, 0).colour, game.hints(), game.mistakes()),
        (Some(2), 2, 1)
    );
    assert_eq!(
        (game.is_paused(), game.elapsed(Timestamp(0)).as_secs()),
        (true, 56)
    );
    act(&mut game, Action::Resume);
    act(&mut game, Action::Redo);
    assert_eq!(game.grid().to_string(), "1..3..2..31.2..4");
}

#[test]
fn a_save_of_version_1_opens_with_tall_boxes_and_pencil_mark_clues() {
    let save = serde_json::from_str(include_str!("fixtures/save-1-allowed.json")).unwrap();
    let (game, corner) = (Game::restore(&save).unwrap(), Cell::new(0, 0));
    assert_eq!(game.shape(), Shape::new(3, 2).unwrap());
    assert_eq!(
        game.grid().to_string(),
        ".23456345612561234234561456123612345"
    );
    assert_eq!(digits(game.clues().allowed(corner)), [1, 6]);
    assert_eq!(
        game.options(),
        Options {
            auto_clear: false,
            check: true
        }
    );
    assert_eq!(game.elapsed(Timestamp(1_798_190_002_000)).as_secs(), 5);
}

#[test]
fn a_save_of_version_2_opens_with_the_help_that_it_had() {
    let save: Save = serde_json::from_str(include_str!("fixtures/save-2.json")).unwrap();
    let mut game = Game::restore(&save).unwrap();
    assert_eq!(game.grid().to_string(), "1..3..2..3.....4");
    act(&mut game, count_hint(10, 1));
    assert_eq!((game.hints(), game.is_aided()), (1, true));
    assert_eq!(serde_json::to_value(game.save()).unwrap()["aided"], true);
}

#[test]
fn a_save_of_version_3_opens_with_its_rules() {
    let text = include_str!("fixtures/save-3.json");
    let restore = |text: &str| Game::restore(&serde_json::from_str(text).unwrap());
    let game = restore(text).unwrap();
    assert_eq!(game.grid().to_string(), "12345.34513.51245.23512.4");
    assert_eq!(
        game.clues().rules().variants(),
        [Variant::Jigsaw, Variant::Killer]
    );
    assert_eq!(game.save(), serde_json::from_str(text).unwrap());
    let message = |cage| {
        restore(&text.replace("6-1525", cage))
            .unwrap_err()
            .to_string()
    };
    assert_eq!(message("7-1525"), "the solution does not solve the puzzle");
    assert_eq!(
        message("6-1565"),
        "the cage at r1c5 has r6c5, which is off the grid"
    );
}

#[test]
fn a_classic_game_is_saved_for_the_releases_without_variants_too() {
    let save: Save = serde_json::from_str(include_str!("fixtures/save-2.json")).unwrap();
    assert_eq!(Game::restore(&save).unwrap().save(), save);
}

#[test]
fn a_bad_save_is_refused_with_its_cause() {
    let message = |field, value| restore_with(field, value).unwrap_err().to_string();
    assert!(message("version", json!(99)).contains("saved in format 99"));
    assert_eq!(
        message("puzzle", json!("1...")),
        "4 cells do not fill a grid"
    );
    assert_eq!(
        message("solution", json!("2143341242311324")),
        "the solution does not solve the puzzle"
    );
    assert_eq!(
        message("undone", json!(99)),
        "more moves are undone than were made"
    );
    for moves in [
        "f_p5.1", "f_p1.16", "f_p1", "f_é.1", "f__f", "f_v10.1", "f_p1.1-",
    ] {
        assert_eq!(
            message("moves", json!(moves)),
            "move 2 cannot be read",
            "{moves}"
        );
    }
}

#[test]
fn the_history_has_one_limit_for_playing_and_for_opening() {
    let moves = |count| json!("p2.1_".repeat(count));
    assert_eq!(
        restore_with("moves", moves(MAX_HISTORY + 1)),
        Err(SaveError::Moves(NotationError::TooLong))
    );
    assert_eq!(
        restore_with("moves", json!("f_".repeat(MAX_HISTORY / 10))),
        Err(SaveError::Moves(NotationError::TooLong))
    );

    let mut game = restore_with("moves", moves(MAX_HISTORY)).unwrap();
    act(&mut game, Action::Resume);
    assert!(
        act(&mut game, enter(2, 4)),
        "the undone move makes room for one"
    );
    assert_eq!(game.act(&enter(3, 3), Timestamp(0)), Err(Refusal::TooLong));
    assert_eq!(through_json(&game), game);
}

#[test]
fn tall_boxes_and_pencil_mark_clues_survive_a_save() {
    let solved = Solver::new()
        .any(&Grid::empty(Shape::new(3, 2).unwrap()))
        .unwrap()
        .unwrap();
    let (mut grid, corner) = (solved.grid().clone(), Cell::new(0, 0));
    grid.set(corner, None);
    grid.restrict(
        corner,
        [solved.get(corner), Digit::new(6).unwrap()]
            .into_iter()
            .collect(),
    );
    let game = Game::new(&prove(&grid), Timestamp(0));
    assert!(game.cell(corner).centre.contains(solved.get(corner)));
    assert_eq!(through_json(&game), game);
}

#[test]
fn imported_marks_that_are_also_clues_stay() {
    let text = "\
        .--------.--------.
        | 1?  23 | 4?  34 |
        | 3?  14 | 2?  12 |
        :--------+--------:
        | 4?  34 | 1?  23 |
        | 2?  12 | 3?  14 |
        '--------'--------'";
    let options = ReadOptions {
        from: "pencil".parse().ok(),
        ..ReadOptions::default()
    };
    let record = read_text(text, &options).remove(0).unwrap();
    let progress = record.progress().expect("the marks");
    let mut game = Game::from_progress(&prove(record.grid()), progress, Timestamp(0));
    let first_row = |game: &Game| [0, 1, 2, 3].map(|index| digits(view(game, index).centre));
    assert_eq!(first_row(&game), [&[1][..], &[2, 3], &[4], &[3, 4]]);
    assert!(!game.can_undo());

    act(&mut game, Action::Erase { cells: vec![1] });
    assert_eq!(
        first_row(&through_link(&game)),
        [&[1][..], &[], &[4], &[3, 4]]
    );
}

fn any_action() -> impl Strategy<Value = Action> {
    (0..13, prop::collection::vec(0..16_usize, 1..4), 1..=4_u8).prop_map(|(kind, cells, digit)| {
        match kind {
            0 | 1 => Action::Enter { cells, digit },
            2 => Action::Corner { cells, digit },
            3 => Action::Centre { cells, digit },
            4 => Action::Colour {
                cells,
                colour: digit,
            },
            5 => Action::Erase { cells },
            6 => Action::Fill,
            7 => Action::ClearMarks,
            8 => Action::Restart,
            9 => Action::Deduce {
                placements: vec![],
                eliminations: vec![(cells[0], digit)],
            },
            10 => Action::Undo,
            11 => Action::Rewind,
            _ => Action::Redo,
        }
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn undo_and_redo_walk_a_stack_of_boards_across_saves(actions in prop::collection::vec(any_action(), 0..40)) {
        let mut game = small_game();
        let (mut boards, mut at) = (vec![game.cells().collect::<Vec<_>>()], 0_usize);
        for action in actions {
            let changed = act(&mut game, action.clone());
            match action {
                Action::Undo => at = at.saturating_sub(1),
                Action::Redo => at = (at + 1).min(boards.len() - 1),
                _ if changed => {
                    at += 1;
                    boards.truncate(at);
                    boards.push(game.cells().collect());
                }
                _ => {}
            }
            prop_assert_eq!(&through_json(&game), &game);
            prop_assert_eq!(&game.cells().collect::<Vec<_>>(), &boards[at]);
        }
        prop_assert!(through_link(&game).cells().eq(game.cells()));
    }

    /// Every text of this pattern is well formed, and most name a given's cell.
    #[test]
    fn forged_moves_never_change_a_given(
        moves in r"((([ptkKcC][1-4]|[em]|v[0-9])(\.(1[0-5]|[0-9]|0|6|9)){1,4}|f|r[0-9])[-_]){1,6}f_f"
    ) {
        let game = restore_with("moves", json!(moves)).unwrap();
        let shown = game.cells().filter(|view| view.given).map(|view| view.digit.map(Digit::get));
        prop_assert_eq!(shown.collect::<Vec<_>>(), [1, 2, 3, 4].map(Some));
    }
}
