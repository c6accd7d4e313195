//! The store, through its API. Killed and competing processes are tested with the whole program.

use std::fs;
use std::path::Path;
use std::time::Duration;

use ninefold_core::grid::{Puzzle, Shape};
use ninefold_core::logic::Level;
use ninefold_core::rules::Rules;
use ninefold_core::solve::Solver;
use ninefold_formats::native::parse_clues;
use ninefold_game::tournament::{Claim, Entry, Phase, Settings, Token, Tournament};
use ninefold_game::{Action, Game, Problem, Timestamp};
use ninefold_store::{FILE_NAME, Host, SavedGame, Slot, Store, StoreFault};
use rusqlite::Connection;
use tempfile::{TempDir, tempdir};

fn puzzle() -> Puzzle {
    Solver::new()
        .check(&"1.....2..3.....4".parse().unwrap())
        .unwrap()
        .unique()
        .unwrap()
}

fn with_penalty(seconds: u64) -> Settings {
    Settings {
        shape: puzzle().shape(),
        level: Level::Beginner,
        penalty: Duration::from_secs(seconds),
        players: 5,
        games: 10,
        symbols: Default::default(),
    }
}

fn start_tournament(store: &mut Store, number: u32, penalty: u64) {
    let puzzles = vec![Problem::from(&puzzle()); 10];
    let tournament = Tournament::new(number, with_penalty(penalty), puzzles);
    store.start_tournament(&tournament, Timestamp(0)).unwrap();
}

fn folder_with_version_1() -> TempDir {
    let folder = tempdir().unwrap();
    sql(folder.path(), include_str!("fixtures/version-1.sql"));
    folder
}

fn folder_with_version_2() -> TempDir {
    let folder = tempdir().unwrap();
    sql(folder.path(), include_str!("fixtures/version-2.sql"));
    folder
}

fn folder_with_version_3() -> TempDir {
    let folder = tempdir().unwrap();
    sql(folder.path(), include_str!("fixtures/version-3.sql"));
    folder
}

fn sql(folder: &Path, statements: &str) {
    Connection::open(folder.join(FILE_NAME))
        .unwrap()
        .execute_batch(statements)
        .unwrap();
}

/// Opening must fail in both ways, and leave the folder as it was.
fn refusal(folder: &Path) -> StoreFault {
    let before = fs::read(folder.join(FILE_NAME)).unwrap();
    let fault = Store::open(folder).unwrap_err().fault;
    assert_eq!(Store::open_existing(folder).unwrap_err().fault, fault);
    assert!(
        fs::read(folder.join(FILE_NAME)).unwrap() == before,
        "the file changed"
    );
    assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
    fault
}

#[test]
fn a_file_of_version_1_opens_whole() {
    let folder = folder_with_version_1();
    let mut store = Store::open(folder.path()).unwrap();
    let (shape, level) = (puzzle().shape(), Level::Beginner);

    let tournament = store.tournament(1).unwrap();
    assert_eq!(
        (tournament.settings, tournament.phase),
        (with_penalty(5), Phase::Open)
    );
    assert_eq!(tournament.puzzles, vec![Problem::from(&puzzle()); 10]);
    let ranking = tournament.ranking();
    let scores: Vec<_> = ranking
        .iter()
        .map(|one| (one.nickname.as_str(), one.score))
        .collect();
    // 50 seconds, and two wrong entries at 5 seconds each.
    assert_eq!(scores, [("Núria", 500.0), ("Bo", 0.0)]);
    assert!(tournament.admit(&"BO".parse().unwrap()).unwrap().resumes);
    assert_eq!(
        tournament.players[0].games[0].board().to_string(),
        "12....2..3.....4"
    );

    let saved = store.last_game().unwrap().unwrap();
    assert_eq!(
        (saved.game.grid().to_string(), saved.level),
        ("12....2..3.....4".into(), Some(level))
    );
    assert_eq!(store.unsolved_games(9).unwrap(), [saved]);
    assert_eq!(
        store.best_time(&Rules::classic(shape), level).unwrap(),
        Some(Duration::from_secs(9))
    );

    assert_eq!(
        store.preference("symbols").unwrap().as_deref(),
        Some("letters")
    );
    assert_eq!(
        store.preference("clock").unwrap().as_deref(),
        Some("hidden")
    );
}

