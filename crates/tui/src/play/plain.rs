//! The game, line by line.

use ninefold_core::grid::{Cell, Unit};
use ninefold_game::{Action, COLOURS, Stage};

use super::session::Session;
use crate::error::GameError;
use crate::plain::{PlainTerminal, digit_row_column, is_command, number, words_of};
use crate::symbols::TerminalSymbols;

/// Each has a `command-` message with its translation.
const COMMANDS: [&str; 24] = [
    "erase", "mark", "corner", "colour", "cell", "row", "column", "box", "board", "fill", "clear",
    "auto", "undo", "redo", "hint", "check", "back", "restart", "pause", "rules", "help", "quit",
    "region", "cage",
];

/// Plays until the puzzle is solved, the player quits or the input ends.
pub(super) fn run(session: &mut Session, terminal: &mut PlainTerminal) -> Result<(), GameError> {
    let words = session.words;
    terminal.say(&session.title())?;
    if session.is_resumed {
        terminal.say(&words.get("play-resumed"))?;
    }
    if !session.rules().is_classic() {
        terminal.say(&rules(session))?;
    }
    terminal.say(&usage(session))?;
    show_board(session, terminal)?;
    while !session.game().is_solved() {
        let Some(line) = terminal
            .read()?
            .filter(|line| !is_command(line, "quit", words))
        else {
            return Ok(());
        };
        let before = session.game().grid();
        match obey(session, terminal, &words_of(&line)) {
            Err(error @ (GameError::Refused(_) | GameError::GaveUp)) => {
                terminal.say(&error.message(words))?
            }
            other => other?,
        }
        if session.game().grid() != before {
            show_board(session, terminal)?;
        }
    }
    Ok(terminal.say(&session.congratulation()?.join("\n"))?)
}

fn rules(session: &Session) -> String {
    session.rule_sentences("play-plain-legend-cages").join("\n")
}

/// The commands, with those that only this variant has.
fn help(session: &Session) -> String {
    let ids = [
        (true, "play-plain-help"),
        (
            session.rules().regions().is_some(),
            "play-plain-help-regions",
        ),
        (session.has_cages(), "play-plain-help-cages"),
    ];
    let applying = ids.into_iter().filter(|&(applies, _)| applies);
    Vec::from_iter(applying.map(|(_, id)| session.words.get(id))).join("\n")
}

/// How to type a move.
fn usage(session: &Session) -> String {
    let (symbols, shape) = (session.symbols(), session.game().shape());
    let digits = symbols
        .legend(shape)
        .unwrap_or_else(|| symbols.list(shape.digits().iter()));
    session
        .words
        .format("play-plain-form", &[("digits", digits.into())])
}

fn show_board(session: &Session, terminal: &mut PlainTerminal) -> Result<(), GameError> {
    terminal.show_board(&session.game().grid(), session.symbols())?;
    if let Some(warning) = session.full_but_wrong() {
        terminal.say(&warning)?;
    }
    Ok(())
}

fn obey(
    session: &mut Session,
    terminal: &mut PlainTerminal,
    line: &[&str],
) -> Result<(), GameError> {
    let Some((first, rest)) = line.split_first() else {
        return Ok(());
    };
    let words = session.words;
    let is_named = |command: &&str| is_command(first, command, words);
    let reply = match (COMMANDS.into_iter().find(is_named), rest) {
        (None, _) => write(session, None, line)?,
        (Some("erase"), [row, column]) => write(session, None, &["0", row, column])?,
        (command @ Some("mark" | "corner" | "colour"), _) => write(session, command, rest)?,
        (Some("cell"), [row, column]) => cell_with_cage(session, cell_at(session, row, column)?),
        (Some("cage"), [row, column]) => {
            let cell = cell_at(session, row, column)?;
            let cells = session
                .cage_of(cell)
                .into_iter()
                .flat_map(|cage| &cage.cells);
            let mut lines = vec![session.cage_line(cell)];
            lines.extend(cells.map(|&cell| session.describe_fully(cell)));
            lines.join("\n")
        }
        (Some(kind @ ("row" | "column" | "box" | "region")), [index]) => {
            let index = line_index(session, index)?;
            let unit = match kind {
                "row" => Unit::Row(index),
                "column" => Unit::Column(index),
                _ if session.rules().regions().is_some() => Unit::Region(index),
                _ => Unit::Box(index),
            };
            session
                .rules()
                .cells_of(unit)
                .map(|cell| session.describe_fully(cell))
                .collect::<Vec<_>>()
                .join("\n")
        }
        (Some("board"), []) => return show_board(session, terminal),
        (Some("fill"), []) => session.act_and_tell(&Action::Fill)?,
        (Some("clear"), []) => session.act_and_tell(&Action::ClearMarks)?,
        (Some("undo"), []) => session.act_and_tell(&Action::Undo)?,
        (Some("redo"), []) => session.act_and_tell(&Action::Redo)?,
        (Some("back"), []) => session.act_and_tell(&Action::Rewind)?,
        (Some("restart"), []) => session.act_and_tell(&Action::Restart)?,
        (Some("auto"), []) => session.toggle_auto_clear()?,
        (Some("check"), []) => {
            let mut lines = vec![session.toggle_check()?];
            lines.extend(
                session
                    .game()
                    .cells()
                    .filter(|view| view.wrong)
                    .map(|view| session.describe_fully(view.cell)),
            );
            lines.join("\n")
        }
        (Some("hint"), []) => hint(session)?,
        (Some("pause"), []) => return pause(session, terminal),
        (Some("rules"), []) => {
            let mut lines = vec![rules(session)];
            lines.extend(words.listed_clues(session.rules()));
            lines.join("\n")
        }
        (Some("help"), []) => help(session),
        _ => usage(session),
    };
    Ok(terminal.say(&reply)?)
}

