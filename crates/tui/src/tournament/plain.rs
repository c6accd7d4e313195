//! The tournament, line by line.

use ninefold_game::tournament::{Admission, Entry};

use super::session::{TournamentSession, parse_nickname};
use crate::error::GameError;
use crate::plain::{PlainTerminal, digit_row_column, is_command, words_of};
use crate::screen::Flow;
use crate::symbols::TerminalSymbols;

/// Plays one game for the admitted player or, with none, asks for nicknames until input ends.
pub(super) fn run(
    session: &mut TournamentSession,
    player: Option<Admission>,
    terminal: &mut PlainTerminal,
) -> Result<(), GameError> {
    let words = session.words;
    for paragraph in [
        session.heading(),
        words.tournament_introduction(),
        words.get("tournament-no-pause"),
    ] {
        terminal.say(&paragraph)?;
    }
    if let Some(player) = player {
        return take_turn(session, &player, terminal).map(drop);
    }
    while let Some(line) = terminal.ask(&format!("\n{}", words.get("tournament-plain-nickname")))? {
        if is_command(&line, "quit", words) {
            break;
        }
        let player = parse_nickname(&line, words).and_then(|nickname| session.admit(&nickname));
        match player.and_then(|player| take_turn(session, &player, terminal)) {
            Ok(Flow::Continue) => {}
            Ok(Flow::Quit) => break,
            Err(GameError::Refused(reason)) => terminal.say(&reason)?,
            Err(other) => return Err(other),
        }
    }
    Ok(())
}

fn take_turn(
    session: &mut TournamentSession,
    player: &Admission,
    terminal: &mut PlainTerminal,
) -> Result<Flow, GameError> {
    let (words, shape) = (session.words, session.shape());
    let symbols = session.symbols();
    let usage = words.format(
        "tournament-plain-form",
        &[("digits", symbols.list(shape.digits().iter()).into())],
    );
    terminal.say(&format!("\n{}\n{usage}", words.turn_greeting(player)))?;
    if let Some(legend) = symbols.legend(shape) {
        terminal.say(&legend)?;
    }
    // A person needs time to read all that. A script does not, and should not have to answer.
    if terminal.is_typed() && !player.resumes {
        let answer = terminal.ask(&words.get("tournament-press-enter"))?;
        if answer.is_none_or(|line| is_command(&line, "quit", words)) {
            return Ok(Flow::Quit);
        }
    }

    let turn = session.deal(&player.nickname)?;
    terminal.show_board(session.host.attempt(&turn).board(), symbols)?;
    while !session.host.attempt(&turn).is_finished() {
        let Some(line) = terminal
            .read()?
            .filter(|line| !is_command(line, "quit", words))
        else {
            terminal.say(&words.turn_left(&turn))?;
            return Ok(Flow::Quit);
        };
        if let Some([digit, row, column]) = digit_row_column(&words_of(&line), symbols, shape) {
            let entry = Entry { digit, row, column };
            let verdict = session.enter(&turn, entry)?;
            terminal.say(&session.verdict(entry, verdict))?;
        } else if is_command(&line, "rules", words) {
            terminal.say(&words.rules_of(session.rules()).join("\n"))?;
        } else if !is_command(&line, "board", words) {
            if !line.is_empty() {
                terminal.say(&usage)?;
            }
            continue;
        }
        terminal.show_board(session.host.attempt(&turn).board(), symbols)?;
    }
    terminal.say(&format!(
        "{}\n\n{}",
        session.result(&turn),
        session.ranking()
    ))?;
    Ok(Flow::Continue)
}