#[test]
fn version_1_reads_the_same_before_and_after_its_migration_and_goes_on() {
    let folder = folder_with_version_1();
    let unmigrated = Store::open_existing(folder.path())
        .unwrap()
        .unwrap()
        .tournament(1)
        .unwrap();
    let mut host = Host::current(Store::open(folder.path()).unwrap())
        .unwrap()
        .unwrap();
    assert_eq!(host.tournament(), &unmigrated);

    let seats = host.update(|tournament| {
        tournament.remove(0);
        tournament.settings.players = 6;
        ["A", "B", "C", "D", "E"].map(|name| tournament.join(&name.parse().unwrap(), None).unwrap())
    });
    assert_eq!(seats.unwrap(), [2, 3, 4, 5, 6]);
    let database = Connection::open(folder.path().join(FILE_NAME)).unwrap();
    let count = |table: &str| -> u32 {
        database
            .query_row(&format!("SELECT count(*) FROM {table}"), [], |row| {
                row.get(0)
            })
            .unwrap()
    };
    assert_eq!(
        ["players", "attempts", "pragma_foreign_key_check"].map(count),
        [6, 1, 0]
    );
}

#[test]
fn a_file_of_version_2_opens_whole() {
    let folder = folder_with_version_2();
    let mut store = Store::open(folder.path()).unwrap();
    let tournament = store.tournament(1).unwrap();
    let settings = Settings {
        players: 30,
        games: 2,
        symbols: "figures".parse().unwrap(),
        ..with_penalty(5)
    };
    assert_eq!(
        (tournament.settings, tournament.phase, tournament.next_seat),
        (settings, Phase::Closed, 9)
    );
    let ranking = tournament.ranking();
    let lines = Vec::from_iter(ranking.iter().map(|one| {
        (
            one.seat,
            one.nickname.as_str(),
            one.score,
            one.wrong_entries,
        )
    }));
    assert_eq!(lines, [(7, "Núria", 500.0, 2), (0, "Bo", 0.0, 0)]);

    let [bo, nuria] = &tournament.players[..] else {
        panic!("two players")
    };
    assert_eq!((bo.device, nuria.device), (None, Some(Token(0xab))));
    assert_eq!(
        nuria.claim,
        Some(Claim {
            device: Token(0xcd),
            code: 4821
        })
    );
    assert_eq!(
        bo.games[0].entered(),
        Some(Entry {
            digit: 2,
            row: 1,
            column: 2
        })
    );
    assert_eq!(
        store.preference("host-token").unwrap(),
        Some(Token(0xef).to_string())
    );
    assert_eq!(store.unsolved_games(9).unwrap().len(), 1);
}

#[test]
fn a_file_of_version_3_tells_games_with_the_same_givens_apart_by_their_rules() {
    let folder = folder_with_version_3();
    let mut store = Store::open(folder.path()).unwrap();
    let clues = |rules| parse_clues("1.....2..3.....4", None, rules).unwrap();
    let [first, second, classic] = ["killer.7-1314", "killer.3-1112", ""].map(clues);
    for clues in [&first, &second, &first] {
        let mut saved = store.unsolved_game_of(clues).unwrap().unwrap();
        assert_eq!(saved.game.clues(), clues);
        store.save_game(&mut saved).unwrap();
    }
    assert_eq!(store.unsolved_game_of(&classic).unwrap(), None);
    let best =
        [first, classic].map(|clues| store.best_time(clues.rules(), Level::Beginner).unwrap());
    assert_eq!(best, [Some(Duration::from_secs(9)), None]);
}

/// It fails if a released migration is edited, which would give one version two meanings.
#[test]
fn an_old_file_ends_with_the_tables_of_a_new_one() {
    let [first, second, third, new] = [
        folder_with_version_1(),
        folder_with_version_2(),
        folder_with_version_3(),
        tempdir().unwrap(),
    ]
    .map(|folder| {
        Store::open(folder.path()).unwrap();
        let query = "SELECT group_concat(sql, ' ' ORDER BY name) FROM sqlite_schema";
        let database = Connection::open(folder.path().join(FILE_NAME)).unwrap();
        let tables: String = database.query_row(query, [], |row| row.get(0)).unwrap();
        tables.split_whitespace().collect::<Vec<_>>().join(" ")
    });
    assert_eq!([first, second, third], [&*new; 3]);
}

#[test]
fn a_newer_saved_game_is_refused_and_left_untouched() {
    let folder = folder_with_version_3();
    sql(
        folder.path(),
        r#"UPDATE saved_games SET save = '{"version": 99, "cages": []}'"#,
    );
    let before = fs::read(folder.path().join(FILE_NAME)).unwrap();
    assert_eq!(
        Store::open(folder.path())
            .unwrap()
            .last_game()
            .unwrap_err()
            .fault,
        StoreFault::Newer
    );
    assert!(
        fs::read(folder.path().join(FILE_NAME)).unwrap() == before,
        "the file changed"
    );
}

