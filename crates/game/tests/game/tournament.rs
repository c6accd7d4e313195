use std::time::Duration;

use ninefold_core::grid::{Digit, Unit};
use ninefold_game::Problem;
use ninefold_game::tournament::*;

use super::*;

pub fn nick(text: &str) -> Nickname {
    text.parse().unwrap()
}

pub fn tournament(penalty: u64) -> Tournament {
    let problem = Problem::from(&puzzle(SMALL));
    let settings = Settings {
        penalty: Duration::from_secs(penalty),
        ..WantedSettings::default().or_defaults()
    };
    Tournament::new(1, settings, vec![problem; settings.games])
}

fn deal<'a>(tournament: &'a mut Tournament, name: &str, now: u64) -> &'a mut Attempt {
    let seat = tournament.join(&nick(name), None).unwrap();
    let admission = tournament.deal(seat, 7, Timestamp(now)).unwrap();
    &mut tournament.players[seat as usize].games[admission.game]
}

fn finish(attempt: &mut Attempt, now: u64) {
    for (cell, digit) in attempt.problem().solution().clone().givens() {
        if attempt.board().get(cell).is_none() {
            let entry = Entry {
                digit: digit.get().into(),
                row: cell.row() + 1,
                column: cell.column() + 1,
            };
            attempt.enter(entry, Timestamp(now)).unwrap();
        }
    }
}

pub fn play(tournament: &mut Tournament, name: &str, seconds: u64) {
    finish(deal(tournament, name, 0), seconds * 1000);
}

#[test]
fn nicknames_are_the_same_across_case_spacing_and_unicode_form() {
    for [one, other] in [
        ["Ana María", " ANAMARI\u{301}A "],
        ["Straße", "STRASSE"],
        ["ｂｏｂ", "Bob"],
        ["a\u{a0}b", "a\u{200d}b"],
    ] {
        assert_eq!(nick(one), nick(other));
    }
    assert_ne!(nick("Maria"), nick("María"));
    assert_eq!(nick("  Ana   María ").as_str(), "Ana María");
}

#[test]
fn unseen_and_excessive_nicknames_are_refused() {
    let error = |text: &str| text.parse::<Nickname>().unwrap_err();
    for text in [
        "a\x1b[2J",
        "a\tb",
        "a\0",
        "a\u{202e}b",
        "a\u{9b}b",
        "a\u{2028}b",
        "a\u{ad}b",
        "a\u{1d173}b",
    ] {
        assert_eq!(error(text), NicknameError::Control);
    }
    for text in ["", "  ", "\u{200d}", "\u{301}"] {
        assert_eq!(error(text), NicknameError::Empty);
    }
    for text in [
        "a".repeat(21),
        "数".repeat(11),
        format!("a{}", "\u{301}".repeat(100)),
    ] {
        assert_eq!(error(&text), NicknameError::TooLong);
    }
    assert!("数".repeat(10).parse::<Nickname>().is_ok());
}

/// Version 0.1.0 accepted both of these format characters.
#[test]
fn a_stored_nickname_opens_even_if_it_could_not_be_typed_now() {
    for text in ["a\u{6dd}", "a\u{1d173}b"] {
        assert_eq!(text.parse::<Nickname>(), Err(NicknameError::Control));
        assert_eq!(Nickname::stored(text).unwrap().as_str(), text);
    }
    assert_eq!(Nickname::stored("a\x1b[2J"), Err(NicknameError::Control));
}

#[test]
fn a_sixth_player_and_an_eleventh_game_have_no_place() {
    let mut tournament = tournament(0);
    ["Ana", "Bo", "Cy", "Di", "Ed"]
        .into_iter()
        .for_each(|name| play(&mut tournament, name, 9));
    assert!(matches!(
        tournament.join(&nick("Flo"), None),
        Err(NoPlace::Full(_))
    ));
    (1..10).for_each(|_| play(&mut tournament, "ANA", 9));
    assert_eq!(
        tournament.admit(&nick("ana")).unwrap_err().to_string(),
        "Ana has played all 10 games"
    );
    assert_eq!(tournament.admit(&nick("bo")).unwrap().game, 1);
}

#[test]
fn the_longest_4x4_tournament_has_fifty_different_puzzles_of_4_to_6_clues() {
    let settings = Settings {
        games: MAX_GAMES,
        ..WantedSettings::default().or_defaults()
    };
    let puzzles = settings.puzzles(1).unwrap();
    let grids: std::collections::HashSet<&Grid> = puzzles.iter().map(Problem::clues).collect();
    assert_eq!(grids.len(), 50);
    for grid in grids {
        assert_eq!(grid.shape().side(), 4);
        assert!((4..=6).contains(&grid.clue_count()), "{grid}");
    }
}

