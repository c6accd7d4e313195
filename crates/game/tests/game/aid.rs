use ninefold_game::Options;

use super::*;

/// Whether a game is aided after these actions, a second apart, and a trip through its save.
fn is_aided_after(actions: &[Action]) -> bool {
    let mut game = small_game();
    for (second, action) in (1..).zip(actions) {
        game.act(action, Timestamp(1_000 * second)).unwrap();
    }
    Game::restore(&game.save()).unwrap().is_aided()
}

fn check() -> Action {
    let options = Options {
        auto_clear: true,
        check: true,
    };
    Action::Configure { options }
}

#[test]
fn whatever_gives_something_away_is_aid() {
    for actions in [
        vec![count_hint(1, 2)],
        vec![Action::SeeSolution],
        vec![Action::EnterLast { cell: 3 }, Action::Undo],
        vec![enter(1, 2), Action::Restart],
        vec![enter(1, 2), Action::Rewind],
        vec![enter(1, 4), Action::Rewind, Action::Undo],
        vec![check(), enter(1, 4), Action::Undo],
        vec![enter(1, 4), check()],
    ] {
        assert!(is_aided_after(&actions), "{actions:?}");
    }
}

#[test]
fn what_gives_nothing_away_is_not_aid() {
    for actions in [
        vec![enter(1, 4), Action::Undo, Action::Fill, Action::Pause],
        vec![Action::EnterLast { cell: 2 }],
        vec![Action::Restart, Action::Rewind],
        vec![enter(1, 2), Action::Restart, Action::Undo],
        vec![check(), enter(1, 2)],
    ] {
        assert!(!is_aided_after(&actions), "{actions:?}");
    }
}

#[test]
fn a_start_from_progress_is_aid() {
    let mut game = small_game();
    let start_from =
        |game: &Game| Game::from_progress(&puzzle(SMALL), &game.to_progress(), Timestamp(0));
    assert!(!start_from(&game).is_aided());
    act(&mut game, enter(1, 2));
    assert!(start_from(&game).is_aided());
}

#[test]
fn a_hint_counts_once_however_often_it_is_opened() {
    let mut game = small_game();
    for action in [
        count_hint(1, 2),
        enter(3, 3),
        count_hint(1, 2),
        count_hint(10, 1),
    ] {
        act(&mut game, action);
        game = Game::restore(&game.save()).unwrap();
    }
    act(&mut game, count_hint(1, 2));
    assert_eq!(game.hints(), 2);

    // The first release stored this action without the hint's move.
    let unnamed = serde_json::from_str(r#"{"type": "count_hint"}"#).unwrap();
    act(&mut game, unnamed);
    assert_eq!(game.hints(), 3);
}
