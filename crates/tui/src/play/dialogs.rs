//! How the dialogs over the game look.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::command::{COMMANDS, GameCommand, HELP_ITEMS, HELP_ROWS};
use super::screen::{Dialog, PlayScreen};
use super::target::{PlayCanvas, PlayTarget};
use crate::screen::wrap;

impl PlayScreen<'_> {
    pub(super) fn draw_dialog(&self, canvas: &mut PlayCanvas, dialog: &Dialog) {
        match dialog {
            Dialog::Help { chosen } => self.draw_help(canvas, *chosen),
            Dialog::Paused => self.draw_pause(canvas),
            Dialog::NewGame(menu) => menu.draw(canvas, self.session.words),
            Dialog::Solved(lines) => self.draw_congratulation(canvas, lines),
        }
    }

    fn draw_help(&self, canvas: &mut PlayCanvas, chosen: usize) {
        let (session, words, theme) = (&*self.session, self.session.words, canvas.theme);
        let width = canvas.dialog_width(72);
        let mut basics = wrap(&words.get("play-help"), width, Style::new());
        basics.push(Line::default());
        let top = basics.len();
        let inside = canvas.dialog(&words.get("menu-help"), width, top + HELP_ROWS + 2);
        canvas.lines(inside, basics);

        for (index, &(command, ..)) in COMMANDS[..HELP_ITEMS].iter().enumerate() {
            let (key, label) = command.names(session);
            let state = match command {
                GameCommand::Check => Some(session.game().options().check),
                GameCommand::AutoClear => Some(session.game().options().auto_clear),
                GameCommand::Clock => Some(session.shows_clock),
                _ => None,
            };
            let label = match state {
                Some(is_on) => format!("{label} [{}] ", if is_on { '✓' } else { ' ' }),
                None => format!("{label} "),
            };
            let mut line = theme.key_line(&key, 5, &label);
            if index == chosen {
                line.spans[1].style = theme.cursor();
            }
            let half = inside.width / 2;
            let column = Rect {
                x: inside.x + (index / HELP_ROWS) as u16 * half,
                width: half,
                ..inside
            };
            canvas.button(
                column,
                top + index % HELP_ROWS,
                line,
                PlayTarget::Command(command),
            );
        }
        canvas.buttons(
            inside,
            [(
                "Esc".to_owned(),
                words.get("button-back"),
                PlayTarget::Key(KeyCode::Esc),
            )],
        );
    }

    fn draw_pause(&self, canvas: &mut PlayCanvas) {
        let (session, words, theme) = (&*self.session, self.session.words, canvas.theme);
        let width = canvas.dialog_width(68);
        let clock = if session.shows_clock {
            format!(" · {}", session.clock())
        } else {
            String::new()
        };
        let mut lines = vec![
            Line::styled(format!("{}{clock}", session.title()), theme.faint()).centered(),
            Line::default(),
            Line::styled(words.get("rules-title"), theme.strong()),
        ];
        // Many rules run on in one paragraph, rather than off the screen.
        let sentences = session.rule_sentences("play-legend-cages");
        let joined = |separator| wrap(&sentences.join(separator), width, Style::new());
        let room = usize::from(canvas.area().height).saturating_sub(lines.len() + 4);
        let apart = joined("\n");
        lines.extend(if apart.len() <= room {
            apart
        } else {
            joined(" ")
        });
        lines.extend([Line::default(), Line::default()]);
        let inside = canvas.notice(&words.get("play-paused"), width, lines);
        canvas.buttons(
            inside,
            [
                (
                    "p".to_owned(),
                    words.get("button-continue"),
                    PlayTarget::Key(KeyCode::Esc),
                ),
                (
                    "q".to_owned(),
                    words.get("button-quit"),
                    PlayTarget::Command(GameCommand::Quit),
                ),
            ],
        );
    }

    fn draw_congratulation(&self, canvas: &mut PlayCanvas, text: &[String]) {
        self.draw_game(canvas);
        let (words, theme) = (self.session.words, canvas.theme);
        let width = canvas.dialog_width(54);
        let mut lines = vec![Line::styled("★  ★  ★", theme.good()), Line::default()];
        for (index, sentence) in text.iter().enumerate() {
            lines.extend(wrap(
                sentence,
                width,
                if index == 0 {
                    theme.good()
                } else {
                    Style::new()
                },
            ));
        }
        lines.extend([Line::default(), Line::default()]);
        let inside = canvas.notice(
            &self.session.title(),
            width,
            lines.into_iter().map(Line::centered).collect(),
        );
        canvas.buttons(
            inside,
            [
                (
                    words.get("key-enter"),
                    words.get("menu-new-game"),
                    PlayTarget::Command(GameCommand::NewGame),
                ),
                (
                    "Esc".to_owned(),
                    words.get("button-back"),
                    PlayTarget::Key(KeyCode::Esc),
                ),
                (
                    "q".to_owned(),
                    words.get("button-quit"),
                    PlayTarget::Command(GameCommand::Quit),
                ),
            ],
        );
    }
}
