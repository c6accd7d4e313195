//! What the store promises, shown with real processes.

use std::time::Duration;
use std::{fs, thread};

use ninefold_store::{FILE_NAME, Store};

use super::solving::{moves, typed};
use crate::home::{Home, assert_has};

/// The correct entries and finished games that are on disk. Opening also checks the whole file.
fn stored(home: &Home) -> [usize; 2] {
    let Some(mut store) = Store::open_existing(&home.data()).unwrap() else {
        return [0, 0];
    };
    let mut totals = [0, 0];
    for number in 1..=store.latest_tournament().unwrap() {
        for game in store
            .tournament(number)
            .unwrap()
            .players
            .iter()
            .flat_map(|player| &player.games)
        {
            totals[0] += game.board().clue_count() - game.problem().clues().clue_count();
            totals[1] += usize::from(game.is_finished());
        }
    }
    totals
}

/// Plays until killed, and returns the correct entries and results that were shown.
///
/// The moment follows the program's own output, so it is spread over a game however fast the machine.
fn play_and_kill(home: &Home, nickname: &str, dice: &mut impl FnMut(usize) -> usize) -> [usize; 2] {
    let mut talk = home.talk(&["tournament", "--plain", "--player", nickname]);
    if dice(5) == 0 {
        thread::sleep(Duration::from_micros(dice(15_000) as u64));
    } else {
        let moves = moves(&talk.board().unwrap());
        talk.send(typed(&moves));
        for _ in 0..dice(moves.len() + 1) {
            talk.board().unwrap();
        }
        thread::sleep(Duration::from_micros(dice(2_000) as u64));
    }
    talk.child.kill().unwrap();
    let shown = talk.end().out;
    ["Correct!", "Congratulations"].map(|message| shown.matches(message).count())
}

#[test]
fn two_hundred_kills_lose_nothing_that_was_shown() {
    let mut state = 1_u64;
    let mut dice = |sides: usize| {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        (state >> 33) as usize % sides
    };
    let mut results = 0;
    // Ten kills a folder stay within one player's ten games, and some fall while the file is being made.
    for _ in 0..20 {
        let home = Home::new();
        let mut before = [0, 0];
        for _ in 0..10 {
            let shown = play_and_kill(&home, "Ana", &mut dice);
            let after = stored(&home);
            for kind in 0..2 {
                assert!(
                    after[kind] >= before[kind] + shown[kind],
                    "{before:?} + {shown:?} became {after:?}"
                );
            }
            (before, results) = (after, results + shown[1]);
        }
    }
    assert!(results > 0, "some kills must come after a result");
}

#[test]
fn twelve_processes_at_once_seat_only_five_players() {
    let home = Home::new();
    let outcomes: Vec<_> = thread::scope(|scope| {
        let home = &home;
        let games: Vec<_> = (0..12)
            .map(|index| scope.spawn(move || home.play_game(&format!("P{index}"))))
            .collect();
        games.into_iter().map(|game| game.join().unwrap()).collect()
    });
    let refused: Vec<_> = outcomes
        .iter()
        .filter(|outcome| outcome.status != 0)
        .collect();
    assert_eq!((home.scores(&["--all"]).len(), refused.len()), (5, 7));
    for outcome in refused {
        assert_has(&outcome.err, "it already has 5 players");
        assert_has(&outcome.err, "ninefold tournament --new");
    }
}

#[test]
fn four_processes_under_one_nickname_finish_only_ten_games() {
    let home = Home::new();
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                let refusal = (0..11)
                    .map(|_| home.play_game("Ana"))
                    .find(|outcome| outcome.status != 0);
                assert_has(
                    &refusal.expect("an eleventh game is refused").err,
                    "already played all 10 games",
                );
            });
        }
    });
    assert_eq!(home.scores(&[])[0]["games"], 10);
}

#[track_caller]
fn assert_games_refuse(home: &Home, message: &str) {
    for command in ["play", "tournament"] {
        let outcome = home.run(&[command, "--plain"], "Ana\n");
        assert_eq!((outcome.status, &*outcome.out), (2, ""));
        assert_has(&outcome.err, message);
    }
}

#[test]
fn a_damaged_or_newer_file_gets_a_message_and_is_left_untouched() {
    let home = Home::new();
    home.play_game("Ana");
    let path = home.data().join(FILE_NAME);
    let sound = fs::read(&path).unwrap();
    let mut newer = sound.clone();
    // SQLite's header keeps `user_version` in bytes 60 to 63.
    newer[63] = 99;
    for (bytes, message) in [
        (&sound[..5000], "ninefold.db: this file is damaged"),
        (&newer, "from a newer version"),
    ] {
        fs::write(&path, bytes).unwrap();
        assert_games_refuse(&home, message);
        assert_has(&home.run(&["scores"], "").err, message);
        assert!(fs::read(&path).unwrap() == bytes, "the file changed");
    }
}

