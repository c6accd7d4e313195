//! Whole games on a pseudo-terminal, with snapshots of their screens.

use std::io::{BufRead, BufReader};
use std::time::{Duration, Instant};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use super::play::KILLER;
use super::solving::moves;
use super::terminal::{END_OF_FRAME, TIMEOUT, Terminal};
use crate::home::{Home, PROGRAM, assert_has};

const CLASSIC: &str =
    "4.....938.32.941...953..24.37.6.9..4529..16736.47.3.9.957..83....39..4..24..3.7.9";
const SMALL: &str = "1.....2..3.....4";
const ESCAPE: &str = "\x1b";
const F1: &str = "\x1bOP";

/// Times and scores differ from run to run, so their digits become `#`.
fn masked(screen: &str) -> String {
    let varies = |word: &str| {
        word.as_bytes()
            .windows(3)
            .any(|three| matches!(three, [b'0'..=b'9', b':' | b'.', b'0'..=b'9']))
    };
    let mask = |word: &str| {
        if varies(word) {
            word.replace(|each: char| each.is_ascii_digit(), "#")
        } else {
            word.into()
        }
    };
    screen.split_inclusive([' ', '\n']).map(mask).collect()
}

macro_rules! snapshot {
    ($name:literal, $screen:expr) => {
        insta::assert_snapshot!($name, masked(&$screen), $name)
    };
}

fn play(home: &Home, puzzle: &str, no_color: bool) -> Terminal {
    home.write("puzzle.txt", puzzle);
    let mut terminal = Terminal::start(home, &["play", "puzzle.txt"], no_color);
    terminal.wait_for("Hint");
    terminal
}

/// Clicks on each empty cell and types its digit.
fn finish_by_mouse(terminal: &mut Terminal) {
    let (places, cells) = terminal.cells();
    for [digit, row, column] in moves(&cells) {
        terminal
            .drag(&[places[(row - 1) * cells.len().isqrt() + column - 1]])
            .press(&digit.to_string());
    }
}

#[test]
fn a_whole_game_by_keyboard() {
    let home = Home::new();
    let mut terminal = play(&home, CLASSIC, false);
    snapshot!("start", terminal.text());
    let moves = moves(&terminal.cells().1);
    snapshot!("conflict", terminal.press("4").wait_for("in conflict"));
    snapshot!(
        "marks",
        terminal.press("uf").wait_for("marked with its candidates")
    );
    snapshot!("help", terminal.press(F1).wait_for("Start over"));
    snapshot!("pause", terminal.press("p").wait_for("The rules"));
    terminal.press("p");

    let (mut row, mut column) = (1, 2);
    for [digit, next_row, next_column] in moves {
        terminal
            .press(&"j".repeat(next_row - row))
            .press(&"\x1b[C".repeat((9 + next_column - column) % 9));
        terminal.press(&digit.to_string());
        (row, column) = (next_row, next_column);
    }
    snapshot!("congratulation", terminal.wait_for("Mistakes: 1"));
    snapshot!("new_game", terminal.press("\r").wait_for("Level"));
    terminal.press("hhhhhjhhh\r").wait_for("4x4 · Beginner");
    assert_has(&terminal.press("q").end(), "Your game is saved.");
}

#[test]
fn the_mouse_selects_marks_undoes_and_finishes() {
    let home = Home::new();
    let mut terminal = play(&home, SMALL, false);
    let places = terminal.cells().0;
    terminal
        .click("Centre mark")
        .drag(&places[1..3])
        .click("[  4");
    snapshot!(
        "small_marks",
        terminal.wait_for("column 3: empty, marks 4.")
    );
    terminal.click("Undo").wait_for("Undone.");
    terminal.click("Digit");
    finish_by_mouse(&mut terminal);
    terminal.wait_for("Mistakes: 0");
    assert_has(&terminal.click("Quit").end(), "Congratulations!");
}