/// A cell, and under it any combinations of its cage.
fn cell_with_cage(session: &Session, cell: Cell) -> String {
    let description = session.describe_fully(cell);
    match session.cage_of(cell) {
        Some(_) => format!("{description}\n{}", session.cage_line(cell)),
        None => description,
    }
}

fn cell_at(session: &Session, row: &str, column: &str) -> Result<Cell, GameError> {
    Ok(Cell::new(
        line_index(session, row)?,
        line_index(session, column)?,
    ))
}

/// A row, column, box or region as the player numbers it, counted from 0.
fn line_index(session: &Session, word: &str) -> Result<usize, GameError> {
    let side = session.game().shape().side();
    let range = session
        .rules()
        .regions()
        .map_or("play-plain-range", |_| "play-plain-region-range");
    match number(word) {
        Some(index) if (1..=side).contains(&index) => Ok(index - 1),
        Some(_) => Err(GameError::Refused(
            session.words.format(range, &[("side", side.into())]),
        )),
        None => Err(GameError::Refused(usage(session))),
    }
}

/// `DIGIT ROW COLUMN`, as an entry or after a command for marks or colours.
fn write(session: &mut Session, command: Option<&str>, line: &[&str]) -> Result<String, GameError> {
    let shape = session.game().shape();
    let most = if command == Some("colour") {
        COLOURS.into()
    } else {
        shape.side()
    };
    let digit = match digit_row_column(line, session.symbols(), shape) {
        Some([digit, ..]) if digit <= most => digit as u8,
        _ => return Ok(usage(session)),
    };
    let cell = cell_at(session, line[1], line[2])?;
    let cells = vec![shape.index_of(cell)];
    let action = match (command, digit) {
        (Some("colour"), _) => Action::Colour {
            cells,
            colour: digit,
        },
        _ if session.game().cell(cell).given => return Ok(session.words.get("play-given")),
        (None, 0) => Action::Erase { cells },
        (Some(_), 0) => return Ok(usage(session)),
        (None, _) => Action::Enter { cells, digit },
        (Some("mark"), _) => Action::Centre { cells, digit },
        (Some(_), _) => Action::Corner { cells, digit },
    };
    session.act(&action)?;
    Ok(cell_with_cage(session, cell))
}

fn hint(session: &mut Session) -> Result<String, GameError> {
    let changed = session.next_hint_stage()?;
    Ok(match &session.hint {
        Some((advice, stage)) => {
            let next = if *stage == Stage::Where {
                "play-hint-plain-next-why"
            } else {
                "play-hint-plain-next-do"
            };
            format!(
                "{} {}",
                session.hint_text(advice, *stage),
                session.words.get(next)
            )
        }
        None => changed
            .map(|cell| session.describe_fully(cell))
            .unwrap_or_default(),
    })
}

fn pause(session: &mut Session, terminal: &mut PlainTerminal) -> Result<(), GameError> {
    session.act(&Action::Pause)?;
    terminal.say(&rules(session))?;
    terminal.ask(
        &session
            .words
            .format("play-plain-paused", &[("time", session.clock().into())]),
    )?;
    session.act(&Action::Resume)?;
    show_board(session, terminal)
}
