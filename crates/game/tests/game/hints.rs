use ninefold_core::Budget;
use ninefold_core::grid::Unit;
use ninefold_core::logic::Hint;
use ninefold_game::NoAdvice;

use super::*;

/// Singles alone do not solve it.
const NEEDS_MARKS: &str =
    "4.....938.32.941...953..24.37.6.9..4529..16736.47.3.9.957..83....39..4..24..3.7.9";

#[test]
fn a_wrong_digit_comes_first_then_a_wrongly_removed_candidate() {
    let mut game = small_game();
    act(
        &mut game,
        Action::Centre {
            cells: vec![1],
            digit: 4,
        },
    );
    act(&mut game, enter(14, 1));

    let advice = game.advice(Budget::UNLIMITED).unwrap();
    assert!(matches!(advice.hint(), Hint::WrongEntry(_)));
    assert_eq!(
        advice.hint().area(advice.position().puzzle().rules()),
        [Unit::Box(3)]
    );
    assert_eq!(advice.action(), Action::Erase { cells: vec![14] });
    act(&mut game, advice.action());

    let advice = game.advice(Budget::UNLIMITED).unwrap();
    assert_eq!(
        advice.action(),
        Action::Centre {
            cells: vec![1],
            digit: 2
        }
    );
}

#[test]
fn hints_alone_finish_a_game_in_which_the_player_marks_nothing() {
    let mut game = Game::new(&puzzle(NEEDS_MARKS), Timestamp(0));
    let mut removals = 0;
    while let Ok(advice) = game.advice(Budget::UNLIMITED) {
        assert!(
            !advice
                .hint()
                .area(advice.position().puzzle().rules())
                .is_empty()
        );
        removals +=
            usize::from(matches!(advice.hint(), Hint::Step(step) if step.placements().is_empty()));
        assert!(
            act(&mut game, advice.action()),
            "a hint that changes nothing would repeat for ever"
        );
    }
    assert!(game.is_solved() && removals > 0);
    assert_eq!(game.advice(Budget::UNLIMITED), Err(NoAdvice::Solved));
}

#[test]
fn a_spent_budget_is_reported() {
    assert_eq!(small_game().advice(Budget::steps(0)), Err(NoAdvice::GaveUp));
}