#[test]
fn starting_a_tournament_twice_keeps_the_first() {
    let folder = tempdir().unwrap();
    let mut store = Store::open(folder.path()).unwrap();
    start_tournament(&mut store, 1, 3);
    start_tournament(&mut store, 1, 8);
    assert_eq!(store.latest_tournament().unwrap(), 1);
    assert_eq!(store.tournament(1).unwrap().settings.penalty.as_secs(), 3);
}

#[test]
fn two_windows_on_one_game_keep_both_their_moves() {
    let folder = tempdir().unwrap();
    let mut store = Store::open(folder.path()).unwrap();
    let mut one = SavedGame {
        game: Game::new(&puzzle(), Timestamp(0)),
        level: None,
        slot: Slot::default(),
    };
    store.save_game(&mut one).unwrap();
    let mut other = store.unsolved_game_of(puzzle().grid()).unwrap().unwrap();
    for (saved, cells) in [(&mut one, [1, 12]), (&mut other, [11, 13])] {
        for cell in cells {
            saved
                .game
                .act(
                    &Action::Enter {
                        cells: vec![cell],
                        digit: 2,
                    },
                    Timestamp(0),
                )
                .unwrap();
            store.save_game(saved).unwrap();
        }
    }
    assert_eq!(store.unsolved_games(9).unwrap(), [other, one]);
    assert_eq!(
        store
            .best_time(&Rules::classic(Shape::new(2, 2).unwrap()), Level::Beginner)
            .unwrap(),
        None
    );
}

#[test]
fn a_game_with_help_sets_no_best_time() {
    let folder = tempdir().unwrap();
    let mut store = Store::open(folder.path()).unwrap();
    for (first, seconds) in [(Action::EnterLast { cell: 3 }, 5), (Action::Fill, 8)] {
        let mut game = Game::new(&puzzle(), Timestamp(0));
        game.act(&first, Timestamp(0)).unwrap();
        for (cell, digit) in "124334214312213".bytes().enumerate() {
            let (cells, digit) = (vec![cell], digit - b'0');
            game.act(&Action::Enter { cells, digit }, Timestamp(1_000 * seconds))
                .unwrap();
        }
        let mut saved = SavedGame {
            game,
            level: Some(Level::Beginner),
            slot: Slot::default(),
        };
        store.save_game(&mut saved).unwrap();
    }
    let best = store.best_time(puzzle().rules(), Level::Beginner);
    assert_eq!(best.unwrap(), Some(Duration::from_secs(8)));
}

#[test]
fn a_damaged_file_is_refused_and_left_untouched() {
    let folder = folder_with_version_1();
    let path = folder.path().join(FILE_NAME);
    let sound = fs::read(&path).unwrap();
    let mut scribbled = sound.clone();
    scribbled[4096..8192].fill(0xab);
    for bytes in [
        &b"x"[..],
        &b"not a database\n".repeat(99),
        &sound[..sound.len() / 2],
        &scribbled,
    ] {
        fs::write(&path, bytes).unwrap();
        assert!(matches!(refusal(folder.path()), StoreFault::Damaged(_)));
    }
}

#[test]
fn another_programs_database_is_left_untouched() {
    let folder = tempdir().unwrap();
    sql(folder.path(), "CREATE TABLE recipes (name)");
    assert_eq!(
        refusal(folder.path()),
        StoreFault::Damaged("it belongs to another program".into())
    );
}

#[test]
fn a_newer_file_is_refused_even_once_it_is_open() {
    let folder = folder_with_version_1();
    let mut store = Store::open(folder.path()).unwrap();
    sql(folder.path(), "PRAGMA user_version = 999");
    assert_eq!(
        store
            .set_preference("symbols", "figures")
            .unwrap_err()
            .fault,
        StoreFault::Newer
    );
    assert_eq!(refusal(folder.path()), StoreFault::Newer);
}

#[test]
fn a_board_that_contradicts_its_solution_is_damage() {
    let folder = folder_with_version_1();
    sql(
        folder.path(),
        "UPDATE attempts SET board = '4444444444444444'",
    );
    let error = Store::open(folder.path())
        .unwrap()
        .tournament(1)
        .unwrap_err();
    assert!(matches!(error.fault, StoreFault::Damaged(_)));
}