#[test]
fn players_get_different_copies_even_from_one_seed() {
    let mut tournament = tournament(0);
    let mut solutions = std::collections::HashSet::new();
    for name in ["Ana", "Bo", "Cy", "Di", "Ed"] {
        let problem = deal(&mut tournament, name, 0).problem();
        assert_eq!(problem.clues().clue_count(), 4);
        assert_eq!(prove(problem.clues()).solution().grid(), problem.solution());
        assert!(solutions.insert(problem.solution().clone()));
    }
}

#[test]
fn a_wrong_entry_has_a_reason_and_leaves_the_board() {
    let problem = Problem::from(&puzzle(SMALL));
    let mut attempt = Attempt::stored(problem, SMALL, [Timestamp(0); 2], 0, None).unwrap();
    let mut reason = |digit, row, column| {
        attempt
            .enter(Entry { digit, row, column }, Timestamp(0))
            .unwrap_err()
    };
    let [one, four] = [1, 4].map(|value| Digit::new(value).unwrap());
    assert_eq!(
        reason(1, 1, 4),
        Wrong::Repeated(one, Unit::Row(0), Cell::new(0, 0))
    );
    assert_eq!(
        reason(1, 4, 1),
        Wrong::Repeated(one, Unit::Column(0), Cell::new(0, 0))
    );
    assert_eq!(
        reason(1, 2, 2),
        Wrong::Repeated(one, Unit::Box(0), Cell::new(0, 0))
    );
    assert_eq!(reason(2, 1, 1), Wrong::Taken(one));
    assert_eq!(reason(4, 1, 2), Wrong::NotTheSolution(four));
    assert_eq!(
        [reason(0, 1, 2), reason(5, 1, 2)],
        [Wrong::DigitOutOfRange; 2]
    );
    assert_eq!(
        [reason(2, 0, 2), reason(2, 1, 5)],
        [Wrong::CellOutOfRange; 2]
    );
    assert_eq!(attempt.board().to_string(), SMALL);
    assert_eq!(
        attempt
            .time(Duration::from_secs(5), Timestamp(1000))
            .as_secs(),
        9 * 5 + 1
    );
}

#[test]
fn quitting_resumes_the_same_board_with_the_time_away_counted() {
    let mut tournament = tournament(0);
    let first = deal(&mut tournament, "Ana", 1_000).clone();
    assert_eq!(tournament.ranking()[0].games, 0);
    let resumed = deal(&mut tournament, "ana", 51_000);
    assert_eq!(*resumed, first);
    finish(resumed, 61_000);
    assert_eq!(tournament.ranking()[0].score, 500.0);
}

#[test]
fn a_clock_that_was_set_back_between_two_processes_takes_no_time_away() {
    const NOON: u64 = 43_200_000;
    let mut tournament = tournament(0);
    let wrong = Entry {
        digit: 9,
        row: 1,
        column: 1,
    };
    let attempt = deal(&mut tournament, "Ana", NOON);
    attempt.enter(wrong, Timestamp(NOON + 20_000)).unwrap_err();
    // The next process starts an hour earlier, and the game takes 40 seconds more.
    let resumed = deal(&mut tournament, "Ana", NOON - 3_600_000);
    finish(resumed, NOON - 3_600_000 + 40_000);
    let standing = &tournament.ranking()[0];
    assert_eq!((standing.score, standing.wrong_entries), (500.0, 1));
}

#[test]
fn a_millisecond_faster_scores_more_even_after_a_year() {
    for millis in [0, 20_000, 3_600_000, 365 * 86_400_000] {
        assert!(score(Duration::from_millis(millis)) > score(Duration::from_millis(millis + 1)));
    }
}

#[test]
fn scores_accumulate_and_a_tie_goes_to_the_lower_total_time() {
    let mut tournament = tournament(0);
    // 1000 + 166.67 and 666.67 + 500 are both 3500/3.
    for (name, seconds) in [
        ("Slow", 0),
        ("Slow", 300),
        ("Once", 15),
        ("Steady", 60),
        ("Steady", 30),
    ] {
        play(&mut tournament, name, seconds);
    }
    let line = |standing: &Standing| {
        let Standing {
            rank,
            nickname,
            score,
            games,
            best_time,
            ..
        } = standing;
        format!(
            "{rank} {nickname} {score:.2} {games} {:?}",
            best_time.unwrap()
        )
    };
    let lines: Vec<String> = tournament.ranking().iter().map(line).collect();
    assert_eq!(
        lines,
        [
            "1 Steady 1166.67 2 30s",
            "2 Slow 1166.67 2 0ns",
            "3 Once 800.00 1 15s"
        ]
    );
}