#[test]
fn a_folder_that_cannot_be_made_gets_a_message() {
    let home = Home::new();
    home.write("data", "a file in the folder's place");
    assert_games_refuse(&home, "Set NINEFOLD_DATA to a folder that can be written.");
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_gets_a_message_but_its_scores_still_show() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    use std::path::Path;

    use crate::home::{Outcome, PROGRAM, feed};

    const NOBODY: u32 = 65_534;

    let home = Home::new();
    home.play_game("Ana");
    let file = home.data().join(FILE_NAME);
    let before = fs::read(&file).unwrap();
    let set_mode =
        |path: &Path, mode| fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    set_mode(home.path(), 0o755);
    set_mode(&file, 0o666);
    set_mode(&home.data(), 0o555);

    // Permissions do not bind root, so root runs the program as nobody, from where nobody can reach it.
    let is_root = fs::metadata(&file).unwrap().uid() == 0;
    let program = if is_root { "./ninefold" } else { PROGRAM };
    if is_root {
        // A copy made by this process could still be open in a child that another test is starting.
        let copied = home.program("cp").args([PROGRAM, program]).status();
        assert!(copied.unwrap().success());
    }
    let run = |arguments: &[&str]| -> Outcome {
        let mut command = home.program(program);
        if is_root {
            command.uid(NOBODY);
        }
        feed(command.args(arguments), "Ana\n").into()
    };
    for game in ["play", "tournament"] {
        let outcome = run(&[game, "--plain"]);
        assert_eq!((outcome.status, &*outcome.out), (2, ""));
        assert_has(&outcome.err, "cannot write here");
    }
    assert_has(&run(&["scores"]).out, "Ana");
    assert!(fs::read(&file).unwrap() == before, "the file changed");
    set_mode(&home.data(), 0o755);
}

#[test]
fn a_file_that_is_cut_short_by_a_few_bytes_is_refused_and_left_untouched() {
    let home = Home::new();
    home.play_game("Ana");
    let path = home.data().join(FILE_NAME);
    let sound = fs::read(&path).unwrap();
    for missing in [1, 2, 100, 4095, 4096, sound.len() - 1] {
        let bytes = &sound[..sound.len() - missing];
        fs::write(&path, bytes).unwrap();
        assert_games_refuse(&home, "this file is damaged");
        assert_has(&home.run(&["scores"], "").err, "this file is damaged");
        assert!(fs::read(&path).unwrap() == bytes, "the file changed");
    }
}

#[test]
fn an_unreadable_save_stops_only_its_own_game() {
    let home = Home::new().with("puzzle.txt", "1.....2..3.....4");
    home.play_game("Ana");
    let play = |more: &[&str]| home.run(&[&["play", "--plain"], more].concat(), "");
    let database = rusqlite::Connection::open(home.data().join(FILE_NAME)).unwrap();
    let count = |save: &str| -> u32 {
        let sql = format!("SELECT count(*) FROM saved_games WHERE save = {save}");
        database.query_row(&sql, [], |row| row.get(0)).unwrap()
    };
    assert_eq!(play(&["puzzle.txt"]).status, 0);
    for (save, message) in [
        ("'{'", "Add --new"),
        (r#"'{"version": 1, "box": "2x2"}'"#, "Add --new"),
        ("CAST(x'ff' AS TEXT)", "Add --new"),
        (r#"'{"version": 99}'"#, "from a newer version"),
    ] {
        let spoilt = database.execute(&format!("UPDATE saved_games SET save = {save}"), []);
        for resumed in [play(&[]), play(&["puzzle.txt"])] {
            assert_eq!(resumed.status, 2);
            assert_has(&resumed.err, message);
        }
        assert_eq!(play(&["--new"]).status, 0);
        assert_eq!(play(&["puzzle.txt", "--new"]).status, 0);
        assert_has(&play(&["puzzle.txt"]).out, "Your saved game goes on");

        let listed = Store::open(&home.data())
            .unwrap()
            .unsolved_games(9)
            .unwrap();
        assert_eq!((listed.len(), count(save) as usize), (2, spoilt.unwrap()));
        assert_eq!(home.scores(&[])[0]["nickname"], "Ana");
    }
}

#[test]
fn scores_writes_nothing() {
    let home = Home::new();
    let scores = || assert_eq!(home.run(&["scores", "--all"], "").status, 0);
    scores();
    assert!(!home.data().exists());

    let path = home.data().join(FILE_NAME);
    let state = || {
        let times =
            [&path, &home.data()].map(|path| fs::metadata(path).unwrap().modified().unwrap());
        (times, fs::read(&path).unwrap())
    };
    fs::create_dir(home.data()).unwrap();
    fs::write(&path, "").unwrap();
    let blank = state();
    scores();
    assert!(state() == blank, "the blank file changed");

    home.play_game("Ana");
    let played = state();
    scores();
    assert!(state() == played, "the file changed");
}