#[test]
fn a_hint_is_drawn_in_stages_without_any_colour() {
    let home = Home::new();
    let mut terminal = play(&home, CLASSIC, true);
    assert_has(&terminal.press("?").wait_for("see why"), "╔═");
    snapshot!("hint", terminal.press("?").wait_for("to do it"));
    let cells = (0..24)
        .flat_map(|y| (0..80).map(move |x| (y, x)))
        .map(|(y, x)| terminal.screen().cell(y, x).unwrap());
    assert!(
        cells
            .clone()
            .all(|cell| [cell.fgcolor(), cell.bgcolor()] == [vt100::Color::Default; 2])
    );
    assert!(cells.clone().any(|cell| cell.underline()) && cells.clone().any(|cell| cell.inverse()));
    assert!(!terminal.press("?").wait_for("Row ").contains('╔'));
    terminal.press("\x03").end();
}

#[test]
fn a_game_survives_resizes_and_a_signal_and_is_resumed() {
    let home = Home::new();
    let mut terminal = play(&home, CLASSIC, false);
    terminal.press("f6").wait_for("column 2: 6.");
    terminal.resize(20, 12).wait_for("25 columns and 16");
    snapshot!("narrow", terminal.resize(40, 18).wait_for("column 2: 6."));
    snapshot!("large", terminal.resize(120, 42).wait_for("Fill marks"));
    let kill = format!("kill -TERM {}", terminal.process_id());
    assert!(
        std::process::Command::new("sh")
            .args(["-c", &kill])
            .status()
            .unwrap()
            .success()
    );
    terminal.end();

    let mut terminal = Terminal::start(&home, &["play"], false);
    terminal.wait_for("Your saved game goes on");
    terminal.press("g\r").wait_for("Undo brings it back");
    terminal.press("uu").wait_for("Undone.");
    terminal.press("q").end();
}

#[test]
fn undo_leaves_a_new_game_only_while_it_is_untouched() {
    let home = Home::new();
    let mut terminal = play(&home, SMALL, false);
    terminal.press("g\r").wait_for("Undo brings it back");
    terminal.press("fuu").wait_for("There is nothing to undo.");
    terminal.press("q").end();
}

#[test]
fn letters_are_digits_and_their_commands_move_to_alt() {
    let home = Home::new();
    let mut terminal = play(&home, CLASSIC, false);
    terminal.press("y").wait_for("Alt+f Fill marks");
    terminal.press("f").wait_for("column 2: F.");
    terminal
        .press("\x1bf")
        .wait_for("marked with its candidates");
    terminal.press("q").end();
}

#[test]
fn a_killer_shows_its_cages_and_their_combinations_without_any_colour() {
    let home = Home::new();
    let mut terminal = play(&home, KILLER, true);
    snapshot!("killer", terminal.text());
    // No digit clashes with it, but the cage cannot reach its sum.
    snapshot!("killer_breach", terminal.press("2").wait_for("in conflict"));
    terminal.press("y").wait_for("These rules need numbers.");
    terminal.press("p").wait_for("two long diagonals");
    terminal.press("pu?").wait_for("see why");
    assert!(terminal.text().contains('░') && !terminal.text().contains('╔'));
    terminal
        .press("gjjhhhhhhhhhhlll\r")
        .wait_for("6x6 · Diagonal · ");
    terminal.press("q").end();
}

