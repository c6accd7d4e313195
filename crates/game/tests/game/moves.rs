use ninefold_game::{Options, Refusal};

use super::*;

#[test]
fn an_entry_passes_over_clues_and_leaves_no_empty_move() {
    let mut game = small_game();
    assert!(!act(&mut game, enter(0, 2)));
    assert!(!game.can_undo());
    assert!(act(
        &mut game,
        Action::Enter {
            cells: vec![0, 1, 12],
            digit: 2
        }
    ));
    assert_eq!(game.grid().to_string(), "12....2..3..2..4");
    act(&mut game, Action::Undo);
    assert_eq!(game.grid().to_string(), SMALL);
}

#[test]
fn what_is_outside_the_grid_is_refused() {
    let mut game = small_game();
    let mut refusal = |action| game.act(&action, Timestamp(0)).unwrap_err();
    assert_eq!(refusal(enter(16, 1)), Refusal::Cell(16));
    assert_eq!(refusal(enter(1, 5)), Refusal::Digit(5));
    assert_eq!(refusal(enter(1, 0)), Refusal::Digit(0));
    assert_eq!(
        refusal(Action::Colour {
            cells: vec![1],
            colour: 10
        }),
        Refusal::Colour(10)
    );
    assert_eq!(game, small_game());
}

#[test]
fn a_mark_is_removed_only_when_every_selected_cell_has_it() {
    let mut game = small_game();
    act(
        &mut game,
        Action::Corner {
            cells: vec![1],
            digit: 4,
        },
    );
    act(
        &mut game,
        Action::Corner {
            cells: vec![0, 1, 2],
            digit: 4,
        },
    );
    assert_eq!(
        [0, 1, 2].map(|cell| digits(view(&game, cell).corner)),
        [vec![], vec![4], vec![4]]
    );
    assert!(view(&game, 1).centre.is_empty());
    act(
        &mut game,
        Action::Corner {
            cells: vec![0, 1, 2],
            digit: 4,
        },
    );
    assert!(game.cells().all(|cell| cell.corner.is_empty()));
}

#[test]
fn an_entry_clears_its_peers_marks_and_undo_restores_them() {
    let mut game = small_game();
    act(&mut game, Action::Fill);
    assert_eq!(digits(view(&game, 2).centre), [3, 4]);
    act(&mut game, enter(3, 3));
    assert_eq!(digits(view(&game, 2).centre), [4]);
    assert_eq!(digits(view(&game, 4).centre), [3, 4]);
    act(&mut game, Action::Undo);
    assert_eq!(digits(view(&game, 2).centre), [3, 4]);

    act(
        &mut game,
        Action::Configure {
            options: Options {
                auto_clear: false,
                check: false,
            },
        },
    );
    act(&mut game, enter(3, 3));
    assert_eq!(digits(view(&game, 2).centre), [3, 4]);
}

#[test]
fn erasing_takes_the_digit_then_the_marks_then_the_colour() {
    let mut game = small_game();
    act(
        &mut game,
        Action::Colour {
            cells: vec![1],
            colour: 7,
        },
    );
    act(
        &mut game,
        Action::Centre {
            cells: vec![1],
            digit: 2,
        },
    );
    act(&mut game, enter(1, 4));
    let mut seen = Vec::new();
    for _ in 0..3 {
        act(&mut game, Action::Erase { cells: vec![1] });
        let cell = view(&game, 1);
        seen.push((cell.digit, cell.centre.len(), cell.colour));
    }
    assert_eq!(
        seen,
        [(None, 1, Some(7)), (None, 0, Some(7)), (None, 0, None)]
    );
}

#[test]
fn a_last_candidate_is_entered_and_two_are_not() {
    let mut game = small_game();
    assert!(!act(&mut game, Action::EnterLast { cell: 2 }));
    assert!(act(&mut game, Action::EnterLast { cell: 3 }));
    assert_eq!(game.grid().to_string(), "1..3..2..3.....4");
}

#[test]
fn conflicts_always_show_and_wrong_digits_only_when_checking() {
    let mut game = small_game();
    act(&mut game, enter(3, 1));
    act(&mut game, enter(10, 1));
    let flagged = |game: &Game, flag: fn(CellView) -> bool| -> Vec<usize> {
        (0..16).filter(|&cell| flag(view(game, cell))).collect()
    };
    assert_eq!(flagged(&game, |cell| cell.conflict), [0, 3]);
    assert!(flagged(&game, |cell| cell.wrong).is_empty());
    act(
        &mut game,
        Action::Configure {
            options: Options {
                auto_clear: true,
                check: true,
            },
        },
    );
    assert_eq!(flagged(&game, |cell| cell.wrong), [3]);
    assert_eq!(game.mistakes(), 1);
}

#[test]
fn rewind_returns_to_the_latest_correct_position_and_one_undo_takes_it_back() {
    let mut game = small_game();
    for (cell, digit) in [(1, 4), (1, 2), (2, 3), (10, 1)] {
        act(&mut game, enter(cell, digit));
    }
    assert!(act(&mut game, Action::Rewind));
    assert_eq!(game.grid().to_string(), "12....2..3.....4");
    assert!(!act(&mut game, Action::Rewind));
    act(&mut game, Action::Undo);
    assert_eq!(game.grid().to_string(), "123...2..31....4");
}

#[test]
fn undoing_a_restart_brings_back_the_board_and_the_clock() {
    let mut game = small_game();
    act(&mut game, enter(1, 2));
    game.act(&Action::Restart, Timestamp(60_000)).unwrap();
    assert_eq!(
        (
            game.grid().to_string(),
            game.elapsed(Timestamp(62_000)).as_secs()
        ),
        (SMALL.into(), 2)
    );
    game.act(&Action::Undo, Timestamp(62_000)).unwrap();
    assert_eq!(
        (
            game.empty_cells(),
            game.elapsed(Timestamp(62_000)).as_secs()
        ),
        (11, 62)
    );
}

#[test]
fn the_clock_counts_neither_pauses_nor_absence_nor_time_after_the_end() {
    let mut game = small_game();
    game.act(&Action::Pause, Timestamp(5_000)).unwrap();
    assert_eq!(
        game.act(&enter(1, 2), Timestamp(6_000)),
        Err(Refusal::Paused)
    );
    game.act(&Action::Resume, Timestamp(100_000)).unwrap();
    game.act(&Action::Reopen, Timestamp(900_000)).unwrap();
    for (cell, digit) in SMALL_SOLUTION.into_iter().enumerate().take(15) {
        assert!(!game.is_solved());
        game.act(&enter(cell, digit), Timestamp(902_000)).unwrap();
    }
    assert!(game.is_solved());
    assert_eq!(
        game.act(&enter(1, 3), Timestamp(950_000)),
        Err(Refusal::Solved)
    );
    assert_eq!(game.elapsed(Timestamp(999_000)).as_secs(), 7);
}

#[test]
fn a_deduction_on_an_unmarked_cell_is_remembered_as_marks() {
    let mut game = small_game();
    act(
        &mut game,
        Action::Deduce {
            placements: vec![(10, 1)],
            eliminations: vec![(1, 4)],
        },
    );
    assert_eq!(
        (digits(view(&game, 1).centre), game.empty_cells()),
        (vec![2], 11)
    );
    act(&mut game, Action::Undo);
    assert!(game.cells().eq(small_game().cells()));
}
