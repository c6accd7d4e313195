//! A game keeps its puzzle's rules.

use ninefold_core::grid::{Cell, DigitSet, Grid};
use ninefold_core::rules::{Cage, Rule, Thermometer};
use ninefold_game::{Action, Game, Timestamp};

use crate::{SMALL, act, digits, enter, prove, view};

fn cells(indexes: &[usize]) -> Vec<Cell> {
    let cell = |index| Cell::new(index / 4, index % 4);
    indexes.iter().map(cell).collect()
}

fn cage(indexes: &[usize], sum: Option<u16>) -> Rule {
    let cells = cells(indexes);
    Rule::Cage(Cage { cells, sum })
}

/// The small puzzle, whose solution keeps this rule too.
fn game_with(rule: Rule) -> Game {
    let grid: Grid = SMALL.parse().unwrap();
    let rules = grid.rules().with([rule]).unwrap();
    Game::new(&prove(&grid.with_rules(rules)), Timestamp(0))
}

fn conflicts(game: &Game) -> Vec<usize> {
    (0..16).filter(|&cell| view(game, cell).conflict).collect()
}

fn combinations(game: &Game) -> Vec<Vec<u8>> {
    let [Rule::Cage(cage)] = game.clues().rules().added() else {
        panic!("the game has one cage");
    };
    let sets = game.combinations(cage).unwrap();
    sets.into_iter().map(digits).collect()
}

#[test]
fn a_wrong_sum_is_a_conflict_until_it_is_undone() {
    let mut game = game_with(cage(&[1, 2], Some(6)));
    act(&mut game, enter(1, 2));
    assert_eq!(conflicts(&game), [0; 0]);
    act(&mut game, enter(2, 3));
    assert_eq!(conflicts(&game), [1, 2]);
    act(&mut game, Action::Undo);
    assert_eq!(conflicts(&game), [0; 0]);
    act(&mut game, Action::Redo);
    assert_eq!(conflicts(&game), [1, 2]);
    act(&mut game, Action::Restart);
    assert_eq!(conflicts(&game), [0; 0]);
    assert_eq!(game.grid(), *game.clues());
}

#[test]
fn candidates_leave_room_on_a_thermometer() {
    let cells = cells(&[7, 3, 2]);
    let mut game = game_with(Rule::Thermometer(Thermometer { cells }));
    act(&mut game, Action::Fill);
    // Their rows, columns and box alone would leave 1 and 3, 3, and 3 and 4.
    let marks = [7, 3, 2].map(|cell| digits(view(&game, cell).centre));
    assert_eq!(marks, [vec![1], vec![3], vec![3, 4]]);
    act(&mut game, Action::Undo);
    assert_eq!(view(&game, 7).centre, DigitSet::EMPTY);
    act(&mut game, Action::EnterLast { cell: 7 });
    assert_eq!(view(&game, 7).digit.map(|digit| digit.get()), Some(1));
}

#[test]
fn the_cells_of_a_cage_are_peers() {
    let mut game = game_with(cage(&[1, 8], None));
    act(&mut game, Action::Fill);
    assert_eq!(digits(view(&game, 8).centre), [2, 4]);
    act(&mut game, enter(1, 2));
    assert_eq!(digits(view(&game, 8).centre), [4]);
    assert!(!act(&mut game, Action::Fill));
}

#[test]
fn combinations_follow_the_digits_in_and_around_a_cage() {
    let mut game = game_with(cage(&[4, 8], Some(7)));
    assert_eq!(combinations(&game), [[3, 4]]);
    // Both cells are then left with 4 alone, or with nothing.
    act(&mut game, enter(7, 3));
    assert!(combinations(&game).is_empty());

    let mut game = game_with(cage(&[7, 8], Some(5)));
    assert_eq!(combinations(&game), [[1, 4], [2, 3]]);
    act(&mut game, enter(8, 4));
    assert_eq!(combinations(&game), [[1, 4]]);
    act(&mut game, enter(7, 1));
    assert_eq!(combinations(&game), [[1, 4]]);
    act(&mut game, enter(7, 3));
    assert!(combinations(&game).is_empty());
}

#[test]
fn filled_candidates_agree_with_the_combinations() {
    // Both cells see a 2, which rules out 2 with 3.
    let mut game = game_with(cage(&[2, 7], Some(5)));
    assert_eq!(combinations(&game), [[1, 4]]);
    act(&mut game, Action::Fill);
    assert_eq!(
        [2, 7].map(|cell| digits(view(&game, cell).centre)),
        [[4], [1]]
    );
}