#[test]
fn a_whole_tournament_game() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, &["tournament", "--penalty", "5"], false);
    snapshot!("lobby", terminal.wait_for("Nickname:"));
    snapshot!(
        "ready",
        terminal
            .press("Núrixy\x7f\x08a\r\r")
            .wait_for("Start the clock")
    );
    terminal
        .press("\r7")
        .wait_for("out of range. Use one of 1 2 3 4. Penalty: 5 s.");
    let board = terminal.cells().1;
    terminal
        .press(ESCAPE)
        .wait_for("Its clock is still running.");
    terminal
        .press("Pau\r")
        .wait_for("Pau is a new player. Is the nickname spelled right?");
    terminal.press(ESCAPE).wait_for("Nickname: Pau");
    terminal
        .press("\x7f\x7f\x7fNuria\r")
        .wait_for("Did you mean Núria?");
    terminal.press("n").wait_for("Welcome, Nuria!");
    terminal.press(ESCAPE).wait_for("Nickname:");
    terminal.press("Nuira\r").wait_for("Did you mean Núria?");
    terminal.press("\r").wait_for("Welcome back, Núria!");
    terminal.click("Continue").wait_for("Núria · game 1 of 10");
    assert_eq!(terminal.cells().1, board);
    finish_by_mouse(&mut terminal);
    snapshot!("ranking", terminal.wait_for("Congratulations, Núria!"));
    terminal.press("\r").wait_for("Nickname:");
    assert_has(&terminal.press(ESCAPE).end(), "1/10");
}

#[test]
fn no_arguments_on_a_terminal_lead_to_the_games() {
    let text = Terminal::start(&Home::new(), &[], false).end();
    assert_has(&text, "ninefold play");
    assert_has(&text, "ninefold tournament");
}

#[test]
fn a_digit_that_needs_shift_is_still_an_entry() {
    let home = Home::new();
    let mut terminal = play(&home, CLASSIC, false);
    // A 6 with Shift held, as Windows reports it on an AZERTY keyboard.
    terminal.press("\x1b[54;2u").wait_for("column 2: 6.");
    terminal.press("\x08").wait_for("column 2: empty.");
    terminal.press("q").end();
}

#[test]
fn marks_that_do_not_fit_stay_off_the_grid_lines() {
    let home = Home::new();
    let mut terminal = play(&home, CLASSIC, false);
    let screen = terminal.press("c123567").wait_for("marks 1 2 3 5 6 7");
    let rows: Vec<&str> = screen.lines().collect();
    assert_has(rows[3], "┃  4  │1235…│");
    assert_has(rows[4], "┠─────┼─────┼─────╂");
    terminal.press("q").end();
}

#[test]
fn a_crowded_cell_shows_what_a_hint_removes_and_a_narrow_screen_still_lists_its_marks() {
    let killer = "....................................~:killer.12-112131.4-1213.10-141525.5-1626\
        .15-222333.9-2434.8-324142.7-3536.10-435253.7-445464.13-454655.4-5161.12-566566.10-6263";
    let home = Home::new();
    let mut terminal = play(&home, killer, false);
    // The cage of 4 at r1c2 is 1+3.
    assert_has(&terminal.press("??").wait_for("to do it"), "│2456… 2456…");
    terminal.resize(45, 24).wait_for("Killer · Medium · Dig");
    let screen = terminal.press("?").wait_for("empty, marks 1 3.");
    assert_has(&screen, "4 in 2 cells: 13");
    terminal.press("g").wait_for("▶");
    terminal.press("q").end();
}

#[test]
fn a_game_ends_with_its_terminal_even_if_sighup_is_ignored() {
    for game in ["play", "tournament"] {
        let home = Home::new();
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", r#"trap '' HUP; exec "$0" "$1""#, PROGRAM, game]);
        command.env("NINEFOLD_DATA", home.data());
        command.env("TERM", "xterm");
        let mut child = pair.slave.spawn_command(command).unwrap();
        // After the first frame, the game waits for a key.
        let mut shown = Vec::new();
        let mut reader = BufReader::new(pair.master.try_clone_reader().unwrap());
        drop(pair.slave);
        while !shown.ends_with(END_OF_FRAME) {
            assert!(reader.read_until(b'l', &mut shown).unwrap() > 0);
        }
        drop((reader, pair.master));

        let started = Instant::now();
        while child.try_wait().unwrap().is_none() {
            if started.elapsed() > TIMEOUT {
                child.kill().unwrap();
                panic!("{game} outlived its terminal");
            }
            std::thread::sleep(Duration::from_millis(20));
        }
    }
}
