//! The tournament, line by line.

use ninefold_game::tournament::{Admission, Entry, Nickname};
use ninefold_words::Words;

use super::session::{NewNickname, TournamentSession, parse_nickname};
use crate::error::GameError;
use crate::plain::{PlainTerminal, digit_row_column, is_command, words_of};
use crate::screen::Flow;
use crate::symbols::TerminalSymbols;

/// Plays one game under the nickname or, with none, asks for nicknames until input ends.
pub(super) fn run(
    session: &mut TournamentSession,
    nickname: Option<Nickname>,
    terminal: &mut PlainTerminal,
) -> Result<(), GameError> {
    let words = session.words;
    let mut player = None;
    if let Some(nickname) = nickname {
        let doubt = session
            .doubt(&nickname)?
            .filter(|doubt| doubt.meant.is_some());
        let Some(nickname) = confirm(nickname, doubt, words, terminal)? else {
            return Ok(());
        };
        player = Some(session.admit_anyone(&nickname)?);
    }
    for paragraph in [
        session.heading(),
        session.introduction(),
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
        match play_as(session, &line, terminal) {
            Ok(Flow::Continue) => {}
            Ok(Flow::Quit) => break,
            Err(GameError::Refused(reason)) => terminal.say(&reason)?,
            Err(other) => return Err(other),
        }
    }
    Ok(())
}

fn play_as(
    session: &mut TournamentSession,
    typed: &str,
    terminal: &mut PlainTerminal,
) -> Result<Flow, GameError> {
    let typed = parse_nickname(typed, session.words)?;
    let doubt = session.doubt(&typed)?;
    let Some(nickname) = confirm(typed, doubt, session.words, terminal)? else {
        return Ok(Flow::Continue);
    };
    let player = session.admit(&nickname)?;
    take_turn(session, &player, terminal)
}

/// Who plays, if anybody. A script means what it says, and is asked nothing.
fn confirm(
    typed: Nickname,
    doubt: Option<NewNickname>,
    words: Words,
    terminal: &mut PlainTerminal,
) -> Result<Option<Nickname>, GameError> {
    let Some(doubt) = doubt.filter(|_| terminal.is_typed()) else {
        return Ok(Some(typed));
    };
    let question = format!(
        "{} {}",
        doubt.question(words),
        words.get("nickname-plain-yes-or-no")
    );
    while let Some(answer) = terminal.ask(&question)? {
        if is_command(&answer, "quit", words) {
            break;
        }
        let answer = answer.to_lowercase();
        let is_yes = answer.starts_with(|first| words.get("nickname-plain-yes").contains(first));
        if is_yes || answer.starts_with('n') {
            return Ok(doubt.answered(is_yes).cloned());
        }
    }
    Ok(None)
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

    let turn = session.deal(player)?;
    terminal.show_board(session.attempt(&turn).board(), symbols)?;
    while !session.attempt(&turn).is_finished() {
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
        } else if is_command(&line, "help", words) {
            terminal.say(&format!("{usage}\n{}", words.get("tournament-formula")))?;
        } else if !is_command(&line, "board", words) {
            if !line.is_empty() {
                terminal.say(&usage)?;
            }
            continue;
        }
        terminal.show_board(session.attempt(&turn).board(), symbols)?;
    }
    terminal.say(&format!(
        "{}\n\n{}",
        session.result(&turn),
        session.ranking()
    ))?;
    Ok(Flow::Continue)
}
