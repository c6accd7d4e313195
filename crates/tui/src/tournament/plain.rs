//! The tournament, line by line.

use ninefold_game::tournament::{Admission, Entry};

use super::desk::{self, Desk};
use super::ranking_text;
use crate::console::{digit_row_column, is_command, words_of};
use crate::screen::Flow;
use crate::{Console, Error};

/// Plays one game for the admitted player or, with none, asks for nicknames until input ends.
pub(super) fn run(
    desk: &mut Desk,
    player: Option<Admission>,
    console: &mut Console,
) -> Result<(), Error> {
    let words = desk.words;
    for paragraph in [
        desk.heading(),
        desk.introduction(),
        words.get("tournament-no-pause"),
    ] {
        console.say(&paragraph)?;
    }
    if let Some(player) = player {
        return take_turn(desk, &player, console).map(drop);
    }
    while let Some(line) = console.ask(&format!("\n{}", words.get("tournament-plain-nickname")))? {
        if is_command(&line, "quit", words) {
            break;
        }
        let player = desk::nickname(&line, words).and_then(|nickname| desk.admit(&nickname));
        match player.and_then(|player| take_turn(desk, &player, console)) {
            Ok(Flow::Continue) => {}
            Ok(Flow::Quit) => break,
            Err(Error::Refused(reason)) => console.say(&reason)?,
            Err(other) => return Err(other),
        }
    }
    Ok(())
}

fn take_turn(desk: &mut Desk, player: &Admission, console: &mut Console) -> Result<Flow, Error> {
    let (words, shape) = (desk.words, desk.shape());
    let symbols = desk.symbols.on(shape);
    let form = words.format(
        "tournament-plain-form",
        &[("digits", symbols.list(shape.digits().iter()).into())],
    );
    console.say(&format!("\n{}\n{form}", desk.greeting(player)))?;
    if let Some(legend) = symbols.legend(shape) {
        console.say(&legend)?;
    }
    // A person needs time to read all that. A script does not, and should not have to answer.
    if console.is_typed() && !player.resumes {
        let answer = console.ask(&words.get("tournament-press-enter"))?;
        if answer.is_none_or(|line| is_command(&line, "quit", words)) {
            return Ok(Flow::Quit);
        }
    }

    let turn = desk.deal(&player.nickname)?;
    console.show_board(desk.attempt(&turn).board(), symbols)?;
    while !desk.attempt(&turn).is_finished() {
        let Some(line) = console
            .read()?
            .filter(|line| !is_command(line, "quit", words))
        else {
            console.say(&desk.about(&turn, "tournament-left"))?;
            return Ok(Flow::Quit);
        };
        if let Some([digit, row, column]) = digit_row_column(&words_of(&line), symbols, shape) {
            let entry = Entry { digit, row, column };
            let verdict = desk.enter(&turn, entry)?;
            console.say(&desk.verdict(entry, verdict, symbols))?;
        } else if is_command(&line, "rules", words) {
            console.say(&words.rules(shape).join("\n"))?;
        } else if !is_command(&line, "board", words) {
            if !line.is_empty() {
                console.say(&form)?;
            }
            continue;
        }
        console.show_board(desk.attempt(&turn).board(), symbols)?;
    }
    console.say(&format!(
        "{}\n\n{}",
        desk.result(&turn),
        ranking_text(&desk.tournament.ranking(), words)
    ))?;
    Ok(Flow::Continue)
}
