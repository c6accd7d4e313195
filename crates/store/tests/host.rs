//! Joining, starting, dealing and entering, with no front end.

use std::time::Duration;

use ninefold_core::logic::Level;
use ninefold_game::Timestamp;
use ninefold_game::tournament::{Entry, Nickname, WantedSettings, Wrong};
use ninefold_store::{Host, HostError, Store};
use tempfile::{TempDir, tempdir};

const ANY: WantedSettings = WantedSettings {
    shape: None,
    level: None,
    penalty: None,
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

fn ana() -> Nickname {
    "Ana".parse().unwrap()
}

#[test]
fn other_settings_start_another_tournament_only_until_somebody_has_played() {
    let folder = tempdir().unwrap();
    assert_eq!(join(&folder, ANY).unwrap().number(), 1);
    assert_eq!(join(&folder, ANY).unwrap().number(), 1);
    let mut host = join(&folder, WITH_PENALTY).unwrap();
    assert_eq!(host.number(), 2);

    host.deal(&ana(), 1, Timestamp(0)).unwrap();
    assert_eq!(join(&folder, ANY).unwrap().number(), 2);
    let no_penalty = WantedSettings {
        penalty: Some(Duration::ZERO),
        ..ANY
    };
    assert!(matches!(
        join(&folder, no_penalty),
        Err(HostError::UnderWay(2, _))
    ));
}

#[test]
fn admission_follows_a_tournament_that_another_host_started() {
    let folder = tempdir().unwrap();
    let mut host = join(&folder, ANY).unwrap();
    host.deal(&ana(), 1, Timestamp(0)).unwrap();
    assert!(host.admit(&ana()).unwrap().resumes);

    Host::start(store(&folder), ANY, 2, Timestamp(0)).unwrap();
    assert!(!host.admit(&ana()).unwrap().is_known());
    assert_eq!(host.number(), 2);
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
fn a_wrong_entry_is_stored_with_its_penalty_and_needs_a_dealt_game() {
    let folder = tempdir().unwrap();
    let mut host = join(&folder, WITH_PENALTY).unwrap();
    let entry = Entry {
        digit: 5,
        row: 1,
        column: 1,
    };
    let admitted = host.admit(&ana()).unwrap();
    let too_early = host.enter(&admitted, entry, Timestamp(0));
    assert!(matches!(too_early, Err(HostError::GameGone)));

    let turn = host.deal(&ana(), 1, Timestamp(1_000)).unwrap();
    let verdict = host.enter(&turn, entry, Timestamp(2_000)).unwrap();
    assert_eq!(verdict, Err(Wrong::DigitOutOfRange));
    let other = join(&folder, ANY).unwrap();
    assert_eq!(other.time(&turn, Timestamp(4_000)).as_secs(), 3 + 5);
}
