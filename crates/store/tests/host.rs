//! Joining, starting and updating, with no front end.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use ninefold_core::logic::Level;
use ninefold_game::Timestamp;
use ninefold_game::tournament::{Entry, Phase, Seat, Settings, Token, Tournament, WantedSettings};
use ninefold_store::{Host, HostError, Store};
use tempfile::{TempDir, tempdir};

const ANY: WantedSettings = WantedSettings {
    shape: None,
    level: None,
    penalty: None,
    players: None,
    games: None,
    symbols: None,
};

const WITH_PENALTY: WantedSettings = WantedSettings {
    penalty: Some(Duration::from_secs(5)),
    ..ANY
};

fn store(folder: &TempDir) -> Store {
    Store::open(folder.path()).unwrap()
}

fn join(folder: &TempDir, wanted: WantedSettings) -> Result<Host, HostError> {
    Host::join_or_start(store(folder), wanted, 1, Timestamp(0))
}

fn deal(tournament: &mut Tournament, nickname: &str) -> Seat {
    let seat = tournament.join(&nickname.parse().unwrap(), None).unwrap();
    tournament.deal(seat, 1, Timestamp(1_000)).unwrap();
    seat
}

fn finish(tournament: &mut Tournament, seat: Seat) {
    let game = tournament.player(seat).unwrap().games.len() - 1;
    let solution = tournament
        .attempt(seat, game)
        .unwrap()
        .problem()
        .solution()
        .clone();
    for (cell, digit) in solution.givens() {
        let entry = Entry {
            digit: digit.get().into(),
            row: cell.row() + 1,
            column: cell.column() + 1,
        };
        let _ = tournament
            .enter(seat, game, entry, Timestamp(2_000))
            .unwrap();
    }
}

#[test]
fn other_settings_start_another_tournament_only_until_somebody_has_played() {
    let folder = tempdir().unwrap();
    let number = |wanted| join(&folder, wanted).unwrap().tournament().number;
    assert_eq!([number(ANY), number(ANY), number(WITH_PENALTY)], [1, 1, 2]);

    join(&folder, ANY)
        .unwrap()
        .update(|tournament| deal(tournament, "Ana"))
        .unwrap();
    assert_eq!(number(ANY), 2);
    for other in [
        WantedSettings {
            penalty: Some(Duration::ZERO),
            ..ANY
        },
        WantedSettings {
            players: Some(6),
            ..ANY
        },
        WantedSettings {
            games: Some(3),
            ..ANY
        },
    ] {
        assert!(matches!(
            join(&folder, other),
            Err(HostError::UnderWay(2, _))
        ));
    }
}

#[test]
fn a_server_keeps_what_its_host_has_set_up() {
    let folder = tempdir().unwrap();
    let prepared = WantedSettings {
        shape: Some("2x3".parse().unwrap()),
        level: Some(Level::Beginner),
        players: Some(25),
        games: Some(3),
        symbols: Some("figures".parse().unwrap()),
        ..WITH_PENALTY
    };
    let expected = Settings {
        players: 30,
        ..join(&folder, prepared).unwrap().tournament().settings
    };
    let serve = |players| {
        let wanted = WantedSettings { players, ..ANY };
        let host = Host::resume_or_start(store(&folder), wanted, 1, Timestamp(0)).unwrap();
        (host.tournament().number, host.tournament().settings)
    };
    assert_eq!([Some(30), Some(30), None].map(serve), [(2, expected); 3]);

    let mut host = join(&folder, ANY).unwrap();
    host.update(|tournament| deal(tournament, "Ana")).unwrap();
    assert_eq!(serve(Some(40)), (2, expected));
}

#[test]
fn a_game_stays_in_its_tournament_and_a_refresh_follows_to_the_next() {
    let folder = tempdir().unwrap();
    let mut host = join(&folder, ANY).unwrap();
    let seat = host.update(|tournament| deal(tournament, "Ana")).unwrap();

    Host::start(store(&folder), ANY, 2, Timestamp(0)).unwrap();
    host.update(|tournament| finish(tournament, seat)).unwrap();
    assert_eq!(store(&folder).tournament(1).unwrap().ranking()[0].games, 1);
    host.refresh().unwrap();
    assert_eq!(
        (host.tournament().number, host.tournament().players.len()),
        (2, 0)
    );
}

#[test]
fn a_level_that_the_size_lacks_starts_nothing() {
    let folder = tempdir().unwrap();
    let hard = WantedSettings {
        level: Some(Level::Hard),
        ..ANY
    };
    assert!(matches!(join(&folder, hard), Err(HostError::NoPuzzle(_))));
    assert_eq!(store(&folder).latest_tournament().unwrap(), 0);
}

#[test]
fn every_kind_of_change_reads_back_as_it_was_left_by_either_of_two_hosts() {
    let folder = tempdir().unwrap();
    let mut hosts = [(); 2].map(|()| join(&folder, WITH_PENALTY).unwrap());
    let changes: [fn(&mut Tournament); 10] = [
        |it| _ = ["O'Neil\"; --", "数独", "=1+1"].map(|name| deal(it, name)),
        |it| {
            _ = it
                .join(&"Ana".parse().unwrap(), Some(Token(u128::MAX)))
                .unwrap()
        },
        |it| {
            _ = it
                .enter(
                    0,
                    0,
                    Entry {
                        digit: usize::MAX,
                        row: 0,
                        column: 9,
                    },
                    Timestamp(1_500),
                )
                .unwrap()
        },
        |it| {
            finish(it, 1);
            deal(it, "数独");
        },
        |it| it.rename(1, "Bo".parse().unwrap()).unwrap(),
        |it| it.claim(1, Token(7), 234).unwrap(),
        |it| it.settle_claim(1, 1234, true).unwrap(),
        |it| it.resume(0, Timestamp(1_200)),
        |it| it.remove(2),
        |it| (it.phase, it.settings.players) = (Phase::Ended, 9),
    ];
    for (index, change) in changes.into_iter().enumerate() {
        let mut expected = store(&folder).tournament(1).unwrap();
        let before = expected.clone();
        change(&mut expected);
        assert_ne!(expected, before, "change {index} does nothing");
        hosts[index / 2 % 2].update(change).unwrap();
        assert_eq!(
            store(&folder).tournament(1).unwrap(),
            expected,
            "change {index}"
        );
    }
}

#[test]
fn a_change_that_was_not_committed_is_forgotten() {
    let folder = tempdir().unwrap();
    let mut host = join(&folder, ANY).unwrap();
    host.refresh().unwrap();
    let failing = |tournament: &mut Tournament| panic!("after seat {}", deal(tournament, "Ana"));
    assert!(catch_unwind(AssertUnwindSafe(|| host.update::<()>(failing))).is_err());
    assert_eq!(
        host.update(|tournament| tournament.players.len()).unwrap(),
        0
    );
}
