//! Long histories, against boards that are made one move at a time.

use ninefold_formats::native::Progress;
use ninefold_formats::native::moves::{self, MarkedGrid};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use super::*;

/// The small puzzle with this history, and each of its boards from the bare clues on.
fn game_and_boards(history: &str) -> (Game, Vec<MarkedGrid>) {
    let mut save = serde_json::to_value(small_game().save()).unwrap();
    save["moves"] = json!(history);
    let game = Game::restore(&serde_json::from_value(save).unwrap()).unwrap();
    let mut boards = vec![MarkedGrid::new(game.clues())];
    for edits in moves::read(game.shape(), history).unwrap() {
        let mut board = boards.last().unwrap().clone();
        board.apply(game.clues(), &edits);
        boards.push(board);
    }
    (game, boards)
}

fn shows(game: &Game, board: &MarkedGrid) -> bool {
    game.to_progress() == Progress::shown_on(board, game.clues())
}

/// A fill weighs 25, so 300 of these moves pass several checkpoints.
fn any_history() -> impl Strategy<Value = String> {
    let any_move = prop_oneof![
        20 => "f",
        20 => r"([ptkKcC][1-4]|[eem]|v[0-2])(\.(1[0-5]|[0-9])){1,3}(-f)?",
        10 => r"e(\.(1[0-5]|[0-9])){6}",
        1 => "r7",
    ];
    prop::collection::vec(any_move, 200..300).prop_map(|moves| moves.join("_"))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_position_of_a_long_history_is_reached_by_undo_redo_and_rewind(history in any_history()) {
        let (mut game, boards) = game_and_boards(&history);
        let solution = Grid::from_values(game.shape(), &SMALL_SOLUTION).unwrap();
        for (position, board) in boards.iter().enumerate().rev() {
            prop_assert!(shows(&game, board));
            let mut rewound = game.clone();
            act(&mut rewound, Action::Rewind);
            let correct = boards[..=position].iter().rfind(|board| !board.has_wrong_digit(&solution));
            prop_assert!(shows(&rewound, correct.unwrap()));
            act(&mut game, Action::Undo);
        }
        for board in &boards[1..] {
            act(&mut game, Action::Redo);
            prop_assert!(shows(&game, board));
        }
    }

    #[test]
    fn a_move_after_many_undos_forgets_the_undone_boards(history in any_history()) {
        let (mut game, boards) = game_and_boards(&history);
        for _ in 0..150 {
            act(&mut game, Action::Undo);
        }
        // Painting all 16 cells 200 times passes the checkpoints again.
        for colour in [8, 9].repeat(100) {
            act(&mut game, Action::Colour { cells: (0..16).collect(), colour });
        }
        prop_assert_eq!(&Game::restore(&game.save()).unwrap(), &game);
        for _ in 0..200 {
            act(&mut game, Action::Undo);
        }
        prop_assert!(shows(&game, &boards[boards.len() - 151]));
    }
}
