use ninefold_core::grid::{Digit, Shape};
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
fn a_bad_save_is_refused_with_its_cause() {
    let message = |field, value| restore_with(field, value).unwrap_err().to_string();
    assert!(message("version", json!(2)).contains("saved in format 2"));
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
        Err(SaveError::TooLong)
    );
    assert_eq!(
        restore_with("moves", json!("f_".repeat(MAX_HISTORY / 10))),
        Err(SaveError::TooLong)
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

fn any_action() -> impl Strategy<Value = Action> {
    (0..12, prop::collection::vec(0..16_usize, 1..4), 1..=4_u8).prop_map(|(kind, cells, digit)| {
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
        let shared = Game::with_progress(&puzzle(SMALL), &game.progress(), Timestamp(0)).unwrap();
        prop_assert!(shared.cells().eq(game.cells()));
    }

    #[test]
    fn forged_moves_never_change_a_clue(moves in "([ptekKcCmvfr][0-5]?(\\.1?[0-7]){0,2}[-_]){1,3}") {
        if let Ok(game) = restore_with("moves", json!(format!("{moves}f"))) {
            prop_assert!(game.clues().givens().all(|(cell, digit)| game.cell(cell).digit == Some(digit)));
        }
    }
}
