//! Who is in a tournament, and from which device.

use ninefold_game::Timestamp;
use ninefold_game::tournament::*;

use crate::tournament::{nick, play, tournament};

const TABLET: Token = Token(1);
const PHONE: Token = Token(2);

#[test]
fn a_slip_finds_its_player_and_another_name_does_not() {
    let mut tournament = tournament(0);
    for name in ["María", "Ana", "Bo", "Alexander", "Maria Jo"] {
        tournament.join(&nick(name), None).unwrap();
    }
    let meant = |tournament: &Tournament, typed| {
        Some(tournament.meant_by(&nick(typed))?.nickname.to_string())
    };
    for (typed, expected) in [
        ("Maria", "María"),
        ("MAIRA", "María"),
        ("Anna", "Ana"),
        ("bó", "Bo"),
        ("Alexsandre", "Alexander"),
    ] {
        assert_eq!(meant(&tournament, typed).as_deref(), Some(expected));
    }
    for typed in ["Jo", "Marc", "Pau", "Alex"] {
        assert_eq!(meant(&tournament, typed), None);
    }
    tournament.rename(4, nick("Maria")).unwrap();
    assert_eq!(meant(&tournament, "maria").as_deref(), Some("Maria"));
}

#[test]
fn a_new_nickname_keeps_the_games_and_a_removal_frees_the_place_but_not_the_seat() {
    let mut tournament = tournament(0);
    for name in ["Ana", "Bo", "Cy", "Di", "Anna"] {
        play(&mut tournament, name, 60);
    }
    assert_eq!(
        tournament.rename(1, nick("ANA")),
        Err(NoPlace::Taken(nick("Ana")))
    );
    tournament.rename(1, nick("BO")).unwrap();
    let second = &tournament.ranking()[1];
    assert_eq!((second.nickname.as_str(), second.score), ("BO", 500.0));

    tournament.remove(4);
    assert_eq!(tournament.join(&nick("Ed"), None), Ok(5));
    assert_eq!(tournament.deal(4, 0, Timestamp(0)), Err(NoPlace::Gone));
}

#[test]
fn closing_stops_newcomers_and_ending_stops_everybody() {
    let mut tournament = tournament(0);
    let seat = tournament.join(&nick("Ana"), None).unwrap();
    tournament.phase = Phase::Closed;
    assert_eq!(tournament.join(&nick("Bo"), None), Err(NoPlace::Closed));
    tournament.deal(seat, 0, Timestamp(0)).unwrap();
    tournament.phase = Phase::Ended;
    let entry = Entry {
        digit: 1,
        row: 1,
        column: 1,
    };
    assert_eq!(
        tournament.enter(seat, 0, entry, Timestamp(1)),
        Err(NoPlace::Ended)
    );
    assert_eq!(tournament.admit(&nick("Ana")), Err(NoPlace::Ended));
}

#[test]
fn a_place_moves_only_to_the_device_whose_code_the_host_saw() {
    let mut tournament = tournament(0);
    let seat = tournament.join(&nick("Ana"), Some(TABLET)).unwrap();
    assert_eq!(tournament.join(&nick("ana"), Some(TABLET)), Ok(seat));
    for other in [Some(PHONE), None] {
        assert_eq!(
            tournament.join(&nick("ana"), other),
            Err(NoPlace::Taken(nick("Ana")))
        );
    }
    let mut claim = |device, seed| {
        tournament.claim(seat, device, seed).unwrap();
        tournament.players[0].code_of(device).unwrap()
    };
    let (seen, again, rival) = (claim(PHONE, 1), claim(PHONE, 2), claim(Token(3), 3));
    assert_eq!(seen, again);
    for (code, grants) in [(seen, true), (rival, false), (rival, true)] {
        tournament.settle_claim(seat, code, grants).unwrap();
        assert_eq!(tournament.players[0].device, Some(TABLET));
    }
    tournament.claim(seat, PHONE, 1).unwrap();
    tournament.settle_claim(seat, seen, true).unwrap();
    assert_eq!(tournament.players[0].device, Some(PHONE));
}

#[test]
fn two_hundred_on_a_4x4_differ_from_their_neighbours_in_whatever_order_they_start() {
    let wanted = WantedSettings {
        players: Some(200),
        games: Some(3),
        ..WantedSettings::default()
    };
    let settings = wanted.or_defaults();
    let mut tournament = Tournament::new(1, settings, settings.puzzles(5).unwrap());
    for index in 0..200 {
        tournament.join(&nick(&format!("P{index}")), None).unwrap();
    }
    // The odd seats start last, between two who have, and all with one seed.
    for seat in (0..200).step_by(2).chain((1..200).step_by(2)) {
        tournament.deal(seat, 9, Timestamp(0)).unwrap();
    }
    let solutions: Vec<_> = tournament
        .players
        .iter()
        .map(|player| player.games[0].problem().solution())
        .collect();
    assert!(
        solutions
            .iter()
            .collect::<std::collections::HashSet<_>>()
            .len()
            < 200
    );
    assert!(
        solutions
            .windows(3)
            .all(|near| near[0] != near[1] && near[0] != near[2])
    );
}
